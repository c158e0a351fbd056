//! The moment on show, in words: the move that comes next, and what could be known before it.

use super::playback::Playback;
use super::review::{Insight, Review};
use crate::board::BoardView;
use crate::ui::messages::viewer as say;
use crate::ui::{Message, figures};
use leptos::prelude::*;
use minesweeper::coach::Chance;
use minesweeper::{Mark, Move, Status};

pub fn moment(playback: Playback, review: Review, view: BoardView) -> impl IntoView {
    let badge = move || {
        review
            .kind_of(playback.at())
            .map(|kind| view! { <span class=["badge ", kind.class].concat()>{kind.icon.view()} {kind.name}</span> })
    };
    let known = move || review.with_insight(|insight| known(playback, insight).to_string());
    view! {
        <div class="moment surface" aria-live=move || if playback.is_playing.get() { "off" } else { "polite" }>
            <div>
                <h2>{move || heading(playback).to_string()}</h2>
                {badge}
            </div>
            <p>{move || describe(playback, view).to_string()}</p>
            <p class="soft">{known}</p>
        </div>
    }
}

pub fn heading(playback: Playback) -> Message {
    match playback.game.read().status() {
        Status::Won => say::WON.into(),
        Status::Lost => say::LOST.into(),
        _ if playback.at() == playback.length() => say::UNFINISHED.into(),
        _ => say::move_of(playback.at() + 1, playback.length()),
    }
}

pub fn seconds(ms: u32) -> Message {
    say::seconds(figures::hundredths(ms / 10))
}

fn describe(playback: Playback, view: BoardView) -> Message {
    let Some(action) = playback.next_move() else { return say::STEP_BACK.into() };
    let sentence = match action {
        Move::Open(_) => say::opens,
        Move::Given(_) => say::given,
        Move::Chord(_) => say::chords,
        Move::Mark(_, Mark::Flag) => say::flags,
        Move::Mark(_, Mark::Question) => say::questions,
        Move::Mark(_, Mark::None) => say::clears,
    };
    let (spot, wait) = (view.on_screen(action.point()), playback.seeker.read_value().wait_before(playback.at()));
    sentence(spot.col + 1, spot.row + 1, seconds(wait))
}

fn known(playback: Playback, insight: &Insight) -> Message {
    let safe: Message = match insight.safe.len() {
        0 if insight.exact => say::NONE_SAFE.into(),
        0 => say::NONE_FOUND.into(),
        count => say::some_safe(count),
    };
    let game = playback.game.read();
    let targets = playback.next_move().map(|action| game.targets(action)).unwrap_or_default();
    match targets.into_iter().map(|point| insight.chances[game.size().index(point)]).max() {
        None | Some(Chance::SAFE) => safe,
        Some(risk) if insight.exact => safe.then(say::risk(figures::chance(risk))),
        Some(risk) => safe.then(say::rough_risk(figures::chance(risk))),
    }
}
