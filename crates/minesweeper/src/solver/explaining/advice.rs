//! Hints: what to do next.

use super::easiest::explain_near;
use super::explanation::Explanation;
use super::tile::explain_tile;
use crate::Point;
use crate::solver::counting::chances::Chance;
use crate::solver::counting::grid::distance;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use crate::solver::guessing::best::best_guess;
use crate::solver::position::{Impossible, MineTotal, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// A flag stands on a tile that is provably safe.
    WrongFlag(Point, Explanation),
    Safe(Explanation),
    /// No tile is provably safe. Unless `exact`, the chance is an estimate and one may have been missed.
    Guess {
        tile: Point,
        chance: Chance,
        exact: bool,
    },
}

/// The most useful thing to say of `position`. Of hints that are equally easy, it takes the closest to `near`.
pub fn advise(position: &Position, flags: &[Point], near: Option<Point>) -> Result<Advice, Impossible> {
    let (mut knowledge, mut odds) = (Knowledge::of(position), Odds::default());
    knowledge.deduce()?;
    odds.count(&knowledge, MineTotal::Known)?;
    let (grid, chances) = (knowledge.grid, odds.by_tile(&knowledge));
    let wrong = flags.iter().copied().filter(|&flag| grid.size.contains(flag) && chances[grid.tile(flag)] == 0.0);
    let nearest = wrong.min_by_key(|&flag| near.map(|near| distance(flag, near)));
    if let Some(flag) = nearest
        && let Some(explanation) = explain_tile(position, MineTotal::Known, flag)?
    {
        return Ok(Advice::WrongFlag(flag, explanation));
    }
    if let Some(explanation) = explain_near(position, MineTotal::Known, near)? {
        return Ok(Advice::Safe(explanation));
    }
    let tile = best_guess(&knowledge, &odds).filter(|&tile| chances[tile] < 1.0).ok_or(Impossible)?;
    Ok(Advice::Guess { tile: grid.point(tile), chance: Chance::of(chances[tile]), exact: odds.is_exact() })
}
