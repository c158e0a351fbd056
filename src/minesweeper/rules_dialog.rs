//! What the Rules dialog holds: the named ways to play, and the details behind them.

use super::controller::Controller;
use super::remembered;
use crate::ui::messages::{common, options, rules as say};
use crate::ui::setting_rows::{ChoiceRow, SwitchRow};
use crate::ui::settings::{FIRST_OPEN, GRADE, NO_GUESSING, NO_LUCK};
use crate::ui::{Button, Icon, Key, tournament};
use leptos::prelude::*;
use records::{Deal, Slot};

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Classic,
    NoGuessing,
    PureSkill,
    Tournament,
}

/// Each with its icon, its name, its sentence and the id of that.
const WAYS: [(Way, Icon, Key, Key, &str); 4] = [
    (Way::Classic, Icon::FLAG, common::CLASSIC, say::CLASSIC_ABOUT, "way-classic"),
    (Way::NoGuessing, Icon::HINT, NO_GUESSING.label, say::NO_GUESSING_ABOUT, "way-no-guessing"),
    (Way::PureSkill, Icon::TARGET, say::PURE_SKILL, say::PURE_SKILL_ABOUT, "way-pure-skill"),
    (Way::Tournament, Icon::TROPHY, options::TOURNAMENT, options::TOURNAMENT_ABOUT, "way-tournament"),
];

impl Way {
    /// None for No luck on classic boards, which only the details give.
    fn current() -> Option<Self> {
        let rules = remembered::rules();
        match (rules.deal, rules.no_luck) {
            _ if tournament::is_set() => Some(Self::Tournament),
            (Deal::Random, false) => Some(Self::Classic),
            (Deal::Random, true) => None,
            (Deal::NoGuess, false) => Some(Self::NoGuessing),
            (Deal::NoGuess, true) => Some(Self::PureSkill),
        }
    }

    fn choose(self) {
        if tournament::is_set() {
            tournament::set(false);
        }
        NO_GUESSING.set(matches!(self, Self::NoGuessing | Self::PureSkill));
        NO_LUCK.set(self == Self::PureSkill);
        GRADE.set(GRADE.default);
        FIRST_OPEN.set(FIRST_OPEN.default);
        if self == Self::Tournament {
            tournament::set(true);
        }
    }
}

#[component]
pub fn RulesDialog() -> impl IntoView {
    let controller: Controller = expect_context();
    let has_own_rules = matches!(controller.attempt.get().slot, Slot::Daily(_) | Slot::Link);
    let way = |(way, icon, label, about, id): (Way, Icon, Key, Key, &'static str)| {
        view! {
            <div class="way">
                <Button label icon described_by=id pressed=move || Way::current() == Some(way) on_press=move || way.choose() />
                <p id=id>{about}</p>
            </div>
        }
    };
    // A grade is only for no-guess boards, and a first open that is merely safe only for classic ones.
    let on_grade = |_| NO_GUESSING.set(NO_GUESSING.is_on() || GRADE.get() != GRADE.default);
    let on_first_open = |_| NO_GUESSING.set(NO_GUESSING.is_on() && FIRST_OPEN.get() == FIRST_OPEN.default);
    view! {
        <div class="ways stack" role="group" aria-label=say::WAYS>{WAYS.map(way)}</div>
        <p class="about">{if has_own_rules { say::NOT_FOR_THIS_BOARD } else { say::KEPT_APART }}</p>
        <h3>{say::DETAILS}</h3>
        <div>
            <SwitchRow switch=NO_LUCK about=say::NO_LUCK_ABOUT />
            <ChoiceRow choice=GRADE about=say::LOGIC_ABOUT on:change=on_grade />
            <ChoiceRow choice=FIRST_OPEN about=say::FIRST_OPEN_ABOUT on:change=on_first_open />
        </div>
    }
}
