//! Above the board: the mine counter, the game's three buttons and the clock.

use super::session::PlayState;
use crate::ui::wording::{common, minesweeper as say};
use crate::ui::{Action, Button, Icon, figures, live, settings};
use leptos::prelude::*;
use minesweeper::{Game, Status};

#[component]
pub fn Panel(
    game: RwSignal<Game>,
    state: RwSignal<PlayState>,
    ms: RwSignal<u32>,
    #[prop(into)] on_new_game: Action,
    #[prop(into)] on_retry: Action,
    #[prop(into)] on_pause: Action,
) -> impl IntoView {
    let is_paused = move || state.get() == PlayState::Paused;
    let is_unopened = Memo::new(move |_| game.read().status() == Status::Ready);
    let is_count_long = Memo::new(move |_| game.read().recording().mine_count() > 999);
    let is_time_long = Memo::new(move |_| ms.get() / 60_000 > 99);
    let gauge = |is_long: Memo<bool>| move || if is_long.get() { "gauge long" } else { "gauge" }.to_owned();
    let clock = move || {
        if settings::HIDE_CLOCK.is_on() && !state.get().is_over() {
            "–:––".to_owned()
        } else {
            figures::clock(ms.get())
        }
    };
    view! {
        <div class="panel" data-state=move || is_paused().then(|| "paused".to_owned())>
            <div class=gauge(is_count_long) role="group" aria-label=say::MINES_LEFT>
                {Icon::FLAG.view()}
                {live(move || game.read().mines_left().to_string())}
            </div>
            <Button label=say::NEW_GAME icon=Icon::NEW class="new-game" on_press=on_new_game />
            <Button label=say::RETRY icon=Icon::RETRY disabled=move || is_unopened.get() on_press=on_retry />
            <Button
                label=move || String::from(if is_paused() { common::RESUME } else { common::PAUSE })
                icon=Icon::PAUSE
                class="pause"
                disabled=move || !is_paused() && state.get() != PlayState::Playing
                on_press=on_pause
            />
            <div class=gauge(is_time_long) role="timer" aria-label=common::TIME>
                {live(clock)}
                {Icon::CLOCK.view()}
            </div>
        </div>
    }
}
