//! Judging a move by what could be known when it was made. Reviews, verdicts on a loss and No luck all ask here.

use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::counting::sealed;
use crate::solver::position::{Impossible, MineTotal, Position};
use crate::{Game, Mark, Move, Point, Recording, Status};
use serde::{Deserialize, Serialize};

const CONSISTENT: &str = "numbers read from a layout are consistent";

/// What a move was, given what the player could know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// It opened only tiles that were certainly safe, or flagged a certain mine.
    Proven,
    /// It took a risk when no tile was certainly safe, or in a sealed group, which nothing elsewhere can help with.
    ForcedGuess,
    /// It took a risk that could have waited, since some tile was certainly safe.
    NeedlessGuess,
    /// It opened a certain mine, or flagged a tile that was certainly safe.
    Mistake,
    /// The first open, a move that opened nothing, any other mark, or a
    /// position beyond the solver's budget.
    Unjudged,
}

/// What is certain stays certain, so knowledge is carried from move to move,
/// and layouts are counted only for a move that it doesn't already explain.
pub struct Judge {
    pub knowledge: Knowledge,
    pub odds: Odds,
    /// The work of every count so far, in the units of [`Odds::work`].
    pub work: usize,
    is_settled: bool,
}

impl Judge {
    fn new(knowledge: Knowledge) -> Self {
        Self { knowledge, odds: Odds::default(), work: 0, is_settled: false }
    }

    /// A judge that knows every certain tile of `position`.
    pub fn of(position: &Position) -> Result<Self, Impossible> {
        let mut judge = Self::new(Knowledge::of(position));
        judge.settle().map(|()| judge)
    }

    /// What `visit` makes of each move, given the game before it. `progress` is told the percentage done after each.
    pub fn each_move<T>(
        recording: &Recording,
        progress: &mut dyn FnMut(u8),
        mut visit: impl FnMut(&mut Self, &Game, Move) -> T,
    ) -> Vec<T> {
        let mut game = Game::replay_first(recording, 0);
        let mut judge = Self::new(Knowledge::new(game.size(), recording.mine_count(), |_| true));
        let mut results = Vec::with_capacity(recording.moves.len());
        for timed in &recording.moves {
            results.push(visit(&mut judge, &game, timed.action));
            let outcome = game.apply(timed.action, timed.ms);
            if let Some(touched) = outcome.touched.filter(|_| outcome.opened > 0) {
                judge.learn(&game, touched.points());
            }
            progress((results.len() as u64 * 100 / recording.moves.len() as u64) as u8);
        }
        results
    }

    /// Judges the open or chord that opens `tiles`.
    pub fn judge_opens(&mut self, tiles: &[usize]) -> Judgement {
        let states = self.states(tiles);
        match states.iter().position(|&state| state == State::Unknown) {
            _ if tiles.is_empty() => Judgement::Unjudged,
            _ if states.contains(&State::Mine) => Judgement::Mistake,
            None => Judgement::Proven,
            Some(_) if !self.odds.is_exact() => Judgement::Unjudged,
            Some(_) if self.knowledge.safe_tile().is_none() => Judgement::ForcedGuess,
            // The tiles of a chord touch one number, so they are all in one group.
            Some(risk) if sealed::isolate(&self.knowledge, tiles[risk]).is_some() => Judgement::ForcedGuess,
            Some(_) => Judgement::NeedlessGuess,
        }
    }

    pub fn judge_move(&mut self, game: &Game, action: Move) -> Judgement {
        match action {
            Move::Mark(point, Mark::Flag) if is_in_play(game, action) && game.tile(point).can_open() => {
                match self.states(&self.tiles(&[point]))[0] {
                    State::Mine => Judgement::Proven,
                    State::Unknown => Judgement::Unjudged,
                    _ => Judgement::Mistake,
                }
            }
            _ => self.judge_opens(&self.opens(game, action)),
        }
    }

    pub fn tiles(&self, points: &[Point]) -> Vec<usize> {
        points.iter().map(|&point| self.knowledge.grid.tile(point)).collect()
    }

    /// The tiles that `action` opens by itself, unless it is the first open.
    pub fn opens(&self, game: &Game, action: Move) -> Vec<usize> {
        let counts = is_in_play(game, action) && matches!(action, Move::Open(_) | Move::Chord(_));
        if counts { self.tiles(&game.targets(action)) } else { Vec::new() }
    }

    /// The chance that all of `tiles` are safe.
    pub fn safety(&mut self, tiles: &[usize]) -> f64 {
        if self.states(tiles).iter().all(|&state| state == State::Safe) {
            return 1.0;
        }
        let mut safety = 1.0 - self.odds.chance(&self.knowledge, tiles[0]);
        let mut supposed = None;
        for pair in tiles.windows(2) {
            let (knowledge, odds) = supposed.get_or_insert_with(|| (self.knowledge.clone(), Odds::default()));
            if knowledge.state(pair[0]) == State::Unknown {
                knowledge.settle(pair[0], false);
            }
            let counted = knowledge.deduce().and_then(|()| odds.count(knowledge, MineTotal::Known));
            self.work += odds.work();
            safety *= counted.map_or(0.0, |()| 1.0 - odds.chance(knowledge, pair[1]));
        }
        safety
    }

    /// Records every certain tile, and leaves [`Judge::odds`] with only the others.
    pub fn recount(&mut self) {
        self.settle().and_then(|()| self.count()).expect(CONSISTENT);
    }

    fn learn(&mut self, game: &Game, points: impl Iterator<Item = Point>) {
        for point in points {
            let tile = self.knowledge.grid.tile(point);
            if let Some(number) = game.tile(point).number().filter(|_| self.knowledge.state(tile) != State::Number) {
                self.knowledge.reveal(tile, number);
            }
        }
        self.is_settled = false;
        while self.knowledge.deduce_a_little() == Ok(true) {}
    }

    /// What each of `tiles` is, as far as that can be proved.
    fn states(&mut self, tiles: &[usize]) -> Vec<State> {
        if tiles.iter().any(|&tile| self.knowledge.state(tile) == State::Unknown) {
            self.settle().expect(CONSISTENT);
        }
        tiles.iter().map(|&tile| self.knowledge.state(tile)).collect()
    }

    /// Records every tile that is certain.
    fn settle(&mut self) -> Result<(), Impossible> {
        if !std::mem::replace(&mut self.is_settled, true) {
            self.count()?;
            self.odds.settle(&mut self.knowledge);
        }
        self.knowledge.deduce()
    }

    fn count(&mut self) -> Result<(), Impossible> {
        self.knowledge.deduce()?;
        self.odds.count(&self.knowledge, MineTotal::Known)?;
        self.work += self.odds.work();
        Ok(())
    }
}

fn is_in_play(game: &Game, action: Move) -> bool {
    game.status() == Status::Playing && game.size().contains(action.point())
}
