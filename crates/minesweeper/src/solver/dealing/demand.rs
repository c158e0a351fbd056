//! How hard a board is.

use crate::solver::board::{Board, prove};
use crate::solver::counting::knowledge::{Knowledge, State};
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::{Layout, Point};

/// What a board asks of a player who always uses the easiest steps that reach a safe tile.
pub struct Demand {
    /// The board's grade: that of the hardest steps needed.
    pub grade: Grade,
    /// In how many positions they are needed, if all that they prove is opened each time. The mine total
    /// counts for each separate area that it opens, but not when there are no mines left to count.
    pub times: usize,
    /// The unknown tiles that touched no number when the hardest steps were first needed, if those are the limit.
    pub unseen: Vec<Point>,
}

impl Demand {
    /// There is none if steps up to `limit` don't clear `layout` from `first`, which must be safe.
    pub fn of(layout: &Layout, first: Point, limit: Grade, odds: &mut Odds) -> Option<Self> {
        let mut board = Board::new(layout);
        let mut demand = Self { grade: Grade::OneNumber, times: 0, unseen: Vec::new() };
        board.open(first);
        board.clear_by_single_numbers();
        while !board.is_cleared() {
            let mut mines_left = 0;
            let grade = Grade::ALL[1..usize::from(limit.number())].iter().copied().find(|&grade| {
                mines_left = board.knowledge.mines_left;
                prove(&mut board.knowledge, grade, odds)
            })?;
            let knowledge = &board.knowledge;
            if grade > demand.grade {
                let unseen = knowledge.interior_tiles();
                let unseen = if grade == limit { knowledge.grid.points(unseen) } else { Vec::new() };
                demand = Self { grade, times: 0, unseen };
            }
            demand.times += match grade {
                Grade::MineTotal if mines_left == 0 => 0,
                Grade::MineTotal => safe_areas(knowledge, odds),
                _ => usize::from(grade == demand.grade),
            };
            board.clear_by_single_numbers();
        }
        Some(demand)
    }
}

/// How many areas hold a safe tile on the frontier that `odds` counted, and at least one. No number
/// in one area, opened now or later, says anything about another, so each takes a step of its own.
fn safe_areas(knowledge: &Knowledge, odds: &Odds) -> usize {
    let grid = knowledge.grid;
    let mut is_undecided = vec![false; grid.places()];
    let counted = odds.frontier.tiles.iter().copied();
    counted.chain(knowledge.unknown_tiles()).chain(knowledge.safe_tiles()).for_each(|tile| is_undecided[tile] = true);
    let mut areas = 0;
    for (start, _) in odds.on_frontier().filter(|&(_, chance)| chance == 0.0) {
        areas += usize::from(is_undecided[start]);
        let mut pending = vec![start];
        while let Some(tile) = pending.pop() {
            if std::mem::take(&mut is_undecided[tile]) {
                let ring = grid.ring(tile).map(|(other, _)| other);
                pending.extend(ring);
                let numbers = ring.into_iter().filter(|&other| knowledge.state(other) == State::Number);
                pending.extend(numbers.flat_map(|number| grid.ring(number)).map(|(other, _)| other));
            }
        }
    }
    areas.max(1)
}
