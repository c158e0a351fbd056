//! From version 1 to today's types. None is for a value that is impossible.

use super::{CardResult, Entry, MineResult, Mines, Mode, Move, Play, Recording, Save, Slot, TimedMove};
use crate::{Attempt, Id, Match, Moment, Rules, Solo};
use minesweeper::{Layout, Level, Measures, Point, Spread};

impl Save {
    pub fn live(self) -> Option<crate::Save> {
        let slot = match self.slot {
            Slot::Easy(mode) => crate::Slot::Easy(mode.live()),
            Slot::Medium(mode) => crate::Slot::Medium(mode.live()),
            Slot::Hard(mode) => crate::Slot::Hard(mode.live()),
            Slot::Custom(mode) => crate::Slot::Custom(mode.live()),
            Slot::Link => crate::Slot::Link,
            Slot::Daily(days) => crate::Slot::Daily(days.try_into().ok()?),
        };
        let attempt = Attempt {
            mode: self.mode.live(),
            aided: self.aided,
            shared: self.shared,
            replaced: self.replaced,
            elapsed_ms: self.elapsed_ms,
            ..Attempt::new(Id(self.id), slot, self.origin, self.touched)
        };
        Some(crate::Save { attempt, recording: self.recording.live()? })
    }
}

impl Mode {
    fn live(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::NoGuess => Rules::NO_GUESS,
        }
    }
}

impl Recording {
    pub fn live(self) -> Option<minesweeper::Recording> {
        let mines = match self.mines {
            Mines::Unlaid(size, mines) => minesweeper::Mines::Unlaid(Level::new(size.try_into().ok()?, mines)?),
            Mines::Laid(size, bits) => {
                minesweeper::Mines::Laid(Layout::from_bits(size.try_into().ok()?, bits.into_vec())?)
            }
        };
        let spread = if self.spread_opens_flags { Spread::OpensFlags } else { Spread::SkipsFlags };
        Some(minesweeper::Recording { mines, spread, moves: self.moves.iter().map(TimedMove::live).collect() })
    }
}

impl TimedMove {
    pub fn live(&self) -> minesweeper::TimedMove {
        let action = match self.1 {
            Move::Open(col, row) => minesweeper::Move::Open(Point { col, row }),
            Move::Chord(col, row) => minesweeper::Move::Chord(Point { col, row }),
            Move::Given(col, row) => minesweeper::Move::Given(Point { col, row }),
            Move::Mark(col, row, mark) => minesweeper::Move::Mark(Point { col, row }, mark),
        };
        minesweeper::TimedMove { ms: self.0, action }
    }
}

impl Entry {
    pub fn live(self) -> Option<crate::Entry> {
        let play = match self.play {
            Play::Minesweeper(result) => crate::Play::Minesweeper(result.live()?),
            Play::Cards(result) => crate::Play::Cards(match result {
                CardResult::Stages { stage, won } => crate::CardResult::Stages { stage, won },
                CardResult::Relaxed { turns } => crate::CardResult::Solo(Solo::plain(turns)),
                CardResult::TwoPlayers { pairs } => crate::CardResult::Match(Match::plain(pairs)),
            }),
        };
        Some(crate::Entry { id: Id(self.id), at: Moment { ms: self.ms, offset_minutes: self.offset_minutes }, play })
    }
}

impl MineResult {
    fn live(self) -> Option<crate::MineResult> {
        let [bbbv, bbbv_solved, openings, islands, clicks] = self.measures;
        Some(crate::MineResult {
            size: self.size.try_into().ok()?,
            mines: self.mines,
            mode: self.mode.live(),
            origin: self.origin,
            daily: self.daily.map(TryInto::try_into).transpose().ok()?,
            begun: None,
            spared: 0,
            aided: self.aided,
            shared: self.shared,
            ending: self.ending,
            first_open_only: self.first_open_only,
            ms: self.ms,
            measures: Measures { bbbv, bbbv_solved, openings, islands, clicks },
        })
    }
}
