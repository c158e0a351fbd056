//! What tells one game from every other.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// 64 random bits, so that tabs and devices never need to agree on a counter.
/// As text, which is the key of the game's records, it is 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

// The top 24 bits of an id may mark a kind of game, which then needs no new version of its records.
const CHALLENGE: u64 = 0xc4_a11e;
const OTHER_DECK: u64 = 0xde_c4ed;
const BRANCH: u64 = 0xb4_a7c4;

impl Id {
    /// Marks a new game as a challenge's, which sets no record.
    pub fn for_challenge(self) -> Self {
        self.marked(CHALLENGE)
    }

    pub fn is_challenge(self) -> bool {
        self.has_mark(CHALLENGE)
    }

    /// Marks a relaxed game with any deck but the animals as practice. Two backs, or cards that read the same, would
    /// make a best too easy.
    pub fn for_other_deck(self) -> Self {
        self.marked(OTHER_DECK)
    }

    /// Marks a later branch of a game, which is practice.
    pub(crate) fn for_branch(self) -> Self {
        self.marked(BRANCH)
    }

    pub fn is_branch(self) -> bool {
        self.has_mark(BRANCH)
    }

    /// A card game has no origin, so only its id says this.
    pub(crate) fn is_practice(self) -> bool {
        self.is_branch() || self.has_mark(OTHER_DECK)
    }

    fn marked(self, mark: u64) -> Self {
        Self(mark << 40 | self.0 >> 24)
    }

    fn has_mark(self, mark: u64) -> bool {
        self.0 >> 40 == mark
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let bits = text.chars().try_fold(0u64, |bits, digit| Some(bits << 4 | u64::from(digit.to_digit(16)?)));
        bits.filter(|_| text.len() == 16).map(Self).ok_or(())
    }
}
