//! A deck that a player has made.

use crate::Misses;
use crate::deal::{draw, lay_out};
use cards::{Dealt, Face, Size};
use rand::Rng;
use records::Id;

/// What the smallest board takes.
pub const FEWEST_PAIRS: usize = 3;
pub const MOST_PAIRS: usize = 500;
/// On a card, and in a deck's name.
pub const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pair {
    Words([String; 2]),
    Photo { id: Id, name: String },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Options {
    /// The second half of each pair has another back.
    pub has_two_backs: bool,
    /// A photo's partner is its name, and not the same photo.
    pub pairs_photos_with_names: bool,
    /// The language tag in which each half is spoken, or nothing for the player's own.
    pub languages: [String; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub name: String,
    pub options: Options,
    pub pairs: Vec<Pair>,
}

impl Pair {
    pub fn photo(&self) -> Option<Id> {
        if let Self::Photo { id, .. } = *self { Some(id) } else { None }
    }

    fn texts(&self) -> &[String] {
        match self {
            Self::Words(words) => words,
            Self::Photo { name, .. } => std::slice::from_ref(name),
        }
    }
}

impl Deck {
    pub fn photos(&self) -> impl Iterator<Item = Id> {
        self.pairs.iter().filter_map(Pair::photo)
    }

    /// Whether every card has something to say, and no text is over the limit.
    pub(crate) fn has_sound_texts(&self) -> bool {
        let fits = |text: &String| text.chars().count() <= MOST_CHARACTERS;
        self.pairs.iter().flat_map(Pair::texts).all(|text| fits(text) && !text.trim().is_empty())
            && self.options.languages.iter().chain([&self.name]).all(fits)
    }

    /// None if it can't fill the board.
    pub fn deal(&self, size: Size, misses: &Misses, rng: &mut impl Rng) -> Option<Vec<Dealt>> {
        let pairs = (0..self.pairs.len()).map(|nth| self.faces(nth)).collect();
        Some(lay_out(draw(pairs, size, |pair| misses.weight(pair), rng)?, self.options.has_two_backs, rng))
    }

    fn faces(&self, nth: usize) -> [Face; 2] {
        let text =
            |text: &str, half: usize| Face::Text { text: text.into(), language: self.options.languages[half].clone() };
        match &self.pairs[nth] {
            Pair::Words([first, second]) => [text(first, 0), text(second, 1)],
            Pair::Photo { id, name } if self.options.pairs_photos_with_names => {
                [Face::Photo { id: id.0, name: name.clone() }, text(name, 1)]
            }
            Pair::Photo { id, name } => {
                // Two photos don't match for having one name, so a screen reader must be able to tell them apart.
                let is_namesake = |pair: &&Pair| pair.photo().is_some() && pair.texts() == std::slice::from_ref(name);
                let name = match self.pairs[..nth].iter().filter(is_namesake).count() {
                    0 => name.clone(),
                    earlier => format!("{name} ({})", earlier + 1),
                };
                [(); 2].map(|()| Face::Photo { id: id.0, name: name.clone() })
            }
        }
    }
}
