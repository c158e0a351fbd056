//! Luck and skill: what a game's guesses risked, and what they gave up.

use super::judge::{Judge, Judgement};
use crate::Point;
use crate::solver::counting::grid::distance;
use crate::solver::counting::knowledge::State;
use crate::solver::counting::odds::Odds;
use crate::solver::counting::sealed;
use crate::solver::guessing::best::best_guess;
use crate::solver::guessing::endgame::Endgame;
use crate::solver::position::MineTotal;
use serde::{Deserialize, Serialize};

/// A chance, finely enough to be multiplied. It is 0 or 1 only when that is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Share {
    millionths: u32,
}

impl Share {
    const WHOLE: u32 = 1_000_000;

    pub fn of(fraction: f64) -> Self {
        let millionths = (fraction * f64::from(Self::WHOLE)).round() as u32;
        Self { millionths: millionths.clamp((fraction > 0.0).into(), Self::WHOLE - u32::from(fraction < 1.0)) }
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.millionths) / f64::from(Self::WHOLE)
    }
}

/// The chance of winning the game with perfect play after a move, its own risk included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinChances {
    pub played: Share,
    pub best: Share,
}

/// An open or a chord that wasn't certainly safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// Its place among the recording's moves.
    pub index: u32,
    /// The chance that all its tiles were safe, which is 0 for a certain mine.
    pub safety: Share,
    /// Whether it is a [`Judgement::ForcedGuess`].
    pub forced: bool,
    /// The best guess or, unless it was `forced`, the nearest safe tile if there was one.
    pub best: Point,
    pub best_safety: Share,
    /// Known only where the endgame can be played out.
    pub wins: Option<WinChances>,
}

impl Guess {
    /// Compares the move that opens `tiles` with the best. There is none if the position can't be counted exactly.
    pub(super) fn weigh(judge: &mut Judge, tiles: &[usize], judgement: Judgement, index: u32) -> Option<Self> {
        let safety = judge.safety(tiles);
        let &risk = tiles.iter().find(|&&tile| judge.knowledge.state(tile) != State::Safe)?;
        judge.recount();
        let Judge { knowledge, odds, .. } = judge;
        if !odds.is_exact() {
            return None;
        }
        let (grid, forced) = (knowledge.grid, judgement == Judgement::ForcedGuess);
        let safe = knowledge.safe_tiles().min_by_key(|&tile| (distance(grid.point(tile), grid.point(risk)), tile));
        // A sealed group has to be guessed in at some time, so its guess is compared only with others there.
        let group = if forced { sealed::isolate(knowledge, risk) } else { None };
        let mut best = match group {
            Some(group) => {
                let mut odds = Odds::default();
                odds.count(&group, MineTotal::Known).ok()?;
                best_guess(&group, &odds)?
            }
            None => safe.or_else(|| best_guess(knowledge, odds))?,
        };
        let wins = Endgame::of(knowledge, odds).and_then(|mut endgame| {
            let best = endgame.best()?.wins;
            let played = if judgement == Judgement::Mistake { 0.0 } else { endgame.wins_after(tiles)? };
            Some(WinChances { played: Share::of(played), best: Share::of(best) })
        });
        if forced && tiles.len() == 1 && wins.is_some_and(|wins| wins.played == wins.best) {
            best = risk;
        }
        let best_safety = Share::of(1.0 - odds.chance(knowledge, best));
        Some(Self { index, safety: Share::of(safety), forced, best: grid.point(best), best_safety, wins })
    }

    /// How much it kept of the best move's chance of winning or, where that isn't known, of being safe.
    pub fn accuracy(&self) -> f64 {
        let (played, best) = self.wins.map_or((self.safety, self.best_safety), |wins| (wins.played, wins.best));
        played.min(best).fraction() / best.fraction()
    }
}

/// The chance of surviving all of `guesses`.
pub fn survival(guesses: &[Guess]) -> f64 {
    guesses.iter().map(|guess| guess.safety.fraction()).product()
}

/// The mean of [`Guess::accuracy`], if there was a guess.
pub fn accuracy(guesses: &[Guess]) -> Option<f64> {
    (!guesses.is_empty()).then(|| guesses.iter().map(Guess::accuracy).sum::<f64>() / guesses.len() as f64)
}
