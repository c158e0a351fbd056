//! Boards and puzzles that logic alone can solve.

mod demand;
pub mod dense;
mod evenness;
pub mod graded;
pub mod no_guess;
pub mod puzzle;
mod repair;
pub mod rounds;
