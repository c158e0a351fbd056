//! The rules that a Minesweeper game is played by.

use minesweeper::solver::Grade;
use serde::{Deserialize, Serialize};

/// Each set of rules has its own figures and its own games in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub deal: Deal,
    /// The logic that a no-guess board asks for. None is any.
    pub grade: Option<Grade>,
    /// A forced guess is always safe, and a needless one always loses.
    pub no_luck: bool,
    pub first_open: FirstOpen,
}

/// How the mines are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deal {
    #[default]
    Random,
    /// So that logic alone clears the board.
    NoGuess,
}

minesweeper::named_enum! {
    /// What a classic board keeps free of mines.
    /// Its name is the value of `first` in an address, and of `first_open` in a CSV file.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub enum FirstOpen {
        /// The first tile and its neighbours.
        #[default]
        Opening = "opening",
        /// Only the first tile.
        Safe = "safe",
    }
}

impl Rules {
    pub const CLASSIC: Self = Self { deal: Deal::Random, grade: None, no_luck: false, first_open: FirstOpen::Opening };
    pub const NO_GUESS: Self = Self { deal: Deal::NoGuess, ..Self::CLASSIC };

    /// Without the choices that don't apply to its deal, so that rules that play alike are equal.
    pub fn normalized(self) -> Self {
        match self.deal {
            Deal::Random => Self { grade: None, ..self },
            Deal::NoGuess => Self { first_open: FirstOpen::Opening, ..self },
        }
    }

    /// The value of `mode` in an address or a CSV file.
    pub fn mode_name(self) -> &'static str {
        match self.deal {
            Deal::Random => "classic",
            Deal::NoGuess => "no-guess",
        }
    }
}
