//! Finding a target's game, and making sure that only one tab carries it on.

use super::state::{Purpose, Question, Session};
use crate::{Effect, Loaded, Run, Target};
use cards::Phase;
use records::{Id, SavedCards};
use session::{Claim, Ticket};

impl Session {
    pub(super) fn open(&mut self, target: Target, id: Option<Id>) {
        if !self.is_open || target != self.run.target || id.is_some_and(|id| id != self.run.id) {
            self.change_to(target);
            self.is_open = true;
            self.find(Question::Find(id));
        } else if self.is_ready {
            self.emit(Effect::WriteAddress);
        }
    }

    pub(super) fn close(&mut self) {
        self.change_to(self.run.target);
        (self.is_open, self.is_ready, self.awaits_pictures) = (false, false, false);
    }

    pub(super) fn change_to(&mut self, target: Target) {
        self.pause();
        let run = self.new_run(target);
        let old = self.show(run);
        self.is_ready &= old.target.mode() == target.mode();
        if old.game.phase() == Phase::Over || old.can_bring_back() {
            self.set_aside.retain(|other| other.target != old.target);
            self.set_aside.push(old);
        }
    }

    pub(super) fn clear(&mut self) {
        if self.run.game.phase() == Phase::Over {
            let run = self.new_run(self.run.target);
            self.show(run);
        }
    }

    /// A game that hasn't started gives way to one that another tab, a backup or a new day has brought.
    pub(super) fn refresh(&mut self) {
        if !self.is_open || self.run.game.phase() != Phase::Ready {
            return;
        }
        let target = self.run.next_target(self.context.moment.date());
        if target != self.run.target {
            self.open(target, None);
        } else if self.question.is_none() {
            self.find(Question::Find(None));
        }
    }

    pub(super) fn find(&mut self, question: Question) {
        let ticket = self.ask(question);
        self.emit(Effect::Find(ticket));
    }

    pub(super) fn load(&mut self, id: Id, purpose: Purpose) {
        let ticket = self.ask(Question::Load(purpose));
        self.emit(Effect::Load(ticket, id, if purpose == Purpose::PlayHere { Claim::Steal } else { Claim::IfFree }));
    }

    pub(super) fn ask(&mut self, question: Question) -> Ticket {
        let ticket = self.last_ticket.advance();
        self.question = Some((ticket, question));
        ticket
    }

    pub(super) fn take_question(&mut self, ticket: Ticket) -> Option<Question> {
        self.question.take_if(|(awaited, _)| *awaited == ticket).map(|(_, question)| question)
    }

    pub(super) fn on_found(&mut self, ticket: Ticket, saves: Vec<SavedCards>) {
        let Some(question) = self.take_question(ticket) else { return };
        let (target, is_picked) = (self.run.target, |id| question == Question::Find(Some(id)));
        let saves = saves.into_iter().filter(|save| Target::of_save(save) == target);
        let save = saves.max_by_key(|save| (is_picked(save.id), save.touched));
        let set_aside = self.set_aside.extract_if(.., |run| run.target == target).last();
        match (save, set_aside) {
            (Some(save), _) if is_picked(save.id) => return self.load(save.id, Purpose::Pick),
            (Some(save), Some(run)) if run.replaced.as_ref() == Some(&save) => _ = self.show(run),
            (Some(save), _) => return self.load(save.id, Purpose::Show),
            (None, _) if question == Question::FindBeforeStart => self.begin_with(None),
            (None, Some(run)) => _ = self.show(run),
            (None, None) => {}
        }
        self.become_ready();
    }

    pub(super) fn on_loaded(&mut self, ticket: Ticket, loaded: Loaded) {
        let Some(Question::Load(purpose)) = self.take_question(ticket) else { return };
        match loaded {
            Loaded::Save { save, has_lock } => {
                let game = save.progress.restore(&mut self.rng).expect("a save that could be read is a possible one");
                let run = Run::new(self.run.target, game, save.id, self.context.moment.date());
                // A game that is picked becomes the latest, which is what its target's address then shows.
                let picked = (purpose == Purpose::Pick && has_lock).then(|| save.progress.clone());
                self.show(Run { is_elsewhere: !has_lock, daily: save.daily, saved: Some(save), ..run });
                picked.into_iter().for_each(|progress| self.write(progress));
                if purpose == Purpose::PlayHere && has_lock {
                    self.resume();
                }
            }
            Loaded::Ended if purpose == Purpose::BringBack => {
                self.run.replaced = None;
                self.save();
                self.emit(Effect::EndedElsewhere);
            }
            Loaded::Ended if purpose == Purpose::PlayHere => {
                self.change_to(self.run.target);
                self.emit(Effect::EndedElsewhere);
            }
            Loaded::Ended => {}
            // The page says that storage is out of reach. The listed copy may be stale, so it isn't played on.
            Loaded::Failed => self.request = None,
        }
        self.become_ready();
    }

    fn become_ready(&mut self) {
        self.is_ready = true;
        self.emit(Effect::WriteAddress);
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(id) = self.run.replaced.as_ref().map(|save| save.id) {
            self.pause();
            self.load(id, Purpose::BringBack);
        }
    }

    pub(super) fn on_lock_lost(&mut self, id: Id) {
        if id == self.run.id && self.run.saved.is_some() {
            (self.run.is_elsewhere, self.dialog_pause) = (true, Default::default());
            // No time passes, so the game can't end here as well.
            self.act(|game, _| game.pause(0.0));
        }
    }
}
