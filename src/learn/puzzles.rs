//! Puzzles without end: of one pattern, at the player's level, or in a run that gets harder.

use super::desk::{Desk, Nothing, explain_answers};
use super::trainer::Trainer;
use crate::coach::{self, pattern_name, progress};
use crate::platform::{random, time};
use crate::storage;
use crate::ui::messages::learn as say;
use crate::ui::{Key, Message};
use learning::{Deal, Exercise, Learner, Series};
use leptos::prelude::*;
use minesweeper::Point;
use minesweeper::solver::Topic;
use records::Join;
use solver_worker::FindPuzzle;

struct Puzzle {
    deal: Deal,
    exercise: Exercise,
    difficulty: i32,
}

#[component]
pub fn Puzzles(series: Series) -> impl IntoView {
    let (trainer, learner, solved) = (Trainer::default(), progress::follow(), RwSignal::new(0));
    explain_answers(trainer);
    // The next one is made while the player reads the explanation, so that it is there at once.
    let (upcoming, is_wanted) = (RwSignal::new(None), RwSignal::new(true));
    let prepare = move || trainer.tasks.spawn(async move { upcoming.set(Some(make(trainer, series).await)) });
    prepare();
    let (current, fault) = (RwSignal::new(None), RwSignal::new(None));
    Effect::new(move || {
        if is_wanted.get() && upcoming.read().is_some() {
            is_wanted.set(false);
            let Some(made) = upcoming.write().take() else { return };
            match made {
                Ok(Puzzle { deal, exercise, difficulty }) => {
                    current.set(Some((deal, difficulty)));
                    untrack(|| trainer.start(exercise, Point::default()));
                }
                Err(why) => fault.set(Some(why)),
            }
        }
    });
    Effect::new(move || {
        let (Some(is_right), Some((deal, difficulty))) = (trainer.first_try.get(), current.get_untracked()) else {
            return;
        };
        *solved.write() += u32::from(is_right);
        if !matches!(series, Series::Pattern(_)) {
            let now = time::moment().ms;
            untrack(|| {
                storage::progress::update::<Learner>(move |learner| learner.answer(deal, difficulty, is_right, now))
            });
        }
        prepare();
    });

    let title = match series {
        Series::Pattern(pattern) => pattern_name(pattern),
        Series::Rated => say::RATED,
        Series::Run => say::RUN,
    };
    let run = move || learner.read().as_ref()?.run_of(current.get()?.0);
    let standing = move || {
        Some(match series {
            Series::Pattern(_) => say::solved(solved.get()),
            Series::Rated => {
                let (learner, deal) = (learner.get()?, current.get().map(|(deal, _)| deal));
                let points = learner.rating().unwrap_or_default().points();
                match deal.and_then(|deal| learner.rating_change(deal)) {
                    Some(change @ ..0) => say::rating_down(-change, points),
                    Some(change) => say::rating_up(change, points),
                    None => say::rating(points),
                }
            }
            Series::Run => match run()? {
                run if run.is_over => say::run_over(learner.read().as_ref()?.best_run(), run.solved),
                run => say::solved(run.solved),
            },
        })
    };
    let label =
        move || Message::from(if run().is_some_and(|run| run.is_over) { say::NEW_RUN } else { say::NEXT_PUZZLE });
    let (can_go_on, go_on) = (move || trainer.is_answered(), move || is_wanted.set(true));
    move || match fault.get() {
        Some(why) => view! { <Nothing title why /> }.into_any(),
        None => view! { <Desk trainer title standing task=say::GOAL_PUZZLE can_go_on label go_on /> }.into_any(),
    }
}

async fn make(trainer: Trainer, series: Series) -> Result<Puzzle, Key> {
    let deal = deal(series).await?;
    let job = FindPuzzle { topic: Topic::Pattern(deal.pattern), seed: deal.seed };
    let puzzle = coach::answer(trainer.coach.solver, job).await.ok_or(say::NO_SOLVER)?;
    let difficulty = learning::difficulty(&puzzle);
    let exercise = trainer.prepare(puzzle.position).await.ok_or(say::NO_SOLVER)?;
    Ok(Puzzle { deal, exercise, difficulty })
}

/// One that counts is stored before it is shown, so that leaving the page doesn't skip it.
async fn deal(series: Series) -> Result<Deal, Key> {
    if let Series::Pattern(_) = series {
        return Ok(Learner::default().deal(series, &mut random::rng()));
    }
    let mut learner = progress::load().await?;
    let deal = learner.deal(series, &mut random::rng());
    storage::progress::update::<Learner>(move |stored| stored.join(learner));
    Ok(deal)
}
