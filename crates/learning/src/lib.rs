//! What makes a player better: the journey, puzzles with a rating, and their own slips on a spaced schedule.
//! Nothing here needs a browser, and none of it links the solver.

mod attempt;
mod exercise;
mod game_slips;
mod journey;
mod learner;
mod lesson;
mod look_alike;
mod rating;
mod schedule;
mod slips;
mod stored;
mod symmetry;

pub use attempt::{Attempt, MOST_STARS, MineHit};
pub use exercise::{Exercise, Reply};
pub use game_slips::GameSlips;
pub use learner::{Deal, Learner, Run, Series};
pub use lesson::{Lesson, Page, Topic, Until};
pub use look_alike::{Diagram, look_alike};
pub use rating::{Rating, difficulty, pattern_near, run_difficulty};
pub use schedule::Schedule;
pub use slips::{DueSlip, Losses, Slips};
pub use symmetry::Symmetry;
