//! Whole games played by the solver, to measure how well it guesses.

use super::best::best_guess;
use crate::solver::board::Board;
use crate::solver::counting::odds::Odds;
use crate::{Layout, Level, Point};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// What the first open is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// Only that it is no mine. The solver then starts in a corner.
    Safe,
    /// No mine in its 3 × 3, as in this crate's games. The solver then starts at (3,3).
    Opening,
}

/// Plays `layout` from `first`, guessing as a hint would, and returns whether it won.
pub fn play(layout: &Layout, first: Point) -> bool {
    let (mut board, mut odds) = (Board::new(layout), Odds::default());
    let mut next = first;
    while layout.size().contains(next) && board.open(next) {
        if board.clear(&mut odds) {
            return true;
        }
        let guess = best_guess(&board.knowledge, &odds).expect("a game that isn't won has an unknown tile");
        next = board.knowledge.grid.point(guess);
    }
    false
}

/// How many of `games` random games the solver wins.
///
/// ```
/// use minesweeper::{Level, solver};
///
/// assert!(solver::wins(Level::EASY, solver::Start::Opening, 100, 1) > 90);
/// ```
pub fn wins(level: Level, start: Start, games: u64, seed: u64) -> u64 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = level.size();
    let inside = Point::new(3.min(size.width() / 2), 3.min(size.height() / 2));
    let game = |_| match start {
        Start::Safe => play(&with_safe_corner(level, &mut rng), Point::new(0, 0)),
        Start::Opening => play(&Layout::random(level, inside, &mut rng), inside),
    };
    (0..games).map(game).map(u64::from).sum()
}

/// Any layout with no mine on the first tile, each being equally likely.
fn with_safe_corner(level: Level, rng: &mut Xoshiro256PlusPlus) -> Layout {
    let (size, mut mines) = (level.size(), level.mines());
    let layout = Layout::from_fn(size, |point| {
        let index = size.index(point);
        let is_mine = index > 0 && rng.random_range(0..(size.area() - index) as u32) < mines;
        mines -= u32::from(is_mine);
        is_mine
    });
    layout.expect("a level has both mines and safe tiles")
}
