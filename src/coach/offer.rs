//! Offering a new player the first lesson.

use super::progress;
use crate::platform::local;
use crate::storage;
use crate::ui::messages::coach as say;
use crate::ui::{Action, Button, Icon, links};
use leptos::prelude::*;
use minesweeper::journey::Board;
use records::Store;

const SETTING: &str = "lesson-offer";

/// Whether the player has ended no game, won no board of the journey, and not declined.
pub async fn is_new_player() -> bool {
    local::get(SETTING).is_none()
        && storage::count(Store::Results).await == Ok(0)
        && progress::load().await.is_ok_and(|learner| learner.boards_done() == 0)
}

/// Declining is for good.
#[component]
pub fn FirstLesson(#[prop(into)] on_decline: Action) -> impl IntoView {
    let decline = move || {
        local::set(SETTING, "declined");
        on_decline.run();
    };
    view! {
        <div class="first-lesson row apart">
            <p>{say::OFFER} " " <a href=links::journey_board(Board::FIRST)>{say::OFFER_TAKE}</a></p>
            <Button label=say::OFFER_DECLINE icon=Icon::CLOSE class="quiet icon-only" on_press=decline />
        </div>
    }
}
