//! A sitting: games played one after another, with no long break.

use crate::own::player;
use records::{Entry, Moment};

/// A break of this long, from the end of one game to the start of the next, ends a sitting. Midnight doesn't.
pub const BREAK_MS: i64 = 30 * 60_000;

/// Whether two games, in either order, are close enough to be of one sitting.
pub(crate) fn are_close(first: &Entry, second: &Entry) -> bool {
    let (earlier, later) = if first.at.ms <= second.at.ms { (first, second) } else { (second, first) };
    let lasted_ms = later.mine_result().map_or(0, |result| result.ms);
    later.at.ms.saturating_sub(lasted_ms.into()).saturating_sub(earlier.at.ms) < BREAK_MS
}

/// The ended games of the sitting that is still going on at `now`, in order of play. `entries` may be in any order.
/// Imported games are left out, and so are any that a wrong clock dated after `now`.
pub fn current_sitting(entries: &[Entry], now: Moment) -> Vec<&Entry> {
    let mut games: Vec<_> = entries.iter().filter(|entry| player(entry).is_none() && entry.at.ms <= now.ms).collect();
    games.sort_by_key(|entry| entry.at.ms);
    let last = games.chunk_by(|first, second| are_close(first, second)).next_back().unwrap_or_default();
    let is_over = last.last().is_some_and(|entry| now.ms.saturating_sub(entry.at.ms) >= BREAK_MS);
    if is_over { Vec::new() } else { last.to_vec() }
}
