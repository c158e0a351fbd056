//! Positions that someone has set up, which may be impossible or lack a mine total.

use super::trim::Trimmer;
use crate::solver::counting::chances::Chance;
use crate::solver::counting::draw;
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::guessing::best::best_guess;
use crate::solver::position::{Impossible, MineTotal, Position};
use crate::{Layout, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use serde::{Deserialize, Serialize};

/// What there is to say of a position that someone has set up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Study {
    Possible {
        /// By [`crate::Size::index`]; an opened tile has 0.
        chances: Vec<Chance>,
        exact: bool,
        /// The best guess, if no closed tile is certainly safe and some may be.
        guess: Option<Point>,
    },
    /// A few numbers that no layout meets together, whatever the total.
    NumbersClash(Vec<Point>),
    /// The numbers agree, but not with the total. No layout has fewer mines than
    /// `fewest` or more than `most`, and some totals between them may have none either.
    TotalClashes { fewest: u32, most: u32 },
}

/// The chances and the best guess, or else why no layout fits.
///
/// ```
/// use minesweeper::solver::{MineTotal, Position, Study};
/// use minesweeper::{Point, Size, solver};
///
/// let corner = Point::new(0, 0);
/// let position = Position::from_fn(Size::new(5, 5).unwrap(), 9, |point| (point == corner).then_some(4));
/// assert_eq!(solver::study(&position, MineTotal::Known), Study::NumbersClash(vec![corner]));
/// ```
pub fn study(position: &Position, total: MineTotal) -> Study {
    let (mut knowledge, mut odds) = (Knowledge::of(position), Odds::default());
    let counted = knowledge.deduce().and_then(|()| match total {
        MineTotal::Known => odds.count(&knowledge, total),
        MineTotal::Unknown => odds.count_without_total(&knowledge),
    });
    if counted.is_err() {
        return clash(position);
    }
    let (grid, chances) = (knowledge.grid, odds.by_tile(&knowledge));
    let has_safe_tile = grid.tiles().any(|tile| chances[tile] == 0.0 && knowledge.state(tile) != State::Number);
    let guess = if has_safe_tile { None } else { best_guess(&knowledge, &odds) };
    Study::Possible {
        chances: grid.tiles().map(|tile| Chance::of(chances[tile])).collect(),
        exact: if total == MineTotal::Known { odds.is_exact() } else { odds.is_within_budget(total) },
        guess: guess.filter(|&tile| chances[tile] < 1.0).map(|tile| grid.point(tile)),
    }
}

/// Why an impossible position is so.
fn clash(position: &Position) -> Study {
    let (mut knowledge, mut odds) = (Knowledge::of(position), Odds::default());
    let grid = knowledge.grid;
    if knowledge.deduce().and_then(|()| odds.count_parts(&knowledge, MineTotal::Unknown)).is_err() {
        let numbers = grid.tiles().filter(|&tile| knowledge.state(tile) == State::Number).collect();
        return Study::NumbersClash(grid.points(Trimmer::new(position).clash(numbers)));
    }
    let known = grid.tiles().filter(|&tile| knowledge.state(tile) == State::Mine).count();
    let mut most = known + knowledge.unknown;
    for counted in &odds.counted {
        let groups = &odds.frontier.groups[odds.frontier.parts[counted.part].groups.clone()];
        let (fewest, counts) = odds.ways.totals(counted.last);
        most -= groups.iter().map(|group| group.tiles.len()).sum::<usize>() - (fewest + counts.len() - 1);
    }
    Study::TotalClashes { fewest: (known + odds.fewest) as u32, most: most as u32 }
}

/// A random layout that fits `position`, each as likely as [`study`] takes it to be. There
/// is none if they are too many to count, or if they lack a mine or a safe tile.
pub fn fit(position: &Position, total: MineTotal, seed: u64) -> Result<Option<Layout>, Impossible> {
    draw::layout(Knowledge::of(position), total, &mut Rng::seed_from_u64(seed))
}
