//! IndexedDB, as stores of bytes. A connection that has closed is opened again.

use super::changes;
use crate::platform::{scope, time};
use gloo_timers::callback::Timeout;
use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Promise, Uint8Array};
use records::{Change, Store};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

const NAME: &str = "flip-and-flag";
/// Never raised: an upgrade would cut off the tabs of older releases. See [`records::Record::PREFIX`].
const VERSION: u32 = 1;
/// Some browsers never answer. Nothing waits longer than this for them.
const OPEN_LIMIT_MS: u32 = 8000;
/// A long write lets the page run after this many changes.
const CHANGES_AT_ONCE: usize = 500;

// web-sys marks `commit` as deprecated, which it isn't.
#[wasm_bindgen]
extern "C" {
    type Transaction;
    #[wasm_bindgen(method, catch)]
    fn commit(this: &Transaction) -> Result<(), JsValue>;
}

/// The browser's storage didn't do as it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Failure {
    /// The browser gives this site no database at all, so nothing is stored.
    Absent,
    /// There may be records, but they are out of reach.
    Failed,
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Failed
    }
}

#[derive(Default)]
struct Connection {
    database: Option<IdbDatabase>,
    /// Settles when the attempt under way ends, or has taken too long.
    opening: Option<Promise>,
    has_opened: bool,
}

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::default();
}

async fn answer(request: IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    answered.await?;
    request.result()
}

async fn answers(requests: Vec<IdbRequest>) -> Result<Vec<JsValue>, JsValue> {
    // Requests are answered in order.
    if let Some(last) = requests.last() {
        answer(last.clone()).await?;
    }
    requests.iter().map(IdbRequest::result).collect()
}

/// Has the browser open the database while the app starts. A failure shows at the first read, which tries again.
pub fn connect() {
    _ = opening();
}

/// The attempt under way, or else a new one.
fn opening() -> Result<Promise, JsValue> {
    let opening = CONNECTION.with_borrow(|connection| connection.opening.clone()).map_or_else(start_opening, Ok)?;
    CONNECTION.with_borrow_mut(|connection| connection.opening = Some(opening.clone()));
    Ok(opening)
}

fn start_opening() -> Result<Promise, JsValue> {
    let request = leptos::prelude::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let upgrading = request.clone();
    let create_stores = Closure::once_into_js(move || {
        if let Ok(database) = upgrading.result() {
            for store in Store::ALL {
                _ = database.unchecked_ref::<IdbDatabase>().create_object_store(store.name());
            }
        }
    });
    request.set_onupgradeneeded(Some(create_stores.unchecked_ref()));
    Ok(Promise::new(&mut |settle, _| scope::detach(finish_opening(request.clone().into(), settle))))
}

async fn finish_opening(request: IdbRequest, settle: Function) {
    let (give_up, started) = (settle.clone(), time::now());
    let _limit = Timeout::new(OPEN_LIMIT_MS, move || _ = give_up.call0(&JsValue::NULL));
    let database = answer(request).await.ok().map(IdbDatabase::unchecked_from_js);
    if let Some(database) = &database {
        // Holding on would block whoever wants to upgrade or delete it.
        database.set_onversionchange(Some(Closure::once_into_js(disconnect).unchecked_ref()));
    }
    let is_open = database.is_some();
    CONNECTION
        .with_borrow_mut(|old| *old = Connection { database, opening: None, has_opened: old.has_opened || is_open });
    _ = settle.call0(&JsValue::NULL);
    if is_open && time::now() - started >= OPEN_LIMIT_MS.into() {
        changes::notify();
    }
}

fn disconnect() {
    if let Some(database) = CONNECTION.with_borrow_mut(|connection| connection.database.take()) {
        database.close();
    }
}

fn begin_now(stores: &[Store], mode: IdbTransactionMode) -> Option<IdbTransaction> {
    let names: Array = stores.iter().map(|store| JsValue::from(store.name())).collect();
    let database = CONNECTION.with_borrow(|connection| connection.database.clone())?;
    database.transaction_with_str_sequence_and_mode(&names, mode).inspect_err(|_| disconnect()).ok()
}

async fn begin(stores: &[Store], mode: IdbTransactionMode) -> Result<IdbTransaction, Failure> {
    if let Some(transaction) = begin_now(stores, mode) {
        return Ok(transaction);
    }
    let has_opened = CONNECTION.with_borrow(|connection| connection.has_opened);
    let refused = if has_opened { Failure::Failed } else { Failure::Absent };
    opening().or(Err(refused))?.await?;
    begin_now(stores, mode).ok_or(Failure::Failed)
}

type Ask<'a> = &'a dyn Fn(&IdbObjectStore) -> Result<Vec<IdbRequest>, JsValue>;

/// The answers to requests made in one transaction. If the connection is lost meanwhile, it tries once more.
/// Where a site has no database there are no answers, since nothing is stored.
async fn read(store: Store, ask: Ask<'_>) -> Result<Vec<JsValue>, StorageError> {
    for _ in 0..2 {
        let transaction = match begin(&[store], IdbTransactionMode::Readonly).await {
            Err(Failure::Absent) => return Ok(Vec::new()),
            transaction => transaction.or(Err(StorageError))?,
        };
        let attempt = async { answers(ask(&transaction.object_store(store.name())?)?).await };
        match attempt.await {
            Ok(answers) => return Ok(answers),
            Err(_) => disconnect(),
        }
    }
    Err(StorageError)
}

/// Anything but bytes reads as no bytes, which is a damaged record.
fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

fn record(value: JsValue) -> Option<Vec<u8>> {
    (!value.is_undefined()).then(|| bytes(value))
}

pub async fn get(store: Store, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
    Ok(read(store, &|store| Ok(vec![store.get(&key.into())?])).await?.pop().and_then(record))
}

/// Of the records that the browser has stored.
pub async fn count(store: Store) -> Result<usize, StorageError> {
    let count = read(store, &|store| Ok(vec![store.count()?])).await?.pop();
    Ok(count.and_then(|count| count.as_f64()).unwrap_or_default() as usize)
}

pub async fn keys(store: Store) -> Result<Array, StorageError> {
    let keys = read(store, &|store| Ok(vec![store.get_all_keys()?])).await?.pop();
    Ok(keys.map(JsValue::unchecked_into).unwrap_or_default())
}

/// In order, the records whose keys start with `prefix` and come after `after`. A `limit` of 0 is none.
pub async fn list(
    store: Store,
    prefix: &str,
    after: Option<&str>,
    limit: u32,
) -> Result<Vec<(String, Vec<u8>)>, StorageError> {
    let ask = |store: &IdbObjectStore| {
        let (first, last) = (after.unwrap_or(prefix).into(), [prefix, "\u{ffff}"].concat().into());
        let range = IdbKeyRange::bound_with_lower_open(&first, &last, after.is_some())?;
        Ok(vec![
            store.get_all_keys_with_key_and_limit(&range, limit)?,
            store.get_all_with_key_and_limit(&range, limit)?,
        ])
    };
    let [keys, values] = &read(store, &ask).await?[..] else { return Ok(Vec::new()) };
    let [keys, values] = [keys, values].map(|list| list.unchecked_ref::<Array>().iter());
    Ok(keys.map(|key| key.as_string().unwrap_or_default()).zip(values.map(bytes)).collect())
}

/// Makes all the changes or none. While the database is open, a few are handed to the browser before this returns, so
/// that a closing tab can't lose them.
pub fn write<C: AsRef<[Change]>>(changes: C) -> impl Future<Output = Result<(), StorageError>> {
    let all = changes.as_ref();
    // Only the stores that change, so that a save never waits behind a long read of the results.
    let stores: Vec<_> =
        Store::ALL.into_iter().filter(|&store| all.iter().any(|change| change.store == store)).collect();
    let is_quick = all.len() <= CHANGES_AT_ONCE && all.iter().all(|change| change.join.is_none());
    let begun = if all.is_empty() { None } else { begin_now(&stores, IdbTransactionMode::Readwrite) };
    let early = begun.as_ref().filter(|_| is_quick).map(|transaction| {
        end(transaction, submit(transaction, all, Vec::new()).is_ok());
        outcome_of(transaction)
    });
    async move {
        let ended = match (early, begun) {
            (Some(ended), _) => ended,
            _ if stores.is_empty() => return Ok(()),
            (None, begun) => {
                let transaction = match begun {
                    Some(transaction) => transaction,
                    None => begin(&stores, IdbTransactionMode::Readwrite).await.or(Err(StorageError))?,
                };
                let outcome = outcome_of(&transaction);
                end(&transaction, submit_in_turn(&transaction, changes.as_ref()).await.is_ok());
                outcome
            }
        };
        ended.await.map(drop).or(Err(StorageError))
    }
}

async fn submit_in_turn(transaction: &IdbTransaction, changes: &[Change]) -> Result<(), JsValue> {
    for some in changes.chunks(CHANGES_AT_ONCE) {
        let joins = some.iter().filter(|change| change.join.is_some());
        let reads = joins.map(|change| transaction.object_store(change.store.name())?.get(&change.key.as_str().into()));
        let stored = answers(reads.collect::<Result<_, _>>()?).await?;
        answer(submit(transaction, some, stored)?).await?;
    }
    Ok(())
}

/// `stored` is the record that each join among `changes` meets. Gives the last request.
fn submit(transaction: &IdbTransaction, changes: &[Change], stored: Vec<JsValue>) -> Result<IdbRequest, JsValue> {
    let mut stored = stored.into_iter();
    changes.iter().try_fold(JsValue::NULL.unchecked_into(), |_, change| {
        let (store, key) = (transaction.object_store(change.store.name())?, JsValue::from(&change.key));
        let old = change.join.and_then(|_| stored.next()).and_then(record);
        match change.applied_to(old.as_deref()) {
            Some(bytes) => store.put_with_key(&Uint8Array::from(&bytes[..]), &key),
            None => store.delete(&key),
        }
    })
}

fn end(transaction: &IdbTransaction, commits: bool) {
    _ = if commits { transaction.unchecked_ref::<Transaction>().commit() } else { transaction.abort() };
}

fn outcome_of(transaction: &IdbTransaction) -> JsFuture {
    JsFuture::from(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
}
