//! Judgements by their definitions, applied to a list of every layout.

use crate::checker::all_layouts;
use crate::*;
use minesweeper::solver::Judgement;

pub fn as_set(size: Size, tiles: impl IntoIterator<Item = Point>) -> u64 {
    tiles.into_iter().map(|tile| 1 << size.index(tile)).sum()
}

pub struct Rules {
    position: Position,
    layouts: Vec<u64>,
}

impl Rules {
    pub fn of(position: &Position) -> Self {
        Self { position: position.clone(), layouts: all_layouts(position) }
    }

    pub fn is_always(&self, tile: Point, is_mine: bool) -> bool {
        self.layouts.iter().all(|layout| (layout >> self.position.size().index(tile) & 1 == 1) == is_mine)
    }

    pub fn safe(&self) -> Vec<Point> {
        closed(&self.position).into_iter().filter(|&tile| self.is_always(tile, false)).collect()
    }

    fn is_sealed(&self, tile: Point) -> bool {
        let size = self.position.size();
        let touch = |one, other| size.neighbours(one).any(|next| next == other);
        let share = |one, other| size.neighbours(one).any(|at| self.position.number(at).is_some() && touch(at, other));
        let (mut group, mut others) = (vec![tile], closed(&self.position));
        others.retain(|&other| other != tile && !self.is_always(other, true));
        while let Some(next) = others.iter().position(|&a| group.iter().any(|&b| touch(a, b) || share(a, b))) {
            group.push(others.remove(next));
        }
        let mines = |layout: &u64| (layout & as_set(size, group.clone())).count_ones();
        !group.iter().any(|&tile| self.is_always(tile, false))
            && self.layouts.iter().all(|layout| mines(layout) == mines(&self.layouts[0]))
    }

    pub fn judge(&self, tiles: &[Point]) -> Judgement {
        let mut risks = tiles.iter().filter(|&&tile| !self.is_always(tile, false)).peekable();
        if tiles.iter().any(|&tile| self.is_always(tile, true)) {
            Judgement::Mistake
        } else if risks.peek().is_none() {
            Judgement::Proven
        } else if self.safe().is_empty() || risks.all(|&tile| self.is_sealed(tile)) {
            Judgement::ForcedGuess
        } else {
            Judgement::NeedlessGuess
        }
    }

    /// The layouts that give a move on `tiles` the result that it is due.
    pub fn due(&self, tiles: &[Point]) -> Vec<u64> {
        let set = as_set(self.position.size(), tiles.iter().copied());
        let must_lose = matches!(self.judge(tiles), Judgement::Mistake | Judgement::NeedlessGuess);
        self.layouts.iter().copied().filter(|layout| (layout & set != 0) == must_lose).collect()
    }
}

/// A dense board that is nearly all open, where sealed groups are common.
pub fn late_position(rng: &mut Rng) -> (Layout, Position) {
    let layout = Layout::random(level(7, 5, rng.random_range(7..=10)), at(3, 2), rng);
    let corners = [at(0, 0), at(6, 0), at(0, 4), at(6, 4)];
    let is_cornered = |tile: Point| corners.iter().any(|to| to.col.abs_diff(tile.col) + to.row.abs_diff(tile.row) < 2);
    let position = showing(&layout, |tile| rng.random_bool(if is_cornered(tile) { 0.3 } else { 0.97 }));
    if closed(&position).len() <= 15 { (layout, position) } else { late_position(rng) }
}
