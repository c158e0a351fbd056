//! The solver's speed and skill against its targets, beside ms_toollib.
//!
//! ```text
//! cargo run --profile measure -p minesweeper --example bench [boards] [chances] [dense] [logic] [no-luck] [replays] [wins]
//! ```
//!
//! All times are this thread's CPU time, so other work on the machine counts for little.

mod boards;
mod chances;
mod dense;
mod logic;
mod no_luck;
mod replays;
mod table;
mod wins;

use std::process::ExitCode;

const SECTIONS: [(&str, fn()); 7] = [
    ("boards", boards::run),
    ("chances", chances::run),
    ("dense", dense::run),
    ("logic", logic::run),
    ("no-luck", no_luck::run),
    ("replays", replays::run),
    ("wins", wins::run),
];

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|word| SECTIONS.iter().all(|(name, _)| name != word)) {
        eprintln!("there is no section {unknown:?}: choose from {}", SECTIONS.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    println!("| case | ours | ms_toollib | target | result |\n|---|---|---|---|---|");
    for (name, run) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
