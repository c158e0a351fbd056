//! What is chosen before a game starts.

use crate::{DeckId, Mode, Player};

/// How many pairs a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// Twelve pairs, which is the only size of Stages and of the daily deal.
    pub const STANDARD: Self = Self { columns: 6, rows: 4 };
    pub const ALL: [Self; 6] = [
        Self { columns: 3, rows: 2 },
        Self { columns: 4, rows: 3 },
        Self { columns: 4, rows: 4 },
        Self::STANDARD,
        Self { columns: 6, rows: 6 },
        Self { columns: 8, rows: 6 },
    ];

    pub fn of_pairs(pairs: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.pairs() == pairs)
    }

    /// The largest that a deck of so many pairs can fill.
    pub fn within(pairs: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|size| size.pairs() <= pairs)
    }

    pub fn pairs(self) -> usize {
        self.cards() / 2
    }

    pub fn cards(self) -> usize {
        self.columns() * self.rows()
    }

    /// The longer side. Cards are numbered row by row.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The other player must still be able to win, by finding every pair.
    pub fn longest_head_start(self) -> u8 {
        self.pairs() as u8 - 1
    }
}

/// The computer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Forgetful,
    Fair,
    Sharp,
    /// Forgets nothing, and plays the best strategy for two.
    Perfect,
}

impl Strength {
    /// Weakest first.
    pub const ALL: [Self; 4] = [Self::Forgetful, Self::Fair, Self::Sharp, Self::Perfect];

    /// From 1, as saves and results store it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn of_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.number() == number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub size: Size,
    pub deck: DeckId,
    /// Makes the second of two players a computer.
    pub computer: Option<Strength>,
    /// The handicap: how many pairs each of two players has before the first card is turned.
    pub head_start: [u8; 2],
    pub starter: Player,
}

impl Setup {
    /// The standard size and the animals, with no computer and no handicap.
    pub fn of(mode: Mode) -> Self {
        Self {
            mode,
            size: Size::STANDARD,
            deck: DeckId::Animals,
            computer: None,
            head_start: [0; 2],
            starter: Player::One,
        }
    }

    /// Whether the mode allows all the rest.
    pub(crate) fn is_possible(self) -> bool {
        match self.mode {
            Mode::Stages => self == Self::of(self.mode),
            Mode::Relaxed => self == Self { size: self.size, deck: self.deck, ..Self::of(self.mode) },
            Mode::TwoPlayers => self.head_start.iter().all(|&pairs| pairs <= self.size.longest_head_start()),
        }
    }
}
