//! The buttons within the thumb's reach.

use super::controller::Controller;
use crate::platform::{address, store};
use crate::ui::messages::{coach, common, minesweeper as say};
use crate::ui::{Button, Icon, Key, settings, share};
use leptos::prelude::*;
use session::{Event, PlayState};

#[component]
pub fn Tools(controller: Controller, help_is_open: RwSignal<bool>) -> impl IntoView {
    let is_idle = move || !controller.state.get().takes_moves();
    let on_share = move || {
        controller.tasks.spawn(async move {
            if let Some(outcome) = share_game(controller).await {
                if !controller.state.get().is_over() {
                    controller.say(outcome);
                }
                controller.note.set(Some(outcome));
            }
        });
    };
    view! {
        <div class="tools">
            <Button label=say::HOW_TO_PLAY icon=Icon::HELP class="quiet" on_press=move || help_is_open.set(true) />
            <Button
                label=common::SHARE
                icon=Icon::SHARE
                class="quiet"
                described_by="practice-warning"
                disabled=move || controller.is_unopened.get() || controller.state.get() == PlayState::Elsewhere
                on_press=on_share
            />
            <Button
                label=coach::PROBABILITIES
                icon=Icon::PERCENT
                class="quiet"
                described_by="practice-warning"
                pressed=move || controller.shows_chances.get()
                disabled=is_idle
                on_press=move || controller.toggle_chances()
            />
            <Button
                label=coach::HINT
                icon=Icon::HINT
                class="hint"
                described_by="practice-warning"
                disabled=is_idle
                on_press=move || controller.hint()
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

/// A finished daily is shared as its result, which spoils nothing; any other game as its board.
async fn share_game(controller: Controller) -> Option<Key> {
    let (target, id, result, link) = controller.session.with_untracked(|session| {
        (session.target().clone(), session.attempt().id, session.result().cloned(), session.game().recording().link())
    });
    if let Some(entry) = result.filter(|entry| entry.daily().is_some()) {
        let Ok(results) = store::results().await else { return Some(common::CANNOT_READ) };
        let line = records::daily_line(&entry, &results.entries)?;
        return share::text(&[line, address::absolute(&session::address::of(&target))].join(" ")).await;
    }
    share::board(&link?).await.inspect(|_| controller.send(Event::Shared(id)))
}
