//! Putting a game on the table, and making sure that only one tab carries it on.

use super::{Run, Table};
use crate::cards::pictures::{are_loaded, load_pictures};
use crate::cards::record;
use crate::storage::saves;
use crate::ui::cards::Target;
use crate::ui::messages::cards as say;
use crate::ui::notice;
use cards::{Game, Phase};
use leptos::prelude::*;
use records::{Id, SavedCards};
use session::Claim;
use std::cell::RefCell;

thread_local! {
    /// Each mode's finished game stays on show while the tab is open.
    static FINISHED: RefCell<Vec<(Target, Game)>> = RefCell::default();
}

impl Table {
    /// Shows the target's game in progress, else its finished one, else a new one, and then calls `on_open`.
    pub fn open(self, target: Target, game: Option<Id>, on_open: impl FnOnce() + 'static) {
        self.pause();
        match FINISHED.with_borrow_mut(|all| all.extract_if(.., |(other, _)| other.mode() == target.mode()).last()) {
            Some((finished, game)) if finished == target => self.show(Run::new(target, game)),
            _ => self.set_out(target),
        }
        let shown = self.now().id;
        self.tasks.spawn(async move {
            // Meanwhile, the player may have started a game or chosen another size.
            if let Some(save) = record::find(target, game).await.filter(|_| self.now().id == shown) {
                self.take_up(save, Claim::IfFree).await;
            }
            on_open();
        });
    }

    pub(super) fn put_away(self) {
        self.pause();
        let run = self.now();
        if run.game.phase() == Phase::Over {
            FINISHED.with_borrow_mut(|all| all.push((run.target, run.game.clone())));
        }
    }

    /// No clock runs until every picture is there, and the game is this tab's.
    pub(super) fn when_playable(self, then: impl FnOnce() + 'static) {
        if are_loaded() && !self.now().is_elsewhere {
            return then();
        }
        if std::mem::replace(&mut self.run.write().loading, true) {
            return;
        }
        let target = self.now().target;
        self.tasks.spawn(async move {
            let loaded = load_pictures().await;
            notice::show_while(loaded.is_none(), say::NO_PICTURES);
            let elsewhere =
                self.run.with_untracked(|run| Some(run.to_save(run.saved.clone().filter(|_| run.is_elsewhere)?)));
            if let Some(save) = loaded.and(elsewhere) {
                self.take_up(save, Claim::Steal).await;
            }
            self.run.write().loading = false;
            if loaded.is_some() && self.now().target == target {
                then();
            }
        });
    }

    /// Shows a saved game. With its lock it is read again, since another tab may have played on until then.
    async fn take_up(self, save: SavedCards, claim: Claim) {
        let (shown, target) = (self.now().id, Target::of_save(&save));
        let lock = saves::lock(save.id, claim, Box::new(move || self.let_go())).await;
        let stored = if lock.is_some() { record::reload(save.id).await.unwrap_or(Some(save)) } else { Some(save) };
        if self.now().id != shown {
            return;
        }
        if let Some(save) = stored {
            self.show(Run { is_elsewhere: lock.is_none(), ..Run::restored(&save) });
            self.lock.set_value(lock);
        } else {
            notice::notify(say::ENDED_ELSEWHERE);
            self.set_out(target);
        }
    }

    /// No other tab knows of a new game, so play needn't wait for its lock.
    pub(super) fn hold_new_game(self) {
        let id = self.now().id;
        self.tasks.spawn(async move {
            let lock = saves::lock(id, Claim::IfFree, Box::new(move || self.let_go())).await;
            if self.now().id == id {
                self.lock.set_value(lock);
            }
        });
    }

    /// Another tab has taken the game.
    fn let_go(self) {
        if self.now().saved.is_some() {
            self.run.write().is_elsewhere = true;
            // No time passes, so the game can't end here as well.
            self.act(&|game, _| game.pause(0.0));
        }
    }
}
