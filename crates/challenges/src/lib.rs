//! Races between friends by link. A round is one board and each player's result on it. A [`Link`] carries a round to
//! a friend, and [`Challenges`] keeps every round that a player knows of. `docs/formats.md` defines both formats.

mod board;
mod challenges;
mod link;
mod race;
mod round;
mod score;
mod stored;
mod trace;

pub use board::{Board, Game, MOST_TILES};
pub use challenges::Challenges;
pub use link::Link;
pub use race::{Duel, Race, Rival, Rivalry};
pub use round::{Entrant, Player, Setup, clean_name};
pub use score::Score;
pub use stored::{MAX_LINK, Request};
pub use trace::{Lead, Trace};
