//! What stands beside the board under No luck.

use super::controller::Controller;
use super::dialogs::Dialogs;
use crate::coach;
use crate::ui::messages::{common, luck as say};
use crate::ui::{Button, Icon};
use leptos::prelude::*;
use minesweeper::solver::{Position, SafeTiles};
use session::{Event, PlayState};
use solver_worker::FindSafeTiles;

#[component]
pub fn NoLuckTip() -> impl IntoView {
    let controller: Controller = expect_context();
    view! {
        <div class="no-luck row wrap apart">
            <p>{say::TIP}</p>
            <AskButton controller class="" />
        </div>
    }
}

#[component]
pub fn AskButton(controller: Controller, class: &'static str) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let ask = controller.view.then_focus(move || controller.tasks.spawn(ask_if_any_is_safe(controller)));
    let can_ask = move || match controller.state.get() {
        PlayState::Paused => dialogs.menu.get(),
        state => state.takes_moves() && !controller.is_unopened.get(),
    };
    view! {
        <Button
            label=say::ASK
            icon=Icon::TARGET
            class
            described_by="practice-warning"
            disabled=move || !can_ask()
            on_press=dialogs.after_menu(ask)
        />
    }
}

async fn ask_if_any_is_safe(controller: Controller) {
    let position = move || Position::of(controller.session.read_untracked().game());
    let asked = position();
    let found = coach::answer(controller.solver, FindSafeTiles(asked.clone())).await;
    let Some(Ok(SafeTiles { tiles, exact })) = found else { return };
    if position() == asked && controller.state.get().takes_moves() {
        let answer = match (tiles.is_empty(), exact) {
            (false, _) => say::SOME_SAFE,
            (true, true) => say::NONE_SAFE,
            (true, false) => say::NONE_FOUND,
        };
        controller.send(Event::Helped);
        controller.note.set(Some(answer));
        controller.say(answer);
    }
}

#[component]
pub fn JudgingNote() -> impl IntoView {
    let controller: Controller = expect_context();
    view! {
        <div class="note wait surface row">
            <label>{say::JUDGING} <progress /></label>
            <Button label=common::CANCEL on_press=controller.action(Event::CancelSearch) />
        </div>
    }
}
