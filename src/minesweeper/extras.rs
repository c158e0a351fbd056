//! All of the page that no first move needs. It is one part, which is fetched shortly after the start.

use super::controller::{Extras, ended, saving, worker};
use crate::ui::lazy::{Part, part};
use leptos::prelude::*;

pub const EXTRAS: Part<Extras> = part!(extras, minesweeper_extras: Extras = all());

fn all() -> Extras {
    Extras {
        address_alert: || super::faults::AddressAlert().into_any(),
        custom_form: || super::custom_form::CustomLevel().into_any(),
        daily_bar: || super::daily_bar::DailyBar().into_any(),
        feel: || super::feel::Feel().into_any(),
        help: || super::help::Help().into_any(),
        hint_panel: || super::advice::HintPanel().into_any(),
        judging: || super::no_luck::JudgingNote().into_any(),
        lesson_offer: || super::lesson_offer::LessonOffer().into_any(),
        menu: || super::menu::Menu().into_any(),
        no_luck_tip: || super::no_luck::NoLuckTip().into_any(),
        outcome: || super::outcome::Outcome().into_any(),
        path_recorder: || super::path::PathRecorder().into_any(),
        race_bar: || super::race::RaceBar().into_any(),
        rules: || super::rules_dialog::RulesDialog().into_any(),
        search: || super::search::SearchNote().into_any(),
        side: || super::side::Side().into_any(),

        ask: worker::ask,
        warm_up: worker::warm_up,
        ended: |id, daily| Box::pin(ended::read(id, daily)),
        begin_daily: saving::begin_daily,
        open_challenge: super::race::open,
        analyse: super::advice::analyse,
        read_around: super::input::read_around,
        chances: super::advice::ask_chances,
        hint: super::advice::hint,
        verdict: super::advice::ask_verdict,
        share: super::sharing::share,
    }
}
