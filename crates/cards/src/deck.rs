//! Which deck a game is played with, and what its cards show.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::Animal;

/// As text, it is the value of `deck` in an address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckId {
    #[default]
    Animals,
    Letters,
    Numbers,
    Sums,
    /// Each animal with its name.
    Names,
    /// One that a player has made.
    Own(u64),
}

impl DeckId {
    pub const BUILT_IN: [Self; 5] = [Self::Animals, Self::Letters, Self::Numbers, Self::Sums, Self::Names];
}

impl Display for DeckId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Animals => "animals",
            Self::Letters => "letters",
            Self::Numbers => "numbers",
            Self::Sums => "sums",
            Self::Names => "names",
            Self::Own(id) => return write!(out, "{id:016x}"),
        })
    }
}

impl FromStr for DeckId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let own = u64::from_str_radix(text, 16).ok().map(Self::Own);
        Self::BUILT_IN.into_iter().chain(own).find(|deck| deck.to_string().eq_ignore_ascii_case(text)).ok_or(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Animal(Animal),
    /// The animal's name, in whichever language the player has.
    Name(Animal),
    /// So many of the animal, to be counted.
    Several(u8, Animal),
    /// `language` picks the voice that says it. It is empty for the player's own.
    Text {
        text: String,
        language: String,
    },
    Photo {
        id: u64,
        name: String,
    },
}

impl Face {
    /// A text in the player's language.
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into(), language: String::new() }
    }

    pub fn animal(&self) -> Option<Animal> {
        if let Self::Animal(animal) = *self { Some(animal) } else { None }
    }

    pub fn photo(&self) -> Option<u64> {
        if let Self::Photo { id, .. } = *self { Some(id) } else { None }
    }
}

/// A card as it was dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// Any two cards of one rank match.
    pub rank: u8,
    pub face: Face,
    /// A deck may give the second half of each pair another back.
    pub has_second_back: bool,
}

impl From<Animal> for Dealt {
    fn from(animal: Animal) -> Self {
        Self { rank: animal as u8, face: Face::Animal(animal), has_second_back: false }
    }
}
