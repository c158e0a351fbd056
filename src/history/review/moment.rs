//! The moment on show, in words: the move that comes next, what could be known before it, and its explanation.

use super::analysis::{Insight, Review};
use super::luck;
use super::playback::Playback;
use super::rows::seconds;
use crate::board::BoardView;
use crate::coach::{Coach, Panel, Reply};
use crate::ui::messages::viewer as say;
use crate::ui::{Button, Icon, Message, figures};
use leptos::prelude::*;
use minesweeper::solver::{Chance, Position};
use minesweeper::{Mark, Move, Status};

pub fn moment(playback: Playback, review: Review, view: BoardView, coach: Coach) -> AnyView {
    let badge = move || {
        let kind = review.kind_of(playback.at())?;
        Some(view! { <b class=["judgement ", kind.class].concat()>{kind.icon.view()} {kind.name}</b> " " })
    };
    let place = move || {
        let spot = view.on_screen(playback.next_move()?.point());
        Some(say::place(spot.col + 1, spot.row + 1).to_string())
    };
    let known = move || review.with_insight(|insight| known(playback, review, insight).to_string());
    view! {
        <div class="moment surface column" class:explaining=move || coach.story().is_some()>
            <div class="moment-head row wrap apart">
                <h2>{move || heading(playback).to_string()}</h2>
                {next_action(playback, review, coach)}
            </div>
            <div class="moment-words" aria-live=move || if playback.is_playing.get() { "off" } else { "polite" }>
                <p>{badge} {move || describe(playback).to_string()} " " <span class="visually-hidden">{place}</span></p>
                <p class="soft">{known}</p>
            </div>
            <Panel coach />
            <p class="visually-hidden" aria-live="polite">{move || coach.spoken().map(|words| words.to_string())}</p>
        </div>
    }
    .into_any()
}

/// One button, so that it keeps the focus: to the first mistake from the end, and else the explanation and back.
fn next_action(playback: Playback, review: Review, coach: Coach) -> impl IntoView {
    let mistake = move || review.found.get()?.first_error.filter(|_| playback.next_move().is_none());
    let label = move || match (mistake(), coach.story()) {
        (Some(_), _) => say::TO_FIRST_ERROR.into(),
        (None, Some(_)) => say::HIDE_EXPLANATION.into(),
        (None, None) => Message::from(say::EXPLAIN),
    };
    let can_explain = move || playback.next_move().is_some() && playback.game.read().status() == Status::Playing;
    let act = move || match (mistake(), coach.story()) {
        (Some(index), _) => playback.go_to(index),
        (None, Some(_)) => coach.forget(),
        (None, None) => explain(playback, coach),
    };
    let is_idle = move || review.has_failed.get() || (mistake().is_none() && !can_explain());
    view! { <Button label icon=Icon::HINT disabled=is_idle on_press=act /> }
}

/// Shows why the move's tile was safe or a mine. If that wasn't certain, it shows what there was to play instead.
fn explain(playback: Playback, coach: Coach) {
    let Some(action) = playback.next_move() else { return };
    playback.pause();
    let game = playback.game.read();
    let (position, targets) = (Position::of(&game), game.targets(action));
    let mine = targets.iter().find(|&&tile| game.recording().layout().is_some_and(|layout| layout.is_mine(tile)));
    let tile = mine.or(targets.first()).copied().unwrap_or(action.point());
    coach.ask_why(position.clone(), tile, move |reply| {
        if reply == Reply::Failed {
            coach.ask_hint(position.clone(), Vec::new(), Some(tile), |_| ());
        }
    });
}

pub fn heading(playback: Playback) -> Message {
    match playback.game.read().status() {
        Status::Won => say::WON.into(),
        Status::Lost => say::LOST.into(),
        _ if playback.at() == playback.length() => say::UNFINISHED.into(),
        _ => say::move_of(playback.at() + 1, playback.length()),
    }
}

fn describe(playback: Playback) -> Message {
    let Some(action) = playback.next_move() else { return say::STEP_BACK.into() };
    let sentence = match action {
        Move::Open(_) => say::opens,
        Move::Given(_) => return say::GIVEN.into(),
        Move::Chord(_) => say::chords,
        Move::Mark(_, Mark::Flag) => say::flags,
        Move::Mark(_, Mark::Question) => say::questions,
        Move::Mark(_, Mark::None) => say::clears,
    };
    sentence(seconds(playback.seeker.read_value().wait_before(playback.at())))
}

fn known(playback: Playback, review: Review, insight: &Insight) -> Message {
    let guess = review.guess_at(playback.at());
    let safe: Message = match insight.safe.len() {
        0 if insight.exact => say::NONE_SAFE.into(),
        0 => say::NONE_FOUND.into(),
        _ if guess.is_some_and(|guess| guess.forced) => say::SEALED.into(),
        count => say::some_safe(count),
    };
    if let Some(guess) = guess {
        let risk = safe.then(say::risk(luck::risk(guess.safety)));
        return luck::comparison(review, &guess).into_iter().fold(risk, Message::then);
    }
    let game = playback.game.read();
    let targets = playback.next_move().map(|action| game.targets(action)).unwrap_or_default();
    match targets.into_iter().map(|point| insight.chances[game.size().index(point)]).max() {
        None | Some(Chance::SAFE) => safe,
        Some(risk) if insight.exact => safe.then(say::risk(figures::chance(risk))),
        Some(risk) => safe.then(say::rough_risk(figures::chance(risk))),
    }
}
