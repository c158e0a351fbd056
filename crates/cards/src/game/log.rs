//! A game under way as plain data, to be stored and resumed.

use rand::Rng;

use super::{Game, Snapshot};
use crate::board::{Board, partner};
use crate::{Animal, Mode, Phase, Setup};

/// A game with no clock is its deal and the cards that were turned. Anything can be put in one;
/// [`Progress::restore`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub setup: Setup,
    pub animals: Vec<Animal>,
    /// Every card turned, in order.
    pub turned: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// A run of stages, or a game that was stored without its log.
    Snapshot(Snapshot),
    Log(Log),
}

impl Game {
    /// None unless a game is under way.
    pub fn progress(&self) -> Option<Progress> {
        let Some(turned) = &self.turned else { return self.snapshot().map(Progress::Snapshot) };
        let log = || Log { setup: self.setup, animals: self.board.animals.clone(), turned: turned.clone() };
        (self.phase == Phase::Playing).then(|| Progress::Log(log()))
    }
}

impl Progress {
    pub fn setup(&self) -> Setup {
        match self {
            Self::Snapshot(snapshot) => Setup::of(snapshot.mode),
            Self::Log(log) => log.setup,
        }
    }

    /// The stage reached, in a run of stages.
    pub fn stage(&self) -> Option<u8> {
        match self {
            Self::Snapshot(snapshot) if snapshot.mode == Mode::Stages => Some(snapshot.stage),
            _ => None,
        }
    }

    /// Pairs found on this board.
    pub fn pairs(&self) -> usize {
        match self {
            Self::Snapshot(snapshot) => snapshot.matched.iter().filter(|&&matched| matched).count() / 2,
            Self::Log(log) => log.board().map_or(0, |board| board.pairs()),
        }
    }

    /// Whether play could go on from here to an end.
    pub fn is_possible(&self) -> bool {
        match self {
            Self::Snapshot(snapshot) => snapshot.is_possible(),
            Self::Log(log) => log.is_possible(),
        }
    }

    /// The game, paused, if it is a possible one. `rng` seeds what is still left to chance.
    pub fn restore(&self, rng: &mut impl Rng) -> Option<Game> {
        match self {
            Self::Snapshot(snapshot) => Game::restore(snapshot, rng),
            Self::Log(log) => log.is_possible().then(|| log.replay(rng)),
        }
    }
}

impl Log {
    /// None if a card was turned that couldn't be.
    fn board(&self) -> Option<Board> {
        let mut board = Board::of(self.animals.clone());
        self.turned.iter().all(|&card| board.turn(card).is_some()).then_some(board)
    }

    fn is_possible(&self) -> bool {
        let Setup { mode, size, .. } = self.setup;
        mode != Mode::Stages
            && self.setup.is_possible()
            && self.animals.len() == size.cards()
            && (0..size.cards()).all(|card| partner(&self.animals, card).is_some())
            && self.board().is_some_and(|board| board.pairs() < size.pairs())
    }

    fn replay(&self, rng: &mut impl Rng) -> Game {
        let mut game = Game { board: Board::of(self.animals.clone()), ..Game::new(self.setup, rng) };
        game.begin(0.0);
        for &card in &self.turned {
            game.play(card);
        }
        Game { paused: true, ..game }
    }
}
