//! The moment on show, in words: the move that comes next, and what could be known before it.

use super::player::Player;
use super::review::{Insight, Review};
use crate::minesweeper::board::BoardView;
use crate::ui::wording::viewer as say;
use crate::ui::{figures, live};
use leptos::prelude::*;
use minesweeper::{Mark, Move, Status};

pub fn moment(player: Player, review: Review, view: BoardView) -> AnyView {
    let badge = move || match review.kind_of(player.at()) {
        Some(kind) => {
            view! { <span class=["badge ", kind.class].concat()>{kind.icon.view()} {kind.name}</span> }.into_any()
        }
        None => ().into_any(),
    };
    let known = move || review.with_insight(|insight| known(player, insight)).unwrap_or_default();
    view! {
        <div class="moment" aria-live=move || String::from(if player.is_playing.get() { "off" } else { "polite" })>
            <div>
                <h2>{live(move || heading(player))}</h2>
                {live(badge)}
            </div>
            <p>{live(move || describe(player, view))}</p>
            <p class="soft">{live(known)}</p>
        </div>
    }
    .into_any()
}

pub fn heading(player: Player) -> String {
    match player.game.read().status() {
        Status::Won => say::WON.into(),
        Status::Lost => say::LOST.into(),
        _ if player.at() == player.length() => say::UNFINISHED.into(),
        _ => say::MOVE_OF.with(&[&(player.at() + 1), &player.length()]),
    }
}

pub fn seconds(ms: u32) -> String {
    say::SECONDS.with(&[&figures::hundredths(ms / 10)])
}

fn describe(player: Player, view: BoardView) -> String {
    let Some(action) = player.next_move() else { return say::STEP_BACK.into() };
    let verb = match action {
        Move::Open(_) => say::OPENS,
        Move::Given(_) => say::GIVEN,
        Move::Chord(_) => say::CHORDS,
        Move::Mark(_, Mark::Flag) => say::FLAGS,
        Move::Mark(_, Mark::Question) => say::QUESTIONS,
        Move::Mark(_, Mark::None) => say::CLEARS,
    };
    let (point, wait) = (view.flip(action.point()), player.reel.read_value().wait_before(player.at()));
    say::MOVE.with(&[&verb, &(point.col + 1), &(point.row + 1), &seconds(wait)])
}

fn known(player: Player, insight: &Insight) -> String {
    let safe = match insight.safe.len() {
        0 if insight.exact => say::NONE_SAFE.into(),
        0 => say::NONE_FOUND.into(),
        count => say::SOME_SAFE.with(&[&count]),
    };
    let game = player.game.read();
    let targets = player.next_move().map(|action| game.targets(action)).unwrap_or_default();
    match targets.into_iter().map(|point| insight.chances[game.size().index(point)].permille).max() {
        None | Some(0) => safe,
        Some(risk) => if insight.exact { say::RISK } else { say::ROUGH_RISK }.with(&[&safe, &figures::percent(risk)]),
    }
}
