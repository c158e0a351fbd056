//! Hearing that what is stored may have changed behind this page's back.

use crate::platform::events::listen;
use crate::platform::{page, subscription};
use leptos::prelude::*;
use std::cell::Cell;
use web_sys::{BroadcastChannel, Event, MessageEvent};

/// Tells other tabs that the results which they have read still hold. Older releases say nothing either way.
const ONLY_ADDED: &str = "added";

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static COUNT: Cell<u32> = const { Cell::new(0) };
    static REWRITES: Cell<u32> = const { Cell::new(0) };
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("flip-and-flag").ok();
}

/// Runs the current effect again when it is worth reading storage again.
pub fn track_changes() {
    CHANGED.with(subscription::follow);
}

/// How often that has been so.
pub(super) fn count() -> u32 {
    COUNT.get()
}

/// How often results may have been changed in place, by any tab.
pub(super) fn rewrites() -> u32 {
    REWRITES.get()
}

pub(super) fn notify() {
    COUNT.set(COUNT.get() + 1);
    CHANGED.with(ArcTrigger::notify);
}

pub(super) fn tell_other_tabs() {
    post(ONLY_ADDED);
}

pub(super) fn results_rewritten() {
    REWRITES.set(REWRITES.get() + 1);
    post("rewritten");
}

fn post(message: &str) {
    OTHER_TABS.with(|channel| _ = channel.as_ref().map(|channel| channel.post_message(&message.into())));
}

pub(super) fn listen_to_other_tabs() {
    if let Some(channel) = OTHER_TABS.with(Clone::clone) {
        listen(&channel, "message", |message: MessageEvent| {
            REWRITES.set(REWRITES.get() + u32::from(message.data() != ONLY_ADDED));
            notify();
        });
    }
    // A tab of the first release tells nobody.
    listen(&document(), "visibilitychange", |_: Event| {
        if !page::is_hidden() {
            notify();
        }
    });
}
