//! The list of games, from which the routes, the navigation and the hub are made.

use crate::ui::Word;
use crate::ui::wording::common as say;
use leptos::prelude::*;

pub struct GameEntry {
    /// The route, relative to the site's base.
    pub path: &'static str,
    pub name: Word,
    pub page: fn() -> AnyView,
}

pub const GAMES: [GameEntry; 2] = [
    GameEntry { path: "minesweeper/", name: say::MINESWEEPER, page: || crate::minesweeper::Page().into_any() },
    GameEntry { path: "cards/", name: say::CARDS, page: || crate::cards::Page().into_any() },
];
