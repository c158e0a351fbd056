//! The parts beside the board that can wait.

use super::controller::Controller;
use super::sitting::Sitting;
use crate::board::{Navigator, TileSource};
use crate::platform::page;
use crate::ui::levels;
use crate::ui::messages::common;
use leptos::prelude::*;
use records::Slot;

/// As in `minesweeper-screens.css`.
const LAPTOP: &str = "(min-width: 900px) and (min-height: 501px)";

#[component]
pub fn Side() -> impl IntoView {
    let controller: Controller = expect_context();
    let Controller { session, view, changed_area, state, .. } = controller;
    let tiles = TileSource::within(session, |session| session.game());
    let is_laptop = page::media(LAPTOP);
    view! {
        <Show when=move || is_laptop.get() fallback=move || view! { <LevelTitle controller /> }>
            <Sitting controller />
        </Show>
        <Navigator view tiles changed_area paused=move || state.get().hides_board() />
    }
}

/// What is being played, since the levels are in the menu. It shows where the board leaves room for it.
#[component]
fn LevelTitle(controller: Controller) -> impl IntoView {
    move || {
        let (attempt, level) = (controller.attempt.get(), controller.level.get());
        let name = match attempt.slot {
            Slot::Link => return None,
            Slot::Daily(_) => common::DAILY.into(),
            _ => levels::level(level.size(), level.mines()),
        };
        Some(view! {
            <div class="level-title">
                <p><b>{name}</b> {levels::rules(attempt.mode)}</p>
            </div>
        })
    }
}
