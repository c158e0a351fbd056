//! `analyse`, which gives each tile's chance of a mine.

use crate::{output::timed, positions};
use minesweeper::solver::{self, Position};
use serde_json::{Value, json};

pub fn run() -> Result<(), String> {
    positions::answer_each(answer)
}

fn answer(position: &Position) -> Result<Value, String> {
    let (analysis, ms) = timed(|| solver::analyse(position));
    let analysis = analysis.map_err(|error| error.to_string())?;
    let size = position.size();
    let chance = |point| position.number(point).is_none().then(|| analysis.chances[size.index(point)]);
    let chances: Vec<_> = size.points().map(chance).collect();
    let rows: Vec<_> = chances.chunks(size.width().into()).collect();
    Ok(json!({ "probabilities": rows, "exact": analysis.exact, "ms": ms }))
}
