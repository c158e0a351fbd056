//! A web worker that reads other programs' files, and writes zips of them.
//!
//! It posts an empty `Uint8Array` when it is ready. A message is an array of a postcard [`Request`] and a file, and
//! is answered in postcard, or with no bytes if the worker has crashed.

mod blob;

use import_worker::{Reader, Writer};
use js_sys::{Array, Uint8Array};
use replays::worker::Request;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    // A panic ends the worker, but its hook can still answer.
    std::panic::set_hook(Box::new(|_| post(&[])));
    let (mut reader, mut writer) = (Reader::default(), Writer::default());
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |message: MessageEvent| {
        let message: Array = message.data().unchecked_into();
        let file = || blob::open(message.get(1).unchecked_into());
        match postcard::from_bytes(&Uint8Array::new(&message.get(0)).to_vec()).unwrap_throw() {
            Request::Read => answer(&reader.read(file())),
            Request::Unzip { index } => answer(&reader.unzip(file(), index)),
            Request::Zip(game) => answer(&writer.add(&game)),
            Request::EndZip => answer(&std::mem::take(&mut writer).finish()),
        }
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&[]);
}

fn answer(reply: &impl Serialize) {
    post(&postcard::to_allocvec(reply).unwrap_throw());
}

fn post(bytes: &[u8]) {
    scope().post_message(&Uint8Array::from(bytes)).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
