//! How a card game ended.

use crate::Date;
use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// The size of the board in Stages, and in the results that don't state one.
const USUAL_PAIRS: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardResult {
    /// The stage reached, and whether it was the last and was cleared.
    Stages {
        stage: u8,
        won: bool,
    },
    Solo(Solo),
    Match(Match),
}

/// A board cleared alone, with no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub pairs: u8,
    pub turns: u32,
    /// The turns that a perfect memory would have taken. The first release didn't keep it.
    pub par: Option<u32>,
    pub daily: Option<DailyDeal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyDeal {
    /// The date whose deal it was.
    pub date: Date,
    /// The date of the player's first move.
    pub begun: Date,
}

/// A game for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub pairs: u8,
    /// The pairs that each player found.
    pub scores: [u8; 2],
    /// Each player's head start, in pairs.
    pub handicap: [u8; 2],
    /// The strength of the second player, from 1, if that was the computer.
    pub computer: Option<u8>,
    pub names: [Name; 2],
}

impl Solo {
    /// A game on the usual board, of which only the turns are known.
    pub fn plain(turns: u32) -> Self {
        Self { pairs: USUAL_PAIRS, turns, par: None, daily: None }
    }
}

impl Match {
    /// A game on the usual board, between two unnamed players with no head start.
    pub fn plain(scores: [u8; 2]) -> Self {
        Self { pairs: USUAL_PAIRS, scores, handicap: [0; 2], computer: None, names: Default::default() }
    }

    /// Each player's score with their head start. The higher wins.
    pub fn totals(&self) -> [u8; 2] {
        [0, 1].map(|player| self.scores[player].saturating_add(self.handicap[player]))
    }
}

/// What a player typed as their name, which may be nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(ArrayString<{ Name::MOST_CHARACTERS * 4 }>);

impl Name {
    pub const MOST_CHARACTERS: usize = 16;

    /// Trims `text` and cuts it to length.
    pub fn new(text: &str) -> Self {
        let mut name = ArrayString::new();
        text.trim().chars().take(Self::MOST_CHARACTERS).for_each(|letter| name.push(letter));
        Self(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl CardResult {
    /// The size of the board.
    pub fn pairs(&self) -> u8 {
        match *self {
            Self::Solo(Solo { pairs, .. }) | Self::Match(Match { pairs, .. }) => pairs,
            Self::Stages { .. } => USUAL_PAIRS,
        }
    }

    /// None unless the game was scored in turns.
    pub fn turns(&self) -> Option<u32> {
        match *self {
            Self::Solo(Solo { turns, .. }) => Some(turns),
            Self::Stages { .. } | Self::Match(_) => None,
        }
    }
}
