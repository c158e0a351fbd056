//! What tells one game from every other.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// 64 random bits, so that tabs and devices never need to agree on a counter.
/// As text, which is the key of the game's records, it is 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u64);

/// The top 24 bits of the id of a game that was begun from a challenge.
const CHALLENGE: u64 = 0xc4_a11e;

impl Id {
    /// Marks a new game as a challenge's, which sets no record.
    pub fn for_challenge(self) -> Self {
        Self(CHALLENGE << 40 | self.0 >> 24)
    }

    pub fn is_challenge(self) -> bool {
        self.0 >> 40 == CHALLENGE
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
