//! Offering a new player the first lesson.

use super::progress;
use crate::storage;
use crate::ui::messages::coach as say;
use crate::ui::{Action, Button, Icon, links};
use learning::COURSE;
use leptos::prelude::*;
use records::Store;

/// Whether the player has ended no game, done no lesson, and not declined.
pub async fn is_new_player() -> bool {
    let has_answered = progress::has_declined_lessons() || progress::lessons_done() > 0;
    !has_answered && storage::count(Store::Results).await == Ok(0)
}

/// Declining is for good.
#[component]
pub fn FirstLesson(#[prop(into)] on_decline: Action) -> impl IntoView {
    let decline = move || {
        progress::decline_lessons();
        on_decline.run();
    };
    view! {
        <div class="first-lesson">
            <p>{say::OFFER} " " <a href=links::lesson(COURSE[0])>{say::OFFER_TAKE}</a></p>
            <Button label=say::OFFER_DECLINE icon=Icon::CLOSE class="quiet icon-only" on_press=decline />
        </div>
    }
}
