//! The first lesson, offered to a new player until they open a tile.

use super::controller::Controller;
use crate::coach::{self, FirstLesson};
use crate::platform::scope::Tasks;
use leptos::prelude::*;

#[component]
pub fn LessonOffer() -> impl IntoView {
    let controller: Controller = expect_context();
    let is_wanted = RwSignal::new(false);
    Tasks::default().spawn(async move { is_wanted.set(coach::is_new_player().await) });
    let has_opened = Memo::new(move |had: Option<&bool>| had == Some(&true) || !controller.is_unopened.get());
    view! {
        <Show when=move || !has_opened.get() && is_wanted.get() && !controller.attempt.get().mode.no_luck>
            <FirstLesson on_decline=controller.view.then_focus(move || is_wanted.set(false)) />
        </Show>
    }
}
