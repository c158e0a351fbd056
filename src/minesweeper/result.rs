//! How a game ended, with its time.

use crate::ui::messages::result as say;
use crate::ui::{Icon, Message, figures};
use leptos::prelude::*;
use records::{Ending, Measure, MineResult};

/// How a time compares with the player's others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// A loss or practice, or the history hasn't been read yet.
    Unranked,
    /// The first win has no margin.
    Best {
        margin_ms: Option<u32>,
    },
    Behind {
        best_ms: u32,
        among: records::Standing,
    },
}

#[component]
pub fn ResultCard(
    result: MineResult,
    cleared_percent: u32,
    standing: RwSignal<Standing>,
    /// "You won" would be taken for the race's verdict.
    #[prop(optional)]
    is_race: bool,
    children: Children,
) -> impl IntoView {
    let is_won = result.ending == Ending::Won;
    // A game that is lost at once has no pace to speak of.
    let estimate = Measure::EstimatedTime.value(&result, None).filter(|_| result.ms >= 1000);
    let estimate_ms = estimate.map(|seconds| (seconds * 1000.0) as u32);
    let is_best = move || matches!(standing.get(), Standing::Best { .. });
    let comparison = move || match standing.get() {
        Standing::Best { margin_ms: Some(ms @ 10..) } => say::beaten_by(figures::hundredths(ms / 10)).to_string(),
        Standing::Behind { best_ms, among } => {
            say::behind(among.games, among.place, figures::time(best_ms)).to_string()
        }
        _ => estimate_ms.map(|ms| say::estimate(figures::clock(ms)).to_string()).unwrap_or_default(),
    };
    let heading: Message =
        if is_won && !is_race { say::WON.into() } else { say::cleared(figures::percent(cleared_percent)) };
    let best = move || is_best().then(|| view! { <b>{say::NEW_BEST}</b> });
    view! {
        <div class=if is_won { "result surface stack won" } else { "result surface stack lost" } class:best=is_best>
            <div class="result-head row wrap apart">
                <h2>{Icon::TROPHY.view()} {move || heading.to_string()}</h2>
                <p class="result-time">{move || figures::time(result.ms)}</p>
                <p class="result-comparison">{best} <span>{comparison}</span></p>
            </div>
            {children()}
        </div>
    }
}
