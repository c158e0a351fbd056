//! Puzzles without end: of one pattern, at the player's level, or in a run that gets harder.

use super::desk::{Desk, GoOn, explain_answers};
use super::trainer::Trainer;
use crate::coach::{self, pattern_name, progress};
use crate::platform::random;
use crate::ui::Message;
use crate::ui::messages::learn as say;
use learning::{Exercise, Goal};
use leptos::prelude::*;
use minesweeper::solver::{Answer, Pattern, Question, Request, Response, Topic};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Series {
    Pattern(Pattern),
    Rated,
    Run,
}

struct Puzzle {
    exercise: Exercise,
    difficulty: i32,
}

#[component]
pub fn Puzzles(series: Series) -> impl IntoView {
    let (trainer, solved) = (Trainer::default(), RwSignal::new(0));
    explain_answers(trainer);
    // The next one is made while the player reads the explanation, so that it is there at once.
    let (upcoming, is_wanted) = (RwSignal::new(None::<Puzzle>), RwSignal::new(true));
    let prepare = move |streak| trainer.tasks.spawn(async move { upcoming.set(make(trainer, series, streak).await) });
    prepare(0);
    let difficulty = StoredValue::new(0);
    let is_run_over = move || series == Series::Run && trainer.first_try.get() == Some(false);
    Effect::new(move || {
        if is_wanted.get() && upcoming.read().is_some() {
            let Some(puzzle) = upcoming.write().take() else { return };
            if untrack(is_run_over) {
                solved.set(0);
            }
            is_wanted.set(false);
            difficulty.set_value(puzzle.difficulty);
            untrack(|| trainer.start(puzzle.exercise, None));
        }
    });
    let judged = move |is_right: bool| {
        *solved.write() += u32::from(is_right);
        match series {
            Series::Rated => {
                progress::set_rating(progress::rating().unwrap_or_default().after(difficulty.get_value(), is_right))
            }
            Series::Run => progress::note_run(solved.get()),
            Series::Pattern(_) => {}
        }
        prepare(if is_right { solved.get() } else { 0 });
    };
    Effect::new(move || {
        if let Some(is_right) = trainer.first_try.get() {
            untrack(|| judged(is_right));
        }
    });

    let title = match series {
        Series::Pattern(pattern) => pattern_name(pattern),
        Series::Rated => say::RATED,
        Series::Run => say::RUN,
    };
    let standing = move || {
        Some(match series {
            Series::Rated => say::rating(progress::rating().unwrap_or_default().points()),
            Series::Run if is_run_over() => say::run_over(progress::best_run(), solved.get()),
            Series::Run | Series::Pattern(_) => say::solved(solved.get()),
        })
    };
    let label = move || Message::from(if is_run_over() { say::NEW_RUN } else { say::NEXT_PUZZLE });
    view! {
        <Desk trainer title standing task=say::GOAL_PUZZLE>
            <GoOn trainer can_go_on=move || trainer.first_try.get().is_some() label on_press=move || is_wanted.set(true) />
        </Desk>
    }
}

/// `streak` is how many of a run are solved.
async fn make(trainer: Trainer, series: Series, streak: u32) -> Option<Puzzle> {
    let near = |difficulty| learning::pattern_near(difficulty, &mut random::rng());
    let pattern = match series {
        Series::Pattern(pattern) => pattern,
        Series::Rated => near(progress::rating().unwrap_or_default().points()),
        Series::Run => near(learning::run_difficulty(streak)),
    };
    let question = Question::Puzzle { topic: Topic::Pattern(pattern), seed: random::seed() };
    let Response::Logic(Answer::Puzzle(puzzle)) = coach::answer(trainer.solver, Request::Logic(question)).await? else {
        return None;
    };
    let difficulty = learning::difficulty(&puzzle);
    Some(Puzzle { exercise: trainer.prepare(puzzle.position, Goal::SafeTile, Vec::new()).await?, difficulty })
}
