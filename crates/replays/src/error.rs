//! Why a file can't be imported or written.

use minesweeper::Size;
use serde::{Deserialize, Serialize};
use std::fmt;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    AutoFlags,
    OpenOnPress,
    Cheats,
    BoardChange,
    Recursion,
    ExtraEvents,
}

impl fmt::Display for Feature {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::AutoFlags => "automatic flags",
            Self::OpenOnPress => "tiles that open on press",
            Self::Cheats => "cheats or extra lives",
            Self::BoardChange => "mines that move during the game",
            Self::Recursion => "recursive chords or flags",
            Self::ExtraEvents => "EVF's board or metric events",
        })
    }
}

/// Why a file can't be imported. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    Empty,
    /// It is longer than [`MAX_BYTES`].
    TooLarge,
    /// It is in none of the formats.
    Foreign,
    /// It ends too early.
    Cut(Format),
    /// It holds something that its format doesn't allow.
    Damaged(Format),
    /// It is of a version that isn't read.
    Version(Format),
    /// A side of the board is outside [`Size::SIDES`]. A replay may have shorter sides.
    BoardSize {
        width: u32,
        height: u32,
    },
    /// The board has no mine, or no safe tile.
    MineCount,
    /// A row of a board in text isn't as long as the others.
    RaggedRow {
        line: u32,
    },
    /// A line of a text file can't be understood.
    BadLine {
        line: u32,
    },
    /// The board link in a text file is cut short or damaged.
    BadLink,
    /// The replay opens no tile.
    NoPlay,
    /// The reader stopped without an answer.
    Crashed,
    /// A number in a board in text isn't the count of the mines around it.
    WrongNumber {
        line: u32,
    },
    /// The rows of a board in text aren't of the size that a line above them gives.
    WrongSize {
        line: u32,
    },
    /// The replay can't be played back without this feature.
    Unsupported(Feature),
    /// A game ID of Simon Tatham's Mines is cut short, damaged, or from before the first open.
    BadGameId,
}

impl fmt::Display for ImportError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(out, "the file is empty"),
            Self::TooLarge => write!(out, "the file is too large: the limit is {} MiB", MAX_BYTES >> 20),
            Self::Foreign => {
                write!(
                    out,
                    "the file is not a replay (AVF, EVF, RMV, MVF, RAWVF) or a board (MBF, text, link, game ID)"
                )
            }
            Self::Cut(format) => write!(out, "the {} file is cut short", format.name()),
            Self::Damaged(format) => write!(out, "the {} file is damaged", format.name()),
            Self::Version(format) => write!(out, "this version of {} is not supported", format.name()),
            Self::BoardSize { width, height } => {
                let (least, most) = Size::SIDES.into_inner();
                write!(out, "the board is {width} × {height}, but each side must be {least} to {most}")
            }
            Self::MineCount => write!(out, "the board needs at least one mine and one safe tile"),
            Self::RaggedRow { line } => write!(out, "the row on line {line} is not as long as the others"),
            Self::BadLine { line } => write!(out, "line {line} can't be understood"),
            Self::BadLink => write!(out, "the board link is cut short or damaged"),
            Self::NoPlay => write!(out, "the replay opens no tile"),
            Self::Crashed => write!(out, "the file is damaged in a way that stopped the reader"),
            Self::WrongNumber { line } => {
                write!(
                    out,
                    "a number on line {line} doesn't fit the mines around it: this may be a position, not a board"
                )
            }
            Self::WrongSize { line } => write!(out, "the rows don't match the size or mine count on line {line}"),
            Self::Unsupported(feature) => write!(out, "replays with {feature} are not supported"),
            Self::BadGameId => write!(out, "the game ID is cut short or damaged, or was copied before the first open"),
        }
    }
}

impl std::error::Error for ImportError {}

/// Why a game can't be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportError {
    /// No tile was opened.
    NoPlay,
    /// A side is over 255, which is all that EVF holds.
    BoardTooLarge,
    /// It lasted longer than EVF's clock counts, or the file would be too large to import again.
    GameTooLong,
}

impl fmt::Display for ExportError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NoPlay => "the game opens no tile",
            Self::BoardTooLarge => "the board is too large for EVF, which holds sides up to 255",
            Self::GameTooLong => "the game is too long for this format",
        })
    }
}

impl std::error::Error for ExportError {}
