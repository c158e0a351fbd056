//! How a game ended, with its time and figures.

use crate::ui::wording::{common, minesweeper as say};
use crate::ui::{Word, figures, when};
use leptos::prelude::*;
use records::{Ending, MineResult};

#[component]
pub fn ResultCard(result: MineResult, #[prop(into)] is_best: Signal<bool>, children: Children) -> impl IntoView {
    let (measures, is_won) = (result.measures, result.ending == Ending::Won);
    let figure = |(name, value): (Word, Option<String>)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value.unwrap_or("–".into())}</dd>
            </div>
        }
        .into_any()
    };
    let solved = if is_won { String::new() } else { format!("{}/", measures.bbbv_solved) };
    let figures = [
        (common::BBBV, Some(format!("{solved}{}", measures.bbbv))),
        (common::BBBV_PER_SECOND, measures.bbbv_per_second_hundredths(result.ms).map(figures::hundredths)),
        (common::CLICKS, Some(measures.clicks.to_string())),
        (common::EFFICIENCY, measures.efficiency_percent().map(|percent| format!("{percent}%"))),
        (common::OPENINGS, Some(measures.openings.to_string())),
        (common::ISLANDS, Some(measures.islands.to_string())),
    ];
    view! {
        <div class=if is_won { "result surface won" } else { "result surface" }>
            <div class="result-head">
                <h2>{if is_won { say::YOU_WON } else { say::YOU_LOST }}</h2>
                {when(move || is_best.get(), || view! { <span class="tag best">{say::NEW_BEST}</span> }.into_any())}
                <p>{records::stopwatch(result.ms)}</p>
            </div>
            {children()}
            <dl>{figures.into_iter().map(figure).collect::<Vec<_>>()}</dl>
        </div>
    }
}
