//! Finding boards that need no guess. The first open is the middle tile.

use crate::table::{Times, ms, race, row};
use minesweeper::{Layout, Level, Point, Size, solver};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::time::Instant;

pub fn run() {
    hard();
    against_repair(level(30, 16, 170), 1, 1.0);
    against_repair(level(100, 100, 2000), 10, 3.0);
    largest();
}

fn largest() {
    let (mut large, mut small, mut failures) = (Times::default(), Times::default(), 0);
    for seed in 0..1000 {
        small.of(|| finds(level(100, 100, 2000), seed));
        if seed % 10 == 0 {
            failures += usize::from(!large.of(|| finds(level(500, 500, 50_000), seed)));
        }
    }
    for (name, large, small) in
        [("median", large.percentile(50), small.percentile(50)), ("mean", large.mean(), small.mean())]
    {
        let (case, ours) =
            (format!("no-guess 500 × 500 with 50000, {name}"), format!("{} ({:.1} ×)", ms(large), large / small));
        row(&case, &ours, "", "at most 50 × our 100 × 100", large <= 50.0 * small);
    }
    failed("500 × 500 with 50000", failures, 100, "");
}

/// ms_toollib gets our generator, since its own is slowed by its source of random numbers.
fn hard() {
    let (level, first) = (Level::HARD, middle(Level::HARD));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut sample = || {
        let board = numbered(&Layout::random(level, first, &mut rng));
        ms_toollib::is_solvable(&board, first.row.into(), first.col.into())
    };
    let (mut ours, mut theirs, mut failures) = (Times::default(), Times::default(), 0);
    for seed in 0..10_000 {
        failures += usize::from(!ours.of(|| finds(level, seed)));
        if seed % 10 == 0 {
            theirs.of(|| while !sample() {});
        }
    }
    race("no-guess hard, median", ours.percentile(50), theirs.percentile(50), 10.0);
    race("no-guess hard, 99th percentile", ours.percentile(99), theirs.percentile(99), 10.0);
    failed("hard", failures, 10_000, "");
}

/// Runs ours 100 times, and ms_toollib once in `every` of those.
fn against_repair(level: Level, every: u64, factor: f64) {
    let (size, first) = (level.size(), middle(level));
    let [height, width, row, col] = [size.height(), size.width(), first.row, first.col].map(usize::from);
    let (mut ours, mut theirs) = (Times::default(), Times::default());
    let (mut failures, mut their_failures) = (0, 0);
    for seed in 0..100 {
        failures += usize::from(!ours.of(|| finds(level, seed)));
        if seed % every == 0 {
            let (_, found) =
                theirs.of(|| ms_toollib::laymine_solvable_adjust(height, width, level.mines() as usize, row, col));
            their_failures += usize::from(!found);
        }
    }
    let name = format!("{width} × {height} with {}", level.mines());
    race(&format!("no-guess {name}, median"), ours.percentile(50), theirs.percentile(50), factor);
    race(&format!("no-guess {name}, mean"), ours.mean(), theirs.mean(), factor);
    failed(&name, failures, 100, &format!("{their_failures} in {}", 100 / every));
}

fn failed(name: &str, failures: usize, tries: usize, theirs: &str) {
    row(&format!("no-guess {name}, failures"), &format!("{failures} in {tries}"), theirs, "none", failures == 0);
}

/// Whether a board is found within the 10 seconds that a player is kept waiting.
fn finds(level: Level, seed: u64) -> bool {
    let start = Instant::now();
    solver::no_guess(level, middle(level), seed, &mut |_| start.elapsed().as_secs() < 10).is_some()
}

fn level(width: u32, height: u32, mines: u32) -> Level {
    Size::new(width, height).and_then(|size| Level::new(size, mines)).expect("a level in range")
}

pub fn middle(level: Level) -> Point {
    Point::new(level.size().width() / 2, level.size().height() / 2)
}

/// A layout as ms_toollib takes it: rows of numbers, with -1 for a mine.
fn numbered(layout: &Layout) -> Vec<Vec<i32>> {
    let size = layout.size();
    let mut board = vec![vec![0; size.width().into()]; size.height().into()];
    for point in layout.mines().flat_map(|mine| size.neighbours(mine)) {
        board[usize::from(point.row)][usize::from(point.col)] += 1;
    }
    layout.mines().for_each(|mine| board[usize::from(mine.row)][usize::from(mine.col)] = -1);
    board
}
