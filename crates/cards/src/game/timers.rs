//! What happens as time passes, and pausing it.

use super::{Game, PREVIEW_MS, allowed_ms};
use crate::board::Board;
use crate::{Event, Mode, Outcome, Phase};

impl Game {
    /// Lets time pass. Waking early or often is harmless.
    pub fn wake(&mut self, now: f64) -> Vec<Event> {
        let now = self.as_of.max(now as u64);
        let mut events = Vec::new();
        while self.as_of < now
            && let Some(due_in) = self.due_in()
        {
            self.elapse((now - self.as_of).min(due_in.into()) as u32, &mut events);
        }
        self.as_of = now;
        events
    }

    /// The `now` at which something next changes by itself, be it only the second on the clock.
    pub fn next_wake(&self) -> Option<f64> {
        self.due_in().map(|ms| self.as_of as f64 + f64::from(ms))
    }

    /// Hides the cards and stops every timer, if a run is still under way at `now`.
    pub fn pause(&mut self, now: f64) -> Vec<Event> {
        let events = self.wake(now);
        self.paused = !matches!(self.phase, Phase::Ready | Phase::Over);
        events
    }

    pub fn resume(&mut self, now: f64) {
        if self.paused {
            self.wake(now);
            self.paused = false;
        }
    }

    fn clock_runs(&self) -> bool {
        self.mode() == Mode::Stages && self.phase == Phase::Playing
    }

    fn due_in(&self) -> Option<u32> {
        let next_second = self.clock_runs().then(|| (self.clock_ms - 1) % 1_000 + 1);
        self.wait_ms.into_iter().chain(next_second).min().filter(|_| !self.paused)
    }

    /// Runs the countdowns for `ms`, which is above zero and at most [`Self::due_in`].
    fn elapse(&mut self, ms: u32, events: &mut Vec<Event>) {
        self.as_of += u64::from(ms);
        self.wait_ms = self.wait_ms.map(|left| left - ms);
        if self.clock_runs() {
            self.clock_ms -= ms;
            if self.clock_ms == 0 {
                events.push(self.end(Outcome::TimeUp { stage: self.stage }));
            } else if self.clock_ms.is_multiple_of(1_000) {
                events.push(Event::SecondsLeft(self.clock_ms / 1_000));
            }
        }
        if self.wait_ms.take_if(|left| *left == 0).is_some() {
            match self.setup.computer {
                Some(strength) => {
                    let card = strength.choose(&self.memory, &mut self.rng);
                    events.extend(self.play(card));
                }
                None => events.push(self.wait_ended()),
            }
        }
    }

    pub(super) fn wait(&mut self, phase: Phase, ms: u32) {
        self.phase = phase;
        self.wait_ms = Some(ms);
    }

    fn wait_ended(&mut self) -> Event {
        match self.phase {
            Phase::Preview => {
                self.phase = Phase::Playing;
                Event::PreviewEnded
            }
            Phase::Celebration => {
                self.stage += 1;
                self.board = Board::deal(self.setup.size.pairs(), &mut self.rng);
                self.owners.fill(None);
                self.clock_ms = allowed_ms(self.stage);
                self.wait(Phase::Preview, PREVIEW_MS);
                Event::StageBegan(self.stage)
            }
            _ => {
                self.board.turn_back();
                Event::TurnedBack
            }
        }
    }
}
