//! New game, Retry and Undo, and bringing back what they replaced. Nothing else ends a game in progress.

use super::play::is_touched;
use super::state::{Current, Opening, PlayState, Purpose, Session};
use crate::{Announcement, Effect, Target};
use minesweeper::{Game, Level};
use records::{Attempt, Base, Origin, Rules, Slot};

impl Session {
    pub(super) fn new_game(&mut self) {
        if self.state() == PlayState::Loading {
            return;
        }
        let (level, rules) = (self.level, self.context.rules);
        let target = self.target().with_rules(rules).unwrap_or(Target::for_level(level, rules));
        // The player asked to replace the game on show, not another that they can't see.
        match self.latest_save(|save| save.target == target && target != *self.target()) {
            Some(save) => self.load(save.id, target, Purpose::InsteadOfNew),
            None => self.replace_with_new(target, level),
        }
    }

    /// By the rules of the game on show.
    pub(super) fn new_game_at(&mut self, level: Level) {
        let slot = self.attempt().slot;
        let target =
            if slot.level().is_none() { Target::Level(slot, level) } else { Target::for_level(level, slot.rules()) };
        self.replace_with_new(target, level);
    }

    fn replace_with_new(&mut self, target: Target, level: Level) {
        let attempt = self.new_attempt(target.slot(), Origin::Fresh);
        self.replace(Current::new(target, attempt, Game::new(level), PlayState::Ready));
        self.announce(Announcement::NewGame);
    }

    /// The same layout, from its first open. Under No luck the mines would move, so it is an ordinary board.
    pub(super) fn retry(&mut self) {
        let Some(link) = self.game().recording().link() else { return };
        let old = self.attempt().clone();
        let is_ended_daily = matches!(old.slot, Slot::Daily(_)) && self.state().is_over();
        if let Some(save) = self.latest_save(|save| is_ended_daily && save.target == *self.target()) {
            return self.load(save.id, save.target.clone(), Purpose::Resume);
        }
        let is_solved_daily = is_ended_daily && self.state() == PlayState::Won;
        let mode = Rules { no_luck: false, ..old.mode };
        let new = Attempt { mode, ..self.new_attempt(old.slot, Origin::Retry) };
        let is_first_try = old.origin == Origin::Daily && !self.game().is_started() && self.state().takes_moves();
        let attempt = if is_first_try { Attempt { id: new.id, ..old } } else { new };
        self.replace(Current::new(self.target().clone(), attempt, Game::from_link(link), PlayState::Ready));
        // Until a move is made, the date's address still leads to the win.
        if !is_solved_daily {
            self.save();
        }
    }

    /// Puts `next` in the place of the current game, which can be brought back if it was in progress.
    fn replace(&mut self, next: Current) {
        self.cancel_wait();
        let mut replaced = std::mem::take(&mut self.current.replaced);
        // A daily is replaced only by its own retry.
        let stays = matches!(self.attempt().slot, Slot::Daily(_)) && *self.target() != next.target;
        if stays {
            replaced.clear();
        } else if (self.state().takes_moves() || self.state() == PlayState::Paused) && is_touched(self.game()) {
            // So that it is stored just once, as it leaves the screen.
            (self.current.attempt.replaced, self.current.has_unsaved_moves) = (true, true);
            replaced.push(self.attempt().id);
        } else if self.state() == PlayState::Ready {
            self.discard();
        }
        self.show_new(next);
        self.current.replaced.retain(|id| !replaced.contains(id));
        self.current.replaced.extend(replaced);
    }

    /// Deletes the current game, in which nothing has been opened.
    pub(super) fn discard(&mut self) {
        let id = self.attempt().id;
        self.cancel_wait();
        self.pause_and_save();
        if self.saves.iter().any(|save| save.id == id) {
            self.forget_save(id);
            self.emit(Effect::Delete(id));
        }
    }

    /// Takes back the losing move, and goes on as practice.
    pub(super) fn undo(&mut self) {
        let Some(game) = self.game().undone() else { return };
        let (old, is_started) = (self.attempt().clone(), game.is_started());
        let base = Base { id: old.id, moves: game.recording().moves.len() as u32 };
        let id = self.new_attempt(old.slot, Origin::Continued).id;
        let attempt = Attempt { elapsed_ms: if is_started { self.elapsed_ms() } else { 0 }, ..old.continued(id) };
        self.show_new(Current {
            base: Some(base),
            ..Current::new(self.target().clone(), attempt, game, PlayState::Ready)
        });
        self.save();
        self.announce(Announcement::Undone);
        if is_started {
            self.run();
        }
    }

    pub(super) fn bring_back(&mut self) {
        let replaced = self.saves.iter().filter(|save| self.current.replaced.contains(&save.id));
        if let Some(latest) = replaced.max_by_key(|save| save.touched) {
            self.load(latest.id, self.target().clone(), Purpose::BringBack);
        }
    }

    pub(super) fn give_up_replaced(&mut self) {
        let is_bringing_back = matches!(self.opening, Some((_, Opening::Load(.., Purpose::BringBack))));
        if self.can_bring_back() && !is_bringing_back {
            let ids = std::mem::take(&mut self.current.replaced);
            self.saves.retain(|save| !ids.contains(&save.id));
            self.emit(Effect::GiveUp(ids));
        }
    }
}
