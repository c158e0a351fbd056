//! The import worker, as a function to await.

use crate::platform::untyped_worker::Worker;
use futures::channel::oneshot;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use replays::worker::Request;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use web_sys::File;

/// A real replay takes milliseconds, so this is for a worker that is stuck. It is longer than one may take to load.
const LIMIT_MS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// The request stopped the worker. The next one gets a new worker.
    Crashed,
    NotLoaded,
}

/// It stops when it is dropped, and not with the page, since a job may outlive that.
pub struct ImportWorker {
    worker: Worker,
    _owner: Owner,
}

impl ImportWorker {
    pub fn new() -> Self {
        let owner = Owner::new();
        Self { worker: owner.with(|| Worker::new("import-worker")), _owner: owner }
    }

    pub async fn ask<Reply: DeserializeOwned>(&self, request: &Request, file: Option<&File>) -> Result<Reply, Failure> {
        let (worker, (sender, reply)) = (self.worker, oneshot::channel());
        let mut sender = Some(sender);
        let on_reply = move |bytes: Option<Vec<u8>>| {
            if bytes.as_ref().is_some_and(Vec::is_empty) {
                worker.cancel();
            }
            _ = sender.take().map(|sender| sender.send(bytes));
            true
        };
        let request = Uint8Array::from(&postcard::to_allocvec(request).unwrap_or_default()[..]);
        worker.send(Array::of2(&request, &JsValue::from(file.cloned())).into(), Box::new(on_reply));
        let _limit = Timeout::new(LIMIT_MS, move || worker.cancel());
        let bytes = reply.await.or(Err(Failure::Crashed))?.ok_or(Failure::NotLoaded)?;
        postcard::from_bytes(&bytes).or(Err(Failure::Crashed))
    }
}
