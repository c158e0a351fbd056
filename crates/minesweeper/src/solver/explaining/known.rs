//! The mines that one number or two prove, and the fewest steps that prove some of them.

use super::comparison::{Comparison, Queue};
use super::inference::{Inference, prune};
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::pattern::Grade;
use crate::solver::position::Impossible;
use std::collections::{BTreeMap, BTreeSet};

pub struct KnownMines<'a> {
    /// Every number, with nothing deduced.
    pub read: &'a Knowledge,
    /// Every number, with the mines found.
    pub knowledge: Knowledge,
    /// The comparisons that prove a safe tile, at the lowest grade that has any.
    pub endings: Vec<Inference<Comparison>>,
    /// Those that proved only mines, in order.
    found: Vec<Inference<Comparison>>,
    /// For each mine, its place in `found`.
    found_by: BTreeMap<usize, usize>,
}

impl<'a> KnownMines<'a> {
    /// Up to the `least` grade, and further only if no tile is safe by then.
    pub fn find(read: &'a Knowledge, least: Grade) -> Result<Self, Impossible> {
        let (endings, found, found_by) = (Vec::new(), Vec::new(), BTreeMap::new());
        let (mut known, mut queue) =
            (Self { read, knowledge: read.clone(), endings, found, found_by }, Queue::of(read));
        while known.look(&mut queue, Grade::OneNumber)? {}
        if known.endings.is_empty() || least > Grade::OneNumber {
            while known.look(&mut queue, Grade::TwoNumbers)? {}
        }
        known.knowledge.forget_spent_clues();
        Ok(known)
    }

    /// Goes once through `queue`, and returns whether that found a mine. The mines are
    /// recorded afterwards, or one of them could hide a shorter way to a safe tile.
    fn look(&mut self, queue: &mut Queue, grade: Grade) -> Result<bool, Impossible> {
        let mut for_mines = Vec::new();
        while let Some(comparison) = queue.next(&self.knowledge, grade) {
            if comparison.fails(&self.knowledge) {
                return Err(Impossible);
            }
            let is_ending = comparison.safe(&self.knowledge).next().is_some();
            let list = if is_ending { &mut self.endings } else { &mut for_mines };
            list.push(Inference::of(comparison, &self.knowledge));
        }
        let before = self.found.len();
        for inference in for_mines {
            let mines = inference.reason.apply(&mut self.knowledge);
            if !mines.is_empty() {
                queue.revisit(&self.knowledge, &mines);
                self.found_by.extend(mines.into_iter().map(|mine| (mine, self.found.len())));
                self.found.push(inference);
            }
        }
        Ok(self.found.len() > before)
    }

    pub fn mines(&self) -> impl Iterator<Item = usize> {
        self.found_by.keys().copied()
    }

    /// Steps that prove `mines`, of which none can be dropped.
    pub fn steps_for(&self, mines: &[usize]) -> Vec<Inference<Comparison>> {
        let (mut pending, mut plain, mut pairs) = (mines.to_vec(), BTreeSet::new(), BTreeSet::new());
        while let Some(mine) = pending.pop() {
            let place = self.found_by[&mine];
            if self.found[place].reason.less.is_none() {
                plain.insert(mine);
            } else if pairs.insert(place) {
                pending.extend(&self.found[place].premises);
            }
        }
        let mut steps = self.cover(plain);
        steps.extend(pairs.into_iter().map(|place| self.found[place].clone()));
        prune(steps, &mut mines.iter().copied().collect())
    }

    /// Single numbers that prove `mines`, each chosen to prove as many of the rest as it can.
    fn cover(&self, mut mines: BTreeSet<usize>) -> Vec<Inference<Comparison>> {
        let read = self.read;
        let mut steps = Vec::new();
        while let Some(mine) = mines.pop_first() {
            let numbers = read.grid.each(mine, read.numbers_near(mine));
            let tight = numbers.filter(|&number| read.cells[number].need == read.cells[number].room());
            let best = tight.map(Comparison::tight).max_by_key(|tight| {
                let wanted = tight.mines(read).filter(|mine| mines.contains(mine)).count();
                (wanted, std::cmp::Reverse(tight.mines(read).count()))
            });
            let step = Inference::of(best.expect("one number proved this mine"), read);
            for mine in &step.conclusions {
                mines.remove(mine);
            }
            steps.push(step);
        }
        steps
    }
}
