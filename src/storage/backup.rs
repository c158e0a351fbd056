//! From storage to a backup, and back, a piece at a time: a backup may be far larger than the page's memory.

use super::access::{all_or_nothing, bytes, keys};
use super::database::{StorageError, count};
use super::scan::Scan;
use super::{changes, keeping, saves, unstored};
use crate::platform::files::{self, Download};
use crate::platform::local;
use futures::future::join;
use merging::{Device, Index, KINDS, Merge, Report};
use records::backup::{BackupError, Reader, Stored, Writer};
use records::{Change, Id, Settings, Store};
use session::Claim;
use web_sys::File;

const PIECE_BYTES: usize = 1 << 20;
/// How much of an import's progress is the first reading, which only checks the file.
const CHECKING: f64 = 0.25;

/// Why a backup wasn't made, or wasn't imported to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    CannotRead,
    CannotWrite,
    UnreadableFile,
    Refused(BackupError),
}

impl From<StorageError> for Stop {
    fn from(_: StorageError) -> Self {
        Self::CannotRead
    }
}

/// Hears the share that is done, and may stop the work.
pub type OnProgress<'a> = &'a dyn Fn(f64) -> Result<(), Stop>;

pub async fn export(on_progress: OnProgress<'_>) -> Result<Download, Stop> {
    KINDS.iter().for_each(|kind| unstored::recover(kind.store, kind.prefix, kind.join));
    let (mut writer, download) = (Writer::default(), Download::default());
    for (name, value) in local::all().into_iter().filter(|(name, _)| !keeping::is_of_this_device(name)) {
        writer.push(&Stored { store: None, key: name, bytes: value.into_bytes() }).map_err(Stop::Refused)?;
    }
    // Each game has a result and a replay, and the rest is little.
    let (expected, mut done) = (2 * count(Store::Results).await?, 0);
    // Saves come first, so a game that another tab ends meanwhile is in the backup one way or the other.
    for store in Store::ALL {
        let mut scan = Scan::new(store, "");
        while let Some(records) = scan.next_batch().await? {
            done += records.len();
            for (key, bytes) in records {
                writer.push(&Stored { store: Some(store), key, bytes }).map_err(Stop::Refused)?;
            }
            download.push(writer.take().as_bytes()).ok_or(Stop::CannotWrite)?;
            on_progress(done as f64 / expected.max(1) as f64)?;
        }
    }
    download.push(writer.finish().as_bytes()).ok_or(Stop::CannotWrite)?;
    Ok(download)
}

/// Joins a backup with what is here. What was added before a stop stays. There is no stopping after `on_progress(1.0)`.
pub async fn import(file: &File, on_progress: OnProgress<'_>) -> (Report, Result<(), Stop>) {
    let begin = async {
        let mut index = Index::default();
        let add = async |items: Vec<_>, share: f64| {
            items.into_iter().for_each(|item| index.add(item));
            on_progress(share * CHECKING)
        };
        read(file, add).await?;
        Merge::begin(&Browser, index).await
    };
    let mut merge = match begin.await {
        Ok(merge) => merge,
        Err(stop) => return (Report::default(), Err(stop)),
    };
    let add = async {
        let take = async |items, share: f64| {
            on_progress(CHECKING + share * (0.99 - CHECKING))?;
            merge.take(items).await
        };
        read(file, take).await?;
        on_progress(1.0)?;
        merge.finish().await
    };
    let outcome = add.await;
    if merge.report().has_changed {
        changes::tell_other_tabs();
        changes::notify();
        keeping::note_import();
    }
    (merge.report(), outcome)
}

/// Gives `visit` the items of each piece, and the share of the file that has been read.
async fn read(file: &File, mut visit: impl AsyncFnMut(Vec<Stored>, f64) -> Result<(), Stop>) -> Result<(), Stop> {
    let (mut reader, mut start, size) = (Reader::default(), 0.0, file.size());
    let mut items_from = async |start| {
        let piece = files::read(file, start, PIECE_BYTES).await.ok_or(Stop::UnreadableFile)?;
        reader.push(&piece).map_err(Stop::Refused)
    };
    let mut items = items_from(start).await?;
    while start < size {
        start += PIECE_BYTES as f64;
        // The next piece, which is empty at the end, is read while the browser stores this one.
        let (visited, next) = join(visit(items, (start / size).min(1.0)), items_from(start)).await;
        items = visited.and(next)?;
    }
    reader.finish().map_err(Stop::Refused)
}

struct Browser;

impl Device for Browser {
    type Error = Stop;

    async fn keys(&self, store: Store) -> Result<Vec<String>, Stop> {
        Ok(keys(store).await?)
    }

    async fn get(&self, store: Store, key: &str) -> Result<Option<Vec<u8>>, Stop> {
        Ok(bytes(store, key).await?)
    }

    async fn scan(
        &self,
        store: Store,
        prefix: &'static str,
        mut visit: impl FnMut(String, Vec<u8>),
    ) -> Result<(), Stop> {
        let mut scan = Scan::new(store, prefix);
        while let Some(records) = scan.next_batch().await? {
            records.into_iter().for_each(|(key, bytes)| visit(key, bytes));
        }
        Ok(())
    }

    async fn write(&self, changes: Vec<Change>, in_progress: &[Id]) -> Result<(), Stop> {
        // A tab that has one of them open must read it again before it plays on.
        let mut locks = Vec::new();
        for &id in in_progress {
            locks.push(saves::lock(id, Claim::Steal, Box::new(|| {})).await);
        }
        all_or_nothing(changes).await.or(Err(Stop::CannotWrite))
    }

    fn settings(&self) -> Settings {
        local::all()
    }

    fn set(&self, name: &str, value: &str) {
        local::set(name, value);
    }
}
