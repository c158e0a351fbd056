//! What reading a file gives.

use crate::error::ImportError;
use crate::mode::Mode;
use crate::played::Played;
use minesweeper::{BoardLink, Layout, Point, PointerPath, Recording, Size};
use records::{Entry, Moment, Play};
use serde::{Deserialize, Serialize};

/// The most characters of a player's name that are kept.
const MAX_NAME: usize = 80;

/// All that is read from a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedFile {
    pub content: Imported,
    /// The pointer's way over the board from the first open. A board has none.
    pub path: PointerPath,
    pub played: Option<Played>,
    pub mode: Mode,
}

impl ImportedFile {
    /// A replay's line in the history. None for a board.
    pub fn entry(&self, at: Moment) -> Option<Entry> {
        let Imported::Replay { recording, player, ms } = &self.content else { return None };
        let mut entry = Entry::imported(recording, player.clone(), *ms, at);
        if let Play::Minesweeper(result) = &mut entry.play {
            (result.mode, result.aided) = (self.mode.rules(), self.mode.is_practice());
        }
        Some(entry)
    }
}

impl From<Imported> for ImportedFile {
    fn from(content: Imported) -> Self {
        Self { content, path: PointerPath::default(), played: None, mode: Mode::default() }
    }
}

/// The game or board in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Imported {
    /// A game, with its times counted from the first open.
    Replay {
        recording: Recording,
        /// Empty if the file names nobody.
        player: String,
        /// How long the game lasted.
        ms: u32,
    },
    /// A board with a first open chosen for the player.
    Board(BoardLink),
}

impl Imported {
    /// Starts a board on the empty tile nearest its middle, or on the nearest safe one if none is empty.
    pub(crate) fn board(layout: Layout) -> Result<Self, ImportError> {
        let size = playable(layout.size())?;
        let from_middle = |point: Point| point.col.abs_diff(size.width() / 2) + point.row.abs_diff(size.height() / 2);
        let safe = size.points().filter(|&point| !layout.is_mine(point));
        let first = safe.min_by_key(|&point| (layout.mines_around(point) > 0, from_middle(point)));
        Ok(Self::Board(BoardLink { first: first.ok_or(ImportError::MineCount)?, layout }))
    }
}

/// A replay may be of a smaller board than one that is to be played.
pub fn playable(size: Size) -> Result<Size, ImportError> {
    let error = ImportError::BoardSize { width: size.width().into(), height: size.height().into() };
    size.is_playable().then_some(size).ok_or(error)
}

/// A player's name as one short line.
pub fn one_line(name: &str) -> String {
    name.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect()
}

/// The layout that a file describes, if it is one that can be shown here.
pub fn checked_layout(
    width: usize,
    height: usize,
    is_mine: impl Fn(usize, usize) -> bool,
) -> Result<Layout, ImportError> {
    let (width, height) = (width as u32, height as u32);
    let size = Size::any(width, height).ok_or(ImportError::BoardSize { width, height })?;
    Layout::from_fn(size, |point| is_mine(point.col.into(), point.row.into())).ok_or(ImportError::MineCount)
}
