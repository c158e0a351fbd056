//! A game's record in words.

use crate::ui::wording::{cards, common, history as say};
use crate::ui::{Word, figures};
use leptos::prelude::*;
use minesweeper::{Level, Size};
use records::{CardResult, Category, Ending, Entry, MineResult, Mode, Origin, Play, stopwatch};

pub fn category(category: Category) -> String {
    let of_cards = |mode: Word| [common::CARDS.get(), mode.get()].join(" · ");
    match category {
        Category::Minesweeper(level, mode) => with_mode(board(level.size(), level.mines()), mode),
        Category::Stages => of_cards(cards::STAGES),
        Category::Relaxed => of_cards(cards::RELAXED),
        Category::TwoPlayers => of_cards(cards::TWO_PLAYERS),
    }
}

fn board(size: Size, mines: u32) -> String {
    match Level::new(size, mines) {
        Some(Level::EASY) => common::EASY.into(),
        Some(Level::MEDIUM) => common::MEDIUM.into(),
        Some(Level::HARD) => common::HARD.into(),
        _ => say::BOARD.with(&[&size.width(), &size.height(), &mines]),
    }
}

fn with_mode(board: String, mode: Mode) -> String {
    if mode == Mode::NoGuess { board + " · " + say::NO_GUESS.get() } else { board }
}

/// A time, a stage or a number of turns.
pub fn score(category: Category, value: u32) -> String {
    match category {
        Category::Stages => cards::STAGE.with(&[&value]),
        Category::Relaxed => cards::TURNS.with(&[&value]),
        _ => stopwatch(value),
    }
}

/// What was played, when, and how it ended.
pub fn summary(entry: &Entry) -> AnyView {
    let title = match entry.mine_result() {
        Some(MineResult { daily: Some(date), .. }) => format!("{} {date}", common::DAILY),
        Some(result) => with_mode(board(result.size, result.mines), result.mode),
        None => entry.category().map(category).unwrap_or_default(),
    };
    let (tag, player) = match entry.mine_result().map(|result| &result.origin) {
        Some(Origin::Imported { player }) => (say::IMPORTED.get(), player.as_str()),
        _ => (if entry.counts() { "" } else { common::PRACTICE.get() }, ""),
    };
    let (hour, minute, _) = entry.at.time();
    let mut parts = Vec::new();
    for (class, text) in [
        ("history-title", title),
        ("history-tag", tag.to_owned()),
        ("history-player", player.to_owned()),
        (if entry.is_won() { "history-result won" } else { "history-result" }, result(entry)),
        ("history-when", format!("{} {hour:02}:{minute:02}", entry.at.date())),
        ("history-measures", entry.mine_result().map(brief_measures).unwrap_or_default()),
    ] {
        if !text.is_empty() {
            parts.push(view! { <span class=class>{text + " "}</span> }.into_any());
        }
    }
    view! { <div class="history-summary">{parts}</div> }.into_any()
}

fn result(entry: &Entry) -> String {
    match entry.play {
        Play::Minesweeper(ref result) => {
            let ending = match result.ending {
                Ending::Won => say::WON,
                Ending::Lost => say::LOST,
                Ending::Dropped => say::DROPPED,
            };
            format!("{ending} {}", stopwatch(result.ms))
        }
        Play::Cards(CardResult::Stages { won: true, .. }) => say::WON.into(),
        Play::Cards(CardResult::Stages { stage, .. }) => score(Category::Stages, stage.into()),
        Play::Cards(CardResult::Relaxed { turns }) => score(Category::Relaxed, turns),
        Play::Cards(CardResult::TwoPlayers { pairs: [first, second] }) => format!("{first} : {second}"),
    }
}

fn brief_measures(result: &MineResult) -> String {
    let [bbbv, speed, efficiency, ..] = measures(result);
    format!("{} {} · {} {} · {} {}", bbbv.0, bbbv.1, speed.0, speed.1, efficiency.0, efficiency.1)
}

pub fn measures(result: &MineResult) -> [(Word, String); 6] {
    let measures = result.measures;
    let none = || "–".to_owned();
    let solved = if result.ending == Ending::Won { String::new() } else { format!("{}/", measures.bbbv_solved) };
    [
        (common::BBBV, solved + &measures.bbbv.to_string()),
        (
            common::BBBV_PER_SECOND,
            measures.bbbv_per_second_hundredths(result.ms).map_or_else(none, figures::hundredths),
        ),
        (common::EFFICIENCY, measures.efficiency_percent().map_or_else(none, |percent| format!("{percent}%"))),
        (common::CLICKS, measures.clicks.to_string()),
        (common::OPENINGS, measures.openings.to_string()),
        (common::ISLANDS, measures.islands.to_string()),
    ]
}

/// Figures under their names.
pub fn figures(figures: &[(Word, String)]) -> AnyView {
    let figure = |(name, value): &(Word, String)| {
        view! { <div><dt>{String::from(*name)}</dt><dd>{value.clone()}</dd></div> }.into_any()
    };
    view! { <dl class="history-figures">{figures.iter().map(figure).collect::<Vec<_>>()}</dl> }.into_any()
}

pub fn address(entry: &Entry) -> String {
    format!("history/?game={}", entry.id)
}
