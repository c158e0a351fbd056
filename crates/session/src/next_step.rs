//! What to suggest when a game has ended.

use minesweeper::Level;
use records::{Date, Entry, MineResult};

/// The next level is suggested after this many wins at most, and the daily after this many at least.
const FEW_WINS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// New mines at the same level.
    Again,
    /// The same daily, which can still be solved.
    Retry,
    Medium,
    Hard,
    /// Today's.
    Daily,
}

/// `history` may hold `ended`, and is None until it has been read. No suggestion keeps coming back to a player who passes it over.
pub fn next_step(ended: &Entry, history: Option<&[Entry]>, today: Date) -> NextStep {
    let games = || history.into_iter().flatten().filter(|entry| entry.id != ended.id).chain([ended]);
    let level_of = |entry: &Entry| entry.mine_result().filter(|_| entry.counts()).and_then(MineResult::level);
    let wins = || games().filter(|entry| entry.is_won() && level_of(entry).is_some());
    let is_daily_untried = history.is_some() && !games().any(|entry| entry.daily() == Some(today));
    match (ended.daily(), ended.is_won()) {
        (Some(_), false) => return NextStep::Retry,
        (Some(_), true) => return if is_daily_untried { NextStep::Daily } else { NextStep::Medium },
        (None, is_won) if !is_won || !ended.counts() || history.is_none() => return NextStep::Again,
        _ => {}
    }
    let harder = match level_of(ended) {
        Some(Level::EASY) => Some((Level::MEDIUM, NextStep::Medium)),
        Some(Level::MEDIUM) => Some((Level::HARD, NextStep::Hard)),
        _ => None,
    };
    if let Some((level, step)) = harder
        && !games().any(|entry| level_of(entry) == Some(level))
        && wins().filter(|entry| level_of(entry) == level_of(ended)).count() <= FEW_WINS
    {
        return step;
    }
    let is_first_win_today = wins().filter(|entry| entry.at.date() == today).count() == 1;
    if is_daily_untried && is_first_win_today && wins().count() >= FEW_WINS { NextStep::Daily } else { NextStep::Again }
}
