//! The buttons for a game in progress.

use super::controller::Controller;
use super::dialogs::Dialogs;
use super::notes::{Tags, warning};
use crate::ui::messages::{common, minesweeper as say, page};
use crate::ui::{Action, Button, Icon, dialog, settings};
use leptos::prelude::*;
use session::{Event, PlayState};

/// What a hand on the board needs. On a phone it is the row below the board.
#[component]
pub fn Tools(controller: Controller) -> impl IntoView {
    view! {
        <div class="tools">
            <SoundButton class="quiet icon-only sound" />
            // The styles show the button, which is quicker than making it anew in every game.
            <div class="small-print" class:can-bring-back=move || controller.can_bring_back.get()>
                <Button label=say::BRING_BACK icon=Icon::UNDO on_press=controller.action(Event::BringBack) />
                // The result has its own.
                <Show when=move || !controller.state.get().is_over()>
                    <Tags controller />
                </Show>
                <p id="practice-warning">{move || warning(controller)}</p>
            </div>
            <Button
                label=say::HINT
                icon=Icon::HINT
                class="hint"
                described_by="practice-warning"
                disabled=move || !controller.state.get().takes_moves()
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

#[component]
pub fn SoundButton(class: &'static str) -> impl IntoView {
    view! {
        <Button
            label=say::SOUNDS
            icon=Icon::SPEAKER
            class
            pressed=|| settings::SOUND.is_on()
            on_press=|| settings::SOUND.toggle()
        />
    }
}

/// The others, which a small screen has in its menu.
#[component]
pub fn MoreTools(controller: Controller) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let Controller { state, is_unopened, .. } = controller;
    // The menu itself pauses the game.
    let is_hidden = move || state.get().hides_board() && (state.get() != PlayState::Paused || !dialog::is_any_open());
    let on = move |action: fn(Controller)| dialogs.after_menu(Action::from(move || action(controller)));
    view! {
        <Button
            label=common::PROBABILITIES
            icon=Icon::PERCENT
            class="quiet"
            described_by="practice-warning"
            pressed=move || controller.shows_chances.get()
            disabled=move || is_hidden() || state.get().is_over()
            on_press=on(Controller::toggle_chances)
        />
        <Button
            label=page::ANALYSE
            icon=Icon::ANALYSE
            class="quiet"
            described_by="practice-warning"
            disabled=move || is_unopened.get() || is_hidden()
            on_press=on(|controller| controller.run(|extras| extras.analyse))
        />
        <Button
            label=common::SHARE
            icon=Icon::SHARE
            class="quiet"
            described_by="practice-warning"
            disabled=move || is_unopened.get() || state.get() == PlayState::Elsewhere
            on_press=on(|controller| controller.run(|extras| extras.share))
        />
        <Button label=say::HOW_TO_PLAY icon=Icon::HELP class="quiet" on_press=dialogs.after_menu(Action::from(move || dialogs.help.set(true))) />
    }
}
