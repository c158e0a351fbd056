//! Starting, turning cards, pausing and saving.

use super::state::{Purpose, Question, Request, Session};
use crate::{Effect, Run, Target};
use cards::{Dealt, DeckId, Event, Game, Phase, Progress};
use records::{DailyDeal, Entry, SavedCards};
use session::Ticket;

impl Session {
    /// No clock runs until storage has answered and every picture is there.
    pub(super) fn grant_request(&mut self) {
        let Some(request) = self.request.filter(|_| self.question.is_none()) else { return };
        if self.context.has_pictures {
            self.request = None;
            match request {
                Request::Start => self.start(),
                Request::Resume => self.resume(),
            }
        } else if !std::mem::replace(&mut self.awaits_pictures, true) {
            self.emit(Effect::LoadPictures);
        }
    }

    pub(super) fn on_pictures(&mut self) {
        self.awaits_pictures = false;
        self.request.take_if(|_| !self.context.has_pictures);
    }

    fn start(&mut self) {
        let target = self.run.next_target(self.context.moment.date());
        if let Some(size) = target.size().filter(|_| target.deck() != DeckId::Animals) {
            let ticket = self.ask(Question::Deal);
            return self.emit(Effect::Deal(ticket, target.deck(), size));
        }
        if !matches!(target, Target::Daily(_)) {
            return self.begin_with(None);
        }
        // A daily that is under way would be the same cards again, now seen.
        if !self.run.is_under_way() {
            if target != self.run.target {
                self.change_to(target);
            }
            self.find(Question::FindBeforeStart);
        }
    }

    pub(super) fn on_dealt(&mut self, ticket: Ticket, cards: Option<Vec<Dealt>>) {
        match (self.take_question(ticket), cards) {
            (Some(_), Some(cards)) => self.begin_with(Some(cards)),
            (Some(_), None) => self.clear(),
            (None, _) => {}
        }
    }

    /// Without `cards`, it deals the day's animals or fresh ones.
    pub(super) fn begin_with(&mut self, cards: Option<Vec<Dealt>>) {
        self.pause();
        let (target, replaced) = (self.run.target, self.run.replaced.take().or(self.run.saved.take()));
        let (mut run, now) = (Run { replaced, ..self.new_run(target) }, self.context.now);
        if let Some(cards) = cards {
            run.game = Game::dealt(run.game.setup(), cards, &mut self.rng, now);
        } else if let Target::Daily(date) = target {
            let (year, month, day) = date.parts();
            run.game = Game::daily(year, month, day, now);
            run.daily = Some(DailyDeal { date, begun: run.shown_on });
        } else {
            run.game.start(now);
        }
        self.show(run);
        self.follow(Vec::new());
        self.pause_if_unseen();
    }

    pub(super) fn turn(&mut self, card: usize) {
        // What has fallen due comes first, so that the events below are the player's own.
        self.act(Game::wake);
        let is_first = self.run.game.last_turned().is_none();
        let events = self.run.game.turn(card, self.context.now);
        // A daily belongs to the day of its first move.
        if let Some(deal) = self.run.daily.as_mut().filter(|_| is_first && !events.is_empty()) {
            deal.begun = self.context.moment.date();
            self.effects.push(Effect::BeginDaily(deal.date, self.run.id));
        }
        if let Some(replaced) = self.run.replaced.take_if(|_| !events.is_empty()) {
            self.emit(Effect::GiveUp(replaced));
        }
        self.follow(events);
    }

    pub(super) fn pause(&mut self) {
        self.act(Game::pause);
    }

    pub(super) fn resume(&mut self) {
        if self.run.is_elsewhere {
            return self.load(self.run.id, Purpose::PlayHere);
        }
        self.dialog_pause = Default::default();
        self.run.game.resume(self.context.now);
        self.follow(Vec::new());
        self.pause_if_unseen();
    }

    /// An answer that was waited for may start the clock when the player has looked away.
    fn pause_if_unseen(&mut self) {
        if self.context.is_hidden {
            self.pause();
        }
        self.follow_dialog();
    }

    pub(super) fn follow_dialog(&mut self) {
        if self.dialog_pause.pauses(self.context.is_covered, !self.run.is_covered()) {
            self.pause();
        } else if self.dialog_pause.resumes(self.context.is_covered) {
            self.request = Some(Request::Resume);
        }
    }

    /// Until it starts, a game shows the strength and head start as they are chosen.
    pub(super) fn follow_choices(&mut self) {
        if self.run.game.phase() == Phase::Ready {
            self.run.game = self.new_run(self.run.target).game;
        }
    }

    pub(super) fn act(&mut self, action: impl FnOnce(&mut Game, f64) -> Vec<Event>) {
        let events = action(&mut self.run.game, self.context.now);
        self.follow(events);
    }

    /// Every change to the game ends here, so the save and the timer are always for the game as it stands.
    fn follow(&mut self, events: Vec<Event>) {
        let Self { run, context, .. } = self;
        run.latest = events.iter().copied().rfind(|event| !matches!(event, Event::SecondsLeft(_))).or(run.latest);
        let timer = run.game.next_wake().map(|due| (due - context.now).ceil() as u32);
        if let Some(&Event::Over(outcome)) = events.last() {
            let entry = Entry::cards(run.id, run.result(outcome, context.choices.names), context.moment);
            run.saved = None;
            self.emit(Effect::Record(entry));
        }
        self.save();
        self.emit(Effect::SetTimer(timer));
        if !events.is_empty() {
            self.emit(Effect::Sound(events));
        }
    }

    /// Stores the game if it has changed, and is this tab's to store.
    pub(super) fn save(&mut self) {
        let run = &self.run;
        let Some(progress) = run.game.progress().filter(|_| !run.is_elsewhere && !run.can_bring_back()) else { return };
        match &run.saved {
            Some(saved) if saved.progress == progress => return,
            Some(_) => {}
            None => self.emit(Effect::Began(run.id, run.game.setup())),
        }
        self.write(progress);
    }

    pub(super) fn write(&mut self, progress: Progress) {
        let save = SavedCards { id: self.run.id, touched: self.context.moment.ms, progress, daily: self.run.daily };
        self.run.saved = Some(save.clone());
        self.emit(Effect::Save(save));
    }
}
