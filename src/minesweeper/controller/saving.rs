//! Answers the session's questions to storage, and holds the lock of the game on show.

use super::{Controller, ended};
use crate::platform::lock::Lock;
use crate::platform::scope;
use crate::storage::saves;
use crate::ui::notice;
use futures::lock::{Mutex, OwnedMutexGuard};
use leptos::prelude::*;
use records::{Date, Id, Save};
use session::{Claim, Event, Found, Summary, Ticket};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Locks {
    held: StoredValue<Option<(Id, Lock)>, LocalStorage>,
    /// Claims take turns, so that this tab is never mistaken for another.
    turn: StoredValue<Arc<Mutex<()>>>,
}

impl Default for Locks {
    fn default() -> Self {
        Self { held: StoredValue::new_local(None), turn: StoredValue::default() }
    }
}

impl Locks {
    async fn await_turn(self) -> OwnedMutexGuard<()> {
        self.turn.get_value().lock_owned().await
    }

    fn holds(self, id: Id) -> bool {
        self.held.read_value().as_ref().is_some_and(|(held, _)| *held == id)
    }
}

impl Controller {
    pub(super) fn find(self, ticket: Ticket, id: Option<Id>, daily: Option<Date>) {
        self.tasks.spawn(async move {
            let listing = saves::list::<Save>().await.reported();
            notice::report_saves(&listing.unreadable);
            let saves = listing.saves.iter().filter_map(Summary::of).collect();
            let ended = ended::find(id, daily).await;
            let is_partial = listing.is_partial || ended.is_err();
            self.send(Event::Found(ticket, Found { saves, ended: ended.unwrap_or_default(), is_partial }));
        });
    }

    pub(super) fn load(self, ticket: Ticket, id: Id, claim: Claim) {
        self.tasks.spawn(async move {
            let _turn = self.locks.await_turn().await;
            let lock = self.claim(id, claim).await;
            let save = saves::load(id).await.ok();
            self.send(Event::Loaded { ticket, save, has_lock: lock.is_some() || self.locks.holds(id) });
            self.keep(id, lock);
        });
    }

    pub(super) fn lock(self, id: Id) {
        self.tasks.spawn(async move {
            let _turn = self.locks.await_turn().await;
            if self.attempt.get().id == id {
                self.keep(id, self.claim(id, Claim::IfFree).await);
            }
        });
    }

    async fn claim(self, id: Id, claim: Claim) -> Option<Lock> {
        let on_lost = move || {
            if self.locks.held.try_update_value(|held| held.take_if(|(held, _)| *held == id)).is_some() {
                self.send(Event::LockLost(id));
            }
        };
        if self.locks.holds(id) { None } else { saves::lock(id, claim, Box::new(on_lost)).await }
    }

    fn keep(self, id: Id, lock: Option<Lock>) {
        if let Some(lock) = lock.filter(|_| self.attempt.get().id == id) {
            self.locks.held.set_value(Some((id, lock)));
        }
    }

    pub(super) fn keep_only_own_lock(self) {
        if !self.locks.holds(self.attempt.get().id) {
            self.locks.held.set_value(None);
        }
    }
}

pub fn give_up(ids: Vec<Id>) {
    scope::detach(async move {
        for id in ids {
            saves::give_up(id, |save| save.attempt.replaced).await;
        }
    });
}
