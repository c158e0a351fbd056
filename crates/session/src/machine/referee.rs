//! No luck. The worker finds the safe tiles while the player thinks, so only an open of another tile has to wait.

use super::state::{Session, Stage};
use crate::{Announcement, Effect, Job, Timer};
use minesweeper::solver::{Judgement, Position, Ruling};
use minesweeper::{Move, Point, Status};
use rand::Rng;
use solver_worker::{FindSafeTiles, Referee};

/// A move is painted before the worker is asked about what it showed.
const LOOK_AHEAD_DELAY_MS: u32 = 30;
/// The page says nothing of a shorter wait.
const SLOW_MS: u32 = 300;

impl Session {
    /// Whether a move has waited for its ruling long enough to say so.
    pub fn is_judging(&self) -> bool {
        self.stage() == Some(Stage::JudgingSlowly)
    }

    fn is_refereed(&self) -> bool {
        self.attempt().mode.no_luck && self.game().status() == Status::Playing
    }

    /// Makes the move, unless it needs a ruling first.
    pub(super) fn judge(&mut self, action: Move) {
        let tiles = if self.is_refereed() { self.game().targets(action) } else { Vec::new() };
        let is_proven = tiles.iter().all(|tile| self.current.safe_tiles.tiles.contains(tile));
        let Some(layout) = self.game().recording().layout().filter(|_| !is_proven).cloned() else {
            return self.apply(action);
        };
        let job = Referee { layout, position: Position::of(self.game()), tiles, seed: self.rng.next_u64() };
        self.emit(Effect::SetTimer(Timer::SlowRuling, SLOW_MS));
        self.wait_for(Job::Referee(job), action, Stage::Judging);
    }

    pub(super) fn on_slow_ruling(&mut self) {
        self.set_stage(Stage::JudgingSlowly);
    }

    pub(super) fn on_ruling(&mut self, Ruling { judgement, layout }: Ruling) {
        let Some(layout) = layout else { return self.refuse_move(Announcement::TooLargeToPlay) };
        let current = &mut self.current;
        let Some(waiting) = &current.waiting else { return };
        let survives = current.game.targets(waiting.action).iter().all(|&tile| !layout.is_mine(tile));
        if !current.game.swap_layout(layout) {
            return self.refuse_move(Announcement::RefereeFailed);
        }
        current.attempt.spared += u32::from(survives && judgement == Judgement::ForcedGuess);
        if judgement == Judgement::Unjudged {
            self.announce(Announcement::TooLargeToJudge);
        }
        self.end_wait(Self::apply);
    }

    pub(super) fn look_ahead_soon(&mut self) {
        if self.is_refereed() {
            self.emit(Effect::SetTimer(Timer::LookAhead, LOOK_AHEAD_DELAY_MS));
        }
    }

    pub(super) fn look_ahead(&mut self) {
        self.current.safe_tiles.is_outdated = self.current.safe_tiles.ticket.is_some();
        if self.is_refereed() && !self.current.safe_tiles.is_outdated {
            self.current.safe_tiles.ticket =
                Some(self.ask(Job::FindSafeTiles(FindSafeTiles(Position::of(self.game())))));
        }
    }

    /// A failure needs no word yet: the next open asks for a ruling, and says so if that fails too.
    pub(super) fn on_safe_tiles(&mut self, tiles: Option<Vec<Point>>) {
        let safe = &mut self.current.safe_tiles;
        if let Some(tiles) = tiles {
            safe.tiles = tiles;
        }
        safe.ticket = None;
        if safe.is_outdated {
            self.look_ahead();
        }
    }
}
