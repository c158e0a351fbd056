//! Files from other programs: what reading one gives, MBF and the text formats.
//! The `replays` crate reads the binary replays.

mod error;
mod mbf;
mod playback;
mod rawvf;
mod rows;
mod text;
mod timing;

pub use error::{Feature, Format, ImportError};
pub use mbf::{read_mbf, to_mbf};
pub use playback::{Playback, Program};
pub use text::read_text;

use crate::{BoardLink, Layout, Point, Recording, Size};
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

impl Imported {
    /// Starts a board on the empty tile nearest its middle, or on the nearest safe one if none is empty.
    fn board(layout: Layout) -> Result<Self, ImportError> {
        let size = layout.size();
        let from_middle = |point: Point| point.col.abs_diff(size.width() / 2) + point.row.abs_diff(size.height() / 2);
        let safe = size.points().filter(|&point| !layout.is_mine(point));
        let first = safe.min_by_key(|&point| (layout.mines_around(point) > 0, from_middle(point)));
        Ok(Self::Board(BoardLink { first: first.ok_or(ImportError::MineCount)?, layout }))
    }
}

/// The layout that a file describes, if it is one that can be played here.
pub fn checked_layout(
    width: usize,
    height: usize,
    is_mine: impl Fn(usize, usize) -> bool,
) -> Result<Layout, ImportError> {
    let (width, height) = (width as u32, height as u32);
    let size = Size::new(width, height).ok_or(ImportError::BoardSize { width, height })?;
    Layout::from_fn(size, |point| is_mine(point.col.into(), point.row.into())).ok_or(ImportError::MineCount)
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "BoardLink")]
struct LinkFields {
    layout: Layout,
    first: Point,
}
