//! Files from other programs: what reading one gives, and the formats that are
//! simple enough to need no library. The `replays` crate reads the rest.

mod error;
mod mbf;

pub use error::{Format, ImportError};
pub use mbf::to_mbf;

use crate::{BoardLink, Layout, Point, Recording};
use serde::{Deserialize, Serialize};

/// The size of the largest file that is read: 4 MiB.
pub const MAX_BYTES: usize = 4 << 20;

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Imported {
    /// A game, with its times counted from the first open.
    Replay {
        recording: Recording,
        /// Empty if the file names nobody.
        player: String,
        /// How long the game lasted.
        ms: u32,
    },
    /// A board with a first open chosen for the player.
    Board(#[serde(with = "LinkFields")] BoardLink),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "BoardLink")]
struct LinkFields {
    layout: Layout,
    first: Point,
}
