//! Finding a few numbers that prove a tile, of which none can be dropped.

use crate::solver::counting::grid::distance;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use crate::solver::position::{MineTotal, Position};

/// The most work spent on trimming the proofs of one answer, in the units of [`Odds::work`].
const BUDGET: usize = 40_000_000;

/// A certain tile, and what it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Claim {
    pub tile: usize,
    pub is_mine: bool,
}

pub struct Trimmer<'a> {
    position: &'a Position,
    unread: Knowledge,
    /// No number, but the mines that a proof may take as known.
    given: Knowledge,
    odds: Odds,
    work: usize,
}

impl<'a> Trimmer<'a> {
    pub fn new(position: &'a Position) -> Self {
        let unread = Knowledge::unread(position);
        Self { position, given: unread.clone(), unread, odds: Odds::default(), work: 0 }
    }

    /// From now on, proofs may take these mines as known, and no others.
    pub fn take_as_known(&mut self, mines: impl IntoIterator<Item = usize>) {
        self.given = self.unread.clone();
        mines.into_iter().for_each(|mine| self.given.settle(mine, true));
        self.work += self.given.cells.len() / 16 + 16 * (self.unread.unknown - self.given.unknown);
    }

    pub fn is_over_budget(&self) -> bool {
        self.work >= BUDGET
    }

    /// A few of `numbers` that prove `claim`.
    pub fn search(&mut self, numbers: Vec<usize>, claim: Claim, total: MineTotal) -> Vec<usize> {
        self.nearest(numbers, claim.tile, |trimmer, fewer| trimmer.proves(fewer, claim, total))
    }

    /// A few of `numbers` that no layout meets, if none meets them all, whatever the total.
    pub fn clash(&mut self, mut numbers: Vec<usize>) -> Vec<usize> {
        let clashes = |trimmer: &mut Self, some: &[usize]| {
            trimmer.is_impossible(trimmer.reading(some), some.len(), MineTotal::Unknown)
        };
        // The first number that those before it contradict is in the clash, and the rest of it is likely near.
        let counts: Vec<_> = (1..numbers.len()).collect();
        let last = counts.partition_point(|&count| !clashes(self, &numbers[..count]));
        numbers.truncate(last + 1);
        let centre = numbers[last];
        self.nearest(numbers, centre, clashes)
    }

    /// Takes ever more of the `numbers` nearest to `centre` until they suffice, then trims them.
    fn nearest(
        &mut self,
        mut numbers: Vec<usize>,
        centre: usize,
        mut suffice: impl FnMut(&mut Self, &[usize]) -> bool,
    ) -> Vec<usize> {
        let grid = self.unread.grid;
        numbers.sort_unstable_by_key(|&number| (distance(grid.point(number), grid.point(centre)), number));
        let mut enough = 4;
        while enough < numbers.len() && !suffice(self, &numbers[..enough]) {
            enough *= 2;
        }
        numbers.truncate(enough);
        self.trim(numbers, suffice)
    }

    /// Drops every item that isn't needed, last first, in runs that grow while they succeed.
    pub fn trim<T: Copy>(&mut self, mut items: Vec<T>, mut suffice: impl FnMut(&mut Self, &[T]) -> bool) -> Vec<T> {
        let (mut untried, mut run) = (items.len(), 1);
        while untried > 0 && !self.is_over_budget() {
            let start = untried.saturating_sub(run);
            let fewer = [&items[..start], &items[untried..]].concat();
            if suffice(self, &fewer) {
                (items, untried, run) = (fewer, start, run * 2);
            } else if run == 1 {
                untried -= 1;
            } else {
                run = 1;
            }
        }
        items
    }

    /// The known mines and `numbers`, with nothing deduced.
    pub fn reading(&self, numbers: &[usize]) -> Knowledge {
        let mut knowledge = self.given.clone();
        let shown = |number| self.position.number(self.unread.grid.point(number)).expect("only numbers are cited");
        numbers.iter().for_each(|&number| knowledge.reveal(number, shown(number)));
        knowledge
    }

    /// Whether `numbers` leave no layout in which `claim` is false.
    pub fn proves(&mut self, numbers: &[usize], claim: Claim, total: MineTotal) -> bool {
        let mut knowledge = self.reading(numbers);
        knowledge.settle(claim.tile, !claim.is_mine);
        self.is_impossible(knowledge, numbers.len(), total)
    }

    fn is_impossible(&mut self, mut knowledge: Knowledge, numbers: usize, total: MineTotal) -> bool {
        self.work += knowledge.cells.len() / 16 + 6 * numbers;
        knowledge.deduce().is_err() || {
            let counted = self.odds.count(&knowledge, total);
            self.work += self.odds.work();
            counted.is_err()
        }
    }
}
