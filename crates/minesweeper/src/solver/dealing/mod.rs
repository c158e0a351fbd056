//! Boards and puzzles that logic alone can solve.

mod demand;
mod evenness;
pub mod graded;
pub mod no_guess;
pub mod puzzle;
mod repair;
