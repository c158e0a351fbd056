//! Decks through the public API, with seeds. The files in `tests/samples` are frozen: every later release must open them.

mod dealing;
mod keeping;
mod word_lists;

use decks::{Deck, Pair};

fn deck_of(words: &[[&str; 2]]) -> Deck {
    let pairs = words.iter().map(|pair| Pair::Words(pair.map(String::from))).collect();
    Deck { name: "Words".into(), pairs, ..Deck::default() }
}
