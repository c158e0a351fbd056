//! A run of the game: its stages, timers and scores.

mod log;
mod queries;
mod snapshot;
mod timers;

pub use log::{Log, Progress};
pub use snapshot::Snapshot;

use std::cmp::Ordering;

use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::board::{Board, Showing};
use crate::{Dealt, Event, Memory, Mode, Outcome, Phase, Player, Setup};

pub const LAST_STAGE: u8 = 12;

const PREVIEW_MS: u32 = 2_000;
const MISMATCH_MS: u32 = 800;
const CELEBRATION_MS: u32 = 1_000;
/// The computer waits this long before its first card, so that the last two can be taken in.
const FIRST_CARD_MS: u32 = 1_500;
const SECOND_CARD_MS: u32 = 1_000;

/// Every `now` is in milliseconds from one monotonic source.
///
/// A call that takes `now` first catches up with whatever fell due before it, so a
/// late wake-up changes nothing. It returns all that happened, in order. The
/// questions that take no `now` answer as of the latest such call.
#[derive(Clone, PartialEq)]
pub struct Game {
    setup: Setup,
    rng: SmallRng,
    board: Board,
    phase: Phase,
    paused: bool,
    outcome: Option<Outcome>,
    stage: u8,
    /// The moment up to which the two countdowns below have been run.
    as_of: u64,
    clock_ms: u32,
    /// What is left of a preview, mismatch, celebration or the computer's wait. Input is ignored meanwhile.
    wait_ms: Option<u32>,
    turns: u32,
    player: Player,
    next_starter: Player,
    /// Pairs found, without any head start.
    scores: [u8; 2],
    /// Who found each card's pair.
    owners: Vec<Option<Player>>,
    /// Every card turned, in order. None in Stages, and in a game restored from a [`Snapshot`].
    turned: Option<Vec<usize>>,
    /// The computer's.
    memory: Memory,
}

impl Game {
    /// A game that is ready to start. `rng` seeds all its deals, and the computer's choices.
    pub fn new(setup: Setup, rng: &mut impl Rng) -> Self {
        let mut rng = SmallRng::from_rng(rng);
        Self {
            setup,
            board: Board::deal(setup.size.pairs(), &mut rng),
            rng,
            phase: Phase::Ready,
            paused: false,
            outcome: None,
            stage: 1,
            as_of: 0,
            clock_ms: allowed_ms(1),
            wait_ms: None,
            turns: 0,
            player: setup.starter,
            next_starter: setup.starter,
            scores: [0; 2],
            owners: vec![None; setup.size.cards()],
            turned: (setup.mode != Mode::Stages).then(Vec::new),
            memory: Memory::new(setup.size),
        }
    }

    /// Begins a fresh run with the animals, from any phase. Two players take turns to start.
    pub fn start(&mut self, now: f64) {
        *self = Self::new(Setup { starter: self.next_starter, ..self.setup }, &mut self.rng);
        self.begin(now);
    }

    /// A game with no clock of a given deal, row by row, begun at `now`. `rng` seeds the computer's choices.
    pub fn dealt(setup: Setup, cards: Vec<Dealt>, rng: &mut impl Rng, now: f64) -> Self {
        let memory = Memory::of_backs(cards.iter().map(|card| card.has_second_back).collect());
        let mut game = Self { board: Board::of(cards), memory, ..Self::new(setup, rng) };
        game.begin(now);
        game
    }

    /// A relaxed game of the deal for a date of the Gregorian calendar, begun at `now`.
    pub fn daily(year: u16, month: u8, day: u8, now: f64) -> Self {
        let cards = crate::daily::deal(year, month, day).into_iter().map(Dealt::from).collect();
        // Nothing in a relaxed game is left to chance once it is dealt.
        Self::dealt(Setup::of(Mode::Relaxed), cards, &mut SmallRng::seed_from_u64(0), now)
    }

    fn begin(&mut self, now: f64) {
        self.as_of = now as u64;
        self.phase = Phase::Playing;
        match self.mode() {
            Mode::Stages => self.wait(Phase::Preview, PREVIEW_MS),
            Mode::Relaxed => {}
            Mode::TwoPlayers => self.next_starter = self.player.other(),
        }
        self.await_computer(FIRST_CARD_MS);
    }

    /// Turns the card at `index`, if the rules allow it now.
    pub fn turn(&mut self, index: usize, now: f64) -> Vec<Event> {
        let mut events = self.wake(now);
        if self.phase == Phase::Playing && !self.paused && self.wait_ms.is_none() {
            events.extend(self.play(index));
        }
        events
    }

    /// Turns a card for whoever is to play. There are no events if it is up already.
    fn play(&mut self, index: usize) -> Vec<Event> {
        let before = self.board.showing;
        let Some(event) = self.board.turn(index) else { return Vec::new() };
        let mut events = vec![event];
        if let Some(turned) = &mut self.turned {
            turned.push(index);
        }
        if let Some(strength) = self.setup.computer {
            self.memory.see(index, self.board.cards[index].rank, self.player);
            if !matches!(event, Event::Turned(_)) {
                self.memory.fade(strength, &mut self.rng);
            }
        }
        match (event, before) {
            (Event::Pair(_), Showing::First(first)) => {
                self.take_pair([first, index]);
                if self.pairs() == self.setup.size.pairs() {
                    events.push(self.board_cleared());
                }
            }
            (Event::Mismatch(_), _) => {
                self.turns += 1;
                match self.mode() {
                    Mode::Stages => self.wait(Phase::Playing, MISMATCH_MS),
                    Mode::Relaxed => {}
                    Mode::TwoPlayers => self.player = self.player.other(),
                }
            }
            _ => {}
        }
        self.await_computer(if matches!(event, Event::Turned(_)) { SECOND_CARD_MS } else { FIRST_CARD_MS });
        events
    }

    fn take_pair(&mut self, cards: [usize; 2]) {
        self.turns += 1;
        self.scores[self.player as usize] += 1;
        for card in cards {
            self.owners[card] = Some(self.player);
        }
    }

    fn await_computer(&mut self, ms: u32) {
        if self.setup.computer.is_some() {
            self.wait_ms = self.is_computers_turn().then_some(ms);
        }
    }

    fn board_cleared(&mut self) -> Event {
        let outcome = match self.mode() {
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
