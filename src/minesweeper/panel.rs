//! Above the board: the mine counter, the game's buttons and the clock, and on a small screen Menu.

use crate::platform::subscription::Lasting;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::{Action, Button, Icon, Message, figures, settings};
use leptos::prelude::*;
use minesweeper::Level;
use session::PlayState;

#[component]
pub fn Panel(
    state: Lasting<PlayState>,
    level: Lasting<Level>,
    mines_left: Lasting<i32>,
    is_unopened: Lasting<bool>,
    ms: Lasting<u32>,
    /// A daily has no other board, so New game leads to Medium.
    #[prop(into)]
    is_daily: Signal<bool>,
    #[prop(into)] on_menu: Action,
    #[prop(into)] on_new_game: Action,
    #[prop(into)] on_retry: Action,
    #[prop(into)] on_pause: Action,
) -> impl IntoView {
    let is_paused = move || state.get() == PlayState::Paused;
    let is_count_long = move || level.get().mines() > 999 || mines_left.get() > 999;
    let clock = move || {
        if settings::HIDE_CLOCK.is_on() && !state.get().is_over() {
            "–:––".to_owned()
        } else {
            figures::clock(ms.get())
        }
    };
    view! {
        <div class="panel" class:paused=is_paused class:on-daily=move || is_daily.get() class:lost=move || state.get() == PlayState::Lost>
            <Button label=say::MENU icon=Icon::MENU class="quiet icon-only open-menu" on_press=on_menu />
            <Button label=say::RETRY icon=Icon::RETRY class="quiet icon-only retry" disabled=move || is_unopened.get() on_press=on_retry />
            <div class="gauge" class:long=is_count_long role="group" aria-label=say::MINES_LEFT>
                {Icon::FLAG.view()}
                {move || mines_left.get().to_string()}
            </div>
            <Button
                label=move || Message::from(if is_daily.get() { say::NEW_MEDIUM_GAME } else { say::NEW_GAME })
                icon=Icon::FACE
                class="new-game"
                on_press=on_new_game
            />
            <div class="gauge" class:long=move || { ms.get() / 60_000 > 99 } role="timer" aria-label=common::TIME>
                {clock}
            </div>
            <Button
                label=move || Message::from(if is_paused() { common::RESUME } else { common::PAUSE })
                icon=Icon::PAUSE
                class="quiet icon-only pause"
                disabled=move || !is_paused() && state.get() != PlayState::Playing
                on_press=on_pause
            />
        </div>
    }
}
