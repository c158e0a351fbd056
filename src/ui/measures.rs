//! A game's measures as players read them: each one's name, meaning and value. Only for later parts.

use super::messages::{common, measure as say};
use super::{Key, Value, figures};
use crate::platform::intl::Style;
use leptos::prelude::*;
use minesweeper::ExtraMeasures;
use records::{Ending, Measure, MineResult};

pub struct Wording {
    pub name: Key,
    pub meaning: Key,
}

pub fn wording(measure: Measure) -> Wording {
    let (name, meaning) = match measure {
        Measure::Time => (say::TIME, say::TIME_ABOUT),
        Measure::EstimatedTime => (say::ESTIMATED_TIME, say::ESTIMATED_TIME_ABOUT),
        Measure::Bbbv => (say::BBBV, say::BBBV_ABOUT),
        Measure::BbbvSolved => (say::BBBV_SOLVED, say::BBBV_SOLVED_ABOUT),
        Measure::BbbvPerSecond => (say::BBBV_PER_SECOND, say::BBBV_PER_SECOND_ABOUT),
        Measure::Openings => (say::OPENINGS, say::OPENINGS_ABOUT),
        Measure::Islands => (say::ISLANDS, say::ISLANDS_ABOUT),
        Measure::Clicks => (say::CLICKS, say::CLICKS_ABOUT),
        Measure::Left => (say::LEFT, say::LEFT_ABOUT),
        Measure::Right => (say::RIGHT, say::RIGHT_ABOUT),
        Measure::Chords => (say::CHORDS, say::CHORDS_ABOUT),
        Measure::Effective => (say::EFFECTIVE, say::EFFECTIVE_ABOUT),
        Measure::Efficiency => (say::EFFICIENCY, say::EFFICIENCY_ABOUT),
        Measure::Correctness => (say::CORRECTNESS, say::CORRECTNESS_ABOUT),
        Measure::Throughput => (say::THROUGHPUT, say::THROUGHPUT_ABOUT),
        Measure::Rqp => (say::RQP, say::RQP_ABOUT),
        Measure::Stnb => (say::STNB, say::STNB_ABOUT),
        Measure::Zini => (say::ZINI, say::ZINI_ABOUT),
        Measure::HumanZini => (say::HUMAN_ZINI, say::HUMAN_ZINI_ABOUT),
        Measure::Path => (say::PATH, say::PATH_ABOUT),
        Measure::Pluck => (say::PLUCK, say::PLUCK_ABOUT),
    };
    Wording { name, meaning }
}

/// A [`Measure::value`], or a mean of several.
pub fn format(measure: Measure, value: f64) -> Value {
    let percent = |share: f64| figures::percent((share * 100.0).round() as u32);
    match measure {
        Measure::Time | Measure::EstimatedTime => figures::time((value * 1000.0).round() as u32).into(),
        Measure::Efficiency | Measure::Correctness | Measure::Throughput => percent(value),
        Measure::Pluck => match 10f64.powf(-value) {
            ..0.001 => say::under(Value::Figure(0.001, Style::Percent)).into(),
            chance => Value::Figure(chance, Style::Percent),
        },
        _ if measure.decimals() > 0 => figures::hundredths((value * 100.0).round() as u32),
        _ => Value::Figure(value.round(), Style::Number),
    }
}

/// One game's value, or a dash where it has none. The 3BV of a game that wasn't won says how much was solved.
pub fn of_game(measure: Measure, result: &MineResult, extra: Option<&ExtraMeasures>) -> Value {
    if measure == Measure::Bbbv && result.ending != Ending::Won {
        return common::part_of(result.measures.bbbv_solved, result.measures.bbbv).into();
    }
    measure.value(result, extra).map_or("–".into(), |value| format(measure, value))
}

/// A measure's name, which explains it when pressed.
#[component]
pub fn MeasureName(measure: Measure) -> impl IntoView {
    let Wording { name, meaning } = wording(measure);
    let id = format!("about-{}", measure.name());
    view! {
        <button type="button" class="measure-name" popovertarget=id.clone() title=meaning>{name}</button>
        <span popover="auto" id=id class="measure-meaning surface">
            <b>{name}</b>
            {meaning}
        </span>
    }
}
