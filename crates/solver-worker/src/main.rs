//! The solver as a web worker. Every message is a `Uint8Array`: an empty one
//! says that the worker is ready, and the rest are `minesweeper::coach` requests
//! and responses in postcard. The page cancels by terminating the worker.

use js_sys::{Date, Uint8Array};
use minesweeper::solver;
use minesweeper::solver::Response;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Work that is done sooner than this reports no progress at all.
const PROGRESS_EVERY_MS: f64 = 100.0;

fn main() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        respond(&answer(&Uint8Array::new(&event.data()).to_vec()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&[]);
}

fn answer(bytes: &[u8]) -> Response {
    let Ok(request) = postcard::from_bytes(bytes) else { return Response::Impossible };
    let mut last_report = Date::now();
    solver::answer(&request, &mut |percent| {
        let now = Date::now();
        if (now - last_report).abs() >= PROGRESS_EVERY_MS {
            last_report = now;
            respond(&Response::Progress(percent));
        }
    })
}

fn respond(response: &Response) {
    post(&postcard::to_allocvec(response).unwrap_throw());
}

fn post(bytes: &[u8]) {
    scope().post_message(&Uint8Array::from(bytes)).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
