//! Sharing the game on show.

use super::controller::Controller;
use crate::platform::address;
use crate::storage;
use crate::ui::messages::common;
use crate::ui::{Key, share};
use leptos::prelude::*;
use session::Event;

pub fn share(controller: Controller) {
    controller.tasks.spawn(async move {
        if let Some(outcome) = share_game(controller).await {
            if !controller.state.get().is_over() {
                controller.say(outcome);
            }
            controller.note.set(Some(outcome));
        }
    });
}

/// A finished daily is shared as its result, which spoils nothing; any other game as its board.
async fn share_game(controller: Controller) -> Option<Key> {
    let (target, id, result, link) = controller.session.with_untracked(|session| {
        (session.target().clone(), session.attempt().id, session.result().cloned(), session.game().recording().link())
    });
    if let Some(entry) = result.filter(|entry| entry.daily().is_some()) {
        let Ok(results) = storage::results().await else { return Some(common::CANNOT_READ) };
        let line = records::daily_line(&entry, &results.entries)?;
        return share::text(&[line, address::absolute(&session::address::of(&target))].join(" ")).await;
    }
    share::board(&link?).await.inspect(|_| controller.send(Event::Shared(id)))
}
