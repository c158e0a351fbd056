//! Boards that need no guess.

use super::evenness;
use super::repair::Repair;
use crate::solver::board::Board;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::{Layout, Level, Point};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// How many tiles' worth of random layouts are tried before repairing one.
const SAMPLING_BUDGET: usize = 1_000_000;
/// How often one layout is gone over before a fresh one is taken.
pub const REPAIR_PASSES: usize = 200;

/// Searches for a layout that logic alone clears from `first`, where it has no
/// mine in the 3 × 3. After each try it tells `go_on` the greatest percentage of
/// a board that logic has cleared so far, and gives up if that returns false.
///
/// ```
/// use minesweeper::{Level, Point, solver};
///
/// let first = Point::new(0, 0);
/// let layout = solver::no_guess(Level::HARD, first, 7, &mut |_| true).unwrap();
/// assert!(solver::play(&layout, first));
/// ```
///
/// # Panics
/// If `first` is off the board.
pub fn no_guess(level: Level, first: Point, seed: u64, go_on: &mut dyn FnMut(u8) -> bool) -> Option<Layout> {
    assert!(level.size().contains(first));
    let area = level.size().area();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut odds = Odds::default();
    let mut least_unknown = area;
    let mut go_on = |unknown: usize| {
        least_unknown = least_unknown.min(unknown.max(1));
        go_on(((area - least_unknown) * 100 / area) as u8).then_some(())
    };
    let samples = if sampling_is_quick(level) { SAMPLING_BUDGET / area } else { 0 };
    loop {
        for _ in 0..samples {
            let layout = Layout::random(level, first, &mut rng);
            let mut board = Board::new(&layout);
            board.open(first);
            if board.clear(&mut odds) {
                return Some(layout);
            }
            go_on(board.knowledge.unknown)?;
        }
        let mut layout = Layout::random(level, first, &mut rng);
        for _ in 0..REPAIR_PASSES {
            let repair = Repair::pass(&layout, first, Grade::TwoNumbers, &mut odds, &mut rng);
            layout = repair.layout;
            let is_even = evenness::is_even(&layout, first);
            if repair.is_done && is_even {
                return Some(layout);
            }
            go_on(repair.unknown_when_stuck)?;
            if !is_even {
                break;
            }
        }
    }
}

/// Whether logic alone fails to clear `layout` from `first`.
///
/// ```
/// use minesweeper::{BoardLink, solver};
///
/// let needs_guess = |link: &str| link.parse().map(|BoardLink { layout, first }| solver::needs_guess(&layout, first));
/// assert_eq!(needs_guess("5x5.0.0.AAQEgA"), Ok(true));
/// assert_eq!(needs_guess("5x5.2.4.IoAAAA"), Ok(false));
/// ```
///
/// # Panics
/// If `first` is off the board.
pub fn needs_guess(layout: &Layout, first: Point) -> bool {
    assert!(layout.size().contains(first));
    let mut board = Board::new(layout);
    !(board.open(first) && board.clear(&mut Odds::default()))
}

/// The places where a random board needs a guess number about twice its area
/// times the fourth power of its density. Tiny boards are quick at any density.
fn sampling_is_quick(level: Level) -> bool {
    let area = level.size().area() as f64;
    area <= 49.0 || area * (f64::from(level.mines()) / area).powi(4) <= 2.5
}
