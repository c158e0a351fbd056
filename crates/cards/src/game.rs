//! A run of the game: its stages, timers and scores.

mod queries;
mod snapshot;

pub use snapshot::Snapshot;

use std::cmp::Ordering;

use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::board::Board;
use crate::{Event, Mode, Outcome, PAIRS, Phase, Player};

pub const LAST_STAGE: u8 = 12;

const PREVIEW_MS: u32 = 2_000;
const MISMATCH_MS: u32 = 800;
const CELEBRATION_MS: u32 = 1_000;

/// Every `now` is in milliseconds from one monotonic source.
///
/// A call that takes `now` first catches up with whatever fell due before it, so a
/// late wake-up changes nothing. It returns all that happened, in order. The
/// questions that take no `now` answer as of the latest such call.
#[derive(Clone, PartialEq)]
pub struct Game {
    mode: Mode,
    rng: SmallRng,
    board: Board,
    phase: Phase,
    paused: bool,
    outcome: Option<Outcome>,
    stage: u8,
    /// The moment up to which the two countdowns below have been run.
    as_of: u64,
    clock_ms: u32,
    /// What is left of a preview, mismatch or celebration. Input is ignored meanwhile.
    wait_ms: Option<u32>,
    turns: u32,
    player: Player,
    next_starter: Player,
    scores: [u8; 2],
}

impl Game {
    /// A game that is ready to start. `rng` seeds all its deals.
    pub fn new(mode: Mode, rng: &mut impl Rng) -> Self {
        let mut rng = SmallRng::from_rng(rng);
        Self {
            mode,
            board: Board::deal(&mut rng),
            rng,
            phase: Phase::Ready,
            paused: false,
            outcome: None,
            stage: 1,
            as_of: 0,
            clock_ms: allowed_ms(1),
            wait_ms: None,
            turns: 0,
            player: Player::One,
            next_starter: Player::One,
            scores: [0; 2],
        }
    }

    /// Begins a fresh run, from any phase. Two players take turns to start.
    pub fn start(&mut self, now: f64) {
        let starter = self.next_starter;
        *self = Self::new(self.mode, &mut self.rng);
        self.as_of = now as u64;
        match self.mode {
            Mode::Stages => self.wait(Phase::Preview, PREVIEW_MS),
            Mode::Relaxed => self.phase = Phase::Playing,
            Mode::TwoPlayers => {
                self.phase = Phase::Playing;
                self.player = starter;
                self.next_starter = starter.other();
            }
        }
    }

    /// Turns the card at `index`, if the rules allow it now.
    pub fn turn(&mut self, index: usize, now: f64) -> Vec<Event> {
        let mut events = self.wake(now);
        if self.phase != Phase::Playing || self.paused || self.wait_ms.is_some() {
            return events;
        }
        let Some(event) = self.board.turn(index) else { return events };
        events.push(event);
        match event {
            Event::Pair(_) => {
                self.turns += 1;
                self.scores[self.player as usize] += 1;
                if self.pairs() == PAIRS {
                    events.push(self.board_cleared());
                }
            }
            Event::Mismatch(_) => {
                self.turns += 1;
                match self.mode {
                    Mode::Stages => self.wait(Phase::Playing, MISMATCH_MS),
                    Mode::Relaxed => {}
                    Mode::TwoPlayers => self.player = self.player.other(),
                }
            }
            _ => {}
        }
        events
    }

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
        self.mode == Mode::Stages && self.phase == Phase::Playing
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
            events.push(self.wait_ended());
        }
    }

    fn wait(&mut self, phase: Phase, ms: u32) {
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
                self.board = Board::deal(&mut self.rng);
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

    fn board_cleared(&mut self) -> Event {
        let outcome = match self.mode {
            Mode::Stages if self.stage < LAST_STAGE => {
                self.wait(Phase::Celebration, CELEBRATION_MS);
                return Event::StageCleared(self.stage);
            }
            Mode::Stages => Outcome::AllStagesCleared,
            Mode::Relaxed => Outcome::Cleared { turns: self.turns },
            Mode::TwoPlayers => match self.score(Player::One).cmp(&self.score(Player::Two)) {
                Ordering::Greater => Outcome::Winner(Player::One),
                Ordering::Less => Outcome::Winner(Player::Two),
                Ordering::Equal => Outcome::Draw,
            },
        };
        self.end(outcome)
    }

    fn end(&mut self, outcome: Outcome) -> Event {
        self.phase = Phase::Over;
        self.outcome = Some(outcome);
        self.wait_ms = None;
        self.board.turn_back();
        Event::Over(outcome)
    }
}

/// 60 seconds for stage 1, down to 5 for the last.
fn allowed_ms(stage: u8) -> u32 {
    65_000 - 5_000 * u32::from(stage)
}
