//! IndexedDB, as shelves of bytes. Any failure is None or false.

use super::Change;
use crate::platform::js;
use gloo_timers::callback::Timeout;
use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use js_sys::{Function, Promise, Uint8Array};
use records::Shelf;
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

const NAME: &str = "flip-and-flag";
const VERSION: u32 = 1;
/// Some browsers never answer. The game doesn't wait longer than this for them.
const OPEN_LIMIT_MS: u32 = 5000;

thread_local! {
    static DATABASE: RefCell<Option<Database>> = const { RefCell::new(None) };
    static OPENED: Promise = Promise::new(&mut |resolve, _| start_opening(resolve));
}

fn start_opening(resolve: Function) {
    let give_up = resolve.clone();
    crate::platform::scope::detach(async move {
        let _limit = Timeout::new(OPEN_LIMIT_MS, move || _ = give_up.call0(&JsValue::NULL));
        DATABASE.set(open().await);
        _ = resolve.call0(&JsValue::NULL);
    });
}

async fn open() -> Option<Database> {
    // The crate's own check throws where the property is there but refuses to be read.
    js::get(&js_sys::global(), "indexedDB").is_truthy().then_some(())?;
    let mut request = Factory::new().ok()?.open(NAME, Some(VERSION)).ok()?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            for shelf in Shelf::ALL {
                _ = database.create_object_store(shelf.name(), ObjectStoreParams::new());
            }
        }
    });
    let mut database = request.await.ok()?;
    // Holding on would block a later release in another tab.
    database.on_version_change(|_| DATABASE.with_borrow(|database| database.iter().for_each(Database::close)));
    Some(database)
}

/// Waits for the first attempt to open the database, and says whether it is open.
pub async fn opened() -> bool {
    if !is_open() {
        _ = JsFuture::from(OPENED.with(Promise::clone)).await;
    }
    is_open()
}

pub fn is_open() -> bool {
    DATABASE.with_borrow(Option::is_some)
}

fn reader(shelf: Shelf) -> Option<ObjectStore> {
    let transaction = DATABASE
        .with_borrow(|database| database.as_ref()?.transaction(&[shelf.name()], TransactionMode::ReadOnly).ok());
    transaction?.object_store(shelf.name()).ok()
}

/// Anything but bytes reads as no bytes, which is a damaged record.
fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

pub async fn get(shelf: Shelf, key: &str) -> Option<Vec<u8>> {
    Some(bytes(&reader(shelf)?.get(Query::Key(key.into())).ok()?.await.ok()??))
}

pub async fn count(shelf: Shelf) -> Option<u32> {
    reader(shelf)?.count(None).ok()?.await.ok()
}

/// Every key, with its bytes if `with_bytes`.
pub async fn all(shelf: Shelf, with_bytes: bool) -> Option<Vec<(String, Vec<u8>)>> {
    // One transaction, so that the keys and the values agree.
    let store = reader(shelf)?;
    let keys = store.get_all_keys(None, None).ok()?.await.ok()?;
    let values = if with_bytes { store.get_all(None, None).ok()?.await.ok()? } else { Vec::new() };
    let record = |(at, key): (usize, &JsValue)| {
        (key.as_string().unwrap_or_default(), values.get(at).map(bytes).unwrap_or_default())
    };
    Some(keys.iter().enumerate().map(record).collect())
}

/// Hands all the changes to the browser before it returns, so a closing tab
/// can't lose them. The promise says whether all were made; else none was.
pub fn write(changes: &[Change]) -> Option<Promise> {
    // Only the shelves that change, so that a save never waits behind a long read of the results.
    let is_changed = |shelf: &Shelf| changes.is_empty() || changes.iter().any(|change| change.shelf == *shelf);
    let names: Vec<_> = Shelf::ALL.into_iter().filter(is_changed).map(Shelf::name).collect();
    let transaction =
        DATABASE.with_borrow(|database| database.as_ref()?.transaction(&names, TransactionMode::ReadWrite).ok())?;
    let submitted = changes.iter().try_for_each(|change| {
        let store = transaction.object_store(change.shelf.name())?;
        let key = JsValue::from(&change.key);
        match &change.bytes {
            Some(bytes) => store.put(&Uint8Array::from(&bytes[..]), Some(&key)).map(drop),
            None => store.delete(Query::Key(key)).map(drop),
        }
    });
    // The crate's future ends at the first error, and frees a callback that the abort then calls.
    let transaction = web_sys::IdbTransaction::from(transaction);
    _ = js::call(&transaction, if submitted.is_ok() { "commit" } else { "abort" }, &[]);
    Some(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
}
