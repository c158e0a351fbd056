//! From today's types to version 1.

use super::{Entry, MineResult, Mines, Mode, Move, Play, Recording, Save, Slot, TimedMove};
use minesweeper::{Measures, Point, Spread};

impl From<&crate::Save> for Save {
    fn from(crate::Save { attempt, recording }: &crate::Save) -> Self {
        let slot = match attempt.slot {
            crate::Slot::Easy(rules) => Slot::Easy(rules.into()),
            crate::Slot::Medium(rules) => Slot::Medium(rules.into()),
            crate::Slot::Hard(rules) => Slot::Hard(rules.into()),
            crate::Slot::Custom(rules) => Slot::Custom(rules.into()),
            crate::Slot::Link => Slot::Link,
            crate::Slot::Daily(date) => Slot::Daily(date.into()),
        };
        Self {
            id: attempt.id.0,
            slot,
            mode: attempt.mode.into(),
            origin: attempt.origin.clone(),
            aided: attempt.aided,
            shared: attempt.shared,
            replaced: attempt.replaced,
            touched: attempt.touched,
            elapsed_ms: attempt.elapsed_ms,
            recording: recording.into(),
        }
    }
}

impl From<crate::Rules> for Mode {
    fn from(crate::Rules { deal, .. }: crate::Rules) -> Self {
        match deal {
            crate::Deal::Random => Self::Classic,
            crate::Deal::NoGuess => Self::NoGuess,
        }
    }
}

impl From<&minesweeper::Recording> for Recording {
    fn from(recording: &minesweeper::Recording) -> Self {
        let size = recording.size().into();
        let mines = match recording.layout() {
            Some(layout) => Mines::Laid(size, layout.bits().to_vec().into()),
            None => Mines::Unlaid(size, recording.mine_count()),
        };
        let moves = recording.moves.iter().map(Into::into).collect();
        Self { mines, spread_opens_flags: recording.spread == Spread::OpensFlags, moves }
    }
}

impl From<&minesweeper::TimedMove> for TimedMove {
    fn from(timed: &minesweeper::TimedMove) -> Self {
        let Point { col, row } = timed.action.point();
        let action = match timed.action {
            minesweeper::Move::Open(_) => Move::Open(col, row),
            minesweeper::Move::Chord(_) => Move::Chord(col, row),
            minesweeper::Move::Mark(_, mark) => Move::Mark(col, row, mark),
            minesweeper::Move::Given(_) => Move::Given(col, row),
        };
        Self(timed.ms, action)
    }
}

impl Entry {
    pub fn new(entry: &crate::Entry, play: Play) -> Self {
        Self { id: entry.id.0, ms: entry.at.ms, offset_minutes: entry.at.offset_minutes, play }
    }
}

impl From<&crate::MineResult> for MineResult {
    fn from(result: &crate::MineResult) -> Self {
        let Measures { bbbv, bbbv_solved, openings, islands, clicks } = result.measures;
        Self {
            size: result.size.into(),
            mines: result.mines,
            mode: result.mode.into(),
            origin: result.origin.clone(),
            daily: result.daily.map(Into::into),
            aided: result.aided,
            shared: result.shared,
            ending: result.ending,
            first_open_only: result.first_open_only,
            ms: result.ms,
            measures: [bbbv, bbbv_solved, openings, islands, clicks],
        }
    }
}
