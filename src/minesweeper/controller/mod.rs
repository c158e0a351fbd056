//! Joins a [`Session`] to the browser: events go in, its effects are carried out, and signals show its state.

mod address;
mod coaching;
pub mod ended;
pub mod saving;
mod state;
mod status;
pub mod worker;

pub use state::{Controller, Extras, Pick};

use super::remembered;
use crate::board::BoardView;
use crate::coach::{Coach, Solver};
use crate::platform::address::Address;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::subscription::Lasting;
use crate::platform::{events, page, random, time};
use crate::storage::{self, GameLock};
use crate::ui::interruptions::{self, Interruption};
use crate::ui::lazy::Part;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::{Action, dialog, notice, setting, settings};
use leptos::prelude::*;
use minesweeper::Status;
use records::Deal;
use session::{Change, Context, Event, Request, Session, Target};
use state::Said;

impl Controller {
    /// Must be called while the page is set up. It ends with the page.
    pub fn start(extras: Part<Extras>) -> Self {
        let (session, view, solver) = (Session::default(), BoardView::default(), Solver::default());
        let controller = Self {
            level: Lasting::new(session.level()),
            state: Lasting::new(session.state()),
            attempt: Lasting::new(session.attempt().clone()),
            session: RwSignal::new(session),
            is_unopened: Lasting::new(true),
            mines_left: Lasting::new(0),
            shown_ms: Lasting::new(0),
            search: Lasting::new(None),
            is_judging: Lasting::new(false),
            can_bring_back: Lasting::new(false),
            faults: Lasting::new(Vec::new()),
            challenge: Lasting::new(None),
            note: Lasting::new(None),
            shows_custom_form: Lasting::new(false),
            shows_chances: Lasting::new(false),
            shows_all_mines: Lasting::new(false),
            changed_area: StoredValue::new(None),
            on_announcement: StoredValue::new_local(None),
            best: Lasting::new(None),
            today: time::follow_today(),
            view,
            coach: Coach::new(solver, view),
            tasks: Tasks::default(),
            address: Address::of_page(),
            extras,
            is_unread: Lasting::new(false),
            said: Lasting::new(Said::default()),
            solver,
            lock: GameLock::default(),
            timers: Default::default(),
            verdict_delay: Timer::default(),
            address_delay: Timer::default(),
        };
        controller.listen();
        controller
    }

    fn listen(self) {
        interruptions::watch(move |interruption| {
            self.send(match interruption {
                Interruption::Hidden | Interruption::Left => Event::Leave,
                Interruption::DialogChanged => Event::DialogChanged,
                Interruption::StorageChanged => Event::StorageChanged,
            });
        });
        Effect::new(move || {
            let rules = self.attempt.get().mode;
            if (rules.deal == Deal::NoGuess || rules.no_luck) && self.is_unopened.get() {
                self.run(|extras| extras.warm_up);
            }
        });
        Effect::new(move || notice::show_while(self.is_unread.get(), say::NOT_READ));
        Effect::new(move || self.follow_address());
        on_cleanup(|| setting::set_overrides(Vec::new()));
        events::listen(&window(), "popstate", move |_: web_sys::Event| self.restore_note());
    }

    pub fn send(self, event: Event) {
        untrack(|| {
            if matches!(event, Event::Choose(_) | Event::NewGame) {
                self.faults.set(Vec::new());
            }
            let effects = self.session.write_untracked().handle(event, context());
            self.publish();
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        });
    }

    /// Calls a function of the page's later part, once that is there.
    pub fn run(self, function: Pick<fn(Self)>) {
        self.when_loaded(function, move |function| function(self));
    }

    /// The same, with an argument.
    pub fn run_with<T: 'static>(self, function: Pick<fn(Self, T)>, argument: T) {
        self.when_loaded(function, move |function| function(self, argument));
    }

    fn when_loaded<F: 'static>(self, function: Pick<F>, call: impl FnOnce(F) + 'static) {
        self.tasks.spawn(async move {
            let loaded = self.extras.load().await.map(function);
            notice::show_while(loaded.is_err(), common::PART_FAILED);
            if let Ok(function) = loaded {
                call(function);
            }
        });
    }

    pub fn choose(self, target: Target) {
        self.shows_custom_form.set(false);
        self.send(Event::Choose(Request::of(target)));
    }

    /// For a button that goes when it is pressed, so that the focus passes to the board.
    pub fn action(self, event: Event) -> Action {
        self.view.then_focus(move || self.send(event.clone()))
    }

    fn publish(self) {
        let session = self.session.read_untracked();
        self.level.set(session.level());
        self.state.set(session.state());
        self.attempt.set(session.attempt().clone());
        self.is_unopened.set(session.game().status() == Status::Ready);
        self.mines_left.set(session.game().mines_left());
        self.shown_ms.set(session.elapsed_ms() / 1000 * 1000);
        self.search.set(session.search());
        self.is_judging.set(session.is_judging());
        self.can_bring_back.set(session.can_bring_back());
    }

    fn carry_out(self, effect: session::Effect) {
        use session::Effect;
        match effect {
            Effect::Find { ticket, id, daily } => self.find(ticket, id, daily),
            Effect::Load { ticket, id, claim } => self.load(ticket, id, claim),
            Effect::Lock(id) => self.lock(id),
            Effect::Save(save) => storage::saves::write(&save),
            Effect::SaveClock(id, ms) => storage::save(vec![storage::Change::put(id, &records::Elapsed(ms))]),
            Effect::Delete(id) => storage::saves::delete(id),
            Effect::Record { entry, recording, base } => storage::saves::record(&entry, recording, base),
            Effect::BeginDaily(date, id) => self.run_with(|extras| extras.begin_daily, (date, id)),
            Effect::GiveUp(ids) => saving::give_up(ids),
            Effect::Ask(ticket, job) => self.ask(ticket, job),
            Effect::CancelWorker => self.coach.cancel(),
            Effect::SetTimer(timer, ms) => {
                self.timers[timer as usize].set(ms, move || self.send(Event::Timeout(timer)))
            }
            Effect::ClearTimer(timer) => self.timers[timer as usize].clear(),
            Effect::WriteAddress => self.write_address(),
            Effect::Redraw(change) => self.redraw(change),
            Effect::Announce(announcement) => self.announce(announcement),
        }
    }

    fn redraw(self, change: Change) {
        let area = match change {
            Change::Marked(area) | Change::Opened(area) => area,
            Change::Game => {
                self.changed_area.set_value(None);
                self.lock.keep_only(self.attempt.get().id);
                self.clear_status();
                self.is_unread.set(false);
                self.session.read_untracked().game().size().rect()
            }
        };
        area.add_to(&mut self.changed_area.write_value());
        self.session.notify();
        self.follow_with_coach(change);
    }
}

fn context() -> Context {
    Context {
        now: time::now(),
        moment: time::moment(),
        seed: random::seed(),
        is_hidden: page::is_hidden(),
        is_covered: dialog::is_any_open(),
        question_marks: settings::QUESTION_MARKS.is_on(),
        flags_neighbours: settings::FLAG_NEIGHBOURS.is_on(),
        rules: remembered::rules(),
    }
}
