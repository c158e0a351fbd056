//! `puzzle (--grade G | --pattern NAME) [--seed S] [--count N]`

use crate::arguments::Arguments;
use crate::output::{position_rows, print, tiles};
use minesweeper::solver::{self, Pattern, Puzzle, Topic};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

pub fn run(words: &[String]) -> Result<(), String> {
    let mut arguments = Arguments::new(words);
    let (grade, name) = (arguments.grade()?, arguments.text("--pattern")?);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(arguments.seed()?);
    let count = arguments.number("--count")?.unwrap_or(1);
    let [] = arguments.finish([])?;
    let topic = match (grade, name) {
        (Some(grade), None) => Topic::Grade(grade),
        (None, Some(name)) => Topic::Pattern(pattern(&name)?),
        _ => return Err("expected either --grade G or --pattern NAME".into()),
    };

    for _ in 0..count {
        let Puzzle { position, explanation, safe } = solver::puzzle(topic, rng.random());
        print(&json!({
            "position": position_rows(&position),
            "mines": position.mines(),
            "pattern": explanation.pattern.name(),
            "safe": tiles(&safe),
        }));
    }
    Ok(())
}

fn pattern(name: &str) -> Result<Pattern, String> {
    let names = Pattern::ALL.map(Pattern::name).join(", ");
    Pattern::from_name(name).ok_or(format!("--pattern must be one of {names}, not {name:?}"))
}
