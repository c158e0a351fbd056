//! The buttons within the thumb's reach.

use super::controller::Controller;
use crate::ui::messages::{common, minesweeper as say, page};
use crate::ui::{Button, Icon, settings};
use leptos::prelude::*;
use session::PlayState;

#[component]
pub fn Tools(controller: Controller, help_is_open: RwSignal<bool>) -> impl IntoView {
    let is_idle = move || !controller.state.get().takes_moves();
    view! {
        <div class="tools">
            <Button label=say::HOW_TO_PLAY icon=Icon::HELP class="quiet" on_press=move || help_is_open.set(true) />
            <Button
                label=say::SOUNDS
                icon=Icon::SPEAKER
                class="quiet"
                pressed=|| settings::SOUND.is_on()
                on_press=|| settings::SOUND.toggle()
            />
            <Button
                label=common::SHARE
                icon=Icon::SHARE
                class="quiet"
                described_by="practice-warning"
                disabled=move || controller.is_unopened.get() || controller.state.get() == PlayState::Elsewhere
                on_press=move || controller.run(|extras| extras.share)
            />
            <Button
                label=page::ANALYSE
                icon=Icon::ANALYSE
                class="quiet"
                described_by="practice-warning"
                disabled=move || controller.is_unopened.get() || controller.state.get().hides_board()
                on_press=move || controller.run(|extras| extras.analyse)
            />
            <Button
                label=common::PROBABILITIES
                icon=Icon::PERCENT
                class="quiet"
                described_by="practice-warning"
                pressed=move || controller.shows_chances.get()
                disabled=is_idle
                on_press=move || controller.toggle_chances()
            />
            <Button
                label=say::HINT
                icon=Icon::HINT
                class="hint"
                described_by="practice-warning"
                disabled=is_idle
                on_press=move || controller.run(|extras| extras.hint)
            />
            <Button
                label=settings::FLAG_MODE.label
                icon=Icon::FLAG
                class="flag-mode"
                pressed=|| settings::FLAG_MODE.is_on()
                on_press=|| settings::FLAG_MODE.toggle()
            />
        </div>
    }
}
