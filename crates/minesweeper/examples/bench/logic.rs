//! Explanations, graded boards and puzzles. The first open is the middle tile.

use crate::boards::middle;
use crate::table::{Times, row, under};
use minesweeper::solver::{Grade, Pattern, Position, Topic};
use minesweeper::{BoardLink, Game, Level, Move, Status, solver};

const GAMES: u64 = 1000;
const PUZZLES: u64 = 100;

pub fn run() {
    explanations();
    Grade::ALL.into_iter().for_each(boards);
    puzzles();
}

/// Every position of no-guess games in which each move opens the tiles that were explained.
fn explanations() {
    let (mut all, mut hardest, mut lit) = (Times::default(), Times::default(), Vec::new());
    let first = middle(Level::HARD);
    for seed in 0..GAMES {
        let layout = solver::no_guess(Level::HARD, first, seed, &mut |_| true).expect("the search isn't stopped");
        let mut game = Game::from_link(BoardLink { layout, first });
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let explanation = all.of(|| solver::explain(&position)).ok().flatten().expect("no guess is needed");
            if explanation.grade() >= Grade::SeveralNumbers {
                hardest.0.extend(all.0.last());
                lit.push(explanation.most_numbers_at_once());
            }
            for &tile in explanation.steps.iter().flat_map(|step| &step.safe) {
                game.apply(Move::Open(tile), 0);
            }
        }
    }
    let case = format!("explanation of {} hard positions", all.0.len());
    under(&format!("{case}, median"), all.percentile(50), 0.2);
    under(&format!("{case}, 99th percentile"), all.percentile(99), 10.0);
    let case = format!("the {} of grade 3 or 4", lit.len());
    under(&format!("{case}, 99th percentile"), hardest.percentile(99), 10.0);
    let share = lit.iter().filter(|&&numbers| numbers <= 4).count() as f64 * 100.0 / lit.len() as f64;
    let ours = format!("{share:.1}%; {} at worst", lit.iter().max().unwrap_or(&0));
    row(&format!("{case}, with at most 4 numbers lit at once"), &ours, "", "at least 95%", share >= 95.0);
}

fn boards(grade: Grade) {
    let mut times = Times::default();
    let fails =
        |&seed: &u64| times.of(|| solver::graded(Level::HARD, middle(Level::HARD), grade, seed, &mut |_| ())).is_none();
    let failures = (0..GAMES).filter(fails).count();
    let case = format!("hard board of grade {}", grade.number());
    under(&format!("{case}, median"), times.percentile(50), 10.0);
    row(&format!("{case}, failures"), &format!("{failures} in {GAMES}"), "", "none", failures == 0);
}

/// A page has 100 ms to show the next puzzle, so finding one must take less.
fn puzzles() {
    let time = |pattern: Pattern| {
        let mut times = Times::default();
        (0..PUZZLES).for_each(|seed| drop(times.of(|| solver::puzzle(Topic::Pattern(pattern), seed))));
        (times.percentile(99), pattern.name())
    };
    let slowest = Pattern::ALL.map(time).into_iter().max_by(|left, right| left.0.total_cmp(&right.0));
    let (time, name) = slowest.expect("there are patterns");
    under(&format!("puzzle of the slowest pattern ({name}), 99th percentile"), time, 100.0);
}
