//! The focus follows the game, unless the player has put it outside.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

pub fn lead_focus(element: &web_sys::HtmlElement) {
    let outside = |focused: web_sys::Element| focused.closest("header, dialog, .cards-modes").ok().flatten();
    if document().active_element().and_then(outside).is_none() {
        _ = element.focus();
    }
}

/// To the first element in `parent` that matches `selector`.
pub fn lead_focus_to(parent: NodeRef<leptos::html::Div>, selector: &str) {
    if let Some(element) = parent.get_untracked().and_then(|parent| parent.query_selector(selector).ok()?) {
        lead_focus(element.unchecked_ref());
    }
}
