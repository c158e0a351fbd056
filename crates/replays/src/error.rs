//! Why a file can't be imported or written.

use minesweeper::Size;
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// The size of the largest file that is read: 4 MiB.
pub const MAX_BYTES: usize = 4 << 20;

minesweeper::named_enum! {
    /// A kind of file whose name is the same in every language.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Format {
        Avf = "AVF",
        Evf = "EVF",
        Evfs = "EVFS",
        Rmv = "RMV",
        Mvf = "MVF",
        Rawvf = "RAWVF",
        Mbf = "MBF",
    }
}

/// Something that a sound replay may hold, but that can't be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum Feature {
    #[error("automatic flags")]
    AutoFlags,
    #[error("tiles that open on press")]
    OpenOnPress,
    #[error("cheats or extra lives")]
    Cheats,
    #[error("mines that move during the game")]
    BoardChange,
    #[error("recursive chords or flags")]
    Recursion,
    #[error("EVF's board or metric events")]
    ExtraEvents,
}

/// Why a file can't be imported. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum ImportError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is too large: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is not a replay (AVF, EVF, RMV, MVF, RAWVF) or a board (MBF, text, link, game ID)")]
    Foreign,
    #[error("the {} file is cut short", .0.name())]
    Cut(Format),
    #[error("the {} file is damaged", .0.name())]
    Damaged(Format),
    #[error("this version of {} is not supported", .0.name())]
    Version(Format),
    /// A replay may have shorter sides than a board to play.
    #[error("the board is {width} × {height}, but each side must be {} to {}", Size::SIDES.start(), Size::SIDES.end())]
    BoardSize { width: u32, height: u32 },
    #[error("the board needs at least one mine and one safe tile")]
    MineCount,
    #[error("the row on line {line} is not as long as the others")]
    RaggedRow { line: u32 },
    #[error("line {line} can't be understood")]
    BadLine { line: u32 },
    #[error("the board link is cut short or damaged")]
    BadLink,
    #[error("the replay opens no tile")]
    NoPlay,
    #[error("the file is damaged in a way that stopped the reader")]
    Crashed,
    #[error("a number on line {line} doesn't fit the mines around it: this may be a position, not a board")]
    WrongNumber { line: u32 },
    #[error("the rows don't match the size or mine count on line {line}")]
    WrongSize { line: u32 },
    #[error("replays with {0} are not supported")]
    Unsupported(Feature),
    /// Of Simon Tatham's Mines.
    #[error("the game ID is cut short or damaged, or was copied before the first open")]
    BadGameId,
}

/// Why a game can't be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
pub enum ExportError {
    #[error("the game opens no tile")]
    NoPlay,
    #[error("the board is too large for EVF, which holds sides up to 255")]
    BoardTooLarge,
    /// It lasted longer than EVF's clock counts, or the file would be too large to import again.
    #[error("the game is too long for this format")]
    GameTooLong,
}
