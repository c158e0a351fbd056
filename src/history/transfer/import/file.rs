//! What one file holds. A backup is known here, and the worker reads anything else.

use crate::history::replay::Replay;
use crate::history::transfer::worker::ImportWorker;
use crate::platform::{files, page, time};
use crate::ui::messages::history as say;
use crate::ui::{Message, settings};
use import_worker::{Content, Importer, ReadFile, Refusal, Unzip, Zipped};
use jobs::{Failure, Job};
use minesweeper::{BoardLink, ExtraMeasures};
use records::{Moment, backup};
use replays::{ImportError, Imported, ImportedFile, Played};
use web_sys::File;

pub enum Found {
    Replay(Box<Replay>),
    Board(BoardLink),
    Backup,
    Zip(Vec<Zipped>),
    Refused(Refusal),
}

/// An error is no fault of the file's, so it ends the import.
pub async fn read(worker: &ImportWorker, file: &File) -> Result<Found, Message> {
    match files::read(file, 0.0, backup::HEAD_BYTES).await.map(|head| backup::is_backup(&head)) {
        None => Ok(Found::Refused(Refusal::Unreadable)),
        Some(true) if file.size() > backup::MAX_BYTES as f64 => Ok(refused(ImportError::TooLarge)),
        Some(true) => Ok(Found::Backup),
        Some(false) => ask(worker, &ReadFile { language: language() }, file).await,
    }
}

pub async fn unzip(worker: &ImportWorker, zip: &File, index: usize) -> Result<Found, Message> {
    ask(worker, &Unzip { index, language: language() }, zip).await
}

async fn ask(
    worker: &ImportWorker,
    job: &impl Job<Importer, Answer = Result<Content, Refusal>>,
    file: &File,
) -> Result<Found, Message> {
    Ok(match worker.ask(job, Some(file)).await {
        Ok(Ok(Content::Game { file: mut read, extra })) => {
            read.played = read.played.or(Played::since_1970(file.last_modified() as i64));
            game(read, extra)
        }
        Ok(Ok(Content::Zip(zipped))) => Found::Zip(zipped),
        Ok(Err(why)) => Found::Refused(why),
        Err(Failure::Crashed | Failure::Garbled | Failure::Cancelled) => refused(ImportError::Crashed),
        Err(Failure::NotLoaded) => return Err(say::NO_READER.into()),
    })
}

fn game(file: ImportedFile, extra: Option<ExtraMeasures>) -> Found {
    match (file.entry(file.played.and_then(moment).unwrap_or_else(time::moment)), file.content) {
        (Some(entry), Imported::Replay { recording, .. }) => {
            let path = Some(file.path).filter(|path| !path.points.is_empty());
            Found::Replay(Box::new(Replay { entry, recording, path, extra }))
        }
        (_, Imported::Board(link)) => Found::Board(link),
        (None, _) => refused(ImportError::NoPlay),
    }
}

/// The player's language, which need not be one that the app speaks.
fn language() -> String {
    let chosen = settings::LANGUAGE.get();
    if chosen == settings::LANGUAGE.default {
        page::languages().into_iter().next().unwrap_or_default()
    } else {
        chosen.into()
    }
}

/// No file gives its time zone, so it is taken to be this browser's, as that was at the time.
fn moment(played: Played) -> Option<Moment> {
    let roughly = js_sys::Date::new(&(played.moment(0)?.ms as f64).into());
    played.moment(-roughly.get_timezone_offset() as i16)
}

fn refused(error: ImportError) -> Found {
    Found::Refused(Refusal::Content(error))
}
