//! What the controller holds.

use super::ended;
use crate::board::BoardView;
use crate::coach::{Coach, Solver};
use crate::platform::address::Address;
use crate::platform::scope::{Tasks, Timer};
use crate::platform::subscription::Lasting;
use crate::storage::GameLock;
use crate::ui::lazy::{Component, Part};
use crate::ui::{Key, Value};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use minesweeper::{Level, Point, Rect};
use records::{Attempt, Date, Id};
use session::address::Fault;
use session::{Announcement, Job, PlayState, Search, Session, Ticket};
use std::rc::Rc;

type OnAnnouncement = Rc<dyn Fn(Announcement)>;

/// The page provides it as context.
#[derive(Clone, Copy)]
pub struct Controller {
    /// It holds the map, and wakes its readers only when that changes.
    pub session: RwSignal<Session>,
    pub level: Lasting<Level>,
    pub state: Lasting<PlayState>,
    pub attempt: Lasting<Attempt>,
    pub is_unopened: Lasting<bool>,
    pub mines_left: Lasting<i32>,
    /// The clock, to the second.
    pub shown_ms: Lasting<u32>,
    pub search: Lasting<Option<Search>>,
    pub is_judging: Lasting<bool>,
    pub can_bring_back: Lasting<bool>,
    /// What is wrong with the address that was opened.
    pub faults: Lasting<Vec<Fault>>,
    /// What follows `#challenge=` in the address of a race.
    pub challenge: Lasting<Option<String>>,
    /// A word beside the board, until the next open.
    pub note: Lasting<Option<Key>>,
    pub shows_custom_form: Lasting<bool>,
    pub shows_chances: Lasting<bool>,
    pub shows_all_mines: Lasting<bool>,
    /// The tiles changed since the overview map last took this.
    pub changed_area: StoredValue<Option<Rect>>,
    /// Sets off a move's effects, once their part is there. It is called before the board is drawn.
    pub on_announcement: StoredValue<Option<OnAnnouncement>, LocalStorage>,
    /// The last game whose result was found to be a best time.
    pub best: Lasting<Option<Id>>,
    pub today: RwSignal<Date>,
    pub view: BoardView,
    pub solver: Solver,
    pub coach: Coach,
    pub tasks: Tasks,
    pub address: Address,
    pub extras: Part<Extras>,
    /// The game that should be on show couldn't be read.
    pub(super) is_unread: Lasting<bool>,
    pub(super) said: Lasting<Said>,
    pub(super) lock: GameLock,
    /// By [`session::Timer`].
    pub(super) timers: [Timer; 6],
    pub(super) verdict_delay: Timer,
    pub(super) address_delay: Timer,
}

/// The status line.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Said {
    pub text: Option<Value>,
    /// The coach's explanation follows, in words that are chosen as it is shown.
    pub explains: bool,
    /// A screen reader speaks only a change, so every other line ends in a space.
    pub is_odd: bool,
}

/// All of the page that no first move needs.
#[derive(Clone, Copy)]
pub struct Extras {
    pub address_alert: Component,
    pub custom_form: Component,
    pub daily_bar: Component,
    pub feel: Component,
    pub help: Component,
    pub hint_panel: Component,
    pub judging: Component,
    pub lesson_offer: Component,
    pub menu: Component,
    pub no_luck_tip: Component,
    pub outcome: Component,
    pub path_recorder: Component,
    pub race_bar: Component,
    pub rules: Component,
    pub search: Component,
    pub side: Component,

    pub ask: fn(Controller, Ticket, &Job),
    pub warm_up: fn(Controller),
    pub ended: fn(Option<Id>, Option<Date>) -> LocalBoxFuture<'static, ended::Ended>,
    pub begin_daily: fn(Controller, (Date, Id)),
    pub open_challenge: fn(Controller, String),
    pub analyse: fn(Controller),
    pub read_around: fn(Controller, Point),
    pub chances: fn(Controller),
    pub hint: fn(Controller),
    pub verdict: fn(Controller),
    pub share: fn(Controller),
}

/// Chooses one of the extras.
pub type Pick<T> = fn(Extras) -> T;
