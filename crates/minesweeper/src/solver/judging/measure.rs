//! A game's measures with its pluck, which only the solver can give.

use super::judge::Judge;
use crate::{Clicks, ExtraMeasures, PointerPath, Recording, human_zini, zini};

/// The most work spent on a game's pluck, in the units of [`Odds::work`].
const PLUCK_BUDGET: usize = 200_000_000;

/// The measures that take a replay of the whole game. They are all zero until the mines are laid.
///
/// ```
/// use minesweeper::{Game, Move, Point, solver};
///
/// let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
/// game.apply(Move::Open(Point::new(1, 4)), 900);
/// assert_eq!(solver::measure(game.recording(), None).pluck, Some(3f64.log10() as f32));
/// ```
pub fn measure(recording: &Recording, path: Option<&PointerPath>) -> ExtraMeasures {
    let Some(layout) = recording.layout() else { return ExtraMeasures::default() };
    let points: Vec<_> = path.into_iter().flat_map(|path| path.over(layout.size())).collect();
    let travel: f64 = points.array_windows().map(|&[from, to]| from.distance(to)).sum();
    ExtraMeasures {
        clicks: Clicks::running(recording).last().unwrap_or_default(),
        zini: zini(layout),
        human_zini: human_zini(layout),
        path: (!points.is_empty()).then_some(travel.round() as u32),
        pluck: pluck(recording).map(|pluck| pluck as f32),
    }
}

/// The sum of −log₁₀ of the chance of being safe, over the opens and chords after the first, the losing one too. There
/// is none if one of them couldn't be safe, or if the game is too large to count.
fn pluck(recording: &Recording) -> Option<f64> {
    let safeties = Judge::each_move(recording, &mut |_| (), |judge, game, action| {
        let safety = (judge.work < PLUCK_BUDGET).then(|| judge.safety(&judge.opens(game, action)));
        safety.filter(|&safety| safety == 1.0 || (safety > 0.0 && judge.odds.is_exact()))
    });
    safeties.into_iter().try_fold(0.0, |sum, safety| Some(sum - safety?.log10()))
}
