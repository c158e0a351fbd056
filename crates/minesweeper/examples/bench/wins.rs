//! How often the solver wins.

use crate::table::{Times, ms, row};
use minesweeper::Level;
use minesweeper::solver::{self, Start};
use std::ops::Range;
use std::thread;

/// Each seed deals this many games. None of them may be used for tuning.
const SEEDS: Range<u64> = 3001..3101;
const GAMES_A_SEED: u64 = 10_000;

pub fn run() {
    let games = SEEDS.count() as f64 * GAMES_A_SEED as f64;
    for (name, start, target) in [("a safe corner", Start::Safe, 41.3), ("an opening at (3,3)", Start::Opening, 54.5)] {
        let threads: Vec<_> = SEEDS.map(|seed| thread::spawn(move || play(start, seed))).collect();
        let (wins, times): (Vec<_>, Vec<_>) = threads.into_iter().map(|thread| thread.join().unwrap()).unzip();
        let rate = wins.iter().sum::<u64>() as f64 * 100.0 / games;
        let error = (rate * (100.0 - rate) / games).sqrt();
        let (case, won) = (format!("{games} hard games from {name}"), format!("{rate:.2}% ± {error:.2}"));
        row(&format!("{case}, won"), &won, "", &format!("at least {target}%"), rate >= target);
        let each = times.iter().sum::<f64>() / games;
        row(&format!("{case}, each"), &ms(each), "", "at most 20 ms", each <= 20.0);
    }
}

/// The wins, and the milliseconds that all the games took.
fn play(start: Start, seed: u64) -> (u64, f64) {
    let mut times = Times::default();
    (times.of(|| solver::wins(Level::HARD, start, GAMES_A_SEED, seed)), times.mean())
}
