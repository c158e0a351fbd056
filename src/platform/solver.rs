//! Now in `coach`.

pub type Solver = super::worker::Worker<solver_worker::SolverWorker>;
