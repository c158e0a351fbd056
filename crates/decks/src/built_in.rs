//! The decks that come with the game.

use crate::deal::{draw, lay_out};
use cards::{Animal, Dealt, DeckId, Face, Size};
use rand::{Rng, RngExt, seq::IndexedRandom};

/// More things than this can't be counted on a card.
const HIGHEST_NUMBER: u8 = 12;

pub fn largest_size(deck: DeckId) -> Size {
    if deck == DeckId::Numbers { Size::STANDARD } else { Size::ALL[Size::ALL.len() - 1] }
}

/// `alphabet` is the language's pairs of letters, as in `A:a B:b`. None if the deck can't fill the board.
pub fn deal(deck: DeckId, size: Size, alphabet: &str, rng: &mut impl Rng) -> Option<Vec<Dealt>> {
    // A small board is for a small child, and keeps to small numbers.
    let highest = size.pairs() as u8 + 3;
    let pairs = match deck {
        DeckId::Animals => Animal::ALL.map(|animal| [Face::Animal(animal), Face::Animal(animal)]).into(),
        DeckId::Names => Animal::ALL.map(|animal| [Face::Animal(animal), Face::Name(animal)]).into(),
        DeckId::Letters => {
            let letters = alphabet.split_whitespace().filter_map(|pair| pair.split_once(':'));
            letters.map(|(first, second)| [first, second].map(Face::text)).collect()
        }
        DeckId::Numbers => {
            // One animal for the whole board, so that only counting tells the cards apart.
            let animal = *Animal::ALL.choose(rng)?;
            let pair = |count: u8| [Face::text(count.to_string()), Face::Several(count, animal)];
            (1..=highest.min(HIGHEST_NUMBER)).map(pair).collect()
        }
        DeckId::Sums => {
            let pair = |total: u8| {
                let part = rng.random_range(1..total);
                [format!("{part} + {}", total - part), total.to_string()].map(Face::text)
            };
            (2..=highest).map(pair).collect()
        }
        DeckId::Own(_) => return None,
    };
    Some(lay_out(draw(pairs, size, |_| 1, rng)?, false, rng))
}
