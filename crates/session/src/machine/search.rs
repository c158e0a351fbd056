//! The search for a no-guess board, which the first open waits for.

use super::state::{Session, Stage};
use crate::{Announcement, Effect, Intent, Job, Timer};
use minesweeper::{Layout, Level, Move, Point};
use rand::Rng;
use records::{Deal, Rules};

const LIMIT_MS: u32 = 10_000;

/// What the player sees of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub first: Point,
    /// In per cent; None once it has found nothing and the player must choose.
    pub progress: Option<u8>,
}

impl Session {
    pub fn search(&self) -> Option<Search> {
        let waiting = self.current.waiting.as_ref()?;
        let progress = match waiting.stage {
            Stage::Searching(percent) => Some(percent),
            Stage::NoBoard => None,
            Stage::Judging | Stage::JudgingSlowly => return None,
        };
        Some(Search { first: waiting.action.point(), progress })
    }

    /// The level that "Fewer mines" offers.
    pub fn level_with_fewer_mines(&self) -> Option<Level> {
        let size = self.level.size();
        Level::new(size, (self.level.mines() * 4 / 5).min(size.area() as u32 * 3 / 10))
    }

    pub(super) fn start_search(&mut self, level: Level, first: Point) {
        let job = solver_worker::Deal { level, first, grade: self.attempt().mode.grade, seed: self.rng.next_u64() };
        self.emit(Effect::SetTimer(Timer::SearchLimit, LIMIT_MS));
        self.wait_for(Job::Deal(job), Move::Open(first), Stage::Searching(0));
    }

    pub(super) fn on_board(&mut self, layout: Option<Layout>) {
        let Some(layout) = layout else { return self.offer_choice() };
        self.current.game.lay(layout);
        self.end_wait(Self::apply);
    }

    pub(super) fn offer_choice(&mut self) {
        let Some(waiting) = &mut self.current.waiting else { return };
        (waiting.ticket, waiting.stage) = (None, Stage::NoBoard);
        self.emit(Effect::ClearTimer(Timer::SearchLimit));
        self.cancel_worker();
        self.announce(Announcement::NoBoardYet);
    }

    pub(super) fn keep_searching(&mut self) {
        if self.stage() == Some(Stage::NoBoard) {
            self.end_wait(Self::make);
        }
    }

    pub(super) fn search_with_fewer_mines(&mut self) {
        if let (Some(search), Some(level)) = (self.search(), self.level_with_fewer_mines()) {
            self.new_game_at(level);
            self.play(Intent::Open, search.first);
        }
    }

    pub(super) fn settle_for_any_logic(&mut self) {
        self.settle_for(Rules { grade: None, ..self.attempt().mode });
    }

    pub(super) fn settle_for_classic(&mut self) {
        self.settle_for(Rules { deal: Deal::Random, grade: None, ..self.attempt().mode });
    }

    fn settle_for(&mut self, rules: Rules) {
        if self.search().is_some() {
            self.current.attempt.mode = rules;
            self.end_wait(Self::make);
        }
    }
}
