//! Joins a [`Session`] to the browser: events go in, its effects are carried out, and signals show its state.

use super::library::{self, Library};
use super::{pictures, rivalry, saving, sounds, standing};
use crate::platform::scope::{Tasks, Timer, detach};
use crate::platform::{page, random, time};
use crate::storage::{self, Change, GameLock};
use crate::ui::interruptions::{self, Interruption};
use crate::ui::messages::{cards as say, history};
use crate::ui::{Message, dialog, notice};
use card_session::{Context, Effect, Event, Run, Session, Target};
use cards::{Game, Slip};
use leptos::prelude::guards::Mapped;
use leptos::prelude::*;
use records::{Entry, Id};
use session::Claim;
use std::cell::RefCell;
use std::ops::Deref;

thread_local! {
    /// The session of a page that was left, with its finished games.
    static CLOSED: RefCell<Option<Session>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Table {
    pub session: RwSignal<Session>,
    pub library: Library,
    /// Whether the Decks dialog is open.
    pub shows_decks: RwSignal<bool>,
    pub standing: RwSignal<Option<Message>>,
    /// The turn that the look back is showing.
    pub slip: RwSignal<Option<Slip>>,
    /// Whether the board is transposed. The style sheet goes by the same query.
    pub upright: RwSignal<bool>,
    /// Fires when the address should be that of the game on show.
    pub address_due: Trigger,
    /// The result of the game on show, if it has just ended.
    result: StoredValue<Option<Entry>>,
    lock: GameLock,
    timer: Timer,
    tasks: Tasks,
}

impl Table {
    /// The page's table. [`Event::Open`] puts a game on it.
    pub fn of_page(target: Target) -> Self {
        let context = untrack(Self::context);
        let new = || Session::new(target, Game::new(context.choices.setup(target), &mut random::rng()), context);
        let table = Self::new(CLOSED.take().unwrap_or_else(new));
        detach(async { _ = pictures::load().await });
        interruptions::watch(move |interruption| match interruption {
            Interruption::Hidden => table.send(Event::Pause),
            Interruption::DialogChanged => table.send(Event::DialogChanged),
            Interruption::StorageChanged => table.refresh(),
            Interruption::Left => {
                table.send(Event::Close);
                CLOSED.set(Some(table.session.get_untracked()));
            }
        });
        let (today, choices) = (time::follow_today(), Memo::new(|_| rivalry::choices()));
        leptos::prelude::Effect::watch(move || today.get(), move |_, _, _| table.refresh(), false);
        leptos::prelude::Effect::watch(move || choices.get(), move |_, _, _| table.send(Event::ChoicesChanged), false);
        table
    }

    /// Must be called while a component is set up. The timer ends with that component.
    pub fn new(session: Session) -> Self {
        Self {
            session: RwSignal::new(session),
            library: Library::default(),
            shows_decks: RwSignal::new(false),
            standing: RwSignal::default(),
            slip: RwSignal::new(None),
            upright: page::media("(orientation: portrait)"),
            address_due: Trigger::new(),
            result: StoredValue::new(None),
            lock: GameLock::default(),
            timer: Timer::default(),
            tasks: Tasks::default(),
        }
    }

    pub fn context() -> Context {
        Context {
            now: time::now(),
            moment: time::moment(),
            seed: random::seed(),
            is_hidden: page::is_hidden(),
            is_covered: dialog::is_any_open(),
            has_pictures: pictures::are_loaded(),
            choices: rivalry::choices(),
        }
    }

    /// Reading it in an effect follows the game.
    pub fn run(self) -> impl Deref<Target = Run> {
        Mapped::new_with_guard(self.session.read(), Session::run)
    }

    /// The same, without following it.
    pub fn now(self) -> impl Deref<Target = Run> {
        Mapped::new_with_guard(self.session.read_untracked(), Session::run)
    }

    pub fn is_covered(self) -> bool {
        self.run().is_covered()
    }

    pub fn send(self, event: Event) {
        untrack(|| self.handle(event, Self::context()));
    }

    pub fn handle(self, event: Event, context: Context) {
        let effects = self.session.write().handle(event, context);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn refresh(self) {
        self.send(Event::Refresh);
        self.library.refresh();
        self.look_up_standing();
    }

    fn carry_out(self, effect: Effect) {
        match effect {
            Effect::Find(ticket) => {
                self.tasks.spawn(async move { self.send(Event::Found(ticket, saving::list().await)) })
            }
            Effect::Load(ticket, id, claim) => self.tasks.spawn(async move {
                let claimed = self.lock.claim(id, claim, self.on_lock_lost(id)).await;
                self.send(Event::Loaded(ticket, saving::load(id, claimed.has_lock()).await));
            }),
            Effect::Deal(ticket, deck, size) => self.tasks.spawn(async move {
                let cards = library::deal(deck, size).await;
                notice::show_while(cards.is_err(), history::NOT_READ);
                if cards == Ok(None) {
                    self.library.read().await;
                }
                self.send(Event::Dealt(ticket, cards.ok().flatten()));
            }),
            Effect::Shown(id) => {
                self.lock.keep_only(id);
                self.slip.set(None);
                self.set_result(None);
            }
            Effect::Began(id, setup) => {
                self.tasks.spawn(async move { _ = self.lock.claim(id, Claim::IfFree, self.on_lock_lost(id)).await });
                rivalry::pass_start(setup);
            }
            Effect::BeginDaily(date, id) => saving::begin_daily(date, id),
            Effect::Save(save) => storage::save(vec![Change::put(save.id, &save)]),
            Effect::Record(entry) => {
                saving::record(&entry);
                library::note_end(&self.now().game);
                self.set_result(Some(entry));
            }
            Effect::GiveUp(save) => saving::give_up(save),
            Effect::LoadPictures => self.tasks.spawn(async move {
                notice::show_while(pictures::load().await.is_none(), say::NO_PICTURES);
                self.send(Event::PicturesAnswered);
            }),
            Effect::SetTimer(Some(ms)) => self.timer.set(ms, move || self.send(Event::Wake)),
            Effect::SetTimer(None) => self.timer.clear(),
            Effect::WriteAddress => self.address_due.notify(),
            Effect::Sound(events) => sounds::play(&events, &self.now().game),
            Effect::EndedElsewhere => notice::notify(say::ENDED_ELSEWHERE),
        }
    }

    fn on_lock_lost(self, id: Id) -> Box<dyn Fn()> {
        Box::new(move || self.send(Event::LockLost(id)))
    }

    fn set_result(self, result: Option<Entry>) {
        self.result.set_value(result);
        self.standing.set(None);
        self.look_up_standing();
    }

    fn look_up_standing(self) {
        let (target, id, result) = (self.now().target, self.now().id, self.result.get_value());
        self.tasks.spawn(async move {
            let standing = standing::of(target, result.as_ref()).await;
            if self.now().id == id && *self.result.read_value() == result {
                self.standing.set(standing);
            }
        });
    }
}
