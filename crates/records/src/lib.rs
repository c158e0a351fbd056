//! What Flip & Flag stores: saves, results, statistics and backups. Nothing
//! here needs a browser. `docs/formats.md` defines the formats.
//!
//! Stored types are encoded by the order of their fields and variants, so a
//! change to any of them needs a new version.

mod attempt;
pub mod backup;
mod best;
mod csv;
mod daily;
mod date;
mod entry;
mod id;
mod statistics;
mod stored;

pub use attempt::{Attempt, Mode, Origin, Save, Slot};
pub use best::{Category, best, is_new_best};
pub use csv::to_csv;
pub use daily::{daily_line, daily_streak, stopwatch};
pub use date::{Date, Moment};
pub use entry::{CardResult, Ending, Entry, MineResult, Play};
pub use id::Id;
pub use statistics::{Score, Statistics, categories};
pub use stored::{Elapsed, Record, Shelf, Unreadable, decode, encode};
