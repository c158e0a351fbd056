//! Dense boards of 8 × 8 with 20 mines. The first open is each tile in turn.

use crate::table::{Times, row, under};
use minesweeper::solver::Grade;
use minesweeper::{Level, Size, solver};

const BOARDS: usize = 320;

pub fn run() {
    let level = Size::new(8, 8).and_then(|size| Level::new(size, 20)).expect("it is a level");
    let (mut times, mut hard_rounds, mut dense) = (Times::default(), Vec::new(), 0);
    for (seed, first) in level.size().points().collect::<Vec<_>>().into_iter().cycle().take(BOARDS).enumerate() {
        let layout = times.of(|| solver::dense(level, first, seed as u64));
        let rounds = layout.and_then(|layout| solver::rounds(&layout, first)).unwrap_or_default();
        let hard = rounds.iter().filter(|&&grade| grade > Grade::OneNumber).count();
        dense += usize::from(hard > 0 && 2 * hard >= rounds.len());
        hard_rounds.push(hard);
    }
    hard_rounds.sort_unstable();
    let (case, median) = ("dense 8 × 8 with 20 mines", hard_rounds[(BOARDS - 1) / 2]);
    let ours = format!("{median}; {} at least", hard_rounds[0]);
    row(&format!("{case}, hard rounds, median"), &ours, "", "10 or more", median >= 10);
    let ours = format!("{dense} of {BOARDS}");
    row(&format!("{case}, boards on which half the rounds are hard"), &ours, "", "all", dense == BOARDS);
    under(&format!("{case}, dealing, median"), times.percentile(50), 100.0);
    // The page deals the next while one is played, which takes many seconds.
    under(&format!("{case}, dealing, slowest"), times.percentile(100), 1000.0);
}
