//! A signal keeps every reader that it has had, even one that is gone. Settings and the session outlive thousands of
//! views, so whatever reads them goes through here.

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Source, ToAnySource};

/// Has `signal` forget the effect that is running, if any, when that ends. The effect cannot see to it itself, since
/// a view's effects are dropped before their cleanups run.
pub fn unsubscribe_on_cleanup(signal: &dyn ToAnySource) {
    if let Some(reader) = Observer::get() {
        let signal = signal.to_any_source();
        on_cleanup(move || signal.remove_subscriber(&reader));
    }
}

/// Runs the current effect again when `trigger` fires.
pub fn follow(trigger: &ArcTrigger) {
    // Listeners read such values too, which a debug build would warn of.
    if Observer::get().is_some() {
        unsubscribe_on_cleanup(trigger);
        trigger.track();
    }
}

/// A signal that outlives many of its readers.
pub struct Lasting<T>(RwSignal<T>);

impl<T> Clone for Lasting<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Lasting<T> {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Lasting<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(value))
    }

    pub fn get(self) -> T {
        unsubscribe_on_cleanup(&self.0);
        if Observer::get().is_some() { self.0.get() } else { self.0.get_untracked() }
    }

    /// Wakes its readers only if the value differs.
    pub fn set(self, value: T) {
        if *self.0.read_untracked() != value {
            self.0.set(value);
        }
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.0.get_untracked();
        change(&mut value);
        self.set(value);
    }
}
