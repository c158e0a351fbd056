//! `generate W H MINES COL ROW [--no-guess] [--seed S] [--count N]`

use crate::arguments::{self, Arguments};
use crate::{print, timed};
use minesweeper::{Layout, Point, solver};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use std::time::Instant;

const SEARCH_SECONDS: u64 = 10;

pub fn run(words: &[String]) -> Result<(), String> {
    let mut arguments = Arguments::new(words);
    let no_guess = arguments.switch("--no-guess");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed()?);
    let count = arguments.number("--count")?.unwrap_or(1);
    let [width, height, mines, col, row] = arguments.finish(["W", "H", "MINES", "COL", "ROW"])?;
    let level = arguments::level(&width, &height, &mines)?;
    let first = Point::new(place("COL", &col, level.size().width())?, place("ROW", &row, level.size().height())?);

    for _ in 0..count {
        let start = Instant::now();
        let (layout, ms) = timed(|| match no_guess {
            true => solver::no_guess(level, first, rng.random(), &mut |_| start.elapsed().as_secs() < SEARCH_SECONDS),
            false => Some(Layout::random(level, first, &mut rng)),
        });
        let layout = layout.ok_or(format!("no board that needs no guess was found in {SEARCH_SECONDS} seconds"))?;
        print(&json!({ "layout": rows(&layout), "ms": ms }));
    }
    Ok(())
}

fn place(name: &str, text: &str, side: u16) -> Result<u16, String> {
    let place = text.parse().ok().filter(|&place| place < side);
    place.ok_or(format!("{name} must be a whole number from 0 to {}", side - 1))
}

fn rows(layout: &Layout) -> Vec<String> {
    let letter = |col, row| if layout.is_mine(Point::new(col, row)) { '*' } else { '.' };
    (0..layout.size().height()).map(|row| (0..layout.size().width()).map(|col| letter(col, row)).collect()).collect()
}
