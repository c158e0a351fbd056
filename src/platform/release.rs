//! The page's side of updating; `offline.js` has the other.

use super::events::{announce, listen};
use leptos::prelude::{document, window};
use web_sys::Event;

/// Calls `handler` once a newer release has been fetched, which may be at once.
pub fn on_ready(handler: fn()) {
    if document().document_element().is_some_and(|root| root.has_attribute("data-release")) {
        handler();
    }
    listen(&window(), "release-ready", move |_: Event| handler());
}

/// Switches to the newer release and reloads.
pub fn accept() {
    announce("release-accept");
}

/// Calls `handler` just before that reload, while there is still time to save.
pub fn on_accepted(handler: impl Fn() + 'static) {
    listen(&window(), "release-accept", move |_: Event| handler());
}
