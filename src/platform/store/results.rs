//! Every game's result, read once and then kept, since the end of each game compares it with them all.

use super::{Change, database};
use records::{Entry, Shelf, Unreadable};
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Results {
    /// In no order.
    pub entries: Vec<Entry>,
    /// One for each record that was set aside.
    pub unreadable: Vec<Unreadable>,
}

thread_local! {
    static KEPT: RefCell<Option<Rc<Results>>> = const { RefCell::new(None) };
}

pub async fn results() -> Rc<Results> {
    // Another tab may have added or deleted some.
    let stored = database::count(Shelf::Results).await;
    let is_current = |kept: &Rc<Results>| stored == Some((kept.entries.len() + kept.unreadable.len()) as u32);
    if let Some(kept) = KEPT.with_borrow(Clone::clone).filter(is_current) {
        return kept;
    }
    let mut results = Results::default();
    for (key, bytes) in super::all(Shelf::Results).await {
        match records::decode::<Entry>(&bytes) {
            Ok(entry) if key.parse() == Ok(entry.id) => results.entries.push(entry),
            // Under another key it could be neither opened nor deleted.
            Ok(_) => results.unreadable.push(Unreadable::Damaged),
            Err(why) => results.unreadable.push(why),
        }
    }
    let results = Rc::new(results);
    KEPT.set(Some(results.clone()));
    results
}

/// Stores a result, in one transaction with `others`.
pub fn add_result(entry: &Entry, mut others: Vec<Change>) {
    others.push(Change::put(entry.id, entry));
    super::save(others);
    KEPT.with_borrow_mut(|kept| kept.iter_mut().for_each(|kept| Rc::make_mut(kept).entries.push(entry.clone())));
}

pub(super) fn forget() {
    KEPT.set(None);
}
