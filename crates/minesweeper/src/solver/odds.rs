//! The chance of a mine on each unknown tile.

use super::frontier::Frontier;
use super::knowledge::{Knowledge, State};
use super::total::{Product, interior_ways};
use super::ways::{Counted, Ways, chance, uncertain};
use super::weight::Weight;
use super::{Impossible, estimate};

/// The most work spent on counting one position, in units of 16 bytes written.
const COUNT_BUDGET: usize = 4_000_000;
/// Once that is spent, a part may still take this much for each of its groups.
const SPARE_PER_GROUP: usize = 32;
/// The widest spread in the frontier's mines that is weighed by the total. The work is its square.
const WIDEST_SPREAD: usize = 12_000;

/// Whether the number of mines on the whole board may be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Used,
    Ignored,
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
    ways: Ways,
    spread: usize,
}

impl Odds {
    /// `knowledge` must have had [`Knowledge::deduce`] since its last change.
    pub fn count(&mut self, knowledge: &Knowledge, total: Total) -> Result<(), Impossible> {
        self.frontier.split(knowledge);
        self.ways.reset(&self.frontier);
        self.chances.clear();
        self.chances.resize(self.frontier.groups.len(), f64::NAN);
        let mut counted = Vec::with_capacity(self.frontier.parts.len());
        let mut fewest = 0;
        self.spread = 0;
        for (index, part) in self.frontier.parts.iter().enumerate() {
            let allowance = COUNT_BUDGET.saturating_sub(self.ways.work).max(SPARE_PER_GROUP * part.groups.len());
            match self.ways.count(&self.frontier, part, allowance) {
                Counted::Exactly(last) => {
                    let (least, counts) = self.ways.totals(last);
                    fewest += least;
                    self.spread += counts.len() - 1;
                    counted.push((index, last));
                }
                Counted::NoLayout => return Err(Impossible),
                Counted::OverBudget => {}
            }
        }
        self.total_work += (self.ways.work + 4 * self.frontier.tiles.len()) as u64;
        let fits = (fewest as i64..=knowledge.unknown as i64).contains(&knowledge.mines_left.into());
        if total == Total::Used && !fits {
            return Err(Impossible);
        }
        if total == Total::Used && counted.len() == self.frontier.parts.len() && self.spread <= WIDEST_SPREAD {
            return self.weigh_by_total(knowledge, &counted, knowledge.mines_left as usize - fewest);
        }
        self.weigh_by_density(knowledge, &counted);
        Ok(())
    }

    fn weigh_by_total(
        &mut self,
        knowledge: &Knowledge,
        counted: &[(usize, usize)],
        spare: usize,
    ) -> Result<(), Impossible> {
        let product = Product::of(&counted.iter().map(|&(_, last)| self.ways.totals(last).1).collect::<Vec<_>>());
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
        let mut counted = counted.iter();
        product.share_out(&rest, &mut |rest| {
            if let Some(&(part, last)) = counted.next() {
                self.ways.weigh(&self.frontier, &self.frontier.parts[part], last, rest, &mut self.chances);
            }
        });
        Ok(())
    }

    /// Treats the parts as independent, each mine having the odds of the board's density.
    fn weigh_by_density(&mut self, knowledge: &Knowledge, counted: &[(usize, usize)]) {
        let density = (f64::from(knowledge.mines_left) / knowledge.unknown.max(1) as f64).clamp(0.001, 0.999);
        let powers = std::iter::successors(Some(Weight::ONE), |&power| Some(power * (density / (1.0 - density))));
        for &(part, last) in counted {
            let rest: Vec<_> = powers.clone().take(self.ways.totals(last).1.len()).collect();
            self.ways.weigh(&self.frontier, &self.frontier.parts[part], last, &rest, &mut self.chances);
        }
        if counted.len() < self.frontier.parts.len() {
            estimate::fill_gaps(knowledge, &self.frontier, density, &mut self.chances);
        }
        let interior = knowledge.unknown - self.frontier.tiles.len();
        let inside = f64::from(knowledge.mines_left) - self.on_frontier().map(|(_, chance)| chance).sum::<f64>();
        self.interior = (interior > 0).then(|| uncertain(inside / interior as f64));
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

    /// The chance at every place of the grid.
    pub fn by_tile(&self, knowledge: &Knowledge) -> Vec<f64> {
        let of_state = |state| match state {
            State::Unknown => self.interior.unwrap_or_default(),
            State::Mine => 1.0,
            _ => 0.0,
        };
        let mut chances: Vec<_> = knowledge.cells.iter().map(|cell| of_state(cell.state)).collect();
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
