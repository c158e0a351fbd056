//! Answers the session's questions to storage.

use super::{Controller, ended};
use crate::platform::scope;
use crate::storage::saves;
use crate::ui::notice;
use records::{Date, Id, Save};
use session::{Claim, Event, Found, Summary, Ticket};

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
            let claimed = self.lock.claim(id, claim, self.on_lock_lost(id)).await;
            let save = saves::load(id).await.ok();
            self.send(Event::Loaded { ticket, save, has_lock: claimed.has_lock() });
        });
    }

    pub(super) fn lock(self, id: Id) {
        self.tasks.spawn(async move { _ = self.lock.claim(id, Claim::IfFree, self.on_lock_lost(id)).await });
    }

    fn on_lock_lost(self, id: Id) -> Box<dyn Fn()> {
        Box::new(move || self.send(Event::LockLost(id)))
    }
}

pub fn give_up(ids: Vec<Id>) {
    scope::detach(async move {
        for id in ids {
            saves::give_up(id, |save| save.attempt.replaced).await;
        }
    });
}
