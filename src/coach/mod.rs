//! Hints, probabilities and verdicts for any position on any board. The page says what to ask, and when the position
//! has changed.

mod explanation;

pub use explanation::Explanation;

use crate::board::BoardView;
use crate::platform::solver::Solver;
use crate::platform::subscription::Lasting;
use crate::ui::messages::common;
use crate::ui::notice;
use explanation::Step;
use leptos::prelude::*;
use minesweeper::coach::{Chance, Hint, Position, Request, Response};
use minesweeper::{Mark, Move, Point};
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub struct Chances {
    /// By `Size::index`.
    pub tiles: Arc<[Chance]>,
    pub exact: bool,
}

/// What the solver has said of the position on show.
#[derive(Clone, Default, PartialEq)]
struct Advice {
    mines: u32,
    hint: Option<(Hint, Step)>,
    chances: Option<Chances>,
    wording: Option<Wording>,
}

/// Words the hint or the verdict as it is shown, since rows and columns change when the screen is turned.
#[derive(Clone)]
struct Wording(Arc<dyn Fn() -> Explanation + Send + Sync>);

impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// How a question ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Shown,
    /// The position changed before the answer came.
    Outdated,
    Failed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Hint,
    Chances,
    Verdict,
}

/// A question that the worker has. There is at most one on each topic, so quick play leaves it no backlog.
struct Question {
    topic: Topic,
    is_outdated: bool,
}

/// Make it while a component is set up.
#[derive(Clone, Copy)]
pub struct Coach {
    solver: Solver,
    view: BoardView,
    advice: Lasting<Advice>,
    questions: StoredValue<Vec<Question>>,
}

impl Coach {
    pub fn new(solver: Solver, view: BoardView) -> Self {
        Self { solver, view, advice: Lasting::new(Advice::default()), questions: StoredValue::default() }
    }

    /// Call it when the numbers have changed.
    pub fn forget(self) {
        self.advice.set(Advice::default());
        self.questions.write_value().iter_mut().for_each(|question| question.is_outdated = true);
    }

    /// Call it when a mark has changed, which only a hint looks at.
    pub fn forget_hint(self) {
        if self.has_hint() {
            self.advice.update(|advice| (advice.hint, advice.wording) = (None, None));
        }
        self.questions
            .write_value()
            .iter_mut()
            .for_each(|question| question.is_outdated |= question.topic == Topic::Hint);
    }

    /// Stops the worker, and drops whatever it was asked.
    pub fn cancel(self) {
        self.solver.cancel();
        self.questions.write_value().clear();
    }

    /// `near` is the player's last move.
    pub fn ask_hint(
        self,
        position: Position,
        flags: Vec<Point>,
        near: Option<Point>,
        on_reply: impl Fn(Reply) + 'static,
    ) {
        self.ask(Topic::Hint, position.mines(), Request::Hint { position, flags, near }, Box::new(on_reply));
    }

    pub fn ask_chances(self, position: Position, on_reply: impl Fn(Reply) + 'static) {
        self.ask(Topic::Chances, position.mines(), Request::Chances(position), Box::new(on_reply));
    }

    /// `position` is the one before the losing move.
    pub fn ask_verdict(self, position: Position, exploded: Vec<Point>, on_reply: impl Fn(Reply) + 'static) {
        self.ask(Topic::Verdict, position.mines(), Request::Verdict { position, exploded }, Box::new(on_reply));
    }

    fn ask(self, topic: Topic, mines: u32, request: Request, on_reply: Box<dyn Fn(Reply)>) {
        if self.questions.read_value().iter().any(|question| question.topic == topic) {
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
                Some(response) => self.take(response, mines),
            });
        });
    }

    fn take(self, response: Response, mines: u32) -> Reply {
        self.advice.update(|advice| advice.mines = mines);
        match response {
            Response::Hint(hint) => self.show_hint(hint, Step::WhereToLook),
            Response::Chances { tiles, exact } => {
                self.advice.update(|advice| advice.chances = Some(Chances { tiles: tiles.into(), exact }))
            }
            Response::Verdict(verdict) => {
                let wording = Wording(Arc::new(move || explanation::verdict(&verdict, mines, self.view)));
                self.advice.update(|advice| advice.wording = Some(wording));
            }
            _ => return Reply::Failed,
        }
        Reply::Shown
    }

    fn show_hint(self, hint: Hint, step: Step) {
        let (mines, shown) = (self.advice.get().mines, Some((hint.clone(), step)));
        let wording = Wording(Arc::new(move || explanation::hint(&hint, step, mines, self.view)));
        self.advice.update(|advice| (advice.hint, advice.wording) = (shown, Some(wording)));
    }

    pub fn has_hint(self) -> bool {
        self.advice.get().hint.is_some()
    }

    /// Takes the hint on show a step further. After its last step, it gives the move to play.
    pub fn advance_hint(self) -> Option<Move> {
        let (hint, step) = self.advice.get().hint?;
        let next = match (&hint, step) {
            // A risk is the player's own to take.
            (Hint::Guess { .. }, _) => step,
            (_, Step::WhereToLook) => Step::Reason,
            (_, Step::Reason) => Step::Move,
            (Hint::Proven(proof), _) if proof.is_mine => return Some(Move::Mark(proof.tile, Mark::Flag)),
            (Hint::Proven(proof), _) => return Some(Move::Open(proof.tile)),
            (Hint::WrongFlag(proof), _) => return Some(Move::Mark(proof.tile, Mark::None)),
        };
        self.show_hint(hint, next);
        None
    }

    /// Scrolls to what the hint on show speaks of.
    pub fn look_at_hint(self) {
        if let Some((hint, step)) = self.advice.get().hint {
            self.view.go_to(explanation::subject(&hint, step), self.view.has_focus());
        }
    }

    /// The hint or the verdict on show. Reading it in an effect follows it, and the way that the board is turned.
    pub fn explanation(self) -> Option<Explanation> {
        self.advice.get().wording.map(|wording| wording.0())
    }

    pub fn chances(self) -> Option<Chances> {
        self.advice.get().chances
    }
}
