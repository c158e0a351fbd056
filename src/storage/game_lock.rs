//! The lock of the game on show, on either game's page.

use super::saves;
use crate::platform::lock::Lock;
use futures::lock::{Mutex, OwnedMutexGuard};
use leptos::prelude::*;
use records::Id;
use session::Claim;
use std::sync::Arc;

/// Make it while a component is set up. It releases its lock when that ends.
#[derive(Clone, Copy)]
pub struct GameLock {
    shown: StoredValue<Option<Id>>,
    held: StoredValue<Option<(Id, Lock)>, LocalStorage>,
    /// Claims take turns, so that this tab is never mistaken for another.
    turn: StoredValue<Arc<Mutex<()>>>,
}

impl Default for GameLock {
    fn default() -> Self {
        Self { shown: StoredValue::default(), held: StoredValue::new_local(None), turn: StoredValue::default() }
    }
}

/// The answer to a claim. When it is dropped, the lock is kept only if its game is on show by then.
pub struct Claimed {
    owner: GameLock,
    id: Id,
    lock: Option<Lock>,
    _turn: OwnedMutexGuard<()>,
}

impl GameLock {
    /// Says which game is on show, and releases any other's lock.
    pub fn keep_only(self, id: Id) {
        self.shown.set_value(Some(id));
        self.held.write_value().take_if(|(held, _)| *held != id);
    }

    /// `on_lost` runs if another tab takes the lock later.
    pub async fn claim(self, id: Id, claim: Claim, on_lost: Box<dyn Fn()>) -> Claimed {
        let _turn = self.turn.get_value().lock_owned().await;
        let on_lost = Box::new(move || {
            if self.held.try_update_value(|held| held.take_if(|(held, _)| *held == id)).is_some() {
                on_lost();
            }
        });
        let lock = if self.holds(id) { None } else { saves::lock(id, claim, on_lost).await };
        Claimed { owner: self, id, lock, _turn }
    }

    fn holds(self, id: Id) -> bool {
        self.held.read_value().as_ref().is_some_and(|(held, _)| *held == id)
    }
}

impl Claimed {
    pub fn has_lock(&self) -> bool {
        self.lock.is_some() || self.owner.holds(self.id)
    }
}

impl Drop for Claimed {
    fn drop(&mut self) {
        if let Some(lock) = self.lock.take().filter(|_| self.owner.shown.try_get_value() == Some(Some(self.id))) {
            self.owner.held.set_value(Some((self.id, lock)));
        }
    }
}
