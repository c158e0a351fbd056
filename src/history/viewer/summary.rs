//! Where the time went: the moves of each judgement, and the longest wait. Each line leads to its moves.

use super::moment::seconds;
use super::playback::Playback;
use super::review::{KINDS, Review};
use crate::ui::messages::{common, viewer as say};
use crate::ui::{Icon, Key, figures};
use leptos::prelude::*;

pub fn summary(playback: Playback, review: Review) -> AnyView {
    let lines = move || {
        if review.judgements.read().is_empty() {
            let waiting = move || match review.has_failed.get() {
                true => say::NO_REVIEW.to_string(),
                false => say::reviewing(figures::percent(review.progress.get())).to_string(),
            };
            return view! { <p class="soft">{waiting}</p> }.into_any();
        }
        let longest = (0..playback.length()).max_by_key(|&index| playback.seeker.read_value().wait_before(index));
        let kinds = KINDS.iter().map(|kind| line(playback, kind.name, kind.icon, kind.class, review.moves_of(kind)));
        let longest = line(playback, say::LONGEST_WAIT, Icon::CLOCK, "waits", longest.into_iter().collect());
        kinds.chain([longest]).collect::<Vec<_>>().into_any()
    };
    view! { <div class="summary" role="group" aria-label=common::REVIEW>{lines}</div> }.into_any()
}

/// A button that goes to the next of `moves`, and from the last to the first.
fn line(playback: Playback, name: Key, icon: Icon, class: &str, moves: Vec<usize>) -> AnyView {
    let (count, seeker) = (moves.len(), playback.seeker.read_value());
    let ms = moves.iter().fold(0, |sum: u32, &index| sum.saturating_add(seeker.wait_before(index)));
    let go_on = move |_| {
        if let Some(&index) = moves.iter().find(|&&index| index > playback.at()).or(moves.first()) {
            playback.go_to(index);
        }
    };
    view! {
        <button type="button" class=["button quiet ", class].concat() aria-disabled=(count == 0).to_string() on:click=go_on>
            {icon.view()}
            <span>{name}</span>
            <span>{say::moves(count)}</span>
            <span>{seconds(ms)}</span>
        </button>
    }
    .into_any()
}
