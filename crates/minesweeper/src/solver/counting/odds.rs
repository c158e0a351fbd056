//! The chance of a mine on each unknown tile.

use super::estimate;
use super::frontier::Frontier;
use super::knowledge::{Knowledge, State};
use super::total::{Product, by_density, interior_ways};
use super::ways::{Counted, Ways, chance, uncertain};
use super::weight::Weight;
use crate::solver::position::{Impossible, MineTotal};

/// The most work spent on counting one position, in units of 16 bytes written.
const COUNT_BUDGET: usize = 4_000_000;
/// Once that is spent, a part may still take this much for each of its groups.
const SPARE_PER_GROUP: usize = 32;
/// The widest spread in the frontier's mines that is weighed by the total. The work is its square.
const WIDEST_SPREAD: usize = 12_000;
/// The chance of a mine on any one tile where the total is unknown: about that of a hard board.
pub const USUAL_DENSITY: f64 = 0.2;

/// A part of the frontier whose layouts were counted.
#[derive(Clone, Copy)]
pub struct CountedPart {
    /// Its place in [`Frontier::parts`].
    pub part: usize,
    /// Its last node in [`Ways`].
    pub last: usize,
}

/// The result of the last [`Odds::count`], kept so that the next reuses its memory.
/// A chance is 0 or 1 only if that is proved, whether or not the count is exact.
#[derive(Default)]
pub struct Odds {
    /// How many layouts fit, if they were counted exactly with the mine total.
    pub layouts: Option<Weight>,
    /// The chance on a tile that touches no number, if there is one.
    pub interior: Option<f64>,
    pub frontier: Frontier,
    /// For each group of the frontier.
    pub chances: Vec<f64>,
    /// The work of every count so far, less that of weighing by the total.
    pub total_work: u64,
    pub ways: Ways,
    pub counted: Vec<CountedPart>,
    /// The fewest mines that the counted parts hold.
    pub fewest: usize,
    /// How many more they can hold.
    spread: usize,
}

impl Odds {
    /// `knowledge` must have had [`Knowledge::deduce`] since its last change.
    pub fn count(&mut self, knowledge: &Knowledge, total: MineTotal) -> Result<(), Impossible> {
        self.count_parts(knowledge, total)?;
        if total == MineTotal::Known && self.is_within_budget(total) {
            return self.weigh_by_total(knowledge);
        }
        let mines = f64::from(knowledge.mines_left);
        self.weigh_by_density(knowledge, (mines / knowledge.unknown.max(1) as f64).clamp(0.001, 0.999));
        let interior = knowledge.unknown - self.frontier.tiles.len();
        let inside = mines - self.on_frontier().map(|(_, chance)| chance).sum::<f64>();
        self.interior = (interior > 0).then(|| uncertain(inside / interior as f64));
        Ok(())
    }

    /// As [`Odds::count`] where nobody knows the total, and any tile is a mine with the chance [`USUAL_DENSITY`].
    pub fn count_without_total(&mut self, knowledge: &Knowledge) -> Result<(), Impossible> {
        self.count_parts(knowledge, MineTotal::Unknown)?;
        self.weigh_by_density(knowledge, USUAL_DENSITY);
        self.interior = (knowledge.unknown > self.frontier.tiles.len()).then_some(USUAL_DENSITY);
        Ok(())
    }

    /// The first half of [`Odds::count`], which leaves each part's own counts in [`Odds::ways`].
    pub fn count_parts(&mut self, knowledge: &Knowledge, total: MineTotal) -> Result<(), Impossible> {
        self.frontier.split(knowledge);
        self.ways.reset(&self.frontier);
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), f64::NAN);
        self.counted.clear();
        (self.fewest, self.spread) = (0, 0);
        for (index, part) in self.frontier.parts.iter().enumerate() {
            let allowance = COUNT_BUDGET.saturating_sub(self.ways.work).max(SPARE_PER_GROUP * part.groups.len());
            match self.ways.count(&self.frontier, part, allowance) {
                Counted::Exactly(last) => {
                    let (least, counts) = self.ways.totals(last);
                    self.fewest += least;
                    self.spread += counts.len() - 1;
                    self.counted.push(CountedPart { part: index, last });
                }
                Counted::NoLayout => return Err(Impossible),
                Counted::OverBudget => {}
            }
        }
        self.total_work += (self.ways.work + 4 * self.frontier.tiles.len()) as u64;
        let fits = (self.fewest as i64..=knowledge.unknown as i64).contains(&knowledge.mines_left.into());
        if total == MineTotal::Known && !fits { Err(Impossible) } else { Ok(()) }
    }

    /// Whether every part was counted and, if the total is used, they can be weighed by it.
    pub fn is_within_budget(&self, total: MineTotal) -> bool {
        self.counted.len() == self.frontier.parts.len() && (total != MineTotal::Known || self.spread <= WIDEST_SPREAD)
    }

    /// The layouts of `parts` together. It must come before they are weighed.
    pub fn product(&self, parts: &[CountedPart]) -> Product {
        Product::of(&parts.iter().map(|part| self.ways.totals(part.last).1).collect::<Vec<_>>())
    }

    fn weigh_by_total(&mut self, knowledge: &Knowledge) -> Result<(), Impossible> {
        let product = self.product(&self.counted);
        let spare = knowledge.mines_left as usize - self.fewest;
        let interior = knowledge.unknown - self.frontier.tiles.len();
        let rest = interior_ways(interior, spare, product.counts.len());
        let [mut layouts, mut mined, mut clear] = [Weight::ZERO; 3];
        for ((&count, &ways), inside) in product.counts.iter().zip(&rest).zip((0..=spare).rev()) {
            layouts += count * ways;
            mined += count * ways * inside as f64;
            clear += count * ways * interior.saturating_sub(inside) as f64;
        }
        if layouts.is_zero() {
            return Err(Impossible);
        }
        self.layouts = Some(layouts);
        self.interior = (interior > 0).then(|| chance(mined, clear));
        let mut counted = self.counted.iter();
        product.share_out(&rest, &mut |rest| {
            if let Some(&CountedPart { part, last }) = counted.next() {
                self.ways.weigh(&self.frontier, &self.frontier.parts[part], last, rest, &mut self.chances);
            }
        });
        Ok(())
    }

    /// Treats the parts as independent, each mine having the odds of `density`.
    fn weigh_by_density(&mut self, knowledge: &Knowledge, density: f64) {
        for &CountedPart { part, last } in &self.counted {
            let rest = by_density(density, self.ways.totals(last).1.len());
            self.ways.weigh(&self.frontier, &self.frontier.parts[part], last, &rest, &mut self.chances);
        }
        if self.counted.len() < self.frontier.parts.len() {
            estimate::fill_gaps(knowledge, &self.frontier, density, &mut self.chances);
        }
        (self.layouts, self.spread) = (None, 0);
    }

    pub fn is_exact(&self) -> bool {
        self.layouts.is_some()
    }

    /// Roughly what the last count cost, in the units of the budget.
    pub fn work(&self) -> usize {
        self.ways.work + 4 * self.frontier.tiles.len() + self.spread * self.spread / 2
    }

    /// Each tile that touches a number, with its chance.
    pub fn on_frontier(&self) -> impl Iterator<Item = (usize, f64)> {
        let groups = self.frontier.groups.iter().zip(&self.chances);
        groups.flat_map(|(group, &chance)| {
            self.frontier.tiles[group.tiles.clone()].iter().map(move |&tile| (tile, chance))
        })
    }

    pub fn chance(&self, knowledge: &Knowledge, tile: usize) -> f64 {
        let found = self.on_frontier().find(|&(other, _)| other == tile && knowledge.state(tile) == State::Unknown);
        found.map_or(self.off_frontier(knowledge.state(tile)), |(_, chance)| chance)
    }

    fn off_frontier(&self, state: State) -> f64 {
        match state {
            State::Unknown => self.interior.unwrap_or_default(),
            State::Mine => 1.0,
            _ => 0.0,
        }
    }

    /// The chance at every place of the grid.
    pub fn by_tile(&self, knowledge: &Knowledge) -> Vec<f64> {
        let mut chances: Vec<_> = knowledge.cells.iter().map(|cell| self.off_frontier(cell.state)).collect();
        self.on_frontier().for_each(|(tile, chance)| chances[tile] = chance);
        chances
    }

    /// Tells `knowledge`, which was just counted, every tile that is certain. Returns whether there was one.
    pub fn settle(&self, knowledge: &mut Knowledge) -> bool {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        let before = knowledge.unknown;
        if let Some(chance) = self.interior.filter(|&chance| is_certain(chance)) {
            for tile in knowledge.grid.tiles() {
                if knowledge.state(tile) == State::Unknown && knowledge.numbers_near(tile) == 0 {
                    knowledge.settle(tile, chance == 1.0);
                }
            }
        }
        for (tile, chance) in self.on_frontier().filter(|&(_, chance)| is_certain(chance)) {
            knowledge.settle(tile, chance == 1.0);
        }
        knowledge.unknown < before
    }
}
