//! Every game's result, read once and then kept, since the end of each game compares it with them all.

use super::{Change, Scan, StorageError, database, or_nothing};
use records::{Entry, Id, Store, Unreadable};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Results {
    /// In no order.
    pub entries: Vec<Entry>,
    /// One for each record that was set aside.
    pub unreadable: Vec<Unreadable>,
    keys: KeySum,
}

/// Tells one set of keys from another. A result never changes, so the same keys mean the same results.
#[derive(Clone, Copy, Default, PartialEq)]
struct KeySum {
    count: usize,
    sum: u64,
}

impl KeySum {
    fn with(self, key: &str) -> Self {
        Self { count: self.count + 1, sum: self.sum.wrapping_add(key.parse().map_or(0, |Id(bits)| bits)) }
    }
}

thread_local! {
    static KEPT: RefCell<Option<Rc<Results>>> = const { RefCell::new(None) };
}

pub async fn results() -> Result<Rc<Results>, StorageError> {
    if KEPT.with_borrow(Option::is_some) {
        // Another tab may have added or deleted some. As one string, the keys are far quicker to take over.
        let keys = String::from(or_nothing(database::keys(Store::Results).await)?.join(" "));
        let stored = keys.split_terminator(' ').fold(KeySum::default(), KeySum::with);
        if let Some(kept) = KEPT.with_borrow(Clone::clone).filter(|kept| kept.keys == stored) {
            return Ok(kept);
        }
    }
    // In batches, since the browser takes about 1 KB to hand over each record.
    let (mut results, mut scan) = (Results::default(), Scan::new(Store::Results, ""));
    while let Some(records) = scan.next_batch().await? {
        for (key, bytes) in records {
            results.keys = results.keys.with(&key);
            match records::decode::<Entry>(&bytes) {
                Ok(entry) if key.parse() == Ok(entry.id) => results.entries.push(entry),
                // Under another key it could be neither opened nor deleted.
                Ok(_) => results.unreadable.push(Unreadable::Damaged),
                Err(why) => results.unreadable.push(why),
            }
        }
    }
    let results = Rc::new(results);
    KEPT.set(Some(results.clone()));
    Ok(results)
}

/// Stores a result, in one transaction with `others`.
pub fn add_result(entry: &Entry, mut others: Vec<Change>) {
    others.push(Change::put(entry.id, entry));
    super::save(others);
    KEPT.with_borrow_mut(|kept| {
        if let Some(kept) = kept.as_mut().map(Rc::make_mut) {
            kept.entries.push(entry.clone());
            kept.keys = kept.keys.with(&entry.id.to_string());
        }
    });
}

pub(super) fn forget() {
    KEPT.set(None);
}
