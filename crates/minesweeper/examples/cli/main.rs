//! The engine from a shell. Every command prints one JSON value a line.
//!
//! ```text
//! cargo run --release -p minesweeper --example cli -- generate 30 16 99 3 3 --no-guess
//! ```

mod analyse;
mod arguments;
mod convert;
mod explain;
mod generate;
mod inspect;
mod journey;
mod output;
mod play;
mod positions;
mod puzzle;
mod referee;

use serde_json::json;
use std::process::ExitCode;

const USAGE: &str = "expected one of: generate W H MINES COL ROW [--no-guess] [--grade G | --dense] [--seed S] [--count N]; \
                     analyse; explain; referee; puzzle (--grade G | --pattern NAME) [--seed S] [--count N]; \
                     play W H MINES --games N [--seed S] [--first safe|opening]; inspect FILE...; convert FROM TO; \
                     journey";

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match words.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("generate", rest)) => generate::run(rest),
        Some(("analyse", [])) => analyse::run(),
        Some(("explain", [])) => explain::run(),
        Some(("referee", [])) => referee::run(),
        Some(("puzzle", rest)) => puzzle::run(rest),
        Some(("journey", [])) => {
            journey::run();
            Ok(())
        }
        Some(("play", rest)) => play::run(rest),
        Some(("inspect", paths @ [_, ..])) => {
            inspect::run(paths);
            Ok(())
        }
        Some(("convert", [from, to])) => convert::run(from, to),
        _ => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::print(&json!({ "error": error }));
            ExitCode::FAILURE
        }
    }
}
