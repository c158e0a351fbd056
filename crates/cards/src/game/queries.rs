//! What a view may ask of a game. No answer gives away a hidden card.

use super::{Game, allowed_ms};
use crate::review::slips;
use crate::{Card, Face, Mode, Outcome, Phase, Player, Review, Setup};

impl Game {
    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The card at `index`. During a pause every card is face down.
    pub fn card(&self, index: usize) -> Card {
        if self.paused { Card::default() } else { self.board.card(index, self.phase == Phase::Preview) }
    }

    /// Who found the pair that the card at `index` belongs to, where that is known and on show.
    pub fn owner(&self, index: usize) -> Option<Player> {
        self.owners.get(index).copied().flatten().filter(|_| !self.paused)
    }

    pub fn has_second_back(&self, index: usize) -> bool {
        self.board.cards.get(index).is_some_and(|card| card.has_second_back)
    }

    /// Once time has run out, the face of a card whose pair wasn't found.
    pub fn left_over(&self, index: usize) -> Option<&Face> {
        let is_left = self.phase == Phase::Over && !self.card(index).matched;
        Some(&self.board.cards.get(index).filter(|_| is_left)?.face)
    }

    /// The pairs that `player` has found, in the order of finding. A [`Snapshot`](super::Snapshot) has none.
    pub fn pile(&self, player: Player) -> Vec<[&Face; 2]> {
        let (turns, cards) = (self.turned.iter().flat_map(|turned| turned.as_chunks().0), &self.board.cards);
        let found = turns
            .filter(|&&[first, second]| cards[first].rank == cards[second].rank && self.owners[first] == Some(player));
        found.map(|turn| turn.map(|card| &cards[card].face)).collect()
    }

    /// Once the game is over, each card's face, and whether a person missed its pair after seeing the partner.
    pub fn recall(&self) -> Vec<(Face, bool)> {
        let (Some(turned), Phase::Over) = (&self.turned, self.phase) else { return Vec::new() };
        let cards = &self.board.cards;
        let player_of = |turn: u32| {
            let earlier = turned.as_chunks().0.iter().take(turn as usize - 1);
            let mismatches = earlier.filter(|&&[first, second]| cards[first].rank != cards[second].rank);
            mismatches.fold(self.setup.starter, |player, _| player.other())
        };
        let mut slips = slips(cards, turned);
        slips.retain(|slip| self.setup.computer.is_none() || player_of(slip.turn) == Player::One);
        let was_missed = |rank| slips.iter().any(|slip| cards[slip.first].rank == rank);
        cards.iter().map(|card| (card.face.clone(), was_missed(card.rank))).collect()
    }

    /// From 1. During a celebration it is still the stage just cleared.
    pub fn stage(&self) -> u8 {
        self.stage
    }

    /// Whole seconds, rounded up, or `None` in a mode with no clock.
    pub fn seconds_left(&self) -> Option<u32> {
        (self.mode() == Mode::Stages).then(|| self.clock_ms.div_ceil(1_000))
    }

    /// The share of this stage's time that is left, from 1 to 0, or `None` in a mode with no clock.
    pub fn fraction_left(&self) -> Option<f64> {
        (self.mode() == Mode::Stages).then(|| f64::from(self.clock_ms) / f64::from(allowed_ms(self.stage)))
    }

    /// How long the run of stages has lasted, with each cleared stage taking all the time that it allowed.
    pub fn run_ms(&self) -> u32 {
        (1..=self.stage).map(allowed_ms).sum::<u32>() - self.clock_ms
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

    pub fn is_computers_turn(&self) -> bool {
        self.setup.computer.is_some() && self.player == Player::Two && self.phase == Phase::Playing
    }

    /// Pairs that `player` has found in this run.
    pub fn found(&self, player: Player) -> u8 {
        self.scores[player as usize]
    }

    /// The same, with any head start.
    pub fn score(&self, player: Player) -> u8 {
        self.found(player) + self.setup.head_start[player as usize]
    }

    /// The card turned last, except in Stages and in a game restored from a [`Snapshot`](super::Snapshot).
    pub fn last_turned(&self) -> Option<usize> {
        self.turned.as_ref()?.last().copied()
    }

    /// After a win by at least a third of the pairs, the head start that would have made it a draw.
    pub fn evening_head_start(&self) -> Option<[u8; 2]> {
        let Outcome::Winner(winner) = self.outcome? else { return None };
        let margin = self.score(winner) - self.score(winner.other());
        let lead = |player: Player| self.found(player.other()).saturating_sub(self.found(player));
        let even = [Player::One, Player::Two].map(|player| lead(player).min(self.setup.size.longest_head_start()));
        (3 * usize::from(margin) >= self.setup.size.pairs() && even != self.setup.head_start).then_some(even)
    }

    /// The result, once the run is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Par and the look back, once a relaxed game is over. None for one restored from a [`Snapshot`](super::Snapshot).
    pub fn review(&self) -> Option<Review> {
        let is_cleared = matches!(self.outcome, Some(Outcome::Cleared { .. }));
        Some(Review::of(&self.board.cards, self.turned.as_ref().filter(|_| is_cleared)?))
    }
}
