//! Changing the game on show: resuming, starting anew, and bringing back.

use super::{PlayState, Session, saves};
use crate::minesweeper::wanted::{self, Wanted};
use crate::platform::address::Address;
use crate::platform::lock::{self, Claim, Lock};
use crate::platform::{random, scope, time};
use crate::ui::wording::{common, minesweeper as say};
use leptos::prelude::*;
use minesweeper::{Game, Level, Move, Recording};
use records::{Attempt, Id, Mode, Origin, Save, Slot};
use std::cell::Cell;

thread_local! {
    /// The game that [`take_over`] has just stored, which opens unpaused.
    static TAKEN_OVER: Cell<Option<Id>> = const { Cell::new(None) };
}

/// Opens the start of a past game as practice.
pub fn take_over(address: Address, mode: Mode, recording: Recording) {
    let wanted = Wanted::of(Slot::Link, &recording);
    let elapsed_ms = recording.moves.last().map_or(0, |timed| timed.ms);
    let attempt = Attempt { mode, elapsed_ms, ..new_attempt(Slot::Link, Origin::Continued) };
    TAKEN_OVER.set(Some(attempt.id));
    saves::write(attempt, recording);
    address.go(&wanted.address());
}

fn new_attempt(slot: Slot, origin: Origin) -> Attempt {
    Attempt::new(random::id(), slot, origin, time::moment().ms)
}

impl Session {
    /// What the game on show answers to.
    pub fn on_show(self) -> Wanted {
        Wanted::of(self.attempt.read_untracked().slot, self.game.read_untracked().recording())
    }

    /// Shows the game in progress that fits, else a new one.
    pub fn open(self, wanted: Wanted) {
        let is_loaded = self.state.get_untracked() != PlayState::Loading;
        if is_loaded && (wanted == Wanted::Any || wanted == self.on_show()) {
            self.next_request();
            return self.write_address();
        }
        self.find(wanted, false);
    }

    /// Shows the custom game in progress, if there is one.
    pub fn resume_custom(self) {
        self.find(Wanted::in_slot(Slot::Custom(untrack(wanted::last_mode))), true);
    }

    fn find(self, wanted: Wanted, only_resume: bool) {
        let request = self.next_request();
        self.tasks.spawn(async move {
            let fits = |Save { attempt, recording }: &&Save| match &wanted {
                _ if attempt.replaced => false,
                Wanted::Any => true,
                Wanted::Level(slot, _) if only_resume => attempt.slot == *slot,
                _ => Wanted::of(attempt.slot, recording) == wanted,
            };
            match saves::all().await.iter().rfind(fits) {
                _ if request != self.requests.get_value() => {}
                // Where the game stays, the address may still be that of a request which this one has overtaken.
                Some(save) if save.attempt.id == self.attempt.read_untracked().id => self.write_address(),
                Some(save) => self.resume(save.attempt.id, Claim::IfFree).await,
                None if only_resume => self.write_address(),
                None => self.begin(wanted),
            }
        });
    }

    fn next_request(self) -> u32 {
        *self.requests.write_value() += 1;
        self.requests.get_value()
    }

    async fn resume(self, id: Id, claim: Claim) {
        let request = self.next_request();
        let lock = self.claim(id, claim).await;
        // Read only now, since another tab may have played on until the lock came.
        let save = saves::load(id).await;
        if request != self.requests.get_value() {
            return;
        }
        let Some(Save { attempt, recording }) = save else { return self.begin(self.on_show()) };
        let (game, was_replaced) = (Game::replay(&recording), attempt.replaced);
        let state = match lock {
            None => PlayState::Elsewhere,
            Some(_) if TAKEN_OVER.take() != Some(id) && game.is_started() => PlayState::Paused,
            Some(_) => PlayState::Ready,
        };
        self.show(Attempt { replaced: false, ..attempt }, game, state);
        self.lock.set_value(lock);
        if was_replaced {
            self.save();
        }
    }

    async fn claim(self, id: Id, claim: Claim) -> Option<Lock> {
        let on_stolen = move || {
            if self.attempt.read_untracked().id == id && !self.state.get_untracked().is_over() {
                self.cancel_search();
                self.put_down();
                self.state.set(PlayState::Elsewhere);
                self.say(say::ELSEWHERE);
            }
        };
        lock::claim(&id.to_string(), claim, Box::new(on_stolen)).await
    }

    /// Takes the game over from the tab that has it.
    pub fn play_here(self) {
        let id = self.attempt.read_untracked().id;
        self.tasks.spawn(async move {
            self.resume(id, Claim::Steal).await;
            self.toggle_pause();
        });
    }

    fn begin(self, wanted: Wanted) {
        let (slot, origin, game) = match wanted {
            Wanted::Any => return self.begin(Wanted::last_level(untrack(wanted::last_mode))),
            Wanted::Level(slot, level) => (slot, Origin::Fresh, Game::new(level)),
            Wanted::Board(link) => (Slot::Link, Origin::Link, Game::from_link(link)),
            Wanted::Daily(date) => (Slot::Daily(date), Origin::Daily, Game::from_link(date.board())),
        };
        self.show_new(new_attempt(slot, origin), game);
    }

    fn show_new(self, attempt: Attempt, game: Game) {
        let id = attempt.id;
        self.next_request();
        self.show(attempt, game, PlayState::Ready);
        if self.game.read_untracked().status().is_over() {
            return self.finish(0);
        }
        // No other tab can know of this game yet, so play needn't wait for the lock.
        self.tasks.spawn(async move {
            let lock = self.claim(id, Claim::IfFree).await;
            if self.attempt.read_untracked().id == id {
                self.lock.set_value(lock);
            }
        });
    }

    fn show(self, attempt: Attempt, game: Game, state: PlayState) {
        self.cancel_search();
        self.put_down();
        self.solver.cancel();
        self.lock.set_value(None);
        // A link's board may be too crowded to be a level.
        if let Some(level) = Level::new(game.size(), game.recording().mine_count()) {
            self.level.set(level);
        }
        self.touched.set_value(Some(game.size().rect()));
        self.stopwatch.set(attempt.elapsed_ms);
        self.attempt.set(attempt);
        self.game.set(game);
        self.state.set(state);
        *self.position.write() += 1;
        self.result.set(None);
        self.replaced.set(Vec::new());
        self.said.set(match state {
            PlayState::Paused => common::PAUSED.into(),
            PlayState::Elsewhere => say::ELSEWHERE.into(),
            _ => String::new(),
        });
        self.write_address();
        self.tidy();
    }

    /// Sets aside the other games in the slot of the one on show. One pass runs at a time, since each reads every save.
    fn tidy(self) {
        if std::mem::replace(&mut self.is_tidying.write_value(), true) {
            return;
        }
        self.tasks.spawn(async move {
            let Attempt { id, slot, .. } = self.attempt.get_untracked();
            let has_changed = || self.attempt.read_untracked().id != id;
            let replaced = saves::set_aside(slot, &|other| other == id || has_changed()).await;
            self.is_tidying.set_value(false);
            if has_changed() {
                return self.tidy();
            }
            self.replaced.update(|known| {
                known.retain(|known| !replaced.contains(known));
                *known = [&replaced[..], known].concat();
            });
            if self.state.get_untracked() == PlayState::Playing || self.state.get_untracked().is_over() {
                self.drop_replaced();
            }
        });
    }

    fn write_address(self) {
        let wanted = self.on_show();
        untrack(|| wanted.remember());
        self.address.replace(&wanted.address());
    }

    /// Puts a new game in the place of the one on show, which can be brought back if it was in progress.
    fn replace_with(self, attempt: Attempt, game: Game) {
        self.cancel_search();
        self.put_down();
        let (old, mut replaced) = (self.attempt.get_untracked(), self.replaced.get_untracked());
        // A daily has a place of its own, which only its own retry takes.
        let stays = matches!(old.slot, Slot::Daily(_)) && old.slot != attempt.slot;
        if !stays && matches!(self.state.get_untracked(), PlayState::Ready | PlayState::Paused) {
            if self.game.read_untracked().recording().moves.iter().any(|timed| !matches!(timed.action, Move::Given(_)))
            {
                self.attempt.write().replaced = true;
                self.save();
                replaced.push(old.id);
            } else if self.game.read_untracked().recording().layout().is_some() {
                saves::delete(old.id);
            }
        }
        self.show_new(attempt, game);
        self.replaced.set(replaced);
    }

    /// The same level, with new mines.
    pub fn new_game(self) {
        self.new_game_at(self.level.get_untracked());
    }

    pub(super) fn new_game_at(self, level: Level) {
        let old = self.attempt.read_untracked().slot;
        let same = wanted::in_mode(old, old.mode()).filter(|slot| slot.level().is_none_or(|own| own == level));
        let slot = same.unwrap_or_else(|| wanted::slot_for(level, untrack(wanted::last_mode)));
        self.replace_with(new_attempt(slot, Origin::Fresh), Game::new(level));
        self.say(say::NEW_GAME);
    }

    /// The same layout, from its first open.
    pub fn retry(self) {
        let Some(link) = self.game.read_untracked().recording().link() else { return };
        let old = self.attempt.get_untracked();
        self.replace_with(Attempt { mode: old.mode, ..new_attempt(old.slot, Origin::Retry) }, Game::from_link(link));
        self.save();
    }

    /// Takes back the losing move, and goes on as practice.
    pub fn undo(self) {
        let Some(game) = self.game.read_untracked().undone() else { return };
        let is_started = game.is_started();
        let elapsed_ms = if is_started { self.stopwatch.read() } else { 0 };
        let attempt = Attempt { elapsed_ms, ..self.attempt.read_untracked().continued(random::id()) };
        self.show_new(attempt, game);
        self.save();
        if is_started {
            self.run();
        }
        self.say(say::UNDONE);
    }

    pub fn bring_back(self) {
        let Some(&id) = self.replaced.read_untracked().last() else { return };
        let stand_in = self.attempt.read_untracked().id;
        let is_begun = self.game.read_untracked().is_started();
        self.tasks.spawn(async move {
            self.resume(id, Claim::IfFree).await;
            if !is_begun && self.attempt.read_untracked().id == id {
                saves::delete(stand_in);
            }
        });
    }

    pub(super) fn drop_replaced(self) {
        if !self.replaced.read_untracked().is_empty() {
            scope::detach(saves::drop_replaced(std::mem::take(&mut self.replaced.write())));
        }
    }
}
