//! The recordings of ended games. One that was played on after Undo is stored as what it adds to the lost game.

use super::{Change, ReadError, StorageError};
use learning::GameSlips;
use minesweeper::{ExtraMeasures, PointerPath, Recording};
use records::{Entry, Id, Replay, Unreadable};
use std::collections::HashSet;

const DAMAGED: ReadError = ReadError::Unreadable(Unreadable::Damaged);
/// Every kind of record that an ended game may have.
const PARTS: [fn(Id) -> Change; 5] = [
    Change::delete::<Entry>,
    Change::delete::<Replay>,
    Change::delete::<PointerPath>,
    Change::delete::<ExtraMeasures>,
    Change::delete::<GameSlips>,
];

pub async fn load(id: Id) -> Result<Recording, ReadError> {
    Replay::whole(id, super::load).await?.ok_or(DAMAGED)
}

/// A game can do without its path, so an unreadable one is no error.
pub async fn load_with_path(id: Id) -> Result<(Recording, Option<PointerPath>), ReadError> {
    let recording = load(id).await?;
    match super::load(id).await {
        Err(ReadError::Storage) => Err(ReadError::Storage),
        path => Ok((recording, path.ok())),
    }
}

/// Deletes these ended games, all or none. Any other game that continues one of them is stored whole.
pub async fn delete(ids: &[Id]) -> Result<(), StorageError> {
    let (results, doomed) = (super::results().await?, HashSet::<&Id>::from_iter(ids));
    let mut changes: Vec<_> = ids.iter().flat_map(|&id| PARTS.map(|delete| delete(id))).collect();
    for entry in results.entries.iter().filter(|entry| entry.is_continued() && !doomed.contains(&entry.id)) {
        let whole = match super::load(entry.id).await {
            Ok(Replay::Continuation(base, _)) if doomed.contains(&base.id) => load(entry.id).await,
            Ok(_) => continue,
            Err(error) => Err(error),
        };
        match whole {
            Ok(recording) => changes.push(Change::put(entry.id, &recording)),
            Err(ReadError::Storage) => return Err(StorageError),
            Err(_) => {}
        }
    }
    super::all_or_nothing(changes).await
}
