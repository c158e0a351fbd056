//! What a view may ask of a game. No answer gives away a hidden card.

use super::{Game, allowed_ms};
use crate::{Card, Mode, Outcome, Phase, Player};

impl Game {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The card at `index`, below [`CARDS`](crate::CARDS). During a pause every card is face down.
    pub fn card(&self, index: usize) -> Card {
        if self.paused { Card::default() } else { self.board.card(index, self.phase == Phase::Preview) }
    }

    /// From 1. During a celebration it is still the stage just cleared.
    pub fn stage(&self) -> u8 {
        self.stage
    }

    /// Whole seconds, rounded up, or `None` in a mode with no clock.
    pub fn seconds_left(&self) -> Option<u32> {
        (self.mode == Mode::Stages).then(|| self.clock_ms.div_ceil(1_000))
    }

    /// The share of this stage's time that is left, from 1 to 0, or `None` in a mode with no clock.
    pub fn fraction_left(&self) -> Option<f64> {
        (self.mode == Mode::Stages).then(|| f64::from(self.clock_ms) / f64::from(allowed_ms(self.stage)))
    }

    /// Pairs found on this board.
    pub fn pairs(&self) -> usize {
        self.board.pairs()
    }

    /// Turns of two cards taken in this run.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whose turn it is. Playing alone, always the first player's.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Pairs that `player` has found in this run.
    pub fn score(&self, player: Player) -> u8 {
        self.scores[player as usize]
    }

    /// The result, once the run is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}
