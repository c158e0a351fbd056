//! A game's record in words.

use crate::platform::intl::Style;
use crate::ui::cards::wording;
use crate::ui::messages::{cards, challenge, common, history as say};
use crate::ui::{Key, Message, Value, figures, levels, measures};
use history::{Flags, Group, Sitting, Sort};
use leptos::prelude::*;
use minesweeper::ExtraMeasures;
use records::{Category, Ending, Entry, Measure, MineResult, Moment, Play};

pub fn group(group: Group) -> Message {
    let category = match group.category {
        Category::Minesweeper(level, rules) => levels::title(level.size(), level.mines(), rules),
        Category::Stages => cards::game(cards::STAGES),
        Category::Solo { pairs } => cards::game_with(cards::size(pairs), cards::RELAXED),
        Category::TwoPlayers => cards::game(cards::TWO_PLAYERS),
        Category::Computer { strength } => cards::game(wording::computer(strength)),
    };
    if group.is_imported { say::both(category, say::IMPORTED) } else { category }
}

/// The name in an imported game.
pub fn player(name: &str) -> Value {
    if name.is_empty() { say::NO_NAME.into() } else { name.into() }
}

pub fn flags(flags: Flags) -> Key {
    if flags == Flags::With { say::WITH_FLAGS } else { say::NO_FLAGS }
}

/// Of a game that counts: a time, a stage or a number of turns.
pub fn score(entry: &Entry) -> Value {
    entry.category().zip(entry.score()).map_or("–".into(), |(category, value)| score_in(category, value))
}

pub fn score_in(category: Category, value: u32) -> Value {
    match category {
        Category::Stages => cards::stage(value).into(),
        Category::Solo { .. } => cards::turns(value).into(),
        _ => figures::time(value).into(),
    }
}

pub fn time_of_day(at: Moment) -> Value {
    Value::Figure(at.ms as f64 + f64::from(at.offset_minutes) * 60_000.0, Style::Time)
}

/// "19:02–21:40 · 200 games · 31 wins".
pub fn sitting(Sitting { ends, games, wins, .. }: Sitting) -> Message {
    let [from, to] = ends.map(time_of_day);
    let when = if from.to_string() == to.to_string() { from } else { say::from_to(from, to).into() };
    let played = say::both(when, say::game_count(games));
    if wins > 0 { say::both(played, say::win_count(wins)) } else { played }
}

/// What was played, when, and how it ended. Making it in an effect follows the language.
pub fn summary(entry: &Entry, when: Value, measures: Option<Message>) -> impl IntoView + use<> {
    let imported = entry.imported_player();
    let is_practice = imported.and(entry.mine_result()).map_or(entry.is_practice(), |result| result.aided);
    parts(vec![
        title(entry),
        ("history-tag", imported.map(|_| say::IMPORTED.into())),
        ("history-tag", is_practice.then(|| common::PRACTICE.into())),
        ("history-tag", entry.id.is_challenge().then(|| challenge::TAG.into())),
        ("history-player", imported.filter(|name| !name.is_empty()).map(Value::from)),
        result(entry),
        ("history-when", Some(when)),
        ("history-measures", measures.map(Value::from)),
    ])
}

/// A link holds neither a name nor a date.
pub fn summary_of_link(entry: &Entry) -> impl IntoView + use<> {
    parts(vec![title(entry), ("history-tag", Some(say::FROM_LINK.into())), result(entry)])
}

/// A class, and the text that takes it.
type Part = (&'static str, Option<Value>);

fn parts(parts: Vec<Part>) -> impl IntoView {
    let part = |(class, text): Part| text.map(|text| view! { <span class=class>{format!("{text} ")}</span> });
    view! { <div class="history-summary wrap">{parts.into_iter().filter_map(part).collect_view()}</div> }
}

fn title(entry: &Entry) -> Part {
    let title = match entry.play {
        Play::Minesweeper(MineResult { daily: Some(date), .. }) => say::daily(date),
        Play::Minesweeper(MineResult { size, mines, mode, .. }) => levels::title(size, mines, mode),
        Play::Cards(result) => wording::title(result),
    };
    ("history-title", Some(title.into()))
}

fn result(entry: &Entry) -> Part {
    let result = match entry.play {
        Play::Minesweeper(MineResult { ending: Ending::Won, ms, .. }) => say::won(figures::time(ms)),
        Play::Minesweeper(MineResult { ending: Ending::Lost, ms, .. }) => say::lost(figures::time(ms)),
        Play::Minesweeper(MineResult { ending: Ending::Dropped, ms, .. }) => say::dropped(figures::time(ms)),
        Play::Cards(result) => wording::score(result),
    };
    (if entry.is_won() { "history-result won" } else { "history-result" }, Some(result.into()))
}

/// The measures in a row of the list: the usual three, and any other that it is sorted by.
pub fn listed_measures(sort: Sort) -> Vec<Measure> {
    let mut listed = vec![Measure::Bbbv, Measure::BbbvPerSecond, Measure::Efficiency];
    match sort {
        Sort::Measure(measure) if measure != Measure::Time && !listed.contains(&measure) => listed.push(measure),
        _ => {}
    }
    listed
}

pub fn brief_measures(result: &MineResult, extra: Option<&ExtraMeasures>, sort: Sort) -> Option<Message> {
    let named = |measure| say::named(measures::wording(measure).name, measures::of_game(measure, result, extra));
    let flags = extra.filter(|_| sort == Sort::Flags).map(|extra| flags(extra.into()).into());
    listed_measures(sort).into_iter().map(named).chain(flags).reduce(say::both)
}
