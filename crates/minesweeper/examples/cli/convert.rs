//! `convert FROM TO`: a replay written again as EVF or RAWVF, by the extension of TO.

use replays::{Export, ExportFormat, Imported};
use serde_json::json;
use std::path::Path;

pub fn run(from: &str, to: &str) -> Result<(), String> {
    let extension = Path::new(to).extension().unwrap_or_default();
    let format = ExportFormat::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.name()));
    let format = format.ok_or_else(|| format!("{to} must end in .evf or .rawvf"))?;
    let [file] = <[_; 1]>::try_from(crate::inspect::read(from)).or(Err(format!("{from} is a set of replays")))?;
    let file = file?;
    let Imported::Replay { recording, player, .. } = &file.content else {
        return Err(format!("{from} is a board, not a replay"));
    };
    let played = file.played.and_then(|played| played.moment(0)).map(|at| at.ms);
    let export = Export { recording, path: Some(&file.path), player, played, mode: file.mode };
    let bytes = export.write(format).map_err(|error| error.to_string())?;
    std::fs::write(to, bytes).map_err(|error| format!("can't write {to}: {error}"))?;
    crate::output::print(&json!({ "written": to }));
    Ok(())
}
