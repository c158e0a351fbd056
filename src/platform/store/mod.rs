//! Saved games and their results. What the browser won't store is kept in
//! memory instead, so both games play on until the tab closes.

mod database;
mod results;

pub use results::{Results, add_result, results};

use super::{js, scope};
use leptos::prelude::*;
use records::{Id, Record, Shelf, Unreadable};
use std::cell::RefCell;
use wasm_bindgen_futures::JsFuture;

#[derive(Clone)]
pub struct Change {
    pub shelf: Shelf,
    pub key: String,
    /// None deletes the record.
    pub bytes: Option<Vec<u8>>,
}

impl Change {
    pub fn put<R: Record>(id: Id, record: &R) -> Self {
        Self { shelf: R::SHELF, key: id.to_string(), bytes: Some(records::encode(record)) }
    }

    pub fn delete(shelf: Shelf, id: Id) -> Self {
        Self { shelf, key: id.to_string(), bytes: None }
    }

    fn is_for(&self, shelf: Shelf, key: &str) -> bool {
        self.shelf == shelf && self.key == key
    }
}

thread_local! {
    static FAILED: ArcRwSignal<bool> = ArcRwSignal::new(false);
    /// The latest change to each record, from when it is asked for until it is stored.
    static UNSTORED: RefCell<Vec<Change>> = const { RefCell::new(Vec::new()) };
}

/// Whether anything has failed to be stored. It notifies an effect only once.
pub fn has_failed() -> bool {
    FAILED.with(|failed| failed.get())
}

pub(super) fn report_failure() {
    FAILED.with(|failed| failed.maybe_update(|failed| !std::mem::replace(failed, true)));
}

/// Makes the changes in one transaction. Reads see them at once, and for as
/// long as the tab is open, whether or not the browser stores them.
pub fn save(changes: Vec<Change>) {
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.retain(|old| !changes.iter().any(|new| new.is_for(old.shelf, &old.key)));
        unstored.extend_from_slice(&changes);
    });
    let early = database::is_open().then(|| database::write(&changes));
    scope::detach(async move {
        let written = match early {
            Some(written) => written,
            None => database::opened().await.then(|| database::write(&changes)).flatten(),
        };
        if !succeeds(written).await {
            return report_failure();
        }
        let is_stored =
            |old: &Change| changes.iter().any(|new| new.is_for(old.shelf, &old.key) && new.bytes == old.bytes);
        UNSTORED.with_borrow_mut(|unstored| unstored.retain(|old| !is_stored(old)));
    });
}

/// Makes all the changes, of any number, or none of them, and says which.
pub async fn all_or_nothing(changes: &[Change]) -> bool {
    let stored = database::opened().await && succeeds(database::write(changes)).await;
    if stored {
        UNSTORED.with_borrow_mut(|unstored| {
            unstored.retain(|old| !changes.iter().any(|new| new.is_for(old.shelf, &old.key)))
        });
        results::forget();
    }
    stored
}

async fn succeeds(written: Option<js_sys::Promise>) -> bool {
    let Some(written) = written else { return false };
    JsFuture::from(written).await.is_ok()
}

pub async fn bytes(shelf: Shelf, key: &str) -> Option<Vec<u8>> {
    let unstored = UNSTORED.with_borrow(|unstored| unstored.iter().find(|change| change.is_for(shelf, key)).cloned());
    if let Some(change) = unstored {
        return change.bytes;
    }
    database::opened().await;
    database::get(shelf, key).await
}

/// None if there is no such record.
pub async fn load<R: Record>(id: Id) -> Option<Result<R, Unreadable>> {
    Some(records::decode(&bytes(R::SHELF, &id.to_string()).await?))
}

/// Every key of a shelf, with its bytes.
pub async fn all(shelf: Shelf) -> Vec<(String, Vec<u8>)> {
    list(shelf, true).await
}

pub async fn keys(shelf: Shelf) -> Vec<String> {
    list(shelf, false).await.into_iter().map(|(key, _)| key).collect()
}

async fn list(shelf: Shelf, with_bytes: bool) -> Vec<(String, Vec<u8>)> {
    database::opened().await;
    let mut records = database::all(shelf, with_bytes).await.unwrap_or_default();
    UNSTORED.with_borrow(|unstored| {
        for change in unstored.iter().filter(|change| change.shelf == shelf) {
            records.retain(|(key, _)| *key != change.key);
            records.extend(change.bytes.clone().map(|bytes| (change.key.clone(), bytes)));
        }
    });
    records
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
