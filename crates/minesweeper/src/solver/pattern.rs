//! How hard a deduction is, and what players call it.

use serde::{Deserialize, Serialize};

/// The most that a step may use, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    OneNumber = 1,
    TwoNumbers,
    SeveralNumbers,
    MineTotal,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::OneNumber, Self::TwoNumbers, Self::SeveralNumbers, Self::MineTotal];

    /// From 1 to 4.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.number() == number)
    }
}

crate::named_enum! {
    /// Its name is the one that commands use, and is the same in every language.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Pattern {
        /// A number's mines are all known, which leaves the rest of its tiles safe.
        Full = "full",
        /// A number needs a mine on each of its tiles.
        Tight = "tight",
        /// A number gets all its mines from tiles that it shares with another.
        OneOne = "1-1",
        /// A number can't get enough mines from tiles that it shares with another.
        OneTwo = "1-2",
        OneTwoOne = "1-2-1",
        OneTwoTwoOne = "1-2-2-1",
        /// Two numbers, one or both lowered by known mines.
        Reduction = "reduction",
        /// A 1-1 whose shared tiles are the two sides of a gap.
        Hole = "hole",
        /// Two numbers with three tiles in common.
        Triangle = "triangle",
        OneThreeOneCorner = "1-3-1-corner",
        TwoTwoTwoCorner = "2-2-2-corner",
        /// Three or more numbers in any other shape.
        Chain = "chain",
        /// Any use of the mine total.
        Counting = "counting",
    }
}

impl Pattern {
    pub fn grade(self) -> Grade {
        match self {
            Self::Full | Self::Tight => Grade::OneNumber,
            Self::OneOne | Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne => Grade::TwoNumbers,
            Self::Reduction | Self::Hole | Self::Triangle => Grade::TwoNumbers,
            Self::OneThreeOneCorner | Self::TwoTwoTwoCorner | Self::Chain => Grade::SeveralNumbers,
            Self::Counting => Grade::MineTotal,
        }
    }
}
