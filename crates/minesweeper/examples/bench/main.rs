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
mod wins;

use cpu_time::ThreadTime;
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

/// Milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn of<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
    }
}

fn ms(time: f64) -> String {
    format!("{time:.*} ms", if time < 10.0 { 3 } else { 1 })
}

fn row(case: &str, ours: &str, theirs: &str, target: &str, is_met: bool) {
    println!("| {case} | {ours} | {theirs} | {target} | {} |", if is_met { "met" } else { "missed" });
}

fn under(case: &str, time: f64, limit: f64) {
    row(case, &ms(time), "", &format!("under {limit} ms"), time < limit);
}

fn race(case: &str, ours: f64, theirs: f64, factor: f64) {
    let ours_text = format!("{} ({:.1} × as fast)", ms(ours), theirs / ours);
    row(case, &ours_text, &ms(theirs), &format!("{factor} × as fast"), theirs >= ours * factor);
}
