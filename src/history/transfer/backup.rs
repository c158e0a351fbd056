//! From storage to a backup, and back, a piece at a time: a backup may be far larger than the page's memory.

use crate::history::job::Job;
use crate::history::transfer::import::refusal;
use crate::platform::files::{self, Download};
use crate::platform::local;
use crate::storage::{self, Change, Scan};
use crate::ui::Message;
use crate::ui::messages::history as say;
use records::backup::{Reader, Stored, Writer};
use records::{Record, SavedCards, Store};
use std::collections::HashSet;
use web_sys::File;

const PIECE_BYTES: usize = 1 << 20;

pub async fn backup(job: &Job) -> Result<Download, Message> {
    let (mut writer, download) = (Writer::default(), Download::default());
    for (name, value) in local::all() {
        writer.push(&Stored { shelf: None, key: name, bytes: value.into_bytes() }).or(Err(say::TOO_MUCH))?;
    }
    // Each game has a result and a replay, and the rest is little.
    let (expected, mut done) = (2 * storage::count(Store::Results).await.or(Err(say::NOT_EXPORTED))?, 0);
    // Saves come first, so a game that another tab ends meanwhile is in the backup one way or the other.
    for store in Store::ALL {
        let mut scan = Scan::new(store, "");
        while let Some(records) = scan.next_batch().await.or(Err(say::NOT_EXPORTED))? {
            done += records.len();
            for (key, bytes) in records {
                writer.push(&Stored { shelf: Some(store), key, bytes }).or(Err(say::TOO_MUCH))?;
            }
            download.push(writer.take().as_bytes()).ok_or(say::NO_ROOM)?;
            job.report(done as f64 / expected.max(1) as f64)?;
        }
    }
    download.push(writer.finish().as_bytes()).ok_or(say::NO_ROOM)?;
    Ok(download)
}

/// Adds what is missing here, all of it or none, and says what that was.
pub async fn merge(file: &File, job: &Job) -> Result<Message, Message> {
    let mut staged = Vec::new();
    let merged = try_merge(file, job, &mut staged).await;
    if merged.is_err() {
        let undo = staged.into_iter().map(|key| Change { store: Store::Replays, key, bytes: None, join: None });
        _ = storage::all_or_nothing(undo.collect()).await;
    }
    merged
}

/// Replays are nearly all of a backup, and nothing shows one until its result is there. So they are stored as they
/// are read, with their keys in `staged`, and everything else in one transaction at the end.
async fn try_merge(file: &File, job: &Job, staged: &mut Vec<String>) -> Result<Message, Message> {
    let mut here = Vec::new();
    for store in Store::ALL {
        here.push(HashSet::<String>::from_iter(storage::keys(store).await.or(Err(say::NOT_READ))?));
    }
    let is_save = |store, key: &str| store == Store::Saves || key.starts_with(SavedCards::PREFIX);
    let has = |store: Store, key: &str| here[store as usize].contains(key);
    let has_ended = |key: &str| key.strip_prefix(SavedCards::PREFIX).is_some_and(|id| has(Store::Results, id));

    let (mut reader, mut start) = (Reader::default(), 0.0);
    let (mut rest, mut settings) = (Vec::new(), Vec::new());
    while start < file.size() {
        let piece = files::read(file, start, PIECE_BYTES).await.ok_or(say::UNREADABLE_FILE)?;
        let mut replays = Vec::new();
        for item in reader.push(&piece).map_err(refusal::of_backup)? {
            match item.shelf {
                Some(store) if item.is_missing(has) && !has_ended(&item.key) => {
                    let list =
                        if store == Store::Replays && !is_save(store, &item.key) { &mut replays } else { &mut rest };
                    list.push(Change { store, key: item.key, bytes: Some(item.bytes), join: None });
                }
                None if local::get(&item.key).is_none() => settings.push(item),
                _ => {}
            }
        }
        staged.extend(replays.iter().map(|change| change.key.clone()));
        storage::all_or_nothing(replays).await.or(Err(say::NO_ROOM))?;
        start += PIECE_BYTES as f64;
        job.report(start / file.size())?;
    }
    reader.finish().map_err(refusal::of_backup)?;
    if rest.is_empty() && settings.is_empty() && staged.is_empty() {
        return Ok(say::NOTHING_NEW.into());
    }
    let games = rest.iter().filter(|change| change.store == Store::Results).count();
    let saves = rest.iter().filter(|change| is_save(change.store, &change.key)).count();
    job.pass_point_of_no_return();
    storage::all_or_nothing(rest).await.or(Err(say::NO_ROOM))?;
    for setting in settings {
        local::set(&setting.key, str::from_utf8(&setting.bytes).unwrap_or_default());
    }
    Ok(say::merged(games, saves))
}
