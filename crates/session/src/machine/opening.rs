//! Finding the game that a request names, and putting it on show.

use super::play::is_touched;
use super::state::{Current, Opening, PlayState, Purpose, Session};
use crate::{Announcement, Change, Claim, Effect, Found, Prefer, Request, Summary, Target, Ticket, Timer};
use minesweeper::{Game, Level, Recording, Status};
use records::{Attempt, Entry, Id, Origin, Rules, Save, Slot};

const READ_AGAIN_MS: u32 = 3000;

impl Session {
    pub(super) fn open(&mut self, request: Request) {
        let is_current = match request.prefer {
            Prefer::Nothing => request.target == *self.target(),
            Prefer::Latest => true,
            Prefer::Game(id) => id == self.attempt().id,
            Prefer::Shown(id) => id == self.attempt().id && request.target == *self.target(),
            Prefer::Slot => request.target.slot() == self.attempt().slot,
            Prefer::Race(id, _) => id == Some(self.attempt().id) && self.attempt().slot == Slot::Link,
        };
        if is_current && self.state() != PlayState::Loading { self.stay() } else { self.find(request) }
    }

    pub(super) fn choose(&mut self, request: Request) {
        let is_level = matches!(request.target, Target::Level(..)) && request.prefer == Prefer::Nothing;
        if is_level && request.target == *self.target() && self.state().is_over() {
            self.find(request);
        } else {
            self.open(request);
        }
    }

    /// The address may still be that of a request which this one has overtaken.
    fn stay(&mut self) {
        self.opening = None;
        self.emit(Effect::WriteAddress);
    }

    fn find(&mut self, request: Request) {
        let id = match request.prefer {
            Prefer::Shown(id) | Prefer::Game(id) => Some(id),
            Prefer::Race(id, _) => id,
            _ => None,
        };
        let daily = if let Target::Daily(date) = request.target { Some(date) } else { None };
        let ticket = self.new_ticket();
        (self.opening, self.unanswered) = (Some((ticket, Opening::Find(request))), None);
        self.emit(Effect::Find { ticket, id, daily });
    }

    fn read_again_soon(&mut self) {
        self.emit(Effect::SetTimer(Timer::ReadAgain, READ_AGAIN_MS));
    }

    pub(super) fn ask_again(&mut self) {
        if let Some(request) = self.unanswered.take_if(|_| self.opening.is_none()) {
            self.find(request);
        }
    }

    fn take_opening(&mut self, ticket: Ticket) -> Option<Opening> {
        self.opening.take_if(|(awaited, _)| *awaited == ticket).map(|(_, opening)| opening)
    }

    pub(super) fn on_found(&mut self, ticket: Ticket, Found { saves, ended, is_partial }: Found) {
        let Some(Opening::Find(request)) = self.take_opening(ticket) else { return };
        self.saves = saves;
        let picked = if let Prefer::Game(id) = request.prefer { Some(id) } else { None };
        let race = if let Prefer::Race(_, rules) = request.prefer { Some(rules) } else { None };
        match (self.save_for(&request, ended.as_ref().map(|(entry, _)| entry)).cloned(), ended) {
            (Some(save), _) if save.id == self.attempt().id => self.stay(),
            (Some(save), _) => {
                let purpose = match picked {
                    Some(id) if id == save.id => Purpose::Pick,
                    Some(_) if !is_partial => Purpose::InsteadOfGone,
                    _ => Purpose::Resume,
                };
                self.load(save.id, save.target, purpose);
            }
            (None, Some((entry, recording))) => {
                let own = entry.mine_result().filter(|_| picked.is_some());
                let own = own.and_then(|result| Target::of_result(result, &recording));
                // No luck may have moved a race's mines.
                let own = own.or_else(|| race.and(Target::of(Slot::Link, &recording)));
                self.show_ended(own.unwrap_or(request.target.clone()), entry, &recording);
            }
            (None, None) if race.is_some() => self.begin_by(request.target.clone(), race),
            (None, None) if request.prefer == Prefer::Slot => self.stay(),
            (None, None) => {
                self.begin_unless_shown(request.target.clone());
                if picked.is_some() && !is_partial {
                    self.announce(Announcement::GameGone);
                }
            }
        }
        if is_partial {
            self.read_again_soon();
        }
        // Another tab may begin the daily that this one has only opened.
        let is_open_daily = matches!(request.target, Target::Daily(_)) && !is_touched(self.game());
        self.unanswered = Some(request).filter(|_| is_partial || is_open_daily);
    }

    /// The game in progress that a request leads to, given the ended game that it might show instead.
    fn save_for(&self, request: &Request, ended: Option<&Entry>) -> Option<&Summary> {
        let by_id = |id| self.saves.iter().find(|save| save.id == id);
        let is_own = |save: &Summary| save.target == request.target;
        match request.prefer {
            Prefer::Latest => self.latest_save(|_| true),
            Prefer::Slot => self.latest_save(|save| save.target.slot() == request.target.slot()),
            Prefer::Nothing => self.latest_save(is_own),
            Prefer::Race(id, _) => id.and_then(by_id),
            Prefer::Game(id) => by_id(id).or_else(|| self.latest_save(is_own).filter(|_| ended.is_none())),
            Prefer::Shown(id) => {
                // The player may have chosen other rules since the address was written.
                let plain = |target: &Target| target.with_rules(Rules::CLASSIC).unwrap_or_else(|| target.clone());
                let shown = by_id(id).filter(|save| plain(&save.target) == plain(&request.target) && !save.replaced);
                // An ended game stays on show until the next one has started.
                let is_later = |save: &Summary| ended.is_none_or(|entry| save.touched >= entry.at.ms);
                shown.or_else(|| self.latest_save(|save| is_own(save) && is_later(save)))
            }
        }
    }

    /// Of the games that haven't been replaced.
    pub(super) fn latest_save(&self, fits: impl Fn(&Summary) -> bool) -> Option<&Summary> {
        self.saves.iter().filter(|save| !save.replaced && fits(save)).max_by_key(|save| save.touched)
    }

    pub(super) fn load(&mut self, id: Id, target: Target, purpose: Purpose) {
        let (ticket, claim) =
            (self.new_ticket(), if purpose == Purpose::PlayHere { Claim::Steal } else { Claim::IfFree });
        self.opening = Some((ticket, Opening::Load(id, target, purpose)));
        self.emit(Effect::Load { ticket, id, claim });
    }

    pub(super) fn on_loaded(&mut self, ticket: Ticket, save: Option<Save>, has_lock: bool) {
        let Some(Opening::Load(_, target, purpose)) = self.take_opening(ticket) else { return };
        let Some(Save { attempt, recording }) = save else { return self.begin(target) };
        let (game, was_replaced) = (Game::replay(&recording), attempt.replaced);
        // Practice that is picked, as when it is taken over from a replay, needs no pause to keep its time fair.
        let is_shown = !game.is_started() || (purpose == Purpose::Pick && attempt.origin == Origin::Continued);
        let state = match has_lock {
            false => PlayState::Elsewhere,
            true if is_shown => PlayState::Ready,
            true => PlayState::Paused,
        };
        if purpose == Purpose::BringBack && !self.game().is_started() {
            self.discard();
        }
        let target = Target::of(attempt.slot, &recording).unwrap_or(target);
        self.show(Current::new(target, Attempt { replaced: false, ..attempt }, game, state));
        if was_replaced || purpose == Purpose::Pick {
            self.save();
        }
        match (state, purpose) {
            (PlayState::Elsewhere, _) => self.announce(Announcement::Elsewhere),
            (_, Purpose::InsteadOfNew) => self.announce(Announcement::GameWaiting),
            (_, Purpose::InsteadOfGone) => self.announce(Announcement::GameGone),
            (_, Purpose::PlayHere) => self.toggle_pause(),
            (PlayState::Paused, _) => self.announce(Announcement::Paused),
            _ => {}
        }
    }

    /// A new game stands in until the save can be read, or the player makes a move.
    pub(super) fn on_load_failed(&mut self, ticket: Ticket) {
        let Some(Opening::Load(id, target, purpose)) = self.take_opening(ticket) else { return };
        if matches!(purpose, Purpose::BringBack | Purpose::PlayHere) {
            return;
        }
        self.begin_unless_shown(target.clone());
        self.unanswered = Some(Request { target, prefer: Prefer::Game(id) });
        self.read_again_soon();
    }

    pub(super) fn play_here(&mut self) {
        if self.state() == PlayState::Elsewhere {
            self.load(self.attempt().id, self.target().clone(), Purpose::PlayHere);
        }
    }

    /// Safari also takes a lock away when the page goes into its back/forward cache, so the lock is asked for again.
    pub(super) fn on_lock_lost(&mut self, id: Id) {
        if id != self.attempt().id || self.state().is_over() {
            return;
        }
        self.cancel_wait();
        self.pause_and_save();
        self.current.state = PlayState::Elsewhere;
        if self.opening.is_none() {
            self.load(id, self.target().clone(), Purpose::Resume);
        }
    }

    fn show_ended(&mut self, target: Target, entry: Entry, recording: &Recording) {
        let Some(result) = entry.mine_result() else { return self.begin(target) };
        let game = Game::replay(recording);
        if !game.status().is_over() || Target::of(target.slot(), recording).as_ref() != Some(&target) {
            return self.begin(target);
        }
        let attempt = Attempt {
            mode: result.mode,
            aided: result.aided,
            shared: result.shared,
            elapsed_ms: result.ms,
            begun: result.begun,
            spared: result.spared,
            ..Attempt::new(entry.id, target.slot(), result.origin.clone(), entry.at.ms)
        };
        let (is_won, ms) = (game.status() == Status::Won, result.ms);
        let state = if is_won { PlayState::Won } else { PlayState::Lost };
        self.show(Current { result: Some(entry), ..Current::new(target, attempt, game, state) });
        self.current.replaced.clear();
        self.announce(Announcement::Ended { is_won, ms });
    }

    fn begin_unless_shown(&mut self, target: Target) {
        let is_shown = target == *self.target() && self.state() != PlayState::Loading && !self.state().is_over();
        if is_shown { self.stay() } else { self.begin(target) }
    }

    fn begin(&mut self, target: Target) {
        self.begin_by(target, None);
    }

    /// `race` has the rules of the challenge that it is for, if any.
    fn begin_by(&mut self, target: Target, race: Option<Rules>) {
        let (origin, game) = match &target {
            Target::Level(_, level) => (Origin::Fresh, Game::new(*level)),
            Target::Board(link) => (Origin::Link, Game::from_link(link.clone())),
            Target::Daily(date) => (Origin::Daily, Game::from_link(date.board())),
        };
        let mut attempt = self.new_attempt(target.slot(), origin);
        if let Some(rules) = race {
            (attempt.id, attempt.mode) = (attempt.id.for_challenge(), rules);
        }
        self.show_new(Current::new(target, attempt, game, PlayState::Ready));
    }

    pub(super) fn show_new(&mut self, next: Current) {
        self.show(next);
        if self.game().status().is_over() {
            self.finish();
        } else {
            self.emit(Effect::Lock(self.attempt().id));
        }
    }

    fn show(&mut self, next: Current) {
        self.cancel_wait();
        self.pause_and_save();
        (self.current, self.opening, self.unanswered) = (next, None, None);
        // A link's board may be too crowded to be a level.
        self.level = Level::new(self.game().size(), self.game().recording().mine_count()).unwrap_or(self.level);
        let is_replaced =
            |save: &&Summary| save.replaced && save.target == *self.target() && save.id != self.attempt().id;
        self.current.replaced = self.saves.iter().filter(is_replaced).map(|save| save.id).collect();
        self.effects.extend([Effect::CancelWorker, Effect::Redraw(Change::Game), Effect::WriteAddress]);
        self.look_ahead_soon();
    }
}
