//! Hearing that what is stored may have changed behind this page's back.

use crate::platform::events::listen;
use crate::platform::{js, page, subscription};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static OTHER_TABS: Option<JsValue> = js::construct("BroadcastChannel", &[&"flip-and-flag".into()]).ok();
}

/// Runs the current effect again when it is worth reading storage again.
pub fn track_changes() {
    CHANGED.with(subscription::follow);
}

pub(super) fn notify() {
    CHANGED.with(ArcTrigger::notify);
}

pub(super) fn tell_other_tabs() {
    OTHER_TABS.with(|channel| _ = channel.as_ref().map(|channel| js::call(channel, "postMessage", &[&JsValue::NULL])));
}

pub fn follow_other_tabs() {
    if let Some(channel) = OTHER_TABS.with(Clone::clone) {
        listen(channel.unchecked_ref(), "message", |_: Event| notify());
    }
    // A tab of an older release tells nobody.
    listen(&document(), "visibilitychange", |_: Event| {
        super::unstored::try_again();
        if !page::is_hidden() {
            notify();
        }
    });
}
