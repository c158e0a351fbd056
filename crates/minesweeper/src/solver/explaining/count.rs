//! Setting the mines left against the mines that groups of tiles take.

use super::explanation::Frame;
use crate::Point;
use crate::solver::counting::frontier::Frontier;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::ways::{Counted, Ways};
use std::collections::BTreeSet;

/// The most work spent on the groups of one count, in the units of [`Ways::work`].
const BUDGET: usize = 1_000_000;

pub struct Count<'a> {
    knowledge: &'a Knowledge,
    /// The mines left, then each group.
    frames: Vec<Frame>,
    /// What the groups take in all.
    fewest: i32,
    most: i32,
}

impl<'a> Count<'a> {
    /// There is none if some group has no layout, or is too large to count.
    pub fn of(knowledge: &'a Knowledge) -> Option<Self> {
        let (grid, mut frontier, mut ways) = (knowledge.grid, Frontier::default(), Ways::default());
        frontier.split(knowledge);
        ways.reset(&frontier);
        let mut count = Self { knowledge, frames: vec![Frame::MinesLeft(knowledge.mines_left)], fewest: 0, most: 0 };
        for part in &frontier.parts {
            let Counted::Exactly(last) = ways.count(&frontier, part, BUDGET.saturating_sub(ways.work)) else {
                return None;
            };
            let (fewest, layouts) = ways.totals(last);
            let (fewest, most) = (fewest as u32, (fewest + layouts.len() - 1) as u32);
            let groups = frontier.groups[part.groups.clone()].iter();
            let tiles: BTreeSet<_> = groups.flat_map(|group| &frontier.tiles[group.tiles.clone()]).copied().collect();
            let numbers: BTreeSet<_> =
                tiles.iter().flat_map(|&tile| grid.each(tile, knowledge.numbers_near(tile))).collect();
            count.frames.push(Frame::Group { numbers: grid.points(numbers), tiles: grid.points(tiles), fewest, most });
            count.fewest += fewest as i32;
            count.most += most as i32;
        }
        Some(count)
    }

    /// The undecided tiles that are in no group.
    fn others(&self) -> Vec<Point> {
        self.knowledge.grid.points(self.knowledge.interior_tiles())
    }

    /// If the groups take every mine left: the frames that show it, and the tiles that it leaves safe.
    pub fn none_left(mut self) -> Option<(Vec<Frame>, Vec<Point>)> {
        let others = (self.fewest == self.knowledge.mines_left).then(|| self.others())?;
        self.frames.push(Frame::NoneLeft { others: others.clone() });
        Some((self.frames, others))
    }

    /// If the mines left are too few or too many, the frames that show it.
    pub fn failure(mut self) -> Option<Vec<Frame>> {
        let (left, others) = (self.knowledge.mines_left, self.others());
        if left < self.fewest {
            self.frames.push(Frame::TooFewLeft);
        } else if left > self.most + others.len() as i32 {
            self.frames.push(Frame::TooManyLeft { others });
        } else {
            return None;
        }
        Some(self.frames)
    }
}
