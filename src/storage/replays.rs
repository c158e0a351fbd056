//! The recordings of ended games. One that was played on after Undo is stored as what it adds to the lost game.

use super::{Change, ReadError, StorageError};
use learning::GameSlips;
use minesweeper::{ExtraMeasures, PointerPath, Recording};
use records::{Entry, Id, Origin, Replay, Unreadable};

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

/// What deletes these ended games. Any of `kept` that continues one of them is stored whole.
pub async fn deletion(ids: &[Id], kept: &[Entry]) -> Result<Vec<Change>, StorageError> {
    let mut changes: Vec<_> = ids.iter().flat_map(|&id| PARTS.map(|delete| delete(id))).collect();
    for entry in
        kept.iter().filter(|entry| entry.mine_result().is_some_and(|result| result.origin == Origin::Continued))
    {
        let whole = match super::load(entry.id).await {
            Ok(Replay::Continuation(base, _)) if ids.contains(&base.id) => load(entry.id).await,
            Ok(_) => continue,
            Err(error) => Err(error),
        };
        match whole {
            Ok(recording) => changes.push(Change::put(entry.id, &recording)),
            Err(ReadError::Storage) => return Err(StorageError),
            Err(_) => {}
        }
    }
    Ok(changes)
}
