//! The list of games, and the statistics over it.

pub mod delete;
pub mod describe;
pub mod filter;
pub mod in_progress;
pub mod list;
pub mod measuring;
pub mod names;
pub mod statistics;
