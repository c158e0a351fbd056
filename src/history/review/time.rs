//! Where the time went: its parts, the slowest moments and the wasted clicks.

use super::playback::Playback;
use super::rows::{self, Line, seconds};
use crate::coach::pattern_name;
use crate::ui::messages::viewer as say;
use crate::ui::{Icon, Key, links};
use leptos::prelude::*;
use minesweeper::solver::{Pattern, Purpose, Review, Thinking, Timing};
use minesweeper::{Mark, Move};
use std::sync::Arc;

const SLOWEST_MOMENTS: usize = 5;

pub fn sections(playback: Playback, found: &Arc<Review>, game_ms: u32) -> AnyView {
    (parts(playback, &found.timing, game_ms), slowest(playback, found.clone()), wasted(playback, found.clone()))
        .into_any()
}

fn parts(playback: Playback, timing: &Timing, game_ms: u32) -> AnyView {
    let mut parts = vec![
        ("thinking", say::THINKING, timing.thinking_ms()),
        ("travel", say::TRAVEL, timing.travel_ms()),
        ("waste", say::WASTE, timing.waste_ms()),
    ];
    // The clock of a game that was given up ran on after its last move.
    let idle_ms = game_ms.saturating_sub(parts.iter().map(|&(_, _, ms)| ms).sum());
    parts.extend((idle_ms > 0).then_some(("idle", say::AFTER_LAST_MOVE, idle_ms)));
    let bar = parts
        .iter()
        .map(|&(class, _, ms)| view! { <span class=class style:flex-grow=ms.to_string() /> })
        .collect_view();
    let legend = parts
        .iter()
        .map(|&(class, name, ms)| view! { <div class=class><dt>{name}</dt><dd>{seconds(ms)}</dd></div> })
        .collect_view();
    let line = |Thinking { purpose, ms, moves }| {
        let name = view! { <span>{purpose_name(purpose)}</span> }.into_any();
        let drill =
            if let Purpose::Pattern(pattern) = purpose { Some(drill(pattern, "quiet icon-only")) } else { None };
        view! { <div class="with-drill">{rows::group(playback, name, moves, ms)} {drill}</div> }
    };
    let content = view! {
        <div class="time-bar">{bar}</div>
        <dl class="time-parts wrap apart">{legend}</dl>
        <h4>{say::THINKING_BY_PATTERN}</h4>
        {timing.thinking().into_iter().map(line).collect_view()}
        <p class="soft">{say::TIME_METHOD}</p>
    };
    rows::section(say::TIME_SPENT, seconds(parts.iter().map(|&(_, _, ms)| ms).sum()), content)
}

fn slowest(playback: Playback, found: Arc<Review>) -> Option<AnyView> {
    let moves = found.timing.slowest(SLOWEST_MOMENTS);
    let (count, longest) = (moves.len(), found.timing.moves[*moves.first()?].ms());
    let line = move |nth: usize| {
        let (index, time) = (moves[nth], found.timing.moves[moves[nth]]);
        Line { index, what: purpose_name(time.purpose).into(), figure: seconds(time.ms()), note: None }
    };
    let content = view! { <p class="soft">{say::SLOWEST_ABOUT}</p> {rows::list(playback, count, line)} };
    Some(rows::section(say::SLOWEST, say::up_to(seconds(longest)), content))
}

fn wasted(playback: Playback, found: Arc<Review>) -> AnyView {
    let moves: Arc<[usize]> = found.timing.moves_for(Purpose::Waste).collect();
    let count = moves.len();
    let line = move |nth: usize| {
        let index = moves[nth];
        let what = match playback.seeker.read_value().moves()[index].action {
            Move::Open(_) | Move::Given(_) => say::WASTED_OPEN,
            Move::Chord(_) => say::WASTED_CHORD,
            Move::Mark(_, Mark::Flag) => say::WASTED_FLAG,
            Move::Mark(..) => say::WASTED_MARK,
        };
        Line { index, what: what.into(), figure: seconds(found.timing.moves[index].ms()), note: None }
    };
    let content = view! { <p class="soft">{say::WASTED_ABOUT}</p> {rows::list(playback, count, line)} };
    rows::section(say::WASTED_CLICKS, say::clicks(count), content)
}

fn purpose_name(purpose: Purpose) -> Key {
    match purpose {
        Purpose::Pattern(pattern) => pattern_name(pattern),
        Purpose::Guess => say::UNPROVED,
        Purpose::Waste => say::WASTED_CLICK,
        Purpose::Other => say::OTHER_MOVES,
    }
}

/// A link to the puzzles of one pattern, with more classes for its button.
pub fn drill(pattern: Pattern, class: &str) -> AnyView {
    let label = say::drill(pattern_name(pattern));
    view! {
        <a class=["button ", class].concat() href=links::puzzles(pattern.name()) title=label>
            {Icon::LEARN.view()} <span>{label.clone()}</span>
        </a>
    }
    .into_any()
}
