//! Waiting for a no-guess board.

use super::Session;
use crate::minesweeper::gestures::Intent;
use crate::platform::random;
use crate::ui::notice;
use crate::ui::wording::{common, minesweeper as say};
use leptos::prelude::*;
use minesweeper::coach::{Request, Response};
use minesweeper::{Level, Point};
use records::Mode;

const LIMIT_MS: u32 = 10_000;

#[derive(Clone)]
pub struct Search {
    pub first: Point,
    /// In per cent; None once the time is up and the player must choose.
    pub progress: Option<u8>,
    /// What the player has done meanwhile, which is played once the board is there.
    queued: Vec<(Intent, Point)>,
}

impl Session {
    pub(super) fn find_board(self, level: Level, first: Point) {
        let queued = self.search.write().take().map(|search| search.queued).unwrap_or_default();
        self.search.set(Some(Search { first, progress: Some(0), queued }));
        self.search_limit.set(LIMIT_MS, move || self.give_choice());
        self.solver.ask(&Request::NoGuess { level, first, seed: random::seed() }, move |response| match response {
            Some(Response::Progress(percent)) => self.set_progress(Some(percent)),
            Some(Response::Layout(layout)) => {
                self.game.write().lay(layout);
                self.play_queued();
            }
            Some(_) => self.give_choice(),
            None => {
                notice::notify(common::SOLVER_FAILED);
                self.settle_for_classic();
            }
        });
    }

    /// Whether the input has to wait for the board.
    pub(super) fn waits_for_board(self, intent: Intent, point: Point) -> bool {
        self.search.write_untracked().as_mut().map(|search| search.queued.push((intent, point))).is_some()
    }

    fn set_progress(self, progress: Option<u8>) {
        if let Some(search) = &mut *self.search.write() {
            search.progress = progress;
        }
    }

    fn give_choice(self) {
        self.search_limit.clear();
        self.solver.cancel();
        self.set_progress(None);
        self.say(say::NO_BOARD_YET);
    }

    fn end_search(self) -> Option<Search> {
        self.search_limit.clear();
        // Written only if there is a search, since a write wakes every reader.
        self.search.read_untracked().as_ref()?;
        self.search.write().take()
    }

    fn play_queued(self) {
        let Some(search) = self.end_search() else { return };
        self.intend(Intent::Open, search.first);
        for (intent, point) in search.queued {
            // The second half of a double click must not count as a click.
            if !self.game.read_untracked().tile(point).is_opened() {
                self.intend(intent, point);
            }
        }
    }

    /// Marks made meanwhile stay; opens were meant for the board that is now not coming.
    pub fn cancel_search(self) {
        let Some(search) = self.end_search() else { return };
        self.solver.cancel();
        for (intent, point) in search.queued.into_iter().filter(|(intent, _)| *intent == Intent::Mark) {
            self.intend(intent, point);
        }
    }

    pub fn search_on(self) {
        let first = self.search.read_untracked().as_ref().map(|search| search.first);
        if let Some(first) = first {
            self.find_board(self.level.get_untracked(), first);
        }
    }

    /// The level that "Fewer mines" offers.
    pub fn thinner_level(self) -> Option<Level> {
        let level = self.level.get();
        Level::new(level.size(), (level.mines() * 4 / 5).min(level.size().area() as u32 * 3 / 10))
    }

    pub fn search_thinner(self) {
        let first = self.search.read_untracked().as_ref().map(|search| search.first);
        if let (Some(first), Some(level)) = (first, self.thinner_level()) {
            self.new_game_at(level);
            self.intend(Intent::Open, first);
        }
    }

    pub fn settle_for_classic(self) {
        self.attempt.write().mode = Mode::Classic;
        self.play_queued();
    }
}
