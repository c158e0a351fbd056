//! `inspect FILE…`: the board, result and measures of each replay or board file.

use crate::output::{layout_rows, print};
use minesweeper::{Game, Measures, solver};
use records::{Ending, Measure, Moment};
use replays::{ImportError, Imported, ImportedFile, MAX_BYTES, Set};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, Read};

/// Those that are printed under their own names.
const MEASURES: [Measure; 14] = [
    Measure::EstimatedTime,
    Measure::Left,
    Measure::Right,
    Measure::Chords,
    Measure::Effective,
    Measure::Efficiency,
    Measure::Correctness,
    Measure::Throughput,
    Measure::Rqp,
    Measure::Stnb,
    Measure::Zini,
    Measure::HumanZini,
    Measure::Path,
    Measure::Pluck,
];

/// Prints a line for each file, and for each game of a set.
pub fn run(paths: &[String]) {
    for file in paths.iter().flat_map(|path| read(path)) {
        print(&file.map_or_else(|error| json!({ "error": error }), |file| report(&file)));
    }
}

pub fn read(path: &str) -> Vec<Result<ImportedFile, String>> {
    match read_games(path) {
        Ok(games) => games.into_iter().map(|game| game.map_err(|error| error.to_string())).collect(),
        Err(error) => vec![Err(format!("can't read {path}: {error}"))],
    }
}

fn read_games(path: &str) -> io::Result<Vec<Result<ImportedFile, ImportError>>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    (&mut file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let language = std::env::var("LANG").unwrap_or_default();
    if !Set::recognises(&bytes) {
        return Ok(vec![replays::read(&bytes, &language)]);
    }
    let set = Set::open(&mut file, usize::MAX).map_err(io::Error::other)?;
    Ok((0..set.names().len()).map(|index| replays::read(&set.game(&mut file, index)?, &language)).collect())
}

fn report(file: &ImportedFile) -> Value {
    let recording = match &file.content {
        Imported::Replay { recording, .. } => recording,
        Imported::Board(link) => return board(&Game::from_link(link.clone())),
    };
    let entry = file.entry(Moment { ms: 0, offset_minutes: 0 });
    let result = entry.as_ref().and_then(|entry| entry.mine_result()).expect("a replay has a result");
    let extra = solver::measure(recording, Some(&file.path));
    let value = |measure: Measure| measure.value(result, Some(&extra));

    let mut report = board(&Game::replay(recording));
    report["won"] = json!(result.ending == Ending::Won);
    report["counts"] = json!(file.mode.is_standard());
    report["seconds"] = json!(value(Measure::Time));
    report["bbbv_solved"] = json!(result.measures.bbbv_solved);
    report["no_flags"] = json!(extra.clicks.flags == 0);
    report["played"] = json!(file.played.and_then(|played| played.moment(0)).map(|at| at.date().to_string()));
    for measure in MEASURES {
        report[measure.name()] = match value(measure) {
            Some(count) if measure.decimals() == 0 => json!(count as u32),
            value => json!(value.map(|value| (value * 1e4).round() / 1e4)),
        };
    }
    report
}

fn board(game: &Game) -> Value {
    let Measures { bbbv, openings, islands, .. } = Measures::of(game);
    json!({
        "layout": game.recording().layout().map(layout_rows),
        "won": null,
        "seconds": null,
        "bbbv": bbbv,
        "bbbv_solved": null,
        "openings": openings,
        "islands": islands,
    })
}
