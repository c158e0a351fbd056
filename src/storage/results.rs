//! Every game's result, read once and then kept, since the end of each game compares it with them all.

use super::access::ReadError;
use super::database::{self, StorageError};
use super::scan::Scan;
use super::{changes, progress, unstored};
use futures::lock::Mutex;
use records::{Change, ClaimedNames, Daily, Entry, Id, Progress, Store, Tries, Unreadable};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Results {
    /// In no order. Of a date's Minesweeper games, only the first try has the origin `Daily`.
    pub entries: Vec<Entry>,
    /// One for each record that was set aside.
    pub unreadable: Vec<Unreadable>,
    pub tries: Tries,
    stamp: Stamp,
}

impl Results {
    /// The try that was begun first, which may not have ended.
    pub fn first_try(&self, daily: Daily) -> Option<Id> {
        self.tries.first(daily, &self.entries)
    }
}

/// The same stamp means the same results: the same keys, and none changed in place.
#[derive(Clone, Copy, Default, PartialEq)]
struct Stamp {
    rewrites: u32,
    count: usize,
    sum: u64,
}

impl Stamp {
    fn with(self, key: &str) -> Self {
        Self { count: self.count + 1, sum: self.sum.wrapping_add(key.parse().map_or(0, |Id(bits)| bits)), ..self }
    }
}

thread_local! {
    static KEPT: RefCell<Option<Rc<Results>>> = const { RefCell::new(None) };
    /// The [`changes::count`] and [`changes::rewrites`] when `recent_results` last read them.
    static READ_AT: Cell<Option<[u32; 2]>> = const { Cell::new(None) };
    /// Readers take turns, since side by side each would read and hold every result.
    static TURN: Rc<Mutex<()>> = Rc::default();
}

/// The same as [`results`], but storage is asked only if this tab has heard of a change.
pub async fn recent_results() -> Result<Rc<Results>, StorageError> {
    let now = Some([changes::count(), changes::rewrites()]);
    match KEPT.with_borrow(Clone::clone).filter(|_| READ_AT.get() == now) {
        Some(kept) => Ok(kept),
        None => results().await.inspect(|_| READ_AT.set(now)),
    }
}

pub async fn results() -> Result<Rc<Results>, StorageError> {
    let turn = TURN.with(Rc::clone);
    let _turn = turn.lock().await;
    let stamp = Stamp { rewrites: changes::rewrites(), ..Stamp::default() };
    let mut unreadable = Vec::new();
    let (tries, names) = (read::<Tries>(&mut unreadable).await, read::<ClaimedNames>(&mut unreadable).await);
    let tries = names.and(tries)?;
    if KEPT.with_borrow(|kept| kept.as_ref().is_some_and(|kept| kept.stamp.rewrites == stamp.rewrites)) {
        // Another tab may have added or deleted some. As one string, the keys are far quicker to take over.
        let keys = String::from(database::keys(Store::Results).await?.join(" "));
        let stamp = keys.split_terminator(' ').fold(stamp, Stamp::with);
        if let Some(mut kept) = KEPT.take().filter(|kept| kept.stamp == stamp) {
            if kept.tries != tries {
                let kept = Rc::make_mut(&mut kept);
                tries.mark_later(&mut kept.entries);
                kept.tries = tries;
            }
            KEPT.set(Some(kept.clone()));
            return Ok(kept);
        }
    }
    KEPT.set(None);
    // In batches, since the browser takes about 1 KB to hand over each record.
    let mut results = Results { entries: Vec::new(), unreadable, tries, stamp };
    let mut scan = Scan::new(Store::Results, "");
    while let Some(records) = scan.next_batch().await? {
        for (key, bytes) in records {
            results.stamp = results.stamp.with(&key);
            match records::decode::<Entry>(&bytes) {
                Ok(entry) if key.parse() == Ok(entry.id) => results.entries.push(entry),
                // Under another key it could be neither opened nor deleted.
                Ok(_) => results.unreadable.push(Unreadable::Damaged),
                Err(why) => results.unreadable.push(why),
            }
        }
    }
    results.tries.mark_later(&mut results.entries);
    let results = Rc::new(results);
    KEPT.set(Some(results.clone()));
    Ok(results)
}

/// A record that says how the results count.
async fn read<P: Progress>(unreadable: &mut Vec<Unreadable>) -> Result<P, StorageError> {
    match progress::load().await {
        Err(ReadError::Unreadable(why)) => {
            unreadable.push(why);
            Ok(P::default())
        }
        read => read.or(Err(StorageError)),
    }
}

/// Stores a result, in one transaction with `others`.
pub fn add_result(entry: &Entry, mut others: Vec<Change>) {
    others.push(Change::put(entry.id, entry));
    unstored::save(others);
    KEPT.with_borrow_mut(|kept| match kept.as_mut().filter(|_| entry.daily().is_none()).map(Rc::make_mut) {
        Some(kept) => {
            kept.entries.push(entry.clone());
            kept.stamp = kept.stamp.with(&entry.id.to_string());
        }
        // A daily may not be the first try that it passes for.
        None => *kept = None,
    });
}
