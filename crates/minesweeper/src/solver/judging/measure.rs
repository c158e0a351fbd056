//! A game's measures with its pluck, which only the solver can give.

use super::judge::Judge;
use crate::{ExtraMeasures, PointerPath, Recording};

/// The most work spent on a game's pluck, in the units of [`Odds::work`].
const PLUCK_BUDGET: usize = 200_000_000;

/// The measures that take a replay of the whole game. They are all zero until the mines are laid.
pub fn measure(recording: &Recording, path: Option<&PointerPath>) -> ExtraMeasures {
    let pluck = recording.layout().and_then(|_| pluck(recording));
    ExtraMeasures { pluck: pluck.map(|pluck| pluck as f32), ..ExtraMeasures::without_pluck(recording, path) }
}

/// The sum of −log₁₀ of the chance of being safe, over the opens and chords after
/// the first, the losing one too. There is none if one of them couldn't be
/// safe, or if the game is too large to count.
///
/// ```
/// use minesweeper::{Game, Move, Point, solver};
///
/// let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// game.apply(Move::Open(Point::new(1, 4)), 900);
/// assert!((solver::pluck(game.recording()).unwrap() - 3f64.log10()).abs() < 1e-12);
/// ```
pub fn pluck(recording: &Recording) -> Option<f64> {
    let safeties = Judge::each_move(recording, &mut |_| (), |judge, game, action| {
        let safety = (judge.work < PLUCK_BUDGET).then(|| judge.safety(&judge.opens(game, action)));
        safety.filter(|&safety| safety == 1.0 || (safety > 0.0 && judge.odds.is_exact()))
    });
    safeties.into_iter().try_fold(0.0, |sum, safety| Some(sum - safety?.log10()))
}
