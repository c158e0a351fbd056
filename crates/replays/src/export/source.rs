//! What both writers start from.

use crate::mode::Mode;
use minesweeper::{Game, Layout, PointerPath};

/// A game that has been played out.
pub struct Source<'a> {
    pub game: &'a Game,
    pub layout: &'a Layout,
    pub path: Option<&'a PointerPath>,
    pub player: String,
    pub played: Option<i64>,
    pub mode: Mode,
}
