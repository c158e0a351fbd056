//! One player's result in a round.

use crate::{Board, Trace};
use records::Join;
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub trace: Trace,
    /// A hint or the probabilities were shown.
    pub is_aided: bool,
    /// The player had played on this board before.
    pub is_retry: bool,
}

impl Score {
    /// Lower is better: whoever got further and, of those who cleared the board, the quicker.
    pub fn rank(&self, board: &Board) -> impl Ord + use<> {
        let (at, progress) = self.trace.end();
        (Reverse(progress), (progress == board.goal()).then_some(at))
    }

    pub(crate) fn fits(&self, board: &Board) -> bool {
        self.trace.end().1 <= board.goal()
    }

    /// Of two results of one player, a first try stands, then the better, then the one that has its ghost.
    pub(crate) fn precedence(&self) -> impl Ord {
        let (at, progress) = self.trace.end();
        (self.is_retry, Reverse(progress), at, self.is_aided, Reverse(self.trace.0.len()), &self.trace)
    }
}

impl Join for Score {
    fn join(&mut self, other: Self) {
        if other.precedence() < self.precedence() {
            *self = other;
        }
    }
}
