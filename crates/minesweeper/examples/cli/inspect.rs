//! `inspect FILE…`: the board, result and measures of each replay or board file.

use minesweeper::{ExtraMeasures, Game, Layout, Measures, Point};
use records::{Entry, Measure, Moment};
use replays::{Imported, ImportedFile, MAX_BYTES};
use serde_json::{Value, json};
use std::fs::File;
use std::io::Read;

/// Prints a line for each file.
pub fn run(paths: &[String]) {
    for path in paths {
        crate::print(&read(path).map_or_else(|error| json!({ "error": error }), report));
    }
}

pub fn read(path: &str) -> Result<ImportedFile, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("can't read {path}: {error}"))?;
    replays::read_file(&bytes).map_err(|error| error.to_string())
}

fn report(file: ImportedFile) -> Value {
    let (recording, player, ms) = match file.content {
        Imported::Replay { recording, player, ms } => (recording, player, ms),
        Imported::Board(link) => return board(&Game::from_link(link)),
    };
    let entry = Entry::imported(&recording, player, ms, Moment { ms: 0, offset_minutes: 0 });
    let extra = ExtraMeasures::of(&recording, Some(&file.path));
    let value = |measure: Measure| entry.mine_result().and_then(|result| measure.value(result, Some(&extra)));

    let mut report = board(&Game::replay(&recording));
    report["won"] = json!(entry.is_won());
    report["seconds"] = json!(value(Measure::Time));
    report["bbbv_solved"] = json!(value(Measure::BbbvSolved).map(|count| count as u32));
    report["no_flags"] = json!(extra.clicks.flags == 0);
    report["played"] = json!(file.played.and_then(|played| played.moment(0)).map(|at| at.date().to_string()));
    for measure in Measure::added() {
        report[measure.name()] = match value(measure) {
            Some(count) if measure.decimals() == 0 => json!(count as u32),
            value => json!(value.map(|value| (value * 1e4).round() / 1e4)),
        };
    }
    report
}

fn board(game: &Game) -> Value {
    let rows =
        |layout: &Layout| crate::rows(layout.size(), |point: Point| if layout.is_mine(point) { '*' } else { '.' });
    let Measures { bbbv, openings, islands, .. } = Measures::of(game);
    json!({
        "layout": game.recording().layout().map(rows),
        "won": null,
        "seconds": null,
        "bbbv": bbbv,
        "bbbv_solved": null,
        "openings": openings,
        "islands": islands,
    })
}
