//! `explain`, which reads the same lines as `analyse`.

use crate::{output::tiles, positions};
use minesweeper::solver::{self, Explanation, Step};
use serde_json::{Value, json};

pub fn run() -> Result<(), String> {
    positions::answer_each(|position| {
        let explanation = solver::explain(position).map_err(|error| error.to_string())?;
        Ok(explanation.map_or(json!({ "pattern": null, "grade": null, "steps": [] }), describe))
    })
}

fn describe(explanation: Explanation) -> Value {
    let steps: Vec<_> = explanation.steps.iter().map(describe_step).collect();
    json!({ "pattern": explanation.pattern.name(), "grade": explanation.grade().number(), "steps": steps })
}

fn describe_step(Step { numbers, total, mines, safe, .. }: &Step) -> Value {
    json!({ "numbers": tiles(numbers), "total": total, "mines": tiles(mines), "safe": tiles(safe) })
}
