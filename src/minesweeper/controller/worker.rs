//! Puts the session's questions to the solver's worker.

use super::state::Controller;
use crate::ui::messages::{common, luck, minesweeper as say};
use crate::ui::notice;
use leptos::prelude::*;
use session::{Answer, Event, Job, Ticket};
use solver_worker::SolverWorker;

impl Controller {
    /// The code that talks to the worker is in a later part, like the worker itself.
    pub(super) fn ask(self, ticket: Ticket, job: Job) {
        self.tasks.spawn(async move {
            match self.extras.load().await {
                Ok(extras) => (extras.ask)(self, ticket, &job),
                Err(_) => self.send(Event::WorkerFailed(ticket)),
            }
        });
    }
}

pub fn ask(controller: Controller, ticket: Ticket, job: &Job) {
    // It may have been cancelled while this part was loading.
    if !controller.session.read_untracked().awaits(ticket) {
        return;
    }
    match job {
        Job::Deal(job) => send(controller, ticket, job, Answer::Deal),
        Job::Referee(job) => send(controller, ticket, job, Answer::Referee),
        Job::FindSafeTiles(job) => send(controller, ticket, job, Answer::FindSafeTiles),
    }
}

fn send<J: jobs::Job<SolverWorker> + 'static>(
    controller: Controller,
    ticket: Ticket,
    job: &J,
    wrap: fn(J::Answer) -> Answer,
) {
    let on_answer = move |answer| match answer {
        Ok(answer) => {
            let outdated = [common::SOLVER_FAILED, say::REFEREE_FAILED, say::QUEUE_DROPPED, luck::NOT_PLAYED];
            outdated.into_iter().for_each(notice::withdraw);
            controller.send(Event::Answered(ticket, wrap(answer)));
        }
        Err(_) => controller.send(Event::WorkerFailed(ticket)),
    };
    controller.solver.send(job, move |percent| controller.send(Event::Progress(ticket, percent)), on_answer);
}

pub fn warm_up(controller: Controller) {
    controller.solver.warm_up();
}
