//! The review in sections, starting with the moves of each judgement.

use super::analysis::{KINDS, Kind, Review};
use super::playback::Playback;
use super::{luck, rows, time};
use crate::ui::figures;
use crate::ui::messages::{common, viewer as say};
use leptos::prelude::*;

pub fn summary(playback: Playback, review: Review, game_ms: u32) -> AnyView {
    let judged = move || {
        let Some(found) = review.found.get() else {
            let waiting = move || match review.has_failed.get() {
                true => say::NO_REVIEW.to_string(),
                false => say::reviewing(figures::percent(review.progress.get())).to_string(),
            };
            return view! { <p class="soft">{waiting}</p> }.into_any();
        };
        let kinds: Vec<_> = KINDS.iter().map(|kind| line(playback, kind, review.moves_of(kind))).collect();
        let sections = || (luck::section(playback, review, &found.guesses), time::sections(playback, &found, game_ms));
        (kinds, untrack(sections)).into_any()
    };
    view! { <div class="summary" role="group" aria-label=common::REVIEW>{judged}</div> }.into_any()
}

fn line(playback: Playback, kind: &'static Kind, moves: Vec<usize>) -> AnyView {
    let seeker = playback.seeker.read_value();
    let ms = moves.iter().fold(0, |sum: u32, &index| sum.saturating_add(seeker.wait_before(index)));
    rows::group(playback, view! { <span class=kind.class>{kind.icon.view()} {kind.name}</span> }.into_any(), moves, ms)
}
