//! The rules of the card-matching game. Time and randomness are arguments, so
//! nothing here needs a browser and everything can be tested with a seed.
//!
//! One timer drives a [`Game`]: after every call, set it for [`Game::next_wake`].
//!
//! ```
//! use cards::{CARDS, Event, Game, Mode, Setup};
//! use rand::{SeedableRng, rngs::SmallRng};
//!
//! let mut game = Game::new(Setup::of(Mode::Stages), &mut SmallRng::seed_from_u64(1));
//! game.start(0.0);
//!
//! // Find a pair during the preview.
//! let animal = game.card(0).animal().unwrap();
//! let partner = (1..CARDS).find(|&card| game.card(card).animal() == Some(animal)).unwrap();
//!
//! assert_eq!(game.next_wake(), Some(2_000.0));
//! assert_eq!(game.wake(2_000.0), [Event::PreviewEnded]);
//! assert_eq!(game.card(0).face, None);
//!
//! assert_eq!(game.turn(0, 2_300.0), [Event::Turned(0)]);
//! assert_eq!(game.turn(partner, 2_600.0), [Event::Pair(partner)]);
//! assert_eq!((game.pairs(), game.seconds_left()), (1, Some(60)));
//! ```

mod animal;
mod board;
pub mod daily;
mod deck;
mod game;
mod little;
mod opponent;
mod review;
mod setup;
mod state;

pub use animal::Animal;
pub use board::{CARDS, Card, PAIRS};
pub use deck::{Dealt, DeckId, Face};
pub use game::{Game, LAST_STAGE, Log, Progress, Snapshot};
pub use little::Little;
pub use opponent::Memory;
pub use review::{Review, Slip, stars};
pub use setup::{Setup, Size, Strength};
pub use state::{Event, Mode, Outcome, Phase, Player};
