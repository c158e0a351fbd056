//! What the player pastes or drops anywhere on a page.

use crate::platform::events::listen;
use leptos::prelude::window;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File};

/// It has at least one of the two.
pub struct Pasted {
    pub file: Option<File>,
    pub text: Option<String>,
}

thread_local! {
    static PASSED_ON: RefCell<Option<Pasted>> = const { RefCell::new(None) };
}

/// Calls `take` for as long as the current component lives, and at once if another page has passed something on.
/// A field keeps the text that is meant for it.
pub fn follow(take: impl Fn(Pasted) + Copy + 'static) {
    let offer = move |event: &Event, data: Option<DataTransfer>| {
        let Some(data) = data else { return };
        let file = data.files().and_then(|files| files.get(0));
        let text = data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in_field = target.is_some_and(|target| matches!(target.matches("textarea, :read-write"), Ok(true)));
        if if text.is_some() { !is_in_field } else { file.is_some() } {
            event.prevent_default();
            take(Pasted { file, text });
        }
    };
    listen(&window(), "paste", move |event: ClipboardEvent| offer(&event, event.clipboard_data()));
    listen(&window(), "drop", move |event: DragEvent| offer(&event, event.data_transfer()));
    listen(&window(), "dragover", |event: Event| event.prevent_default());
    PASSED_ON.take().into_iter().for_each(take);
}

/// Keeps it for the page that is opened next.
pub fn pass_on(pasted: Pasted) {
    PASSED_ON.set(Some(pasted));
}
