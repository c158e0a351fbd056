//! The words of each lesson, and the list of them all.

use crate::coach::{grade_name, pattern_name};
use crate::ui::messages::learn as say;
use crate::ui::{Icon, Key, links};
use learning::{COURSE, Learner, Lesson, Subject};
use leptos::prelude::*;
use minesweeper::solver::{Grade, Pattern};

pub fn title(lesson: Lesson) -> Key {
    match lesson.subject {
        Subject::Numbers => say::TITLE_NUMBERS,
        Subject::Chords => say::TITLE_CHORDS,
        Subject::Guessing => say::TITLE_GUESSING,
        Subject::Pattern(Pattern::Tight) => say::TITLE_TIGHT,
        Subject::Pattern(pattern) => pattern_name(pattern),
    }
}

pub fn teaching(lesson: Lesson) -> Key {
    match lesson.subject {
        Subject::Numbers => say::TEACH_NUMBERS,
        Subject::Chords => say::TEACH_CHORDS,
        Subject::Guessing => say::TEACH_GUESSING,
        Subject::Pattern(Pattern::Full) => say::TEACH_FULL,
        Subject::Pattern(Pattern::Tight) => say::TEACH_TIGHT,
        Subject::Pattern(Pattern::OneOne) => say::TEACH_ONE_ONE,
        Subject::Pattern(Pattern::OneTwo) => say::TEACH_ONE_TWO,
        Subject::Pattern(Pattern::OneTwoOne) => say::TEACH_ONE_TWO_ONE,
        Subject::Pattern(Pattern::OneTwoTwoOne) => say::TEACH_ONE_TWO_TWO_ONE,
        Subject::Pattern(Pattern::Reduction) => say::TEACH_REDUCTION,
        Subject::Pattern(Pattern::Hole) => say::TEACH_HOLE,
        Subject::Pattern(Pattern::Triangle) => say::TEACH_TRIANGLE,
        Subject::Pattern(Pattern::OneThreeOneCorner) => say::TEACH_ONE_THREE_ONE_CORNER,
        Subject::Pattern(Pattern::TwoTwoTwoCorner) => say::TEACH_TWO_TWO_TWO_CORNER,
        Subject::Pattern(Pattern::Chain) => say::TEACH_CHAIN,
        Subject::Pattern(Pattern::Counting) => say::TEACH_COUNTING,
    }
}

#[component]
pub fn Course(learner: Memo<Option<Learner>>) -> impl IntoView {
    let unit = |grade: Grade| {
        let lessons = COURSE.into_iter().enumerate().filter(|(_, lesson)| lesson.grade() == grade);
        view! {
            <div class="unit surface">
                <h3>{grade_name(grade)}</h3>
                <ul>{lessons.map(|(index, lesson)| row(learner, index, lesson)).collect_view()}</ul>
            </div>
        }
    };
    view! { <div class="course">{Grade::ALL.map(unit)}</div> }
}

fn row(learner: Memo<Option<Learner>>, index: usize, lesson: Lesson) -> impl IntoView {
    let mark = move || match learner.read().as_ref().is_some_and(|learner| learner.is_done(lesson)) {
        true => view! { <span class="step done" role="img" aria-label=say::DONE>{Icon::TICK.view()}</span> }.into_any(),
        false => view! { <span class="step" aria-hidden="true">{(index + 1).to_string()}</span> }.into_any(),
    };
    let puzzles = match lesson.subject {
        Subject::Pattern(pattern) => Some(view! {
            <a href=links::puzzles(pattern.name()) class="unit-puzzles" aria-label=say::puzzles_of(pattern_name(pattern))>{say::PUZZLES}</a>
        }),
        _ => None,
    };
    view! { <li><a href=links::lesson(lesson) class="unit-lesson">{mark} {title(lesson)}</a> {puzzles}</li> }
}
