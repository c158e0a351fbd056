//! Boards of exactly one grade.

use super::demand::Demand;
use super::evenness;
use super::no_guess::REPAIR_PASSES;
use super::repair::Repair;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::{Layout, Level, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::SliceRandom};

/// The work, in tiles gone over and units of [`Odds::work`], after which the search gives up.
const BUDGET: u64 = 30_000_000;
/// The work after which a board that needs its grade only once will do.
const PATIENCE: u64 = 2_000_000;
/// Both limits grow by this many passes, or a large board would get too few.
const EXTRA_PASSES: u64 = 100;
/// What a pass costs besides its tiles.
const PASS_OVERHEAD: u64 = 100;
/// A board that needs its grade once is dealt again in part, once for so many unseen tiles.
const TILES_PER_REDEAL: usize = 12;

/// Searches for a layout that steps of `grade` clear from `first`, and easier ones don't. It has no
/// mine in the 3 × 3 around `first`, and needs its grade more than once if such a layout is soon found.
/// `progress` is told the percentage of its budget that the search has spent. Past that budget, it gives up.
///
/// ```
/// use minesweeper::{Level, Point, Size, solver::{self, Grade}};
///
/// let first = Point::new(2, 2);
/// assert!(solver::graded(Level::HARD, first, Grade::MineTotal, 7, &mut |_| ()).is_some());
/// let one_mine = Level::new(Size::new(5, 5).unwrap(), 1).unwrap();
/// assert!(solver::graded(one_mine, first, Grade::MineTotal, 7, &mut |_| ()).is_none());
/// ```
///
/// # Panics
/// If `first` is off the board.
pub fn graded(level: Level, first: Point, grade: Grade, seed: u64, progress: &mut dyn FnMut(u8)) -> Option<Layout> {
    assert!(level.size().contains(first));
    let mut search = Search { level, first, grade, rng: Rng::seed_from_u64(seed), odds: Odds::default(), passes: 0 };
    let mut needs_it_once = None;
    while !search.is_past(if needs_it_once.is_some() { PATIENCE } else { BUDGET }) {
        progress((100.0 * search.spent(BUDGET)) as u8);
        let layout = Layout::random(level, first, &mut search.rng);
        let Some((layout, demand)) = search.repair(layout) else { continue };
        if demand.times > 1 || grade == Grade::OneNumber {
            return Some(layout);
        } else if demand.times == 1 {
            if let Some(better) = search.extend(&layout, &demand.unseen) {
                return Some(better);
            }
            needs_it_once = Some(layout);
        }
    }
    needs_it_once
}

struct Search {
    level: Level,
    first: Point,
    grade: Grade,
    rng: Rng,
    odds: Odds,
    /// How many times a whole board has been gone over.
    passes: u64,
}

impl Search {
    /// The work so far, as a share of `limit`.
    fn spent(&self, limit: u64) -> f64 {
        let pass = self.level.size().area() as u64 + PASS_OVERHEAD;
        (self.passes * pass + self.odds.total_work) as f64 / (limit + EXTRA_PASSES * pass) as f64
    }

    fn is_past(&self, limit: u64) -> bool {
        self.spent(limit) > 1.0
    }

    /// Changes `layout` until steps up to the grade clear it. It is refused if easier steps do, or it is uneven.
    fn repair(&mut self, mut layout: Layout) -> Option<(Layout, Demand)> {
        for _ in 0..REPAIR_PASSES {
            let repair = Repair::pass(&layout, self.first, self.grade, &mut self.odds, &mut self.rng);
            self.passes += 2 + repair.breaches;
            layout = repair.layout;
            if self.is_past(BUDGET) || !evenness::is_even(&layout, self.first) {
                break;
            } else if let Some(demand) = Demand::of(&layout, self.first, self.grade, &mut self.odds) {
                return (demand.grade == self.grade).then_some((layout, demand));
            }
        }
        None
    }

    /// Looks for a second hard position by moving only the `unseen` mines, which leaves the first as it is.
    fn extend(&mut self, layout: &Layout, unseen: &[Point]) -> Option<Layout> {
        let size = layout.size();
        let mut mines: Vec<_> = size.points().map(|point| layout.is_mine(point)).collect();
        let mut dealt: Vec<_> = unseen.iter().map(|&point| layout.is_mine(point)).collect();
        for _ in 0..unseen.len() / TILES_PER_REDEAL {
            dealt.shuffle(&mut self.rng);
            unseen.iter().zip(&dealt).for_each(|(&point, &is_mine)| mines[size.index(point)] = is_mine);
            match self.repair(Layout::from_fn(size, |point| mines[size.index(point)])?) {
                Some((layout, demand)) if demand.times > 1 => return Some(layout),
                _ if self.is_past(PATIENCE) => break,
                _ => {}
            }
        }
        None
    }
}
