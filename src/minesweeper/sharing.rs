//! Sharing the game on show.

use super::controller::Controller;
use crate::storage;
use crate::ui::daily::DailyResults;
use crate::ui::messages::common;
use crate::ui::{Key, share};
use leptos::prelude::*;
use records::Daily;
use session::{Event, Target};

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

/// A daily is shared as its address and its result so far, which spoil nothing; any other game as its board.
async fn share_game(controller: Controller) -> Option<Key> {
    let (target, id, link) = controller
        .session
        .with_untracked(|session| (session.target().clone(), session.attempt().id, session.game().recording().link()));
    let Target::Daily(date) = target else {
        return share::board(&link?).await.inspect(|_| controller.send(Event::Shared(id)));
    };
    let Ok(results) = storage::results().await else { return Some(common::CANNOT_READ) };
    share::text(&DailyResults::of(&results).to_share(Daily::Minesweeper(date))).await
}
