//! "Find the safe move": the position just before a loss, to try again.

use super::desk::{Desk, Nothing};
use super::trainer::Trainer;
use crate::platform::address::Address;
use crate::storage::{self, ReadError};
use crate::ui::Key;
use crate::ui::messages::{coach, learn as say};
use leptos::prelude::*;
use minesweeper::Game;
use minesweeper::solver::Position;
use records::Id;

#[component]
pub fn SafeMove(id: Id) -> impl IntoView {
    let (trainer, fault, address) = (Trainer::default(), RwSignal::new(None), Address::of_page());
    trainer.tasks.spawn(async move { fault.set(begin(trainer, id).await.err()) });
    let is_solved = move || trainer.feedback.read().as_ref().is_some_and(|feedback| feedback.is_right);
    Effect::new(move || {
        if is_solved() {
            trainer.explain_answer();
        }
    });
    let (title, task, label) = (coach::FIND_SAFE_MOVE, say::GOAL_RETRY, say::BACK_TO_PLAY);
    let go_on = move || address.go(&session::address::of_game(id));
    move || match fault.get() {
        Some(why) => view! { <Nothing title why /> }.into_any(),
        None => view! { <Desk trainer title standing=None task can_go_on=is_solved label go_on /> }.into_any(),
    }
}

async fn begin(trainer: Trainer, id: Id) -> Result<(), Key> {
    let cause = |error| if error == ReadError::Storage { say::NO_STORAGE } else { say::NO_REPLAY };
    let lost = Game::replay(&storage::replays::load(id).await.map_err(cause)?);
    let played = lost.recording().moves.last().map(|timed| timed.action.point());
    let (before, played) = lost.undone().zip(played).ok_or(say::NOT_LOST)?;
    let exercise = trainer.prepare(Position::of(&before)).await.ok_or(say::NO_SOLVER)?;
    exercise.safe_tile_near(played).ok_or(say::WAS_FORCED)?;
    trainer.start(exercise.with_flags_of(&before), played);
    Ok(())
}
