//! `generate W H MINES COL ROW [--no-guess] [--grade G | --dense] [--seed S] [--count N]`

use crate::arguments::{self, Arguments};
use crate::output::{layout_rows, print, timed};
use minesweeper::{Layout, Point, solver};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use std::time::Instant;

const SEARCH_SECONDS: u64 = 10;

pub fn run(words: &[String]) -> Result<(), String> {
    let mut arguments = Arguments::new(words);
    let no_guess = arguments.switch("--no-guess");
    let (grade, dense) = (arguments.grade()?, arguments.switch("--dense"));
    if dense && grade.is_some() {
        return Err("a board is dealt for either --grade G or --dense".into());
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed()?);
    let count = arguments.number("--count")?.unwrap_or(1);
    let [width, height, mines, col, row] = arguments.finish(["W", "H", "MINES", "COL", "ROW"])?;
    let level = arguments::level(&width, &height, &mines)?;
    let first = Point::new(place("COL", &col, level.size().width())?, place("ROW", &row, level.size().height())?);

    for _ in 0..count {
        let start = Instant::now();
        let mut in_time = |_| start.elapsed().as_secs() < SEARCH_SECONDS;
        let (layout, ms) = timed(|| match grade {
            Some(grade) => solver::graded(level, first, grade, rng.random(), &mut |_| ())
                .ok_or_else(|| format!("this size and number of mines gave no board of grade {}", grade.number())),
            None if dense => solver::dense(level, first, rng.random())
                .ok_or_else(|| "this size and number of mines gave no dense board".into()),
            None if no_guess => solver::no_guess(level, first, rng.random(), &mut in_time)
                .ok_or_else(|| format!("no board that needs no guess was found in {SEARCH_SECONDS} seconds")),
            None => Ok(Layout::random(level, first, &mut rng)),
        });
        print(&json!({ "layout": layout_rows(&layout?), "ms": ms }));
    }
    Ok(())
}

fn place(name: &str, text: &str, side: u16) -> Result<u16, String> {
    let place = text.parse().ok().filter(|&place| place < side);
    place.ok_or(format!("{name} must be a whole number from 0 to {}", side - 1))
}
