//! What makes a player better: lessons, puzzles with a rating, and their own slips on a spaced schedule.
//! Nothing here needs a browser, and none of it links the solver.

mod course;
mod exercise;
mod game_slips;
mod learner;
mod rating;
mod schedule;
mod slips;
mod stored;
mod symmetry;

pub use course::{COURSE, Lesson, Subject};
pub use exercise::{Action, Exercise, Goal, Reply};
pub use game_slips::GameSlips;
pub use learner::{Deal, Learner, Run, Series};
pub use rating::{Rating, difficulty, pattern_near, run_difficulty};
pub use schedule::Schedule;
pub use slips::{DueSlip, Losses, Slips};
pub use symmetry::Symmetry;
