//! Turning comparisons of one number or two into steps.

use super::comparison::Comparison;
use super::explanation::Step;
use super::naming;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::position::Position;

/// A step for each of `comparisons`, made in turn from `read`.
pub fn simple_steps(
    position: &Position,
    read: &Knowledge,
    comparisons: impl IntoIterator<Item = Comparison>,
) -> Vec<Step> {
    let (grid, mut knowledge) = (read.grid, read.clone());
    let step = |comparison: Comparison| {
        let (mines, safe) = (grid.points(comparison.mines(&knowledge)), grid.points(comparison.safe(&knowledge)));
        let pattern = naming::of_few(position, &comparison.clues(&knowledge), !mines.is_empty());
        let frames = vec![comparison.frame(&knowledge)];
        comparison.apply(&mut knowledge);
        Step { pattern, numbers: grid.points(comparison.numbers()), total: false, mines, safe, frames }
    };
    comparisons.into_iter().map(step).collect()
}
