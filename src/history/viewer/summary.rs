//! Where the time went: the moves of each judgement, and the longest wait. Each line leads to its moves.

use super::moment::seconds;
use super::player::Player;
use super::review::{KINDS, Review};
use crate::ui::wording::{common, viewer as say};
use crate::ui::{Icon, Word, live};
use leptos::prelude::*;

pub fn summary(player: Player, review: Review) -> AnyView {
    let lines = move || {
        if review.judgements.read().is_empty() {
            let waiting = move || match review.has_failed.get() {
                true => say::NO_REVIEW.into(),
                false => say::REVIEWING.with(&[&review.progress.get()]),
            };
            return view! { <p class="soft">{live(waiting)}</p> }.into_any();
        }
        let longest = (0..player.length()).max_by_key(|&index| player.reel.read_value().wait_before(index));
        let kinds = KINDS.iter().map(|kind| line(player, kind.name, kind.icon, kind.class, review.moves_of(kind)));
        let longest = line(player, say::LONGEST_WAIT, Icon::CLOCK, "waits", longest.into_iter().collect());
        kinds.chain([longest]).collect::<Vec<_>>().into_any()
    };
    view! { <div class="summary" role="group" aria-label=common::REVIEW>{live(lines)}</div> }.into_any()
}

/// A button that goes to the next of `moves`, and from the last to the first.
fn line(player: Player, name: Word, icon: Icon, class: &str, moves: Vec<usize>) -> AnyView {
    let (count, reel) = (moves.len(), player.reel.read_value());
    let ms = moves.iter().fold(0, |sum: u32, &index| sum.saturating_add(reel.wait_before(index)));
    let go_on = move |_| {
        if let Some(&index) = moves.iter().find(|&&index| index > player.at()).or(moves.first()) {
            player.go_to(index);
        }
    };
    view! {
        <button type="button" class=["button quiet ", class].concat() aria-disabled=(count == 0).to_string() on:click=go_on>
            {icon.view()}
            <span>{name}</span>
            <span>{live(move || say::MOVES.with(&[&count]))}</span>
            <span>{live(move || seconds(ms))}</span>
        </button>
    }
    .into_any()
}
