//! The rules that a Minesweeper game is played by.

use serde::{Deserialize, Serialize};

/// Each set of rules has its own figures and its own games in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    pub deal: Deal,
}

/// How the mines are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deal {
    #[default]
    Random,
    /// So that logic alone clears the board.
    NoGuess,
}

impl Rules {
    pub const CLASSIC: Self = Self { deal: Deal::Random };
    pub const NO_GUESS: Self = Self { deal: Deal::NoGuess };

    /// The value of `mode` in an address or a CSV file.
    pub fn mode_name(self) -> &'static str {
        match self.deal {
            Deal::Random => "classic",
            Deal::NoGuess => "no-guess",
        }
    }
}
