//! The card game's decks, built in or a player's own. Nothing here needs a browser. `docs/decks.md` has the rules and
//! limits, and `docs/formats.md` the formats.
//!
//! ```
//! use decks::{Deck, Misses, Pair, word_list};
//! use rand::{SeedableRng, rngs::SmallRng};
//!
//! let list = word_list::read("English;German\ndog;Hund\ncat;Katze\nowl;Eule").unwrap();
//! let deck = Deck { pairs: list.pairs.into_iter().map(Pair::Words).collect(), ..Deck::default() };
//! let cards = deck.deal(cards::Size::ALL[0], &Misses::default(), &mut SmallRng::seed_from_u64(1));
//! assert_eq!(cards.unwrap().len(), 6);
//! ```

pub mod built_in;
mod deal;
mod deck;
pub mod file;
pub mod link;
mod misses;
mod photo;
mod stickers;
mod stored;
pub mod word_list;

pub use deck::{Deck, FEWEST_PAIRS, MOST_CHARACTERS, MOST_PAIRS, Options, Pair};
pub use misses::Misses;
pub use photo::{Crop, Photo};
pub use stickers::Stickers;
pub use stored::StoredDeck;
