//! The player's own slips that are due, one after another, each turned or mirrored.

use super::desk::{Desk, Nothing, explain_answers};
use super::trainer::Trainer;
use crate::coach::slips;
use crate::platform::time;
use crate::storage::{self, ReadError};
use crate::ui::messages::learn as say;
use crate::ui::{Key, Message};
use learning::{DueSlip, Symmetry};
use leptos::prelude::*;
use minesweeper::Game;
use minesweeper::solver::{Position, SlipKind};

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// For a slip to be due.
    Waiting,
    Loading,
    Showing,
    Failed(Key),
}

#[component]
pub fn Mistakes() -> impl IntoView {
    let (trainer, slips, today) = (Trainer::default(), slips::follow(), time::follow_today());
    explain_answers(trainer);
    // Games whose replays are gone or damaged are passed over.
    let unreadable = RwSignal::new(Vec::new());
    let due = Memo::new(move |_| {
        let mut due = slips.read().as_ref()?.as_ref().map(|slips| slips.due(today.get())).map_err(|&error| error);
        due.iter_mut().for_each(|due| due.retain(|due| !unreadable.read().contains(&due.game)));
        Some(due)
    });
    let (current, state) = (RwSignal::new(None::<DueSlip>), RwSignal::new(State::Waiting));
    Effect::new(move || {
        let next = (state.get() == State::Waiting).then(|| due.get()?.ok()?.first().copied());
        let Some(next) = next.flatten() else { return };
        state.set(State::Loading);
        trainer.tasks.spawn(async move {
            match begin(trainer, next).await {
                Ok(true) => {
                    current.set(Some(next));
                    state.set(State::Showing);
                }
                Ok(false) => {
                    unreadable.write().push(next.game);
                    state.set(State::Waiting);
                }
                Err(why) => state.set(State::Failed(why)),
            }
        });
    });
    Effect::new(move || {
        let (Some(is_right), Some(shown)) = (trainer.first_try.get(), current.get_untracked()) else { return };
        untrack(|| slips::update(slips, shown.game, |slips| slips.answer(shown.slip.at, time::today(), is_right)));
    });

    let standing = move || Some(say::due(due.get()?.ok()?.len()));
    let task = move || {
        let intro = match current.get().map(|shown| shown.slip.kind) {
            Some(SlipKind::Mistake) | None => say::SLIP_MISTAKE,
            Some(SlipKind::NeedlessGuess) => say::SLIP_GUESS,
            Some(SlipKind::Hesitation) => say::SLIP_HESITATION,
        };
        Message::from(intro).then(say::GOAL_SAFE_TILE)
    };
    let can_go_on = move || trainer.is_answered();
    let go_on = move || {
        if state.get() == State::Showing {
            state.set(State::Waiting);
        }
    };
    // Once nothing is due, the last puzzle mustn't show again while the next day's first one loads.
    let nothing = Memo::new(move |before: Option<&Option<Key>>| match (state.get(), due.get()?) {
        (State::Failed(why), _) => Some(why),
        (State::Showing, _) => None,
        (State::Waiting, Err(_)) => Some(say::NO_STORAGE),
        (State::Waiting, Ok(due)) if due.is_empty() => Some(say::NONE_DUE),
        _ => *before?,
    });
    move || match nothing.get() {
        Some(why) => view! { <Nothing title=say::MISTAKES why /> }.into_any(),
        None => view! { <Desk trainer title=say::MISTAKES standing task can_go_on label=say::NEXT_PUZZLE go_on /> }
            .into_any(),
    }
}

/// Whether the game's replay has that move.
async fn begin(trainer: Trainer, DueSlip { game, slip, schedule }: DueSlip) -> Result<bool, Key> {
    let recording = match storage::replays::load(game).await {
        Ok(recording) => recording,
        Err(ReadError::Storage) => return Err(say::NO_STORAGE),
        Err(_) => return Ok(false),
    };
    let Some(played) = recording.moves.get(slip.at as usize) else { return Ok(false) };
    let game = Game::replay_first(&recording, slip.at as usize);
    let exercise = trainer.prepare(Position::of(&game)).await.ok_or(say::NO_SOLVER)?;
    let symmetry = Symmetry::disguise(game.size(), schedule.tries.into());
    trainer.start(exercise.with_flags_of(&game).turned(symmetry), symmetry.point(game.size(), played.action.point()));
    Ok(true)
}
