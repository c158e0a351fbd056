//! Shows hints, probabilities, verdicts and explanations for any position on any board. The page says what to ask,
//! and when the position has changed.

mod ask;
mod names;
mod offer;
mod panel;
mod picture;
pub mod progress;
mod reasoning;
mod slide;
pub mod slips;
mod solver;
mod state;
mod stories;
mod walk;
mod wall;

pub use ask::Reply;
pub use names::pattern_name;
pub use offer::{FirstLesson, is_new_player};
pub use panel::Panel;
pub use solver::{Solver, answer};
pub use state::Coach;
pub use stories::Story;
