//! A sitting: games played one after another, with no long break.

use records::{Entry, Moment};
use std::collections::BinaryHeap;
use std::iter::successors;

/// A break of this long, from the end of one game to the start of the next, ends a sitting. Midnight doesn't.
const BREAK_MS: i64 = 30 * 60_000;

/// Whether there was no long break between two games.
fn are_close(earlier: &Entry, later: &Entry) -> bool {
    let lasted_ms = later.mine_result().map_or(0, |result| result.ms);
    later.at.ms.saturating_sub(lasted_ms.into()).saturating_sub(earlier.at.ms) < BREAK_MS
}

/// The ended games of the sitting that is still going on at `now`, in order of play. `entries` may be in any order.
/// Imported games are left out, and so are any that a wrong clock dated after `now`.
pub fn current_sitting(entries: &[Entry], now: Moment) -> Vec<&Entry> {
    let played = entries.iter().enumerate().filter(|(_, it)| it.imported_player().is_none() && it.at.ms <= now.ms);
    // This runs for each new game, and a heap orders only as much of a long history as is asked for.
    let mut ends: BinaryHeap<_> = played.map(|(index, entry)| (entry.at.ms, index)).collect();
    let mut earlier = || ends.pop().map(|(_, index)| &entries[index]);
    let last = earlier().filter(|last| now.ms.saturating_sub(last.at.ms) < BREAK_MS);
    let mut games: Vec<_> = successors(last, |later| earlier().filter(|entry| are_close(entry, later))).collect();
    games.reverse();
    games
}

/// The games of one sitting in a list by date. Midnight splits it, so that each game stands under its own day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitting {
    /// Where it starts in the list.
    pub row: usize,
    /// Whether the row before is of another day.
    pub starts_day: bool,
    /// When its earliest and its latest game ended.
    pub ends: [Moment; 2],
    pub games: usize,
    pub wins: usize,
}

/// `shown` are places in `entries`, in order of play or against it. A game that isn't shown still bridges a break.
pub(crate) fn sittings(entries: &[Entry], shown: &[usize]) -> Vec<Sitting> {
    let are_together = |&first: &usize, &second: &usize| {
        let between = &entries[first.min(second)..=first.max(second)];
        entries[first].at.date() == entries[second].at.date() && between.is_sorted_by(are_close)
    };
    let (mut row, mut day) = (0, None);
    let sitting = |places: &[usize]| {
        let (first, last) = (entries[places[0]].at, entries[places[places.len() - 1]].at);
        row += places.len();
        Sitting {
            row: row - places.len(),
            starts_day: day.replace(first.date()) != Some(first.date()),
            ends: [first.min(last), first.max(last)],
            games: places.len(),
            wins: places.iter().filter(|&&place| entries[place].is_won()).count(),
        }
    };
    shown.chunk_by(are_together).map(sitting).collect()
}
