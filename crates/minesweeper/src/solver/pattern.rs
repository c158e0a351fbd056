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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    /// A number's mines are all known, which leaves the rest of its tiles safe.
    Full,
    /// A number needs a mine on each of its tiles.
    Tight,
    /// A number gets all its mines from tiles that it shares with another.
    OneOne,
    /// A number can't get enough mines from tiles that it shares with another.
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Two numbers, one or both lowered by known mines.
    Reduction,
    /// A 1-1 whose shared tiles are the two sides of a gap.
    Hole,
    /// Two numbers with three tiles in common.
    Triangle,
    OneThreeOneCorner,
    TwoTwoTwoCorner,
    /// Three or more numbers in any other shape.
    Chain,
    /// Any use of the mine total.
    Counting,
}

impl Pattern {
    pub const ALL: [Self; 13] = [
        Self::Full,
        Self::Tight,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Triangle,
        Self::OneThreeOneCorner,
        Self::TwoTwoTwoCorner,
        Self::Chain,
        Self::Counting,
    ];

    /// The name that commands use. It is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Tight => "tight",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::OneThreeOneCorner => "1-3-1-corner",
            Self::TwoTwoTwoCorner => "2-2-2-corner",
            Self::Chain => "chain",
            Self::Counting => "counting",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }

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
