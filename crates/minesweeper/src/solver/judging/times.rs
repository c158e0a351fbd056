//! Where a game's time went.

use crate::Point;
use crate::solver::pattern::Pattern;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What a click was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// It opened or flagged what this pattern proves.
    Pattern(Pattern),
    /// It opened or flagged what wasn't proved.
    Guess,
    /// It opened nothing, and was no first flag on a mine.
    Waste,
    /// The first open, or a proven move whose pattern wasn't looked for.
    Other,
}

/// One move's part of a game's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveTime {
    pub tile: Point,
    pub purpose: Purpose,
    /// Reaching the tile and clicking it.
    pub travel_ms: u32,
    /// The rest of the wait since the last click that wasn't wasted.
    pub thinking_ms: u32,
}

impl MoveTime {
    pub fn ms(&self) -> u32 {
        self.travel_ms + self.thinking_ms
    }
}

/// The thinking before the moves of one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thinking {
    pub purpose: Purpose,
    pub ms: u32,
    /// Indices into the recording's moves.
    pub moves: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileTime {
    pub tile: Point,
    pub ms: u32,
}

/// One [`MoveTime`] for each of a recording's moves. Together they make its whole time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub moves: Vec<MoveTime>,
}

impl Timing {
    pub fn thinking_ms(&self) -> u32 {
        self.useful().map(|time| time.thinking_ms).sum()
    }

    pub fn travel_ms(&self) -> u32 {
        self.useful().map(|time| time.travel_ms).sum()
    }

    pub fn waste_ms(&self) -> u32 {
        self.moves_for(Purpose::Waste).map(|index| self.moves[index].ms()).sum()
    }

    fn useful(&self) -> impl Iterator<Item = &MoveTime> {
        self.moves.iter().filter(|time| time.purpose != Purpose::Waste)
    }

    /// The indices of the moves of one purpose.
    pub fn moves_for(&self, purpose: Purpose) -> impl Iterator<Item = usize> {
        (0..self.moves.len()).filter(move |&index| self.moves[index].purpose == purpose)
    }

    /// The parts of [`Self::thinking_ms`], the largest first.
    pub fn thinking(&self) -> Vec<Thinking> {
        let part = |purpose| {
            let moves: Vec<_> = self.moves_for(purpose).collect();
            Thinking { purpose, ms: moves.iter().map(|&index| self.moves[index].thinking_ms).sum(), moves }
        };
        let purposes = Pattern::ALL.map(Purpose::Pattern).into_iter().chain([Purpose::Guess, Purpose::Other]);
        let mut parts: Vec<_> = purposes.map(part).filter(|part| part.ms > 0).collect();
        parts.sort_by_key(|part| Reverse(part.ms));
        parts
    }

    /// The indices of the `count` moves that took longest, the slowest first.
    pub fn slowest(&self, count: usize) -> Vec<usize> {
        let mut moves: Vec<_> = (0..self.moves.len()).filter(|&index| self.moves[index].ms() > 0).collect();
        moves.sort_by_key(|&index| Reverse(self.moves[index].ms()));
        moves.truncate(count);
        moves
    }

    /// The time spent on each tile that took any, the most first.
    pub fn by_tile(&self) -> Vec<TileTime> {
        let mut moves: Vec<_> = self.moves.iter().filter(|time| time.ms() > 0).collect();
        moves.sort_by_key(|time| (time.tile.row, time.tile.col));
        let total = |same: &[&MoveTime]| TileTime { tile: same[0].tile, ms: same.iter().map(|time| time.ms()).sum() };
        let mut tiles: Vec<_> = moves.chunk_by(|one, other| one.tile == other.tile).map(total).collect();
        tiles.sort_by_key(|time| Reverse(time.ms));
        tiles
    }
}
