//! The best games of a level.

use crate::history::games::describe;
use crate::history::state::History;
use crate::ui::measures::{self, Wording};
use crate::ui::messages::history as say;
use crate::ui::{Value, links};
use history::{Counted, Flags};
use leptos::prelude::*;
use records::{Entry, Measure};

const MEASURES: [Measure; 3] = [Measure::Time, Measure::BbbvPerSecond, Measure::Efficiency];

pub fn list(_: History, counted: &Counted) -> AnyView {
    let best = |entry: &Entry| {
        let score = match entry.mine_result() {
            Some(_) => view! { <a href=links::review(entry.id)>{describe::score(entry)}</a> }.into_any(),
            None => describe::score(entry).into_render().into_any(),
        };
        view! { <li>{score} <span class="soft">" " {Value::from(entry.at.date())}</span></li> }
    };
    let bests: Vec<_> = counted.best_games().map(best).collect();
    (!bests.is_empty())
        .then(|| view! { <h3>{say::BEST_GAMES}</h3> <ol aria-label=say::BEST_GAMES>{bests}</ol> })
        .into_any()
}

/// By each measure, with and without flags.
pub fn table(history: History, counted: &Counted) -> AnyView {
    let extras = history.extras.read();
    let cell = |measure, flags| match counted.best(measure, flags, &extras) {
        Some(best) => {
            view! { <a href=links::review(best.entry.id)>{measures::format(measure, best.value)}</a> }.into_any()
        }
        None => "–".into_any(),
    };
    let row = |measure| {
        let Wording { name, meaning } = measures::wording(measure);
        let cells = Flags::ALL.map(|flags| view! { <td>{cell(measure, flags)}</td> });
        view! { <tr><th scope="row" title=meaning>{name}</th>{cells}</tr> }
    };
    let heads = Flags::ALL.map(|flags| view! { <th scope="col">{describe::flags(flags)}</th> });
    view! {
        <table aria-label=say::MORE_BESTS>
            <thead><tr><td />{heads}</tr></thead>
            <tbody>{MEASURES.map(row)}</tbody>
        </table>
    }
    .into_any()
}
