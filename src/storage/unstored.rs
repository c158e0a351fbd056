//! Changes from when they are asked for until they are stored. What the browser refuses stays here, so that both
//! games play on, and is offered to it again.

use super::{changes, database, journal, keeping};
use crate::platform::{scope, subscription};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use records::{Change, JoinBytes, Store};
use std::cell::{Cell, RefCell};

const RETRY_MS: u32 = 5000;

/// What the player should know about storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Health {
    #[default]
    Fine,
    CannotWrite,
    CannotRead,
}

struct Unstored {
    change: Change,
    has_failed: bool,
}

thread_local! {
    /// The latest change to each record.
    static UNSTORED: RefCell<Vec<Unstored>> = const { RefCell::new(Vec::new()) };
    static RETRY: Cell<Option<Timeout>> = const { Cell::new(None) };
    static HEALTH: (Cell<Health>, ArcTrigger) = Default::default();
}

/// Reading it in an effect follows it.
pub fn health() -> Health {
    HEALTH.with(|(health, changed)| {
        subscription::follow(changed);
        health.get()
    })
}

fn set_health(new: Health) {
    HEALTH.with(|(health, changed)| {
        if health.replace(new) != new {
            changed.notify();
        }
    });
}

fn has_failures() -> bool {
    UNSTORED.with_borrow(|unstored| unstored.iter().any(|old| old.has_failed))
}

/// Says whether the games in progress could be listed.
pub(super) fn report_read(is_read: bool) {
    let writes = if has_failures() { Health::CannotWrite } else { Health::Fine };
    set_health(if is_read { writes } else { Health::CannotRead });
}

/// Makes the changes in one transaction. Reads see them at once, and for as long as the tab is open, whether or not
/// the browser stores them.
pub fn save(mut changes: Vec<Change>) {
    UNSTORED.with_borrow_mut(|unstored| {
        for change in &mut changes {
            if let Some(at) = unstored.iter().position(|old| old.change.is_to(change.store, &change.key)) {
                let old = unstored.swap_remove(at).change;
                (change.bytes, change.join) = (change.applied_to(old.bytes.as_deref()), change.join.and(old.join));
            }
            if change.join.is_some() {
                journal::add(change);
            }
        }
    });
    let waiting = changes.iter().map(|change| Unstored { change: change.clone(), has_failed: false });
    UNSTORED.with_borrow_mut(|unstored| unstored.extend(waiting));
    write(changes);
}

/// Makes the joins of one kind that a closed page left undone.
pub(super) fn recover(store: Store, prefix: &str, join: JoinBytes) {
    for (key, bytes) in journal::list(prefix) {
        if of(store, &key).is_empty() {
            save(vec![Change { store, key, bytes: Some(bytes), join: Some(join) }]);
        }
    }
}

fn write(changes: Vec<Change>) {
    let written = database::write(changes.clone());
    scope::detach(async move {
        let is_stored = written.await.is_ok();
        let was_offered =
            |old: &Change| changes.iter().any(|change| change.is_to(old.store, &old.key) && change.bytes == old.bytes);
        UNSTORED.with_borrow_mut(|unstored| {
            unstored.iter_mut().for_each(|old| old.has_failed |= !is_stored && was_offered(&old.change));
            unstored.retain(|old| !(is_stored && was_offered(&old.change)));
        });
        changes.iter().filter(|change| is_stored && change.join.is_some()).for_each(journal::remove);
        if is_stored && changes.iter().any(|change| change.store == Store::Results || change.join.is_some()) {
            changes::tell_other_tabs();
            keeping::note_gain();
        }
        if has_failures() {
            if untrack(health) == Health::Fine {
                set_health(Health::CannotWrite);
            }
            RETRY.set(RETRY.take().or_else(|| Some(Timeout::new(RETRY_MS, try_again))));
        } else if is_stored {
            set_health(Health::Fine);
        }
    });
}

/// All in one transaction, so that a result is never stored without its replay.
pub(super) fn try_again() {
    RETRY.set(None);
    if has_failures() {
        write(UNSTORED.with_borrow(|unstored| unstored.iter().map(|old| old.change.clone()).collect()));
    }
}

/// Drops whatever was waiting for the records that `changes` have replaced.
pub(super) fn forget(changes: &[Change]) {
    let is_replaced = |old: &Change| changes.iter().any(|new| new.join.is_none() && new.is_to(old.store, &old.key));
    UNSTORED.with_borrow_mut(|unstored| unstored.retain(|old| !is_replaced(&old.change)));
}

/// The changes to the keys that start with `prefix`.
pub(super) fn of(store: Store, prefix: &str) -> Vec<Change> {
    let applies = |change: &&Change| change.store == store && change.key.starts_with(prefix);
    UNSTORED.with_borrow(|unstored| unstored.iter().map(|old| &old.change).filter(applies).cloned().collect())
}

/// Makes a list of stored records what it will be once the changes under `prefix` are made.
pub(super) fn apply_to(records: &mut Vec<(String, Vec<u8>)>, store: Store, prefix: &str) {
    for change in of(store, prefix) {
        let stored = records.iter().position(|(key, _)| *key == change.key).map(|at| records.swap_remove(at).1);
        records.extend(change.applied_to(stored.as_deref()).map(|bytes| (change.key, bytes)));
    }
}
