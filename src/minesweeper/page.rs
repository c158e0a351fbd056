//! The page: its parts put together.

use super::choices::Choices;
use super::controller::Controller;
use super::cover::Cover;
use super::dialogs::Dialogs;
use super::extra::{DelayedExtra, Extra};
use super::extras::EXTRAS;
use super::input;
use super::notes::Notes;
use super::panel::Panel;
use super::tools::{MoreTools, Tools};
use crate::board::{Board, TileSource};
use crate::ui::messages::page;
use leptos::prelude::*;
use records::Slot;
use session::{Event, PlayState};

#[component]
pub fn Page() -> impl IntoView {
    let controller = Controller::start(EXTRAS);
    provide_context(controller);
    view! {
        <h1 class="visually-hidden">{page::MINESWEEPER}</h1>
        <Show when=move || controller.state.get() != PlayState::Loading fallback=|| view! { <div class="loading" /> }>
            <Game controller />
        </Show>
    }
}

#[component]
fn Game(controller: Controller) -> impl IntoView {
    let Controller { view, state, .. } = controller;
    let tiles = TileSource::within(controller.session, |session| session.game());
    let dialogs = Dialogs::default();
    provide_context(dialogs);
    input::listen_to_keys(controller, dialogs.help);
    input::keep_focus(controller);
    let longer_side = Memo::new(move |_| {
        let size = controller.session.read().game().size();
        size.width().max(size.height())
    });
    view! {
        <div class="game" class:small-board=move || { longer_side.get() <= 16 } class:over=move || state.get().is_over()>
            <Choices controller />
            <Panel
                state
                level=controller.level
                mines_left=controller.mines_left
                is_unopened=controller.is_unopened
                ms=controller.shown_ms
                is_daily=move || matches!(controller.attempt.get().slot, Slot::Daily(_))
                on_menu=move || dialogs.menu.set(true)
                on_new_game=move || controller.send(Event::NewGame)
                on_retry=move || controller.send(Event::Retry)
                on_pause=move || controller.send(Event::TogglePause)
            />
            <div class="field-room">
                <Board tiles overlay=move || controller.overlay() view on_input=move |input| input::on_board(controller, input) />
                <Show when=move || state.get().hides_board()>
                    <Cover controller />
                </Show>
            </div>
            <div class="side">
                <Notes controller />
                <Tools controller />
                <div class="more-tools"><MoreTools controller /></div>
                // The map of a large board can't wait.
                <Show when=move || { longer_side.get() > 30 } fallback=|| view! { <DelayedExtra view=|extras| extras.side /> }>
                    <Extra view=|extras| extras.side />
                </Show>
            </div>
            <p role="status" class="visually-hidden">{move || controller.status()}</p>
            {dialogs.view()}
            <DelayedExtra view=|extras| extras.feel />
            <DelayedExtra view=|extras| extras.path_recorder />
        </div>
    }
}
