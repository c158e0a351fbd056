//! The move on show as an address, and the move that a review opens at.

use super::analysis::Review;
use super::playback::Playback;
use crate::platform::address::Address;
use crate::platform::scope::Timer;
use crate::ui::links;
use leptos::prelude::*;
use records::Id;

/// Safari allows only a few changes of address a second, so scrubbing must come to rest first.
const SETTLE_MS: u32 = 300;

/// The position before the move at `index`. Addresses count moves from 1, as the page does.
pub fn address(id: Id, index: usize) -> String {
    format!("{}&move={}", links::review(id), index + 1)
}

/// The game as it ended.
pub fn address_of_end(id: Id) -> String {
    links::review(id) + "&move=end"
}

/// Starts at the address's move, or else at the first mistake, and keeps the address on the move that is paused on.
pub fn follow(id: Id, playback: Playback, review: Review) {
    let (page, timer) = (Address::of_page(), Timer::default());
    if let Some(asked) = untrack(|| page.parameter("move")) {
        untrack(|| playback.go_to(asked.parse().map_or(usize::MAX, |number: usize| number.saturating_sub(1))));
    }
    Effect::new(move || {
        // The review may come late, and mustn't take the player away from what they chose to look at.
        if let Some(index) =
            review.found.get().and_then(|found| found.first_error).filter(|_| !playback.has_moved.get_untracked())
        {
            untrack(|| playback.go_to(index));
        }
    });
    Effect::new(move || {
        timer.clear();
        if playback.has_moved.get() && !playback.is_playing.get() {
            let moment = match playback.at() {
                end if end == playback.length() => address_of_end(id),
                index => address(id, index),
            };
            timer.set(SETTLE_MS, move || page.replace(&moment));
        }
    });
}
