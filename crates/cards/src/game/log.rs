//! A game under way as plain data, to be stored and resumed.

use rand::Rng;

use super::{Game, Snapshot};
use crate::board::Board;
use crate::{Dealt, DeckId, Mode, Phase, Setup};

/// A game with no clock is its deal and the cards that were turned. Anything can be put in one;
/// [`Progress::restore`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub setup: Setup,
    /// Row by row.
    pub cards: Vec<Dealt>,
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
        let Some(log) = self.log() else { return self.snapshot().map(Progress::Snapshot) };
        (self.phase == Phase::Playing).then_some(Progress::Log(log))
    }

    /// None in Stages, and for a game restored from a [`Snapshot`]. It tells the face-down cards too.
    pub fn log(&self) -> Option<Log> {
        Some(Log { setup: self.setup, turned: self.turned.clone()?, cards: self.board.cards.clone() })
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

    /// The id of each photo on its cards.
    pub fn photos(&self) -> Vec<u64> {
        let Self::Log(log) = self else { return Vec::new() };
        log.cards.iter().filter_map(|card| card.face.photo()).collect()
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
        let mut board = Board::of(self.cards.clone());
        self.turned.iter().all(|&card| board.turn(card).is_some()).then_some(board)
    }

    fn is_possible(&self) -> bool {
        let Setup { mode, size, deck, .. } = self.setup;
        mode != Mode::Stages
            && self.setup.is_possible()
            && self.cards.len() == size.cards()
            && self.board().is_some_and(|board| {
                board.pairs() < size.pairs()
                    && board.can_be_cleared()
                    && (deck != DeckId::Animals || board.is_of_animals())
            })
    }

    fn replay(&self, rng: &mut impl Rng) -> Game {
        let mut game = Game::dealt(self.setup, self.cards.clone(), rng, 0.0);
        for &card in &self.turned {
            game.play(card);
        }
        Game { paused: true, ..game }
    }
}
