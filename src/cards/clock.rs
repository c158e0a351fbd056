//! A stage's countdown: a number, and a bar that can be read from the corner of the eye.

use super::table::Table;
use crate::ui::messages::cards as say;
use cards::Phase;
use leptos::prelude::*;

const HURRY_SECONDS: u32 = 10;

#[component]
pub fn Clock(table: Table) -> impl IntoView {
    let seconds = move || table.run().game.seconds_left().unwrap_or(0);
    let percent = move || format!("{}%", (table.run().game.fraction_left().unwrap_or(0.0) * 100.0) as u32);
    // Apart from the status line, so that a second never takes the place of an animal's name.
    let spoken = move || match seconds() {
        _ if table.is_covered() || table.run().game.phase() != Phase::Playing => String::new(),
        HURRY_SECONDS => say::TEN_SECONDS.to_string(),
        seconds @ ..HURRY_SECONDS => seconds.to_string(),
        _ => String::new(),
    };
    view! {
        <div class="countdown row" class:hurry=move || { seconds() <= HURRY_SECONDS }>
            <p role="timer" aria-label=say::SECONDS_LEFT>
                {move || seconds().to_string()}
            </p>
            <div class="countdown-bar">
                <span style:width=percent></span>
            </div>
            <p class="visually-hidden" aria-live="polite">
                {spoken}
            </p>
        </div>
    }
}
