//! A worker that answers requests in order. The page can cancel it, and survives its crash.

use super::events::Listener;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use leptos::prelude::*;
use std::collections::VecDeque;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

/// How long a worker may take to load before it counts as failed.
const LOAD_LIMIT_MS: u32 = 20_000;

/// Gets each reply to a request, or None if the worker failed. Returns whether the request is finished.
pub type OnReply = Box<dyn FnMut(Option<Vec<u8>>) -> bool>;

/// It is started when first needed, and stopped when its component goes.
#[derive(Clone, Copy)]
pub struct Worker {
    name: &'static str,
    running: StoredValue<Option<Running>, LocalStorage>,
}

struct Running {
    worker: web_sys::Worker,
    /// Until the worker says that it is ready: the time limit, and the requests that wait.
    loading: Option<(Timeout, Vec<JsValue>)>,
    askers: VecDeque<OnReply>,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    /// `name` is that of the `<meta>` element that holds the worker's address.
    pub fn new(name: &'static str) -> Self {
        Self { name, running: StoredValue::new_local(None) }
    }

    /// Starts loading, if it hasn't yet.
    pub fn warm_up(self) {
        if self.running.with_value(Option::is_none) {
            self.running.set_value(self.start());
        }
    }

    /// For a request that is more than bytes.
    pub fn send(self, request: JsValue, mut on_reply: OnReply) {
        self.warm_up();
        let mut guard = self.running.write_value();
        let Some(running) = guard.as_mut() else {
            drop(guard);
            on_reply(None);
            return;
        };
        running.askers.push_back(on_reply);
        match &mut running.loading {
            Some((_, waiting)) => waiting.push(request),
            None => _ = running.worker.post_message(&request),
        }
    }

    /// Drops every unanswered request, and the work on it.
    pub fn cancel(self) {
        self.running.update_value(|running| _ = running.take_if(|running| !running.askers.is_empty()));
    }

    fn start(self) -> Option<Running> {
        let worker = web_sys::Worker::new(&super::page::meta(self.name)?).ok()?;
        let on_message =
            move |event: Event| self.receive(Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()));
        let on_error = move |event: Event| {
            event.prevent_default();
            self.fail();
        };
        Some(Running {
            _listeners: [
                Listener::new(&worker, "message", Box::new(on_message)),
                Listener::new(&worker, "error", Box::new(on_error)),
            ],
            worker,
            loading: Some((Timeout::new(LOAD_LIMIT_MS, move || self.fail()), Vec::new())),
            askers: VecDeque::new(),
        })
    }

    fn receive(self, reply: Uint8Array) {
        let mut guard = self.running.write_value();
        let Some(running) = guard.as_mut() else { return };
        if let Some((_, waiting)) = running.loading.take() {
            return waiting.iter().for_each(|request| _ = running.worker.post_message(request));
        }
        // The asker may ask again or cancel, so it runs with nothing borrowed and its place held.
        let Some(place) = running.askers.front_mut() else { return };
        let mut asker = std::mem::replace(place, Box::new(|_| true));
        let worker = running.worker.clone();
        drop(guard);
        let finished = asker(Some(reply.to_vec()));
        self.running.update_value(|running| match running {
            Some(running) if running.worker == worker && finished => _ = running.askers.pop_front(),
            Some(running) if running.worker == worker => running.askers[0] = asker,
            _ => {}
        });
    }

    fn fail(self) {
        let Some(mut running) = self.running.write_value().take() else { return };
        for mut asker in std::mem::take(&mut running.askers) {
            asker(None);
        }
    }
}
