//! The worker's side: it is sent an array of a job's bytes and a file, and posts bytes.

use crate::message::{Job, Reply, Service, read_job, to_bytes};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

/// Work that is done sooner than this reports no progress at all.
const PROGRESS_EVERY_MS: f64 = 100.0;

#[wasm_bindgen]
extern "C" {
    type MessageEvent;
    type Request;

    #[wasm_bindgen(method, getter)]
    fn data(this: &MessageEvent) -> Request;

    #[wasm_bindgen(method, js_name = shift)]
    fn take_job(this: &Request) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = pop)]
    fn take_file(this: &Request) -> JsValue;

    #[wasm_bindgen(js_name = addEventListener)]
    fn listen(event: &str, listener: JsValue);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Runs a worker that gives each job to `answer`. A job that it leaves unanswered is reported as garbled.
pub fn serve(mut answer: impl FnMut(&Call) + 'static) {
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = event.data();
        let (job, file) = (request.take_job(), request.take_file());
        let call = Call { job, file, answer: RefCell::new(None), reported_at: Cell::new(now()) };
        answer(&call);
        post(call.answer.borrow().as_deref().map_or(Reply::Garbled, Reply::Answer));
    });
    listen("message", on_message.into_js_value());
    post(Reply::Ready);
}

/// One job, as its worker sees it.
pub struct Call {
    job: Vec<u8>,
    file: JsValue,
    answer: RefCell<Option<Vec<u8>>>,
    reported_at: Cell<f64>,
}

impl Call {
    /// Answers with `work`, if the job is a `J`.
    pub fn answer<S: Service, J: Job<S>>(&self, work: impl FnOnce(J) -> J::Answer) {
        if let Some(job) = read_job::<S, J>(&self.job) {
            self.answer.replace(Some(to_bytes(&work(job))));
        }
    }

    /// It may be called as often as the work likes.
    pub fn progress(&self, percent: u8) {
        let now = now();
        if now - self.reported_at.get() >= PROGRESS_EVERY_MS {
            self.reported_at.set(now);
            post(Reply::Progress(percent));
        }
    }

    /// What the page sent along with the job.
    pub fn file(&self) -> JsValue {
        self.file.clone()
    }
}

fn post(reply: Reply) {
    post_message(to_bytes(&reply));
}
