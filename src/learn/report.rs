//! Which patterns the player misses, and whether they lose less than before.

use crate::coach::pattern_name;
use crate::ui::messages::learn as say;
use crate::ui::{Value, links};
use learning::Slips;
use leptos::prelude::*;
use minesweeper::solver::Pattern;

#[component]
pub fn Report(slips: Slips) -> impl IntoView {
    let missed = slips.missed();
    let most = missed.first()?.1;
    let row = |(pattern, count): (Pattern, usize)| {
        view! {
            <li>
                <a href=links::lesson(pattern)>{pattern_name(pattern)}</a>
                <span class="bar" style:width=format!("{}%", count * 100 / most) />
                <b>{Value::from(count)}</b>
            </li>
        }
    };
    let losses = match slips.losses() {
        None => view! { <p class="soft">{say::TOO_FEW_GAMES}</p> }.into_any(),
        Some([latest, earlier]) => {
            let trend = match latest.lost.cmp(&earlier.lost) {
                std::cmp::Ordering::Less => say::LOSING_LESS,
                std::cmp::Ordering::Equal => say::LOSING_AS_MUCH,
                std::cmp::Ordering::Greater => say::LOSING_MORE,
            };
            view! {
                <p><b>{trend}</b></p>
                <p>{say::losses_latest(latest.avoidable, latest.games, latest.lost)}</p>
                <p class="soft">{say::losses_earlier(earlier.avoidable, earlier.games, earlier.lost)}</p>
            }
            .into_any()
        }
    };
    Some(view! {
        <div class="report">
            <div class="surface stack">
                <h3>{say::MISSED_PATTERNS}</h3>
                <ul>{missed.into_iter().map(row).collect_view()}</ul>
            </div>
            <div class="surface stack">
                <h3>{say::YOUR_LOSSES}</h3>
                {losses}
            </div>
        </div>
    })
}
