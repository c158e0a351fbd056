//! Saved games and their results. A read that fails is an error, never an empty answer.

mod changes;
mod database;
pub mod own_names;
pub mod replays;
mod results;
pub mod saves;
mod scan;
mod unstored;

pub use changes::{follow_other_tabs, track_changes};
pub use results::{Results, add_result, results};
pub use scan::Scan;
pub use unstored::{Health, health, save};

use crate::platform::js;
use database::Failure;
use records::{Id, Record, Store, Unreadable};

#[derive(Clone, PartialEq)]
pub struct Change {
    pub store: Store,
    pub key: String,
    /// None deletes the record.
    pub bytes: Option<Vec<u8>>,
}

impl Change {
    pub fn put<R: Record>(id: Id, record: &R) -> Self {
        Self { store: R::STORE, key: R::key(id), bytes: Some(records::encode(record)) }
    }

    pub fn delete<R: Record>(id: Id) -> Self {
        Self { store: R::STORE, key: R::key(id), bytes: None }
    }
}

/// The browser's storage didn't do as it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// Why one record can't be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Storage,
    Missing,
    Unreadable(Unreadable),
}

impl From<StorageError> for ReadError {
    fn from(_: StorageError) -> Self {
        Self::Storage
    }
}

/// Where a site has no database, nothing is the true answer.
fn or_nothing<T: Default>(read: Result<T, Failure>) -> Result<T, StorageError> {
    read.or_else(|failure| if failure == Failure::Absent { Ok(T::default()) } else { Err(StorageError) })
}

/// Makes all the changes, of any number, or none of them.
pub async fn all_or_nothing(changes: Vec<Change>) -> Result<(), StorageError> {
    let is_waiting = |change: &&Change| unstored::of(change.store, &change.key).iter().any(|old| old.key == change.key);
    let replaced: Vec<_> = changes.iter().filter(is_waiting).cloned().collect();
    let changes_results = changes.iter().any(|change| change.store == Store::Results);
    database::write(changes).await.or(Err(StorageError))?;
    unstored::forget(&replaced);
    if changes_results {
        results::forget();
        changes::tell_other_tabs();
    }
    Ok(())
}

pub async fn bytes(store: Store, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
    match unstored::of(store, key).into_iter().find(|change| change.key == key) {
        Some(change) => Ok(change.bytes),
        None => or_nothing(database::get(store, key).await),
    }
}

pub async fn load<R: Record>(id: Id) -> Result<R, ReadError> {
    records::decode(&bytes(R::STORE, &R::key(id)).await?.ok_or(ReadError::Missing)?).map_err(ReadError::Unreadable)
}

/// Every record of one kind.
pub struct Listed<R> {
    /// In no order.
    pub records: Vec<(Id, R)>,
    /// One for each record that was set aside.
    pub unreadable: Vec<Unreadable>,
}

/// The kind must have a prefix, or a store to itself.
pub async fn list<R: Record>() -> Result<Listed<R>, StorageError> {
    let mut listed = Listed { records: Vec::new(), unreadable: Vec::new() };
    let mut scan = Scan::new(R::STORE, R::PREFIX);
    while let Some(batch) = scan.next_batch().await? {
        for (key, bytes) in batch {
            let id = key[R::PREFIX.len()..].parse().or(Err(Unreadable::Damaged));
            match id.and_then(|id| Ok((id, records::decode(&bytes)?))) {
                Ok(record) => listed.records.push(record),
                Err(why) => listed.unreadable.push(why),
            }
        }
    }
    Ok(listed)
}

/// Of the records that the browser has stored.
pub async fn count(store: Store) -> Result<usize, StorageError> {
    or_nothing(database::count(store).await)
}

pub async fn keys(store: Store) -> Result<Vec<String>, StorageError> {
    let keys = or_nothing(database::keys(store).await)?;
    let mut records = keys.iter().map(|key| (key.as_string().unwrap_or_default(), Vec::new())).collect();
    unstored::lay_over(&mut records, store, "");
    Ok(records.into_iter().map(|(key, _)| key).collect())
}

/// Whether the browser has promised not to clear the site's data by itself.
pub async fn is_kept() -> bool {
    ask_storage("persisted").await
}

/// Asks for that promise, and says whether it was given.
pub async fn ask_to_keep() -> bool {
    ask_storage("persist").await
}

async fn ask_storage(method: &str) -> bool {
    js::settled(js::call(&js::from_navigator("storage"), method, &[])).await.is_ok_and(|answer| answer.is_truthy())
}
