//! What lies over the board while it is hidden.

use super::controller::Controller;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use session::{Event, PlayState};

#[component]
pub fn Cover(controller: Controller) -> impl IntoView {
    let is_elsewhere = move || controller.state.get() == PlayState::Elsewhere;
    let paused = || {
        view! {
            {Icon::PLAY.view()}
            <h2>{common::PAUSED}</h2>
            <p class="soft">{say::PRESS_TO_RESUME}</p>
        }
    };
    // A large target for pointers. Enter on the board does the same, and the panel has a button.
    let resume = move |_| {
        if !is_elsewhere() {
            controller.action(Event::TogglePause).run();
        }
    };
    view! {
        <div class="cover" on:click=resume>
            <div class="surface">
                <Show when=is_elsewhere fallback=paused>
                    <p>{say::ELSEWHERE}</p>
                    <Button label=say::PLAY_HERE class="primary" on_press=controller.action(Event::PlayHere) />
                </Show>
            </div>
        </div>
    }
}
