//! A move that waits for the worker, and the input that comes meanwhile.

use super::state::{PlayState, Session, Stage, Waiting};
use crate::{Announcement, Answer, Effect, Intent, Job, Ticket, Timer};
use minesweeper::Move;

impl Session {
    /// Whether the worker's answer with this ticket is still wanted.
    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.current.safe_tiles.ticket == Some(ticket)
            || self.current.waiting.as_ref().is_some_and(|waiting| waiting.ticket == Some(ticket))
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.current.waiting.as_ref().map(|waiting| waiting.stage)
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        if let Some(waiting) = &mut self.current.waiting {
            waiting.stage = stage;
        }
    }

    pub(super) fn ask(&mut self, job: Job) -> Ticket {
        let ticket = self.new_ticket();
        self.emit(Effect::Ask(ticket, job));
        ticket
    }

    pub(super) fn wait_for(&mut self, job: Job, action: Move, stage: Stage) {
        let ticket = Some(self.ask(job));
        self.current.waiting = Some(Waiting { action, stage, ticket, queued: Vec::new() });
    }

    pub(super) fn on_progress(&mut self, ticket: Ticket, percent: u8) {
        if self.awaits(ticket) && matches!(self.stage(), Some(Stage::Searching(_))) {
            self.set_stage(Stage::Searching(percent));
        }
    }

    pub(super) fn on_answer(&mut self, ticket: Ticket, answer: Answer) {
        match answer {
            _ if !self.awaits(ticket) => {}
            Answer::Deal(layout) => self.on_board(layout),
            Answer::Referee(Ok(ruling)) => self.on_ruling(ruling),
            Answer::FindSafeTiles(Ok(safe)) => self.on_safe_tiles(Some(safe.tiles)),
            Answer::Referee(Err(_)) | Answer::FindSafeTiles(Err(_)) => self.on_worker_failed(ticket),
        }
    }

    pub(super) fn on_worker_failed(&mut self, ticket: Ticket) {
        match self.stage() {
            _ if !self.awaits(ticket) => {}
            _ if self.current.safe_tiles.ticket == Some(ticket) => self.on_safe_tiles(None),
            Some(Stage::Searching(_)) => {
                self.announce(Announcement::SolverFailed);
                self.settle_for_classic();
            }
            // Without a ruling, luck would decide the move.
            _ => self.refuse_move(Announcement::RefereeFailed),
        }
    }

    /// Leaves the move that waits unmade, and says `why`.
    pub(super) fn refuse_move(&mut self, why: Announcement) {
        let Some(Waiting { action, queued, .. }) = &self.current.waiting else { return };
        // The second half of a double click is no further move.
        let drops_more = queued.iter().any(|&(intent, point)| intent != Intent::Mark && point != action.point());
        self.cancel_wait();
        self.announce(why);
        if drops_more {
            self.announce(Announcement::QueueDropped);
        }
    }

    /// Gives the move that waited to `make`, and then plays what was queued behind it.
    pub(super) fn end_wait(&mut self, make: fn(&mut Self, Move)) {
        let Some(Waiting { action, queued, .. }) = self.current.waiting.take() else { return };
        self.effects.extend([Timer::SearchLimit, Timer::SlowRuling].map(Effect::ClearTimer));
        // All of it was asked for before any pause, so none of it is held back by one.
        let (context, is_paused) = (self.context, self.state() == PlayState::Paused);
        (self.context.is_hidden, self.context.is_covered) = (false, false);
        if is_paused {
            self.current.state = PlayState::Playing;
        }
        make(self, action);
        for (intent, point) in queued {
            // The second half of a double click must not count as a click.
            if intent == Intent::Chord || !self.game().tile(point).is_opened() {
                self.play(intent, point);
            }
        }
        self.context = context;
        if is_paused { self.pause_and_save() } else { self.pause_if_unseen() }
    }

    /// Marks made meanwhile stay; opens relied on the answer that is now not coming.
    pub(super) fn cancel_wait(&mut self) {
        let Some(waiting) = &mut self.current.waiting else { return };
        waiting.queued.retain(|(intent, _)| *intent == Intent::Mark);
        self.cancel_worker();
        self.end_wait(|_, _| {});
    }

    pub(super) fn cancel_worker(&mut self) {
        self.current.safe_tiles.ticket = None;
        self.emit(Effect::CancelWorker);
    }
}
