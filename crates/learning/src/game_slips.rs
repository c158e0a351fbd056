//! The slips found in one game, and the player's answers to them.

use crate::Schedule;
use minesweeper::solver::{Slip, SlipKind};
use records::{Date, Ending, Entry, Join, Replay};
use std::collections::{BTreeMap, BTreeSet};

/// It is stored even if it is empty, so that no game is searched twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSlips {
    /// By the index of the move.
    pub(crate) slips: BTreeMap<u32, Practised>,
    /// The game was lost by a mistake or a needless guess, with a safe tile on the board.
    pub(crate) was_avoidable: bool,
}

/// The answers are kept, and the schedule is worked out from them, so that two copies can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Practised {
    pub slip: Slip,
    /// Where the answers start from. Version 1 of the record kept only this.
    pub start: Schedule,
    /// The day of each, and whether it was right.
    pub answers: BTreeSet<(Date, bool)>,
}

impl GameSlips {
    /// `found` are the slips in the whole of a game that has this many `moves`, and is stored as `replay`.
    pub fn new(entry: &Entry, replay: &Replay, moves: usize, found: &[Slip]) -> Self {
        let is_lost = is_lost(entry);
        let is_fatal = |slip: &Slip| is_lost && slip.at as usize + 1 == moves && slip.kind != SlipKind::Hesitation;
        let is_own = |slip: &&Slip| match replay {
            // The wait for the first move after Undo began before the losing one.
            Replay::Continuation(base, _) => slip.at >= base.moves + u32::from(slip.kind == SlipKind::Hesitation),
            // Nothing says where it left the game that it continues, which may be someone else's.
            Replay::Whole(_) => !entry.is_continued() || is_fatal(slip),
        };
        let new = |&slip: &Slip| (slip.at, Practised { slip, start: Schedule::default(), answers: BTreeSet::new() });
        Self { slips: found.iter().filter(is_own).map(new).collect(), was_avoidable: found.iter().any(is_fatal) }
    }

    /// Notes an answer to the slip at that move.
    pub fn answer(&mut self, at: u32, day: Date, is_solved: bool) {
        if let Some(practised) = self.slips.get_mut(&at) {
            practised.answers.insert((day, is_solved));
        }
    }
}

impl Join for GameSlips {
    fn join(&mut self, other: Self) {
        self.slips.join(other.slips);
        self.was_avoidable.join(other.was_avoidable);
    }
}

impl Join for Practised {
    fn join(&mut self, other: Self) {
        // Two releases may judge a move differently.
        self.slip = std::cmp::min_by_key(self.slip, other.slip, |slip| (slip.kind as u8, slip.pattern.name()));
        self.start = self.start.max(other.start);
        self.answers.join(other.answers);
    }
}

impl Practised {
    /// Leaves out what a wrong clock put in the future. Tomorrow isn't that: it has begun in other time zones.
    pub fn schedule(&self, today: Date) -> Schedule {
        let has_come = |day: &Date| *day <= today.next();
        let start = Schedule { answered: self.start.answered.filter(has_come), ..self.start };
        let answers = self.answers.iter().filter(|(day, _)| has_come(day));
        answers.fold(start, |schedule, &(day, is_solved)| schedule.after(day, is_solved))
    }
}

pub(crate) fn is_lost(entry: &Entry) -> bool {
    entry.mine_result().is_some_and(|result| result.ending == Ending::Lost)
}
