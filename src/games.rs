//! The list of games, from which the routes, the navigation and the hub are made.

use crate::ui::Word;
use crate::ui::wording::{common as say, hub};
use leptos::prelude::*;
use records::Entry;

pub struct GameEntry {
    /// The route, relative to the site's base.
    pub path: &'static str,
    pub name: Word,
    pub page: fn() -> AnyView,
    pub picture: &'static str,
    pub sentence: Word,
    /// The player's best, in words, given the whole history.
    pub best: fn(&[Entry]) -> Option<String>,
}

pub static GAMES: [GameEntry; 2] = [
    GameEntry {
        path: "minesweeper/",
        name: say::MINESWEEPER,
        page: || crate::minesweeper::Page().into_any(),
        picture: "art/minesweeper.svg",
        sentence: hub::MINESWEEPER,
        best: best_time,
    },
    GameEntry {
        path: "cards/",
        name: say::CARDS,
        page: || crate::cards::Page().into_any(),
        picture: "art/cards.svg",
        sentence: hub::CARDS,
        best: crate::cards::best,
    },
];

/// The best time on the hardest level that has one.
fn best_time(entries: &[Entry]) -> Option<String> {
    use minesweeper::Level;
    use records::{Category, Mode};
    for (level, name) in [(Level::HARD, say::HARD), (Level::MEDIUM, say::MEDIUM), (Level::EASY, say::EASY)] {
        for (mode, line) in [(Mode::Classic, hub::BEST_TIME), (Mode::NoGuess, hub::BEST_NO_GUESS_TIME)] {
            if let Some(best) = records::best(entries, Category::Minesweeper(level, mode)) {
                return Some(line.with(&[&records::stopwatch(best.mine_result()?.ms), &name]));
            }
        }
    }
    None
}
