//! The solver, checked against slow and simple methods that share no code with it.

mod chances;
mod checker;
mod cli;
mod dense;
mod explanations;
mod frames;
mod graded;
mod hints;
mod judgements;
mod no_guess;
mod oracle;
mod patterns;
mod play;
mod puzzles;
mod referee;
mod review;
mod study;
mod timing;

use minesweeper::solver::Position;
use minesweeper::{BoardLink, Game, Layout, Level, Point, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

/// Opens to `00000 00111 001## 112## #####`, with mines at (3,2), (1,4) and (4,4).
const CORNER_BOARD: &str = "5x5.0.0.AAQEgA";
/// Opens to `##### ##### 11211 00000 00000`, with mines at (2,0), (1,1) and (3,1).
const OVERLAP_BOARD: &str = "5x5.2.4.IoAAAA";

fn linked(link: &str) -> Game {
    Game::from_link(link.parse().unwrap())
}

fn level(width: u32, height: u32, mines: u32) -> Level {
    Level::new(Size::new(width, height).unwrap(), mines).unwrap()
}

fn at(col: u16, row: u16) -> Point {
    Point::new(col, row)
}

fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

fn any_point(size: Size, rng: &mut Rng) -> Point {
    size.point(rng.random_range(0..size.area()))
}

fn random_game(level: Level, rng: &mut Rng) -> Game {
    let first = any_point(level.size(), rng);
    Game::from_link(BoardLink { layout: Layout::random(level, first, rng), first })
}

/// Rows of digits and `#`, with spaces between them.
fn position(rows: &str, mines: u32) -> Position {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    let size = Size::any(rows[0].len() as u32, rows.len() as u32).unwrap();
    Position::from_fn(size, mines, |point| rows[usize::from(point.row)][usize::from(point.col)].checked_sub(b'0'))
}

/// What `layout` shows if the safe tiles for which `is_open` holds are opened, with no spread.
fn showing(layout: &Layout, mut is_open: impl FnMut(Point) -> bool) -> Position {
    Position::from_fn(layout.size(), layout.mine_count(), |point| {
        (!layout.is_mine(point) && is_open(point)).then(|| layout.mines_around(point))
    })
}

/// A position with few enough closed tiles to try every layout.
fn small_position(rng: &mut Rng) -> (Layout, Position) {
    loop {
        let level = level(rng.random_range(5..=6), 5, rng.random_range(1..=8));
        let layout = Layout::random(level, any_point(level.size(), rng), rng);
        let (share, last_row) = (rng.random_range(0.2..1.0), rng.random_range(1..=6));
        let position = showing(&layout, |point| point.row <= last_row && rng.random_bool(share));
        if (level.mines() as usize + 1..=18).contains(&closed(&position).len()) {
            return (layout, position);
        }
    }
}

fn closed(position: &Position) -> Vec<Point> {
    position.size().points().filter(|&point| position.number(point).is_none()).collect()
}
