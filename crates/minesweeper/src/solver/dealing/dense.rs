//! Boards on which most rounds take more than one number.
//!
//! A round depends only on what is shown, so every layout that fits a position has the same rounds up to it. A board
//! is therefore built as it is played: before each round the hidden mines are drawn several times, and the draw that
//! makes the next round hardest is kept. At a dead end or the finish, the search goes back to a random round.

use super::evenness;
use super::rounds::Round;
use crate::solver::counting::draw;
use crate::solver::counting::knowledge::Knowledge;
use crate::solver::counting::odds::Odds;
use crate::solver::pattern::Grade;
use crate::solver::position::{MineTotal, Position};
use crate::{Layout, Level, Point};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

/// How many draws are compared for each round.
const DRAWS: usize = 24;
/// The work, in tiles gone over and units of [`Odds::work`], after which the search gives up.
const BUDGET: u64 = 60_000_000;
/// The work after which the best board so far will do.
const PATIENCE: u64 = 3_000_000;
/// What a draw costs besides its tiles.
const DRAW_OVERHEAD: u64 = 400;

/// Searches for a layout that needs no guess from `first`, and at least half of whose [`rounds`](super::rounds::rounds)
/// are of grade 2 or more. It has no mine in the 3 × 3 around `first`. The search gives up on a level that is too
/// large, too sparse or too full.
///
/// ```
/// use minesweeper::{Level, Point, Size, solver::{self, Grade}};
///
/// let (level, first) = (Level::new(Size::new(8, 8).unwrap(), 20).unwrap(), Point::new(4, 4));
/// let rounds = solver::rounds(&solver::dense(level, first, 7).unwrap(), first).unwrap();
/// assert!(2 * rounds.iter().filter(|&&grade| grade > Grade::OneNumber).count() >= rounds.len());
/// ```
///
/// # Panics
/// If `first` is off the board.
pub fn dense(level: Level, first: Point, seed: u64) -> Option<Layout> {
    let size = level.size();
    assert!(size.contains(first));
    let (mut rng, mut odds, mut work) = (Rng::seed_from_u64(seed), Odds::default(), 0);
    // The first open's spread stands in for a round, and isn't counted as one.
    let position = Position::from_fn(size, level.mines(), |point| (point == first).then_some(0));
    let mut rounds = vec![Round { position, grade: Grade::OneNumber, safe: size.neighbours(first).collect() }];
    // The board with the most hard rounds so far, and how many.
    let (mut best, mut most_hard) = (None, 0);
    while work + odds.total_work < if best.is_some() { PATIENCE } else { BUDGET } {
        let last = &rounds[rounds.len() - 1];
        let hard = rounds.iter().filter(|round| round.is_hard()).count();
        let is_better = hard > most_hard && 2 * hard >= rounds.len() - 1;
        let mut next = Vec::new();
        for _ in 0..DRAWS {
            work += size.area() as u64 + DRAW_OVERHEAD;
            let Ok(Some(layout)) = draw::layout(Knowledge::of(&last.position), MineTotal::Known, &mut rng) else {
                break;
            };
            let position = last.play(&layout);
            if !position.is_won() {
                next.extend(Round::of(position, &mut odds));
            } else if is_better && evenness::is_even(&layout, first) {
                (best, most_hard) = (Some(layout), hard);
            }
        }
        // The more that stays closed, the more room there is for further rounds.
        match next.into_iter().max_by_key(|round| (round.is_hard(), round.position.closed_tiles() - round.safe.len())) {
            Some(round) => rounds.push(round),
            None => rounds.truncate(rng.random_range(1..=rounds.len() as u32) as usize),
        }
    }
    best
}
