//! Judging each move of a game by what could be known when it was made.

use super::knowledge::{Knowledge, State};
use super::odds::{Odds, Total};
use crate::coach::Judgement;
use crate::{Game, Mark, Move, Point, Recording};

/// A judgement for each move. `progress` is told the percentage done after each.
///
/// ```
/// use minesweeper::{Game, Move, Point, coach::Judgement, solver};
///
/// let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// game.apply(Move::Open(Point::new(3, 2)), 900);
/// assert_eq!(solver::review(game.recording(), &mut |_| ()), [Judgement::Unjudged, Judgement::Mistake]);
/// ```
pub fn review(recording: &Recording, progress: &mut dyn FnMut(u8)) -> Vec<Judgement> {
    let mut game = Game::replay_first(recording, 0);
    let knowledge = Knowledge::new(game.size(), recording.mine_count(), |_| true);
    let mut judge = Judge { knowledge, odds: Odds::default(), is_counted: false };
    let mut judgements = Vec::with_capacity(recording.moves.len());
    for timed in &recording.moves {
        judgements.push(judge.judge(&game, timed.action));
        let outcome = game.apply(timed.action, timed.ms);
        if let Some(touched) = outcome.touched.filter(|_| outcome.opened > 0) {
            judge.learn(&game, touched.points());
        }
        progress((judgements.len() as u64 * 100 / recording.moves.len() as u64) as u8);
    }
    judgements
}

/// What is certain stays certain, so knowledge is carried from move to move,
/// and layouts are counted only for a move that it doesn't already explain.
struct Judge {
    knowledge: Knowledge,
    odds: Odds,
    is_counted: bool,
}

impl Judge {
    fn learn(&mut self, game: &Game, points: impl Iterator<Item = Point>) {
        for point in points {
            let tile = self.knowledge.grid.tile(point);
            if let Some(number) = game.tile(point).number().filter(|_| self.knowledge.state(tile) != State::Number) {
                self.knowledge.reveal(tile, number);
            }
        }
        self.is_counted = false;
        while self.knowledge.deduce_a_little() == Ok(true) {}
    }

    fn judge(&mut self, game: &Game, action: Move) -> Judgement {
        if game.status() != crate::Status::Playing || !game.size().contains(action.point()) {
            return Judgement::Unjudged;
        }
        let (points, right) = match action {
            Move::Open(_) | Move::Chord(_) => (game.targets(action), State::Safe),
            Move::Mark(point, Mark::Flag) if game.tile(point).can_open() => (vec![point], State::Mine),
            _ => (Vec::new(), State::Safe),
        };
        let states = |knowledge: &Knowledge| -> Vec<_> {
            points.iter().map(|&point| knowledge.state(knowledge.grid.tile(point))).collect()
        };
        if states(&self.knowledge).contains(&State::Unknown) && !self.is_counted {
            let counted = self.knowledge.deduce().and_then(|()| self.odds.count(&self.knowledge, Total::Used));
            counted.expect("numbers read from a layout are consistent");
            self.odds.settle(&mut self.knowledge);
            self.is_counted = true;
        }
        let states = states(&self.knowledge);
        if states.is_empty() {
            Judgement::Unjudged
        } else if states.iter().all(|&state| state == right) {
            Judgement::Proven
        } else if states.iter().any(|&state| state != right && state != State::Unknown) {
            Judgement::Mistake
        } else if right == State::Mine || !self.odds.is_exact() {
            Judgement::Unjudged
        } else if self.knowledge.safe_tile().is_some() {
            Judgement::NeedlessGuess
        } else {
            Judgement::ForcedGuess
        }
    }
}
