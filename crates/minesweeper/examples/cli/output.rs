//! What the commands print.

use minesweeper::{Layout, Point, Size, solver::Position};
use serde_json::Value;
use std::io::{self, Write};
use std::{process, time::Instant};

/// Prints a line, and stops quietly if nothing is reading.
pub fn print(value: &Value) {
    if io::stdout().write_all(format!("{value}\n").as_bytes()).is_err() {
        process::exit(1);
    }
}

pub fn layout_rows(layout: &Layout) -> Vec<String> {
    rows(layout.size(), |point| if layout.is_mine(point) { '*' } else { '.' })
}

pub fn position_rows(position: &Position) -> Vec<String> {
    rows(position.size(), |point| position.number(point).map_or('#', |number| char::from(b'0' + number)))
}

/// A board as text, with a letter for each tile.
fn rows(size: Size, letter: impl Fn(Point) -> char) -> Vec<String> {
    (0..size.height()).map(|row| (0..size.width()).map(|col| letter(Point::new(col, row))).collect()).collect()
}

/// Each tile as `[column, row]`.
pub fn tiles(points: &[Point]) -> Vec<[u16; 2]> {
    points.iter().map(|point| [point.col, point.row]).collect()
}

/// What `work` returns, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_nanos() as f64 / 1e6)
}
