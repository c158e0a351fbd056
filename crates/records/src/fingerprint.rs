//! Which recordings are of the same game.

use crate::{Ending, MineResult};
use minesweeper::{Game, Measures, Recording, Rect};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A hash of the mines, and of when each tile was flagged, unflagged or opened. It is for comparing, never for storing.
///
/// It leaves out what a replay file doesn't keep: who made the first open, question marks, and clicks that did nothing.
pub fn fingerprint(recording: &Recording) -> u64 {
    let (size, mut game) = (recording.size(), Game::replay_first(recording, 0));
    let mut covers = vec![(false, false); size.area()];
    let mut sum = hash((size.width(), recording.layout().map(|layout| layout.bits())));
    // A file may take several clicks at one time for what was a single move.
    for moves in recording.moves.chunk_by(|one, next| one.ms == next.ms) {
        let touched: Vec<_> = moves.iter().filter_map(|timed| game.apply(timed.action, timed.ms).touched).collect();
        for point in touched.into_iter().flat_map(Rect::points) {
            let (index, cover) = (size.index(point), (game.tile(point).is_flagged(), game.tile(point).is_opened()));
            if std::mem::replace(&mut covers[index], cover) != cover {
                sum = sum.wrapping_add(hash((moves[0].ms, index, cover)));
            }
        }
    }
    sum
}

impl MineResult {
    /// Games with one [`fingerprint`] have one outline, and few others do. So it tells whose replays to compare.
    pub fn outline(&self) -> u64 {
        let Measures { bbbv, bbbv_solved, openings, islands, .. } = self.measures;
        // A file doesn't keep how long a dropped game's clock ran after its last move.
        let ms = (self.ending != Ending::Dropped).then_some(self.ms);
        hash((self.size.width(), self.size.height(), [self.mines, bbbv, bbbv_solved, openings, islands], ms))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
