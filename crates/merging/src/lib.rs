//! Joins two histories. The result is the same in either order, and joining again changes nothing.
//! Nothing here needs a browser, and `docs/history.md` gives the rules.
//!
//! A backup may be far larger than memory, so it is read twice:
//!
//! 1. [`Index::add`] each item, which writes nothing, so a damaged file is refused whole.
//! 2. [`Merge::begin`], then [`Merge::take`] the items again, and [`Merge::finish`].
//!
//! Each write stores whole games, so a merge that stops halfway leaves nothing to clear up.

mod branches;
mod device;
mod game;
mod index;
mod kinds;
mod merge;
mod report;
mod side;
mod twins;

pub use device::Device;
pub use index::Index;
pub use kinds::{KINDS, Kind};
pub use merge::Merge;
pub use report::Report;
