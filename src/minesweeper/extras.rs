//! The parts of the page that no first move needs. They are fetched as soon as the page is idle.

use super::controller::{Controller, ended, worker};
use crate::platform::assets;
use crate::ui::Sound;
use crate::ui::lazy::{Part, part};
use minesweeper::Point;
use minesweeper::solver::Request;
use session::Ticket;

pub const ADDRESS_ALERT: Part = part!(extras, address_alert, super::faults::AddressAlert);
pub const CUSTOM_FORM: Part = part!(extras, custom_form, super::custom_form::CustomLevel);
pub const DAILY_BAR: Part = part!(extras, daily_bar, super::daily_bar::DailyBar);
pub const HELP: Part = part!(extras, help, super::help::Help);
pub const HINT_PANEL: Part = part!(extras, hint_panel, super::advice::HintPanel);
pub const JUDGING: Part = part!(extras, judging, super::no_luck::JudgingNote);
pub const LESSON_OFFER: Part = part!(extras, lesson_offer, super::lesson_offer::LessonOffer);
pub const NO_LUCK_TIP: Part = part!(extras, no_luck_tip, super::no_luck::NoLuckTip);
pub const OUTCOME: Part = part!(extras, outcome, super::outcome::Outcome);
pub const PATH_RECORDER: Part = part!(extras, path_recorder, super::path::PathRecorder);
pub const RULES: Part = part!(extras, rules, super::rules_dialog::RulesDialog);
pub const SEARCH: Part = part!(extras, search, super::search::SearchNote);

pub const ASK: Part<fn(Controller, Ticket, &Request)> =
    part!(extras, ask: fn(Controller, Ticket, &Request) = worker::ask);
pub const WARM_UP: Part<fn(Controller)> = part!(extras, warm_up: fn(Controller) = worker::warm_up);
pub const ENDED: Part<ended::Read> = part!(extras, ended: ended::Read = |id, daily| Box::pin(ended::read(id, daily)));
pub const ANALYSE: Part<fn(Controller)> = part!(extras, analyse: fn(Controller) = super::advice::analyse);
pub const READ_AROUND: Part<fn(Controller, Point)> =
    part!(extras, read_around: fn(Controller, Point) = super::input::read_around);
pub const SOUND: Part<fn(Controller, Sound)> = part!(extras, sound: fn(Controller, Sound) = |_, sound| sound.play());
pub const CHANCES: Part<fn(Controller)> = part!(extras, chances: fn(Controller) = super::advice::ask_chances);
pub const HINT: Part<fn(Controller)> = part!(extras, hint: fn(Controller) = super::advice::hint);
pub const VERDICT: Part<fn(Controller)> = part!(extras, verdict: fn(Controller) = super::advice::ask_verdict);
pub const SHARE: Part<fn(Controller)> = part!(extras, share: fn(Controller) = super::sharing::share);

pub fn add_style() {
    assets::add_style(include_str!("../../style/extras.css"));
}
