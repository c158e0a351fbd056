//! The records of which the player has one each, such as the rating. A change is joined with the stored copy, so a
//! stale tab never undoes what another has done.

use super::access::{ReadError, join, load as load_record};
use super::changes;
use crate::platform::{local, scope, subscription};
use leptos::prelude::*;
use records::{Progress, Unreadable};
use std::any::Any;
use std::cell::RefCell;

/// What this tab knows of one record.
#[derive(Default)]
struct Known<P> {
    value: P,
    /// How the last read went. None until there has been one.
    read: Option<Result<(), ReadError>>,
    /// The [`changes::count`] when `get` last asked for a read.
    asked_at: Option<u32>,
    changed: ArcTrigger,
}

thread_local! {
    static KNOWN: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

fn known<P: Progress, T>(visit: impl FnOnce(&mut Known<P>) -> T) -> T {
    KNOWN.with_borrow_mut(|all| {
        if !all.iter().any(|known| known.is::<Known<P>>()) {
            all.push(Box::new(Known::<P>::default()));
        }
        visit(all.iter_mut().find_map(|known| known.downcast_mut()).expect("it has just been added"))
    })
}

impl<P: Progress> Known<P> {
    fn join(&mut self, mut value: P, read: Result<(), ReadError>) {
        value.join(self.value.clone());
        if self.value != value || self.read != Some(read) {
            (self.value, self.read) = (value, Some(read));
            self.changed.notify();
        }
    }

    fn answer(&self) -> Option<Result<P, ReadError>> {
        Some(self.read?.map(|()| self.value.clone()))
    }
}

/// None until it has been read. Reading it in an effect follows it, through other tabs and imports too.
pub fn get<P: Progress>() -> Option<Result<P, ReadError>> {
    changes::track_changes();
    if known::<P, _>(|known| known.asked_at.replace(changes::count())) != Some(changes::count()) {
        scope::detach(async { _ = load::<P>().await });
    }
    known::<P, _>(|known| {
        subscription::follow(&known.changed);
        known.answer()
    })
}

/// The same, but where the record can't be read, what this tab has added to it.
pub fn get_despite_errors<P: Progress>() -> Option<P> {
    get::<P>().map(|read| read.unwrap_or_else(|_| known::<P, _>(|known| known.value.clone())))
}

pub async fn load<P: Progress>() -> Result<P, ReadError> {
    let mut value = P::from_settings(&local::all());
    let read = match load_record(P::ID).await {
        Err(ReadError::Missing) => Ok(()),
        stored => stored.map(|stored| value.join(stored)),
    };
    known::<P, _>(|known| {
        known.join(value, read);
        read.map(|()| known.value.clone())
    })
}

/// Once the record has been read, the change is seen at once. It must only add to the record, as a join sees it.
pub fn update<P: Progress>(change: impl FnOnce(&mut P) + 'static) {
    if known::<P, _>(|known| known.read.is_some()) {
        return apply(change);
    }
    scope::detach(async move {
        // What can't be read now is joined in when the change is stored.
        _ = load::<P>().await;
        apply(change);
    });
}

fn apply<P: Progress>(change: impl FnOnce(&mut P)) {
    let (mut value, read) = known::<P, _>(|known| (known.value.clone(), known.read));
    change(&mut value);
    join(P::ID, &value);
    // This copy replaces a damaged one.
    let read = read.filter(|&read| read != Err(ReadError::Unreadable(Unreadable::Damaged))).unwrap_or(Ok(()));
    known::<P, _>(|known| known.join(value, read));
}
