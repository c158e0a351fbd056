//! Timers and tasks that end with their component, so that none reads a disposed signal.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::pin::Pin;
use std::task::Poll;
use wasm_bindgen::prelude::*;

// A test's fake clock gives ids that don't fit web-sys's `i32`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(action: &Closure<dyn FnMut()>) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(id: f64);
}

/// At most one pending timeout. Make it while a component is set up.
#[derive(Clone, Copy, Default)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    /// Replaces whatever was pending.
    pub fn set(self, ms: u32, action: impl FnOnce() + 'static) {
        self.set_boxed(ms, Box::new(action));
    }

    fn set_boxed(self, ms: u32, action: Box<dyn FnOnce()>) {
        self.0.set_value(Some(Timeout::new(ms, move || {
            self.clear();
            action();
        })));
    }

    pub fn clear(self) {
        self.0.set_value(None);
    }

    pub fn is_pending(self) -> bool {
        self.0.try_with_value(Option::is_some).unwrap_or(false)
    }
}

/// At most one pending animation frame. Make it while a component is set up.
#[derive(Clone, Copy, Default)]
pub struct Frame(StoredValue<Option<PendingFrame>, LocalStorage>);

struct PendingFrame {
    id: f64,
    _action: Closure<dyn FnMut()>,
}

impl Drop for PendingFrame {
    fn drop(&mut self) {
        cancel_frame(self.id);
    }
}

impl Frame {
    /// Replaces whatever was pending.
    pub fn request(self, action: impl FnOnce() + 'static) {
        self.request_boxed(Box::new(action));
    }

    fn request_boxed(self, action: Box<dyn FnOnce()>) {
        let action = Closure::once(move || {
            self.cancel();
            action();
        });
        let id = request_frame(&action);
        self.0.set_value(Some(PendingFrame { id, _action: action }));
    }

    pub fn cancel(self) {
        self.0.set_value(None);
    }

    pub fn is_pending(self) -> bool {
        self.0.try_with_value(Option::is_some).unwrap_or(false)
    }
}

/// Runs futures for as long as a component lives. Make it while the component is set up.
#[derive(Clone, Copy, Default)]
pub struct Tasks(StoredValue<()>);

impl Tasks {
    pub fn spawn(self, task: impl Future<Output = ()> + 'static) {
        self.spawn_boxed(Box::pin(task));
    }

    fn spawn_boxed(self, mut task: Pin<Box<dyn Future<Output = ()>>>) {
        detach(std::future::poll_fn(
            move |context| if self.0.is_disposed() { Poll::Ready(()) } else { task.as_mut().poll(context) },
        ));
    }
}

/// Runs a future to its end, whatever happens to the page. It must read no signal of a component.
pub fn detach(task: impl Future<Output = ()> + 'static) {
    js_sys::futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Even a sleep of 0 lets the browser paint and take input, in the middle of long work.
pub async fn sleep(ms: u32) {
    let (sender, receiver) = futures::channel::oneshot::channel();
    let _timeout = Timeout::new(ms, move || _ = sender.send(()));
    _ = receiver.await;
}
