//! Scores over time, as a line.

use super::describe;
use crate::ui::messages::history as say;
use leptos::prelude::*;
use records::{Category, Score};

/// The side of the drawing, which is stretched to fit its box.
const SIDE: u64 = 1000;

/// Nothing until there are two scores to join.
pub fn view(scores: &[Score], category: Category) -> Option<impl IntoView + use<>> {
    let [first, .., last] = scores else { return None };
    let (least, most) =
        scores.iter().fold((u32::MAX, 0), |(least, most), at| (at.value.min(least), at.value.max(most)));
    let (mut line, mut dots) = (String::from("M"), String::new());
    for (nth, score) in scores.iter().enumerate() {
        let x = nth as u64 * SIDE / (scores.len() as u64 - 1);
        let y = (u64::from(most - score.value) * SIDE).checked_div((most - least).into()).unwrap_or(SIDE / 2);
        line += &format!(" {x} {y}");
        dots += &format!("M{x} {y}h.01");
    }
    let text = |value| describe::score(category, value);
    let label = say::chart(text(first.value), first.date, text(last.value), last.date);
    let ticks = [text(most), text(least), first.date.into(), last.date.into()];
    let ticks: Vec<_> = ticks.into_iter().map(|tick| view! { <span>{tick}</span> }).collect();
    Some(view! {
        <h3>{say::PROGRESS}</h3>
        <div class="history-chart" role="img" aria-label=label>
            {ticks}
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                <path d=line />
                <path d=dots />
            </svg>
        </div>
    })
}
