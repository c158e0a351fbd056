//! "Find the safe move": the position just before a loss, to try again.

use super::desk::{Desk, GoOn, Nothing};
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
    Effect::new(move || {
        if trainer.is_solved.get() {
            trainer.explain_answer();
        }
    });
    let go_back = move || address.go(&session::address::of_game(id));
    move || match fault.get() {
        Some(why) => view! { <Nothing title=coach::FIND_SAFE_MOVE why /> }.into_any(),
        None => view! {
            <Desk trainer title=coach::FIND_SAFE_MOVE standing=None task=say::GOAL_RETRY>
                <GoOn trainer can_go_on=trainer.is_solved label=say::BACK_TO_PLAY on_press=go_back />
            </Desk>
        }
        .into_any(),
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
