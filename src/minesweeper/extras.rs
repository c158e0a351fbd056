//! All of the page that no first move needs. It is one part, which is fetched as soon as the page is idle.

use super::controller::{Controller, ended, saving, worker};
use crate::ui::Sound;
use crate::ui::lazy::{self, Component, Loading, Part, part};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use minesweeper::Point;
use records::{Date, Id};
use session::{Job, Ticket};

pub struct Extras {
    pub address_alert: Component,
    pub custom_form: Component,
    pub daily_bar: Component,
    pub help: Component,
    pub hint_panel: Component,
    pub judging: Component,
    pub lesson_offer: Component,
    pub no_luck_tip: Component,
    pub outcome: Component,
    pub path_recorder: Component,
    pub rules: Component,
    pub search: Component,

    pub ask: fn(Controller, Ticket, &Job),
    pub warm_up: fn(Controller),
    pub ended: fn(Option<Id>, Option<Date>) -> LocalBoxFuture<'static, ended::Ended>,
    pub begin_daily: fn(Controller, (Date, Id)),
    pub analyse: fn(Controller),
    pub read_around: fn(Controller, Point),
    pub sound: fn(Controller, Sound),
    pub chances: fn(Controller),
    pub hint: fn(Controller),
    pub verdict: fn(Controller),
    pub share: fn(Controller),
}

pub const EXTRAS: Part<Extras> = part!(extras, minesweeper_extras: Extras = all());

fn all() -> Extras {
    Extras {
        address_alert: || super::faults::AddressAlert().into_any(),
        custom_form: || super::custom_form::CustomLevel().into_any(),
        daily_bar: || super::daily_bar::DailyBar().into_any(),
        help: || super::help::Help().into_any(),
        hint_panel: || super::advice::HintPanel().into_any(),
        judging: || super::no_luck::JudgingNote().into_any(),
        lesson_offer: || super::lesson_offer::LessonOffer().into_any(),
        no_luck_tip: || super::no_luck::NoLuckTip().into_any(),
        outcome: || super::outcome::Outcome().into_any(),
        path_recorder: || super::path::PathRecorder().into_any(),
        rules: || super::rules_dialog::RulesDialog().into_any(),
        search: || super::search::SearchNote().into_any(),

        ask: worker::ask,
        warm_up: worker::warm_up,
        ended: |id, daily| Box::pin(ended::read(id, daily)),
        begin_daily: saving::begin_daily,
        analyse: super::advice::analyse,
        read_around: super::input::read_around,
        sound: |_, sound| sound.play(),
        chances: super::advice::ask_chances,
        hint: super::advice::hint,
        verdict: super::advice::ask_verdict,
        share: super::sharing::share,
    }
}

/// Chooses one of the extras.
pub type Pick<T> = fn(Extras) -> T;

fn load(view: Pick<Component>) -> Loading<Component> {
    Box::pin(async move { EXTRAS.load().await.map(view) })
}

#[component]
pub fn Extra(view: Pick<Component>) -> impl IntoView {
    lazy::when_loaded(Box::new(move || load(view)), None)
}

/// One that nobody waits for.
#[component]
pub fn IdleExtra(view: Pick<Component>) -> impl IntoView {
    lazy::when_idle(load(view))
}
