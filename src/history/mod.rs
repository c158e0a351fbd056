//! Past games: the list, statistics, the replay viewer, import and export.

mod chart;
mod data;
mod delete;
mod describe;
mod game;
mod import;
mod in_progress;
mod job;
mod list;
mod page;
mod refusal;
mod state;
mod statistics;
mod transfer;
pub mod viewer;

pub use page::Page;
