//! A lesson: its board with the explanation, and then the same board turned and mirrored.

use super::course;
use super::desk::{Desk, GoOn};
use super::trainer::Trainer;
use crate::coach::progress;
use crate::platform::address::Address;
use crate::ui::messages::{common, learn as say};
use crate::ui::{Message, Sound, links};
use learning::{Goal, Lesson};
use leptos::prelude::*;
use minesweeper::Point;

#[component]
pub fn LessonPage(lesson: Lesson) -> impl IntoView {
    let (trainer, round, address) = (Trainer::default(), RwSignal::new(0), Address::of_page());
    let begin = move |nth: usize| {
        trainer.tasks.spawn(async move {
            let Some(exercise) = trainer.prepare(lesson.position(nth), lesson.goal(), lesson.flags(nth)).await else {
                return;
            };
            round.set(nth);
            trainer.start(exercise.over(lesson.layout(nth)), Point::default());
            if nth == 0 {
                trainer.guide();
            }
        });
    };
    begin(0);
    let is_finished = Memo::new(move |_| round.get() + 1 == Lesson::ROUNDS && trainer.is_solved.get());
    Effect::new(move || {
        if is_finished.get() {
            untrack(|| {
                progress::update(move |learner| learner.finish(lesson));
                Sound::Win.play();
            });
        }
    });

    let goal = match lesson.goal() {
        Goal::FindMines => say::GOAL_FIND_MINES,
        Goal::FlagMines => say::GOAL_FLAG_MINES,
        Goal::SafeTile => say::GOAL_SAFE_TILE,
        Goal::Chord => say::GOAL_CHORD,
        Goal::BestGuess => say::GOAL_BEST_GUESS,
    };
    let task = move || Message::from(if round.get() == 0 { course::teaching(lesson) } else { say::TURNED }).then(goal);
    let label = move || match lesson.next() {
        _ if !is_finished.get() => say::NEXT.into(),
        Some(_) => say::NEXT_LESSON.into(),
        None => say::ON_TO_PUZZLES.into(),
    };
    let go_on = move || match lesson.next() {
        _ if !is_finished.get() => begin(round.get() + 1),
        Some(next) => address.go(&links::lesson(next)),
        None => address.go(&links::puzzles("rated")),
    };
    let standing = move || {
        Some(if is_finished.get() { say::DONE.into() } else { common::part_of(round.get() + 1, Lesson::ROUNDS) })
    };
    view! {
        <Desk trainer title=course::title(lesson) standing task>
            <GoOn trainer can_go_on=trainer.is_solved label on_press=go_on />
        </Desk>
    }
}
