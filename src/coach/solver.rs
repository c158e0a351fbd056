//! The solver, in its worker.

use crate::platform::worker::Worker;
use crate::ui::messages::common;
use crate::ui::notice;
use jobs::{Failure, Job};
use solver_worker::SolverWorker;

pub type Solver = Worker<SolverWorker>;

/// The solver's answer. There is none if the job was cancelled, or if the worker failed, which the player is told.
pub async fn answer<J: Job<SolverWorker>>(solver: Solver, job: J) -> Option<J::Answer> {
    let answer = solver.ask(&job).await;
    if !matches!(answer, Err(Failure::Cancelled)) {
        notice::show_while(answer.is_err(), common::SOLVER_FAILED);
    }
    answer.ok()
}
