//! The player's own slips that are due, one after another, each turned or mirrored.

use super::desk::{Desk, GoOn, Nothing, explain_answers};
use super::trainer::Trainer;
use crate::coach::studies;
use crate::platform::time;
use crate::storage::{self, Change};
use crate::ui::Message;
use crate::ui::messages::learn as say;
use learning::{Card, Goal, Symmetry};
use leptos::prelude::*;
use minesweeper::Game;
use minesweeper::solver::{Position, SlipKind};
use records::Id;

#[component]
pub fn Mistakes() -> impl IntoView {
    let (trainer, studies) = (Trainer::default(), studies::follow());
    explain_answers(trainer);
    // Games whose replays can't be read are passed over.
    let unreadable = RwSignal::new(Vec::new());
    let due = Memo::new(move |_| {
        let due =
            studies.with(|loaded| Some(loaded.as_ref()?.as_ref().ok().map(|studies| studies.due(time::today()))))?;
        Some(due.map(|due| due.into_iter().filter(|(id, _)| !unreadable.read().contains(id)).collect::<Vec<_>>()))
    });
    let (current, is_wanted) = (RwSignal::new(None::<(Id, Card)>), RwSignal::new(true));
    Effect::new(move || {
        let Some((id, card)) = is_wanted.get().then(|| due.get()??.first().copied()).flatten() else { return };
        is_wanted.set(false);
        trainer.tasks.spawn(async move {
            if begin(trainer, id, card).await.is_some() {
                current.set(Some((id, card)));
            } else {
                unreadable.write().push(id);
                is_wanted.set(true);
            }
        });
    });
    Effect::new(move || {
        let (Some(is_right), Some((id, card))) = (trainer.first_try.get(), current.get_untracked()) else { return };
        studies::update(studies, |studies| {
            let study = studies.answer(id, card.slip.at, time::today(), is_right);
            storage::save(study.map(|study| Change::put(id, study)).into_iter().collect());
        });
    });

    let standing = move || Some(say::due(due.get()??.len()));
    let task = move || {
        let intro = match current.get().map(|(_, card)| card.slip.kind) {
            Some(SlipKind::Mistake) | None => say::SLIP_MISTAKE,
            Some(SlipKind::NeedlessGuess) => say::SLIP_GUESS,
            Some(SlipKind::Hesitation) => say::SLIP_HESITATION,
        };
        Message::from(intro).then(say::GOAL_SAFE_TILE)
    };
    let nothing = Memo::new(move |_| match due.get()? {
        None => Some(say::NO_STORAGE),
        Some(due) => (due.is_empty() && is_wanted.get()).then_some(say::NONE_DUE),
    });
    move || {
        match nothing.get() {
        Some(why) => view! { <Nothing title=say::MISTAKES why /> }.into_any(),
        None => view! {
            <Desk trainer title=say::MISTAKES standing task>
                <GoOn trainer can_go_on=move || trainer.first_try.get().is_some() label=say::NEXT_PUZZLE on_press=move || is_wanted.set(true) />
            </Desk>
        }
        .into_any(),
    }
    }
}

async fn begin(trainer: Trainer, id: Id, card: Card) -> Option<()> {
    let (recording, at) = (storage::replays::load(id).await.ok()?, card.slip.at as usize);
    let near = recording.moves.get(at)?.action.point();
    let game = Game::replay_first(&recording, at);
    let exercise = trainer.prepare(Position::of(&game), Goal::SafeTile, Vec::new()).await?;
    let symmetry = Symmetry::disguise(game.size(), card.schedule.tries.into());
    trainer.start(exercise.with_flags_of(&game).turned(symmetry), Some(symmetry.point(game.size(), near)));
    Some(())
}
