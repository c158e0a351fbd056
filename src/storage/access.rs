//! Reading and writing records of any kind. A read sees the changes that this tab hasn't stored yet.

use super::database::{self, StorageError};
use super::scan::Scan;
use super::{changes, unstored};
use records::{Change, Id, Record, Store, Unreadable};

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

/// Makes all the changes, of any number, or none of them.
pub async fn all_or_nothing(changes: Vec<Change>) -> Result<(), StorageError> {
    database::write(&changes).await?;
    unstored::forget(&changes);
    if changes.iter().any(|change| change.store == Store::Results) {
        changes::results_rewritten();
    }
    Ok(())
}

/// Joins `record` with its stored copy in one transaction, as [`save`](unstored::save) stores it.
pub fn join<R: Record>(id: Id, record: &R) {
    unstored::save(vec![Change::join(id, record)]);
}

pub async fn bytes(store: Store, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
    match unstored::of(store, key).into_iter().find(|change| change.key == key) {
        Some(Change { bytes, join: None, .. }) => Ok(bytes),
        waiting => {
            let stored = database::get(store, key).await?;
            Ok(waiting.and_then(|change| change.applied_to(stored.as_deref())).or(stored))
        }
    }
}

fn recover<R: Record>() {
    if let Some(join) = R::JOIN {
        unstored::recover(R::STORE, R::PREFIX, join);
    }
}

pub async fn load<R: Record>(id: Id) -> Result<R, ReadError> {
    recover::<R>();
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
    recover::<R>();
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

pub async fn keys(store: Store) -> Result<Vec<String>, StorageError> {
    let keys = database::keys(store).await?;
    let mut keys: Vec<_> = keys.iter().map(|key| key.as_string().unwrap_or_default()).collect();
    for change in unstored::of(store, "") {
        keys.retain(|key| *key != change.key);
        keys.extend(change.bytes.map(|_| change.key));
    }
    Ok(keys)
}
