//! What the browser keeps with each step of its history, over a reload too: a page's note, and how far it is scrolled.

use super::events::{listen, watch_size};
use super::scope::Timer;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// Browsers limit how often an entry may be changed.
const SAVE_DELAY_MS: u32 = 300;
/// A page has this long to grow back to the height that it had.
const RESTORE_MS: u32 = 3000;

/// In `history.state` it is the note, and then any scroll on a line of its own.
#[derive(Default)]
pub struct Entry {
    pub note: String,
    pub scroll: u32,
}

impl Entry {
    pub fn current() -> Self {
        let state = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
        let state = state.unwrap_or_default();
        let (note, scroll) = state.split_once('\n').unwrap_or((&state, ""));
        Self { note: note.into(), scroll: scroll.parse().unwrap_or(0) }
    }

    pub fn to_state(&self) -> JsValue {
        match self.scroll {
            0 if self.note.is_empty() => JsValue::NULL,
            0 => self.note.as_str().into(),
            scroll => format!("{}\n{scroll}", self.note).into(),
        }
    }

    pub fn save(&self) {
        _ = window().history().and_then(|history| history.replace_state(&self.to_state(), ""));
    }
}

/// Makes a new step, from which Back returns to this place on this page.
pub fn push(url: &str) {
    save_scroll();
    _ = window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(url)));
}

fn save_scroll() {
    let (entry, scroll) = (Entry::current(), window().scroll_y().unwrap_or_default() as u32);
    if entry.scroll != scroll {
        Entry { scroll, ..entry }.save();
    }
}

/// Puts the scroll back after Back, Forward and a reload. The browser would do so before the page has its content.
pub fn keep_scroll() {
    let (saving, restoring, goal) = (Timer::default(), Timer::default(), StoredValue::new(0));
    let restore = move || {
        if restoring.is_pending() {
            window().scroll_to_with_x_and_y(0.0, goal.get_value().into());
        }
    };
    let arrive = move || {
        saving.clear();
        goal.set_value(Entry::current().scroll);
        if goal.get_value() > 0 {
            restoring.set(RESTORE_MS, || {})
        } else {
            restoring.clear()
        }
        restore();
    };
    arrive();
    listen(&window(), "popstate", move |_: Event| arrive());
    if let Some(body) = document().body() {
        watch_size(&body, restore);
    }
    // The player has taken over.
    for name in ["pointerdown", "keydown", "click"] {
        listen(&document(), name, move |_: Event| restoring.clear());
    }
    listen(&window(), "scroll", move |_: Event| {
        if !restoring.is_pending() {
            saving.set(SAVE_DELAY_MS, save_scroll);
        }
    });
}
