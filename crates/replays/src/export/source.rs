//! What both writers start from.

use minesweeper::{Game, Layout, PointerPath};

pub const PROGRAM: &str = "Flip & Flag";

/// A game that has been played out.
pub struct Source<'a> {
    pub game: &'a Game,
    pub layout: &'a Layout,
    pub path: Option<&'a PointerPath>,
    pub player: String,
    pub played: Option<i64>,
}
