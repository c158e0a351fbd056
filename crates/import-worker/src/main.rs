//! A web worker that reads one file from another program.
//!
//! It posts an empty `Uint8Array` when it is ready, takes the file's bytes as a
//! `Uint8Array`, and answers with a postcard `Result<Imported, ImportError>`.

use js_sys::Uint8Array;
use minesweeper::formats::{ImportError, Imported};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    // A panic ends the worker, but its hook can still answer.
    std::panic::set_hook(Box::new(|_| answer(&Err(ImportError::Crashed))));
    let read = Closure::<dyn Fn(MessageEvent)>::new(|message: MessageEvent| {
        answer(&replays::read(&Uint8Array::new(&message.data()).to_vec()));
    });
    scope().set_onmessage(Some(read.into_js_value().unchecked_ref()));
    post(&[]);
}

fn answer(result: &Result<Imported, ImportError>) {
    post(&postcard::to_allocvec(result).unwrap_throw());
}

fn post(bytes: &[u8]) {
    scope().post_message(&Uint8Array::from(bytes)).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
