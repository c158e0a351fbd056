//! Leptos compiles its effect machinery afresh for each closure it is given.
//! Boxing the closure first lets the whole app share one copy.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// A child of a view that follows the signals it reads. Keep `T` to `String` and `AnyView`.
pub fn live<T: 'static>(read: impl FnMut() -> T + Send + 'static) -> Box<dyn FnMut() -> T + Send> {
    unsubscribing(Box::new(read))
}

/// A signal keeps every reader that it has had, even one that is gone. Settings and the session outlive thousands.
fn unsubscribing<T: 'static>(mut read: Box<dyn FnMut() -> T + Send>) -> Box<dyn FnMut() -> T + Send> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        read()
    })
}

fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// A child that is built when `condition` becomes true, and is gone while it is false.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    child: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    when_boxed(Box::new(condition), Box::new(child))
}

fn when_boxed(condition: Box<dyn Fn() -> bool + Send + Sync>, child: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    let condition = Memo::new(move |_| {
        unsubscribe_on_cleanup();
        condition()
    });
    live(move || if condition.get() { untrack(&child) } else { ().into_any() }).into_any()
}

pub fn effect(run: impl FnMut() + 'static) {
    effect_boxed(Box::new(run));
}

fn effect_boxed(mut run: Box<dyn FnMut()>) {
    Effect::new(move || {
        unsubscribe_on_cleanup();
        run();
    });
}
