//! The coach's questions to the solver.

use super::state::{Chances, Coach, Question, Topic};
use super::stories::Story;
use crate::ui::messages::common;
use crate::ui::notice;
use jobs::{Failure, Job};
use leptos::prelude::*;
use minesweeper::Point;
use minesweeper::solver::{self, Impossible, MineTotal, Position};
use solver_worker::{Advise, Explain, ExplainLoss, FindChances, SolverWorker};

/// How a question ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Shown,
    /// The position changed before the answer came.
    Outdated,
    Failed,
}

type OnReply = Box<dyn Fn(Reply)>;

impl Coach {
    /// `near` is the player's last move.
    pub fn ask_hint(
        self,
        position: Position,
        flags: Vec<Point>,
        near: Option<Point>,
        on_reply: impl Fn(Reply) + 'static,
    ) {
        let job = Advise { position: position.clone(), flags, near };
        let show = move |advice| {
            self.tell(Story::of_advice(&position, &advice));
            true
        };
        self.ask(Topic::Story, &job, show, Box::new(on_reply));
    }

    /// Why `tile` is safe or a mine. It fails if neither is certain.
    pub fn ask_why(self, position: Position, tile: Point, on_reply: impl Fn(Reply) + 'static) {
        let job = Explain { position: position.clone(), total: MineTotal::Known, tile: Some(tile) };
        let show =
            move |found: Option<_>| found.map(|found| self.tell(Story::of_tile(&position, &found, tile))).is_some();
        self.ask(Topic::Story, &job, show, Box::new(on_reply));
    }

    /// Shows the last slide of `story` without scrolling, for a board that is being edited.
    pub fn show_conclusion(self, story: Story) {
        let last = story.slides.len() - 1;
        self.show(story.into(), last, false);
    }

    /// `position` is the one before the losing move. With `marks_safe_tile`, the verdict shows one at once.
    pub fn ask_verdict(
        self,
        position: Position,
        exploded: Vec<Point>,
        wrong_flags: Vec<Point>,
        marks_safe_tile: bool,
        on_reply: impl Fn(Reply) + 'static,
    ) {
        let job = ExplainLoss { position: position.clone(), exploded, wrong_flags: wrong_flags.clone() };
        let show = move |loss| {
            self.tell(Story::of_loss(&position, &loss, &wrong_flags, marks_safe_tile));
            true
        };
        self.ask(Topic::Story, &job, show, Box::new(on_reply));
    }

    pub fn ask_chances(self, position: Position, on_reply: impl Fn(Reply) + 'static) {
        let show = move |found: solver::Chances| {
            self.chances.set(Some(Chances { tiles: found.tiles.into(), exact: found.exact }));
            true
        };
        self.ask(Topic::Chances, &FindChances(position), show, Box::new(on_reply));
    }

    /// `show` returns whether there was anything to show.
    fn ask<T: 'static>(
        self,
        topic: Topic,
        job: &impl Job<SolverWorker, Answer = Result<T, Impossible>>,
        show: impl FnOnce(T) -> bool + 'static,
        on_reply: OnReply,
    ) {
        // An outdated story is never asked for again, so it mustn't hold up the next.
        let holds_up = |asked: &Question| asked.topic == topic && !(asked.is_outdated && topic == Topic::Story);
        if self.questions.read_value().iter().any(holds_up) {
            return;
        }
        self.questions.write_value().push(Question { topic, is_outdated: false });
        let on_answer = move |answer: Result<Result<T, Impossible>, Failure>| {
            let question = self.questions.write_value().extract_if(.., |question| question.topic == topic).next();
            notice::show_while(answer.is_err(), common::SOLVER_FAILED);
            if answer.is_ok() && question.is_none_or(|question| question.is_outdated) {
                return on_reply(Reply::Outdated);
            }
            on_reply(if answer.is_ok_and(|found| found.is_ok_and(show)) { Reply::Shown } else { Reply::Failed });
        };
        self.solver.send(job, |_| (), on_answer);
    }
}
