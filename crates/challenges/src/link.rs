//! What one player tells another of a round.

use crate::{Board, Entrant, Player, Score, Setup, Trace};
use minesweeper::Recording;
use records::{Id, Rules};

/// The sender makes it a table of eight.
pub(crate) const MOST_OTHERS: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub setup: Setup,
    pub sender: (Player, Entrant),
    /// The rest of the table, best first and without their ghosts.
    pub others: Vec<(Player, Entrant)>,
    /// The round that this one is sent back for, and the sender's result in it.
    pub answer: Option<(Id, Score)>,
}

impl Link {
    /// A race against a shared replay. None if its board can't be raced on.
    pub fn of_replay(recording: &Recording) -> Option<Self> {
        let board = Some(Board::Mines(recording.link()?, Rules::CLASSIC)).filter(Board::is_possible)?;
        let score = Score { trace: Trace::of_mines(recording), is_aided: false, is_retry: false };
        Some(Self {
            setup: Setup { board, daily: None, nonce: score.trace.end().0 },
            sender: (Player::REPLAY, Entrant { name: String::new(), score }),
            others: Vec::new(),
            answer: None,
        })
    }
}
