//! Who led at each moment: the player above the line, and the rival below it.

use crate::ui::messages::challenge as say;
use crate::ui::{Message, Value};
use challenges::Duel;
use leptos::prelude::*;
use std::fmt::Write;

const STEPS: u32 = 120;
/// The greatest lead's height, in a drawing that reaches 10 either way.
const PEAK: f32 = 9.0;

pub fn chart(duel: &Duel, rival: Value) -> impl IntoView + use<> {
    let leads = duel.leads(STEPS);
    let scale = PEAK / leads.iter().map(|lead| lead.abs()).fold(1, i32::max) as f32;
    let area = |side: fn(i32, i32) -> i32| {
        let mut path = String::from("M0 0");
        for (step, &lead) in leads.iter().enumerate() {
            _ = write!(path, "L{step} {:.1}", -side(lead, 0) as f32 * scale);
        }
        path + "V0z"
    };
    let changes = Duel::lead_changes(&leads);
    let marks = changes.iter().map(|step| format!("M{step} -10v20")).collect::<Vec<_>>().concat();
    let summary: Message =
        if changes.is_empty() { say::NO_LEAD_CHANGE.into() } else { say::lead_changes(changes.len()) };
    view! {
        <div class="lead-chart" role="img" aria-label=summary>
            <span>{say::YOU}</span>
            <bdi>{rival}</bdi>
            <svg viewBox=format!("0 -10 {STEPS} 20") preserveAspectRatio="none">
                <path class="own" d=area(i32::max) />
                <path class="rival" d=area(i32::min) />
                <path class="axis" d=format!("M0 0H{STEPS}") />
                <path class="changes" d=marks />
            </svg>
        </div>
    }
}
