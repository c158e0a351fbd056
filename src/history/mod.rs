//! Past games: the list, statistics, the replay viewer, import and export.

mod game;
mod games;
mod job;
mod known;
mod page;
mod replay;
pub mod review;
mod selection;
mod shortlist;
mod state;
mod summary;
mod transfer;
mod warning;

pub use page::Page;
