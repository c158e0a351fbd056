//! The engine from a shell. Every command prints one JSON value a line.
//!
//! ```text
//! cargo run --release -p minesweeper --example cli -- generate 30 16 99 3 3 --no-guess
//! ```

mod analyse;
mod arguments;
mod generate;
mod inspect;
mod play;

use serde_json::{Value, json};
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::time::Instant;

const USAGE: &str = "expected one of: generate W H MINES COL ROW [--no-guess] [--seed S] [--count N]; analyse; \
                     play W H MINES --games N [--seed S] [--first safe|opening]; inspect FILE...";

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match words.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("generate", rest)) => generate::run(rest),
        Some(("analyse", [])) => analyse::run(),
        Some(("play", rest)) => play::run(rest),
        Some(("inspect", paths @ [_, ..])) => {
            inspect::run(paths);
            Ok(())
        }
        _ => Err(USAGE.into()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print(&json!({ "error": error }));
            ExitCode::FAILURE
        }
    }
}

/// Prints a line, and stops quietly if nothing is reading.
fn print(value: &Value) {
    if io::stdout().write_all(format!("{value}\n").as_bytes()).is_err() {
        process::exit(1);
    }
}

/// What `work` returns, and the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_nanos() as f64 / 1e6)
}
