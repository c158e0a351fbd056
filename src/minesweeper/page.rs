//! The page: its parts put together.

use super::choices::Choices;
use super::controller::Controller;
use super::cover::Cover;
use super::extra::{Extra, IdleExtra};
use super::extras::EXTRAS;
use super::input;
use super::notes::Notes;
use super::panel::Panel;
use super::tools::Tools;
use crate::board::{Board, Navigator, TileSource};
use crate::ui::Dialog;
use crate::ui::messages::{minesweeper as say, page};
use leptos::prelude::*;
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
    let help_is_open = RwSignal::new(false);
    input::listen_to_keys(controller, help_is_open);
    input::keep_focus(controller);
    let is_narrow = Memo::new(move |_| controller.session.read().game().size().width() <= 16);
    view! {
        <div class="game" class:narrow=move || is_narrow.get()>
            <Choices controller />
            <Panel
                state
                level=controller.level
                mines_left=controller.mines_left
                is_unopened=controller.is_unopened
                ms=controller.shown_ms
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
                <Navigator view tiles changed_area=controller.changed_area paused=move || state.get().hides_board() />
                <Tools controller help_is_open />
            </div>
            <p role="status" class="visually-hidden">{move || controller.status()}</p>
            <Dialog open=help_is_open title=say::HOW_TO_PLAY>
                <Extra view=|extras| extras.help />
            </Dialog>
            <IdleExtra view=|extras| extras.feel />
            <IdleExtra view=|extras| extras.path_recorder />
        </div>
    }
}
