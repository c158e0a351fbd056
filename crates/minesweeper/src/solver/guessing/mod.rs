//! Choosing a tile when none is certainly safe.

pub mod best;
pub mod endgame;
mod listing;
mod outlook;
pub mod play;
mod toss;
