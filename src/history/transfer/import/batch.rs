//! Many files at once. A bad one stops nothing, and what is stored before a stop stays.

use super::file::{self, Found};
use crate::history::job::Job;
use crate::history::known::{KnownGames, Novelty};
use crate::history::replay::Replay;
use crate::history::summary::{Note, Remark, Summary};
use crate::history::transfer::worker::ImportWorker;
use crate::history::transfer::{backup, refusal};
use crate::platform::files::folders::Chosen;
use crate::platform::scope;
use crate::storage::{self, Change};
use crate::ui::Message;
use crate::ui::messages::history as say;
use import_worker::{MAX_FILES, MAX_TOTAL_BYTES, Refusal, Zipped, is_hidden};
use replays::MAX_BYTES;
use std::ops::Range;
use web_sys::File;

/// Enough to make a transaction worth its cost, and few enough to hand over within a frame or two.
const CHANGES_AT_ONCE: usize = 200;
/// The browser asks the disk for a file's size, and blocks the page meanwhile.
const SIZES_AT_ONCE: usize = 50;

pub async fn of_files(mut files: Vec<Chosen>, worker: &ImportWorker, job: &Job) -> Result<Summary, Message> {
    if files.len() > MAX_FILES {
        return Err(refusal::of_file(Refusal::TooManyFiles));
    }
    files.retain(|chosen| !is_hidden(&chosen.path));
    // The first copy of a game gives its date, so the order mustn't depend on how the folder was chosen.
    files.sort_by(|one, other| one.path.cmp(&other.path));
    if total_bytes(&files).await > MAX_TOTAL_BYTES {
        return Err(refusal::of_file(Refusal::TooManyBytes));
    }
    Batch::run(worker, job, async |batch| batch.files(&files).await).await
}

async fn total_bytes(files: &[Chosen]) -> u64 {
    let mut total = 0;
    for (nth, file) in files.iter().filter_map(|chosen| chosen.file.as_ref()).enumerate() {
        if nth % SIZES_AT_ONCE == SIZES_AT_ONCE - 1 {
            scope::sleep(0).await;
        }
        // A larger file is refused, or is a zip or a backup with a limit of its own.
        total += Some(file.size() as u64).filter(|&size| size <= MAX_BYTES as u64).unwrap_or(0);
    }
    total
}

pub async fn of_zip(
    path: &str,
    zip: &File,
    zipped: Vec<Zipped>,
    worker: &ImportWorker,
    job: &Job,
) -> Result<Summary, Message> {
    Batch::run(worker, job, async |batch| batch.zip(path, zip, &zipped, 0.0..1.0).await).await
}

struct Batch<'a> {
    worker: &'a ImportWorker,
    job: &'a Job,
    summary: Summary,
    known: KnownGames,
    unstored: Vec<Change>,
    /// How many games those add, and how many they correct.
    unstored_games: (usize, usize),
}

impl<'a> Batch<'a> {
    async fn run(
        worker: &'a ImportWorker,
        job: &'a Job,
        work: impl AsyncFnOnce(&mut Self) -> Result<(), Message>,
    ) -> Result<Summary, Message> {
        let (summary, known) = (Summary::default(), KnownGames::load().await?);
        let mut batch = Self { worker, job, summary, known, unstored: Vec::new(), unstored_games: (0, 0) };
        let stop = work(&mut batch).await.and(batch.store().await).err();
        match stop {
            None if batch.summary == Summary::default() => Err(say::NO_FILES.into()),
            Some(why) if batch.summary == Summary::default() => Err(why),
            Some(_) if job.is_cancelled() => Ok(Summary { stop: Some(say::CANCELLED_MIDWAY.into()), ..batch.summary }),
            stop => Ok(Summary { stop, ..batch.summary }),
        }
    }

    async fn files(&mut self, files: &[Chosen]) -> Result<(), Message> {
        let share = |done: usize| done as f64 / files.len() as f64;
        for (nth, Chosen { path, file }) in files.iter().enumerate() {
            self.job.report(share(nth))?;
            let Some(file) = file else {
                self.take(path, Found::Refused(Refusal::Unreadable)).await?;
                continue;
            };
            match file::read(self.worker, file).await? {
                Found::Zip(zipped) => self.zip(path, file, &zipped, share(nth)..share(nth + 1)).await?,
                Found::Backup => self.backup(path, file).await?,
                found => self.take(path, found).await?,
            }
        }
        Ok(())
    }

    /// `shares` is the part of the progress bar that the zip takes.
    async fn zip(&mut self, path: &str, zip: &File, zipped: &[Zipped], shares: Range<f64>) -> Result<(), Message> {
        for (nth, inner) in zipped.iter().enumerate() {
            self.job.report(shares.start + (shares.end - shares.start) * nth as f64 / zipped.len() as f64)?;
            let found = file::unzip(self.worker, zip, inner.index).await?;
            self.take(&format!("{path}/{}", inner.path), found).await?;
        }
        Ok(())
    }

    async fn backup(&mut self, path: &str, file: &File) -> Result<(), Message> {
        self.store().await?;
        let remark = match backup::merge(file, self.job).await {
            Ok(news) => {
                self.known = KnownGames::load().await?;
                Remark::Merged(news)
            }
            Err(why) if self.job.is_cancelled() => return Err(why),
            Err(why) => Remark::Refused(why),
        };
        self.summary.notes.push(Note { path: path.into(), remark });
        Ok(())
    }

    async fn take(&mut self, path: &str, found: Found) -> Result<(), Message> {
        let remark = match found {
            Found::Replay(replay) => return self.add(&replay).await,
            Found::Board(link) => Remark::Board(link),
            Found::Backup | Found::Zip(_) => Remark::Refused(refusal::of_file(Refusal::Nested)),
            Found::Refused(why) => Remark::Refused(refusal::of_file(why)),
        };
        self.summary.notes.push(Note { path: path.into(), remark });
        Ok(())
    }

    async fn add(&mut self, replay: &Replay) -> Result<(), Message> {
        match self.known.meet(replay).await? {
            Novelty::New => {
                self.unstored.extend(replay.changes_but_result());
                self.unstored.push(Change::put(replay.entry.id, &replay.entry));
                self.unstored_games.0 += 1;
            }
            Novelty::Known(_) => self.summary.known += 1,
            Novelty::Corrected(entry) => {
                self.unstored.push(Change::put(entry.id, &*entry));
                self.unstored_games.1 += 1;
                self.summary.known += 1;
            }
        }
        if self.unstored.len() >= CHANGES_AT_ONCE {
            self.store().await?;
        }
        Ok(())
    }

    async fn store(&mut self) -> Result<(), Message> {
        let (added, corrected) = std::mem::take(&mut self.unstored_games);
        storage::all_or_nothing(std::mem::take(&mut self.unstored)).await.or(Err(say::NO_ROOM))?;
        self.summary.added += added;
        self.summary.corrected += corrected;
        Ok(())
    }
}
