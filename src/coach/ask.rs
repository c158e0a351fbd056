//! The coach's questions to the solver.

use super::{Chances, Coach, Story};
use crate::platform::solver::Solver;
use crate::ui::messages::common;
use crate::ui::notice;
use leptos::prelude::*;
use minesweeper::Point;
use minesweeper::solver::{self, Answer, MineTotal, Position, Request, Response};

/// How a question ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Shown,
    /// The position changed before the answer came.
    Outdated,
    Failed,
}

type OnReply = Box<dyn Fn(Reply)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Story,
    Chances,
}

/// A question that the worker has. There is one on each topic at a time, so quick play leaves it no backlog.
pub(super) struct Question {
    pub topic: Topic,
    pub is_outdated: bool,
}

/// The solver's answer to one request. There is none if the worker failed or was cancelled.
pub async fn answer(solver: Solver, request: Request) -> Option<Response> {
    let (sender, receiver) = futures::channel::oneshot::channel();
    let mut sender = Some(sender);
    solver.ask(&request, move |response| {
        if let Some(sender) = sender.take_if(|_| !matches!(response, Some(Response::Progress(_)))) {
            notice::show_while(response.is_none(), common::SOLVER_FAILED);
            _ = sender.send(response);
        }
    });
    receiver.await.ok()?
}

impl Coach {
    /// `near` is the player's last move.
    pub fn ask_hint(
        self,
        position: Position,
        flags: Vec<Point>,
        near: Option<Point>,
        on_reply: impl Fn(Reply) + 'static,
    ) {
        let question = solver::Question::Advice { position: position.clone(), flags, near };
        let take = move |answer| {
            let Answer::Advice(advice) = answer else { return Reply::Failed };
            self.tell(Story::of_advice(&position, &advice));
            Reply::Shown
        };
        self.ask_story(question, Box::new(take), Box::new(on_reply));
    }

    /// Why `tile` is safe or a mine. It fails if neither is certain.
    pub fn ask_why(self, position: Position, tile: Point, on_reply: impl Fn(Reply) + 'static) {
        self.ask_explanation(position, MineTotal::Known, Some(tile), Self::tell, Box::new(on_reply));
    }

    /// The same for an editor, whose board mustn't scroll: it shows the conclusion. With no tile, it takes the easiest.
    pub fn ask_about(
        self,
        position: Position,
        total: MineTotal,
        tile: Option<Point>,
        on_reply: impl Fn(Reply) + 'static,
    ) {
        let show = |coach: Self, story: Story| {
            let last = story.slides.len() - 1;
            coach.show(story.into(), last);
        };
        self.ask_explanation(position, total, tile, show, Box::new(on_reply));
    }

    fn ask_explanation(
        self,
        position: Position,
        total: MineTotal,
        tile: Option<Point>,
        show: fn(Self, Story),
        on_reply: OnReply,
    ) {
        let question = solver::Question::Explain { position: position.clone(), total, tile };
        let take = move |answer| {
            let Answer::Explain(Some(explanation)) = answer else { return Reply::Failed };
            show(self, Story::of_explanation(&position, &explanation));
            Reply::Shown
        };
        self.ask_story(question, Box::new(take), on_reply);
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
        let question =
            solver::Question::Loss { position: position.clone(), exploded, wrong_flags: wrong_flags.clone() };
        let take = move |answer| {
            let Answer::Loss(loss) = answer else { return Reply::Failed };
            self.tell(Story::of_loss(&position, &loss, &wrong_flags, marks_safe_tile));
            Reply::Shown
        };
        self.ask_story(question, Box::new(take), Box::new(on_reply));
    }

    pub fn ask_chances(self, position: Position, on_reply: impl Fn(Reply) + 'static) {
        let take = move |response| match response {
            Response::Chances { tiles, exact } => {
                self.chances.set(Some(Chances { tiles: tiles.into(), exact }));
                Reply::Shown
            }
            _ => Reply::Failed,
        };
        self.ask(Topic::Chances, Request::Chances(position), Box::new(take), Box::new(on_reply));
    }

    fn ask_story(self, question: solver::Question, take: Box<dyn Fn(Answer) -> Reply>, on_reply: OnReply) {
        let take = move |response| if let Response::Logic(answer) = response { take(answer) } else { Reply::Failed };
        self.ask(Topic::Story, Request::Logic(question), Box::new(take), on_reply);
    }

    fn ask(self, topic: Topic, request: Request, take: Box<dyn Fn(Response) -> Reply>, on_reply: OnReply) {
        // An outdated story is never asked for again, so it mustn't hold up the next.
        let holds_up = |asked: &Question| asked.topic == topic && !(asked.is_outdated && topic == Topic::Story);
        if self.questions.read_value().iter().any(holds_up) {
            return;
        }
        self.questions.write_value().push(Question { topic, is_outdated: false });
        self.solver.ask(&request, move |response| {
            if matches!(response, Some(Response::Progress(_))) {
                return;
            }
            let question = self.questions.write_value().extract_if(.., |question| question.topic == topic).next();
            notice::show_while(response.is_none(), common::SOLVER_FAILED);
            on_reply(match response {
                None => Reply::Failed,
                Some(_) if question.is_none_or(|question| question.is_outdated) => Reply::Outdated,
                Some(response) => take(response),
            });
        });
    }
}
