//! `inspect FILE…`: the board, result and measures of each replay or board file.

use minesweeper::formats::{Imported, MAX_BYTES};
use minesweeper::{Game, Layout, Measures, Point, Status};
use serde_json::{Value, json};
use std::error::Error;
use std::fs::File;
use std::io::{Read, Write, stdout};

/// Prints a line for each file.
pub fn run(paths: &[String]) {
    for path in paths {
        let report = read(path).unwrap_or_else(|error| json!({ "error": error.to_string() }));
        if writeln!(stdout(), "{report}").is_err() {
            return;
        }
    }
}

fn read(path: &str) -> Result<Value, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("can't read {path}: {error}"))?;
    let (game, ms) = match replays::read(&bytes)? {
        Imported::Replay { recording, ms, .. } => (Game::replay(&recording), Some(ms)),
        Imported::Board(link) => (Game::from_link(link), None),
    };
    let measures = Measures::of(&game);
    Ok(json!({
        "layout": game.recording().layout().map(rows),
        "won": ms.map(|_| game.status() == Status::Won),
        "seconds": ms.map(|ms| f64::from(ms) / 1000.0),
        "bbbv": measures.bbbv,
        "bbbv_solved": ms.map(|_| measures.bbbv_solved),
        "openings": measures.openings,
        "islands": measures.islands,
    }))
}

fn rows(layout: &Layout) -> Vec<String> {
    let size = layout.size();
    let tile = |col, row| if layout.is_mine(Point::new(col, row)) { '*' } else { '.' };
    (0..size.height()).map(|row| (0..size.width()).map(|col| tile(col, row)).collect()).collect()
}
