//! Past games: the list, statistics, the replay viewer, import and export.

mod games;
mod job;
mod known;
mod page;
mod replay;
pub mod review;
mod shortlist;
mod state;
mod transfer;

pub use page::Page;
