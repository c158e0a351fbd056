//! What can be wrong with an address.

use minesweeper::{LevelError, LinkError};
use records::Date;

/// A part of an address that can't be followed, with the text that stood there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Mode(String),
    Grade(String),
    Luck(String),
    FirstOpen(String),
    /// A grade is asked of a classic board.
    GradeOfClassic,
    /// A first open that is merely safe is asked of a no-guess board.
    SafeFirstOfNoGuess,
    Level(String),
    Custom(LevelError),
    Date(String),
    FutureDate(Date),
    LinkKind(String),
    Link(LinkError),
    Game(String),
}
