//! Puts the session's questions to the solver's worker.

use super::Controller;
use crate::minesweeper::extras::EXTRAS;
use crate::ui::messages::{common, minesweeper as say};
use crate::ui::notice;
use leptos::prelude::*;
use minesweeper::solver::{Request, Response};
use session::{Event, Ticket};

impl Controller {
    /// The code that talks to the worker is in a later part, like the worker itself.
    pub(super) fn ask(self, ticket: Ticket, request: Request) {
        self.tasks.spawn(async move {
            match EXTRAS.load().await {
                Ok(extras) => (extras.ask)(self, ticket, &request),
                Err(_) => self.send(Event::Answered(ticket, None)),
            }
        });
    }
}

pub fn ask(controller: Controller, ticket: Ticket, request: &Request) {
    // It may have been cancelled while this part was loading.
    if !controller.session.read_untracked().awaits(ticket) {
        return;
    }
    let send = move |response: Option<Response>| {
        if response.is_some() {
            [common::SOLVER_FAILED, say::REFEREE_FAILED].into_iter().for_each(notice::withdraw);
        }
        controller.send(Event::Answered(ticket, response));
    };
    controller.solver.send(
        request,
        move |percent| send(Some(Response::Progress(percent))),
        move |answer| send(answer.ok()),
    );
}

pub fn warm_up(controller: Controller) {
    controller.solver.warm_up();
}
