//! A worker that answers jobs in order. The page can cancel it, and survives its crash.

use super::events::Listener;
use futures::channel::oneshot;
use gloo_timers::callback::Timeout;
use jobs::{Failure, Job, Reply, Service};
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

/// How long a worker may take to load before it counts as failed.
const LOAD_LIMIT_MS: u32 = 20_000;

/// Make it while a component is set up. It is started when first needed, and stopped when its component goes.
pub struct Worker<S>(Channel, PhantomData<fn() -> S>);

impl<S> Clone for Worker<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Worker<S> {}

impl<S: Service> Default for Worker<S> {
    fn default() -> Self {
        Self(Channel { name: S::NAME, running: StoredValue::new_local(None) }, PhantomData)
    }
}

impl<S: Service> Worker<S> {
    /// Starts loading, if it hasn't yet.
    pub fn warm_up(self) {
        self.0.warm_up();
    }

    pub async fn ask<J: Job<S>>(self, job: &J) -> Result<J::Answer, Failure> {
        self.ask_about(job, &JsValue::NULL).await
    }

    /// For a job that takes a file, or anything else that the browser can pass to a worker.
    pub async fn ask_about<J: Job<S>>(self, job: &J, file: &JsValue) -> Result<J::Answer, Failure> {
        jobs::decode(&self.0.ask(jobs::encode(job), file).await?)
    }

    /// Neither function is called once the job is cancelled.
    pub fn send<J: Job<S>>(
        self,
        job: &J,
        on_progress: impl Fn(u8) + 'static,
        on_answer: impl FnOnce(Result<J::Answer, Failure>) + 'static,
    ) {
        let on_answer: OnAnswer = Box::new(move |answer| on_answer(answer.and_then(jobs::decode)));
        self.0.send(jobs::encode(job), &JsValue::NULL, Asker { on_progress: Rc::new(on_progress), on_answer });
    }

    /// Drops every unanswered job, and the work on it.
    pub fn cancel(self) {
        self.0.running.update_value(|running| _ = running.take_if(|running| !running.askers.is_empty()));
    }
}

type OnAnswer = Box<dyn FnOnce(Result<&[u8], Failure>)>;

struct Asker {
    on_progress: Rc<dyn Fn(u8)>,
    on_answer: OnAnswer,
}

/// All that deals only in bytes, so that its code isn't repeated for each job.
#[derive(Clone, Copy)]
struct Channel {
    name: &'static str,
    running: StoredValue<Option<Running>, LocalStorage>,
}

struct Running {
    worker: web_sys::Worker,
    /// Until the worker says that it is ready: the time limit, and the requests that wait.
    loading: Option<(Timeout, Vec<Array>)>,
    askers: VecDeque<Asker>,
    _listeners: [Listener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Channel {
    fn warm_up(self) {
        if self.running.with_value(Option::is_none) {
            self.running.set_value(self.start());
        }
    }

    async fn ask(self, job: Vec<u8>, file: &JsValue) -> Result<Vec<u8>, Failure> {
        let (sender, receiver) = oneshot::channel();
        let on_answer: OnAnswer = Box::new(move |answer| _ = sender.send(answer.map(<[u8]>::to_vec)));
        self.send(job, file, Asker { on_progress: Rc::new(|_| ()), on_answer });
        receiver.await.or(Err(Failure::Cancelled))?
    }

    fn send(self, job: Vec<u8>, file: &JsValue, asker: Asker) {
        self.warm_up();
        let mut guard = self.running.write_value();
        let Some(running) = guard.as_mut() else {
            drop(guard);
            return (asker.on_answer)(Err(Failure::NotLoaded));
        };
        running.askers.push_back(asker);
        let request = Array::of2(&Uint8Array::from(&job[..]), file);
        match &mut running.loading {
            Some((_, waiting)) => waiting.push(request),
            None => _ = running.worker.post_message(&request),
        }
    }

    fn start(self) -> Option<Running> {
        let worker = web_sys::Worker::new(&super::page::meta(self.name)?).ok()?;
        let on_message = move |event: Event| {
            self.receive(Reply::read(&Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec()));
        };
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

    /// An asker may ask again or cancel, so it is called with nothing borrowed.
    fn receive(self, reply: Reply) {
        let mut guard = self.running.write_value();
        let Some(running) = guard.as_mut() else { return };
        let answer = match reply {
            Reply::Ready => {
                let waiting = running.loading.take().into_iter().flat_map(|(_, waiting)| waiting);
                return waiting.for_each(|request| _ = running.worker.post_message(&request));
            }
            Reply::Progress(percent) => {
                let Some(on_progress) = running.askers.front().map(|asker| asker.on_progress.clone()) else { return };
                drop(guard);
                return on_progress(percent);
            }
            Reply::Answer(bytes) => Ok(bytes),
            Reply::Garbled => Err(Failure::Garbled),
        };
        let Some(asker) = running.askers.pop_front() else { return };
        drop(guard);
        (asker.on_answer)(answer);
    }

    fn fail(self) {
        let Some(mut running) = self.running.write_value().take() else { return };
        let failure = if running.loading.is_some() { Failure::NotLoaded } else { Failure::Crashed };
        for asker in std::mem::take(&mut running.askers) {
            (asker.on_answer)(Err(failure));
        }
    }
}
