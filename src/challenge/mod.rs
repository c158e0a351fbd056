//! What both games and the hub show of races between friends. The rules are in the `challenges` crate. Only for later
//! parts.

mod chart;
mod duel;
mod ghost;
mod invitation;
mod link_dialog;
mod outcome;
pub mod store;
mod words;

pub use ghost::Ghost;
pub use invitation::Invitation;
pub use outcome::{ChallengeButton, Outcome};
pub use words::tally;
