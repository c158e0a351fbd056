//! The wait for a no-guess board, and the choice if none is found.

use super::controller::Controller;
use crate::ui::messages::{common, minesweeper, wait as say};
use crate::ui::{Button, Message};
use leptos::prelude::*;
use session::Event;

#[component]
pub fn SearchNote() -> impl IntoView {
    let controller: Controller = expect_context();
    let progress = move || controller.search.get().and_then(|search| search.progress);
    view! {
        <Show when=move || progress().is_some() fallback=move || view! { <Choice controller /> }>
            <div class="note wait surface row">
                <label>{say::FINDING} <progress max="100" value=move || progress().map(|percent| percent.to_string()) /></label>
                <Button label=common::CANCEL on_press=controller.action(Event::CancelSearch) />
            </div>
        </Show>
    }
}

#[component]
fn Choice(controller: Controller) -> impl IntoView {
    let is_graded = controller.attempt.get().mode.grade.is_some();
    let easier = match controller.session.read_untracked().level_with_fewer_mines() {
        _ if is_graded => Some((minesweeper::ANY_LOGIC.into(), Event::SettleForAnyLogic)),
        level => level.map(|level| (say::fewer_mines(level.mines()), Event::FewerMines)),
    };
    view! {
        <div class="note surface">
            <p>{controller.no_board_text()}</p>
            <div class="buttons">
                <Button label=say::KEEP_TRYING on_press=controller.action(Event::KeepSearching) />
                {easier.map(|(label, event): (Message, _)| view! { <Button label on_press=controller.action(event) /> })}
                <Button label=say::PLAY_CLASSIC on_press=controller.action(Event::SettleForClassic) />
            </div>
        </div>
    }
}
