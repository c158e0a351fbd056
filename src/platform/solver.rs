//! The solver, in its worker.

use super::worker::Worker;
use minesweeper::solver::{Request, Response};

/// Make it while a component is set up.
#[derive(Clone, Copy)]
pub struct Solver(Worker);

impl Default for Solver {
    fn default() -> Self {
        Self(Worker::new("solver-worker"))
    }
}

impl Solver {
    pub fn warm_up(self) {
        self.0.warm_up();
    }

    /// `on_reply` gets any progress and then the answer, or None if the worker failed.
    pub fn ask(self, request: &Request, on_reply: impl FnMut(Option<Response>) + 'static) {
        self.ask_boxed(request, Box::new(on_reply));
    }

    fn ask_boxed(self, request: &Request, mut on_reply: Box<dyn FnMut(Option<Response>)>) {
        let request = postcard::to_allocvec(request).expect("a request has no part that can fail to encode");
        let on_bytes = move |bytes: Option<Vec<u8>>| {
            let response = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
            let finished = !matches!(response, Some(Response::Progress(_)));
            on_reply(response);
            finished
        };
        self.0.ask(&request, Box::new(on_bytes));
    }

    /// Drops every unanswered request.
    pub fn cancel(self) {
        self.0.cancel();
    }
}
