//! Listeners that go when their component does.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, ResizeObserver};

/// Calls its handler until it is dropped.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    captures: bool,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        Self::in_phase(target, name, false, handler)
    }

    fn in_phase(target: &EventTarget, name: &'static str, captures: bool, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        let options = AddEventListenerOptions::new();
        options.set_passive(false);
        options.set_capture(captures);
        _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            handler.as_ref().unchecked_ref(),
            &options,
        );
        Self { target: target.clone(), name, captures, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        _ = self.target.remove_event_listener_with_callback_and_bool(self.name, handler, self.captures);
    }
}

/// Listens until the current component is gone. `E` is the event type that `name` has.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    keep(Box::new(Listener::new(target, name, Box::new(move |event| handler(event.unchecked_into())))));
}

/// The same for an event anywhere in the page, before its target hears it.
pub fn intercept<E: JsCast>(name: &'static str, handler: impl Fn(E) + 'static) {
    keep(Box::new(Listener::in_phase(&window(), name, true, Box::new(move |event| handler(event.unchecked_into())))));
}

/// Whether `target` is an element that matches `selector`, or is inside one.
pub fn is_within(target: Option<EventTarget>, selector: &str) -> bool {
    let element = target.and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Tells the page's scripts something, as an event on the window.
pub fn announce(name: &str) {
    if let Ok(event) = Event::new(name) {
        _ = window().dispatch_event(&event);
    }
}

struct SizeWatcher {
    observer: ResizeObserver,
    _handler: Closure<dyn Fn()>,
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Calls `handler` before `element` is first painted and whenever its size changes.
pub fn watch_size(element: &Element, handler: impl Fn() + 'static) {
    let handler = Closure::<dyn Fn()>::new(handler);
    if let Ok(observer) = ResizeObserver::new(handler.as_ref().unchecked_ref()) {
        observer.observe(element);
        keep(Box::new(SizeWatcher { observer, _handler: handler }));
    }
}

fn keep(guard: Box<dyn std::any::Any>) {
    StoredValue::new_local(guard);
}
