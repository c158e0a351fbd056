//! `play W H MINES --games N [--seed S] [--first safe|opening]`

use crate::arguments::{self, Arguments};
use crate::output::{print, timed};
use minesweeper::solver::{self, Start};
use serde_json::json;

pub fn run(words: &[String]) -> Result<(), String> {
    let mut arguments = Arguments::new(words);
    let games = arguments.number("--games")?.ok_or("--games is missing")?;
    let seed = arguments.seed()?;
    let start = match arguments.text("--first")?.as_deref() {
        Some("safe") => Start::Safe,
        Some("opening") | None => Start::Opening,
        Some(other) => return Err(format!("--first must be safe or opening, not {other:?}")),
    };
    let [width, height, mines] = arguments.finish(["W", "H", "MINES"])?;
    let level = arguments::level(&width, &height, &mines)?;
    let (won, ms) = timed(|| solver::wins(level, start, games, seed));
    print(&json!({ "games": games, "won": won, "ms": ms }));
    Ok(())
}
