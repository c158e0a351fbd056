//! Games as files for other programs: one by itself, or those in the list as a zip.

use crate::history::job::Job;
use crate::history::replay::Replay;
use crate::history::state::History;
use crate::history::transfer::data::{self, DOWNLOAD};
use crate::history::transfer::worker::ImportWorker;
use crate::platform::files::Download;
use crate::storage::ReadError;
use crate::ui::messages::history as say;
use crate::ui::{Button, Dialog, Key, Message};
use import_worker::{AddToZip, EndZip, MAX_FILES, Outgoing};
use leptos::prelude::*;
use records::Entry;
use replays::{ExportError, ExportFormat};

pub const BINARY: &str = "application/octet-stream";

/// A button for each format.
pub fn buttons(export: impl Fn(ExportFormat) + Copy + 'static) -> impl IntoView {
    ExportFormat::ALL.map(|format| {
        let label = say::export_as(format.name().to_uppercase());
        view! { <Button label=move || label.clone() icon=DOWNLOAD on_press=move || export(format) /> }
    })
}

pub fn one(history: History, replay: Replay, format: ExportFormat) {
    let game = outgoing(replay, format);
    match game.write() {
        Ok(bytes) => data::offer(history, game.file_name, BINARY, &Download::of(&bytes)),
        Err(error) => history.failed(why_not(error)),
    }
}

fn outgoing(Replay { entry, recording, path, .. }: Replay, format: ExportFormat) -> Outgoing {
    Outgoing { file_name: file_name(&entry, format), entry, recording, path, format }
}

/// Such as `2026-12-25_hard_41.23_<id>.evf`. The id keeps any two apart.
fn file_name(entry: &Entry, format: ExportFormat) -> String {
    let (Entry { id, at, .. }, board) = (entry, history::Board::of(entry).name());
    let ms = entry.mine_result().map_or(0, |result| result.ms);
    format!("{}_{board}_{}.{:02}_{id}.{}", at.date(), ms / 1000, ms % 1000 / 10, format.name())
}

fn why_not(error: ExportError) -> Key {
    match error {
        ExportError::NoPlay => say::NO_PLAY,
        ExportError::BoardTooLarge => say::TOO_WIDE_FOR_EVF,
        ExportError::GameTooLong => say::TOO_LONG_TO_EXPORT,
    }
}

#[component]
pub fn ZipButton(history: History) -> impl IntoView {
    let open = RwSignal::new(false);
    let count = Memo::new(move |_| history.selection.with_listed(|games| games.filter(has_replay).count()));
    let export = move |format| {
        open.set(false);
        let entries =
            history.selection.with_listed(|games| games.filter(has_replay).take(MAX_FILES + 1).cloned().collect());
        let work = async move |job: &Job| zip(entries, format, job).await;
        history.run(say::PREPARING_ZIP, work, async move |Zip { download, left_out }| {
            data::offer(history, data::dated("replays", "zip"), "application/zip", &download);
            if left_out > 0 {
                history.problem.set(Some(say::left_out(left_out)));
            }
        });
    };
    view! {
        <Show when=move || { count.get() > 0 }>
            <Button label=say::EXPORT_ZIP class="quiet" on_press=move || open.set(true) />
        </Show>
        <Dialog open title=say::EXPORT_ZIP>
            <p>{move || say::zip_why(count.get()).to_string()}</p>
            <div class="buttons">{buttons(export)}</div>
        </Dialog>
    }
}

fn has_replay(entry: &&Entry) -> bool {
    entry.mine_result().is_some()
}

struct Zip {
    download: Download,
    /// How many games are damaged, or too large for the format.
    left_out: usize,
}

async fn zip(entries: Vec<Entry>, format: ExportFormat, job: &Job) -> Result<Zip, Message> {
    let total = entries.len();
    if total > MAX_FILES {
        return Err(say::too_many_for_zip(MAX_FILES));
    }
    let (worker, mut zip) = (ImportWorker::new(), Zip { download: Download::default(), left_out: 0 });
    for (nth, entry) in entries.into_iter().enumerate() {
        job.report(nth as f64 / total as f64)?;
        let bytes = match Replay::load(entry).await {
            Ok(replay) => worker.ask(&AddToZip(outgoing(replay, format)), None).await.or(Err(say::NO_WRITER))?,
            Err(ReadError::Storage) => return Err(say::NOT_READ.into()),
            Err(_) => None,
        };
        match bytes {
            Some(bytes) => zip.download.push(&bytes).ok_or(say::NO_ROOM)?,
            None => zip.left_out += 1,
        }
    }
    if zip.left_out == total {
        return Err(say::left_out(total));
    }
    let end = worker.ask(&EndZip(), None).await.ok().flatten().ok_or(say::NO_WRITER)?;
    zip.download.push(&end).ok_or(say::NO_ROOM)?;
    Ok(zip)
}
