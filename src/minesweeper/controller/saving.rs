//! Answers the session's questions to storage.

use super::ended::Ended;
use super::state::Controller;
use crate::platform::assets::LoadError;
use crate::platform::scope;
use crate::storage::{self, ReadError, saves};
use crate::ui::notice;
use records::{Daily, Date, Entry, Id, Record, Save};
use session::{Claim, Event, Found, Summary, Ticket};

impl Controller {
    pub(super) fn find(self, ticket: Ticket, id: Option<Id>, daily: Option<Date>) {
        self.tasks.spawn(async move {
            let listing = saves::list::<Save>().await.reported();
            notice::report_saves(&listing.unreadable);
            let saves = listing.saves.iter().filter_map(Summary::of).collect();
            let ended = find_ended(self, id, daily).await;
            // A failed listing has its own notice, as has the daily's bar if its part didn't load.
            let is_unread = ended.as_ref().map_or(daily.is_none(), Result::is_err) && !listing.is_partial;
            let ended = ended.unwrap_or(Err(ReadError::Storage));
            // Damage won't mend by reading again.
            let is_partial = listing.is_partial || matches!(ended, Err(ReadError::Storage));
            self.send(Event::Found(ticket, Found { saves, ended: ended.unwrap_or_default(), is_partial }));
            if is_unread {
                self.is_unread.set(true);
            }
        });
    }

    pub(super) fn load(self, ticket: Ticket, id: Id, claim: Claim) {
        self.tasks.spawn(async move {
            let claimed = self.lock.claim(id, claim, self.on_lock_lost(id)).await;
            match saves::load(id).await {
                Err(ReadError::Storage | ReadError::Unreadable(_)) => {
                    self.send(Event::LoadFailed(ticket));
                    self.is_unread.set(true);
                }
                save => self.send(Event::Loaded { ticket, save: save.ok(), has_lock: claimed.has_lock() }),
            }
        });
    }

    pub(super) fn lock(self, id: Id) {
        self.tasks.spawn(async move { _ = self.lock.claim(id, Claim::IfFree, self.on_lock_lost(id)).await });
    }

    fn on_lock_lost(self, id: Id) -> Box<dyn Fn()> {
        Box::new(move || self.send(Event::LockLost(id)))
    }
}

/// Reading results takes a later part, which a game in progress needn't wait for.
async fn find_ended(controller: Controller, id: Option<Id>, daily: Option<Date>) -> Result<Ended, LoadError> {
    let is_needed = match id {
        Some(id) if daily.is_none() => storage::bytes(Entry::STORE, &Entry::key(id)).await != Ok(None),
        _ => daily.is_some(),
    };
    if !is_needed {
        return Ok(Ok(None));
    }
    Ok((controller.extras.load().await?.ended)(id, daily).await)
}

/// Only for later parts. The try is noted even if the player leaves at once.
pub fn begin_daily(controller: Controller, (date, id): (Date, Id)) {
    scope::detach(async move {
        if storage::dailies::begin(Daily::Minesweeper(date), id).await == Ok(false) {
            controller.tasks.spawn(async move { controller.send(Event::LaterTry(id)) });
        }
    });
}

pub fn give_up(ids: Vec<Id>) {
    scope::detach(async move {
        for id in ids {
            saves::give_up(id, |save| save.attempt.replaced).await;
        }
    });
}
