//! The engine's time for each tile, in the two moves that pass over a whole board. Prints a Markdown table.

use minesweeper::{Game, Layout, Level, Move, Point, Size, Status};
use rand::{SeedableRng, rngs::SmallRng};
use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 101;
const SIDES: [u16; 2] = [100, 500];
const FIRST: Point = Point::new(5, 5);
/// How many times as long a tile may take on the larger board.
const LIMIT: f64 = 1.5;

/// Plays a board of this side, and gives the seconds that the move of interest took.
type Case = fn(u16, &mut SmallRng) -> f64;

fn first_open(side: u16, rng: &mut SmallRng) -> f64 {
    let level = level(side, 10);
    let mut game = Game::new(level);
    let start = Instant::now();
    game.lay(Layout::random(level, FIRST, rng));
    black_box(game.apply(Move::Open(FIRST), 0));
    start.elapsed().as_secs_f64()
}

/// The revealed board is worked out as it is looked at, so every tile is looked at.
fn loss(side: u16, rng: &mut SmallRng) -> f64 {
    let level = level(side, u32::from(side).pow(2) / 5);
    let layout = Layout::random(level, FIRST, rng);
    let mine = layout.mines().next().expect("a layout has a mine");
    let mut game = Game::new(level);
    game.lay(layout);
    game.apply(Move::Open(FIRST), 0);
    let start = Instant::now();
    game.apply(Move::Open(mine), 1);
    game.size().points().for_each(|point| _ = black_box(game.face(point)));
    assert_eq!(game.status(), Status::Lost);
    start.elapsed().as_secs_f64()
}

fn level(side: u16, mines: u32) -> Level {
    Size::new(side.into(), side.into()).and_then(|size| Level::new(size, mines)).expect("a possible level")
}

fn main() {
    let mut rng = SmallRng::seed_from_u64(1);
    println!("| engine, median ns a tile | 100 × 100 | 500 × 500 | ratio, at most {LIMIT} | verdict |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, case) in [("first open, 10 mines", first_open as Case), ("loss", loss)] {
        let rounds: Vec<_> = (0..ROUNDS).map(|_| SIDES.map(|side| case(side, &mut rng))).collect();
        let [small, large] = [0, 1].map(|index| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2] * 1e9 / f64::from(SIDES[index]).powi(2)
        });
        let verdict = if large <= LIMIT * small { "met" } else { "**missed**" };
        println!("| {name} | {small:.1} | {large:.1} | {:.2} | {verdict} |", large / small);
    }
}
