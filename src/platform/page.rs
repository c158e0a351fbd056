//! The document as a whole: its visibility, its root element and what the system prefers.

use super::events::listen;
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, FocusOptions, HtmlElement, MouseEvent};

// web-sys would round these to whole pixels.
#[wasm_bindgen]
extern "C" {
    type ExactPointer;

    #[wasm_bindgen(method, getter = clientX)]
    fn client_x(this: &ExactPointer) -> f64;
    #[wasm_bindgen(method, getter = clientY)]
    fn client_y(this: &ExactPointer) -> f64;

    type ExactScroller;

    #[wasm_bindgen(method, getter = scrollLeft)]
    fn scroll_left(this: &ExactScroller) -> f64;
    #[wasm_bindgen(method, getter = scrollTop)]
    fn scroll_top(this: &ExactScroller) -> f64;
}

/// How often to look whether the page is still loading.
const POLL_MS: u32 = 50;
/// The first paint and the first saved game come before anything that can wait.
const SETTLE_MS: u32 = 450;

/// Calls `handler` whenever the tab goes out of sight or is closed, while the component lives.
pub fn on_hidden(handler: impl Fn() + Copy + 'static) {
    listen(&document(), "visibilitychange", move |_: Event| {
        if is_hidden() {
            handler();
        }
    });
    // WebKit drops a write that starts as late as `pagehide`.
    for name in ["beforeunload", "pagehide"] {
        listen(&window(), name, move |_: Event| handler());
    }
}

pub fn is_hidden() -> bool {
    document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden
}

/// Whether a media query matches. Reading it in an effect follows it.
pub fn media(query: &str) -> RwSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let matches = RwSignal::new(list.as_ref().is_some_and(web_sys::MediaQueryList::matches));
    if let Some(list) = list {
        listen(&list.clone(), "change", move |_: Event| matches.set(list.matches()));
    }
    matches
}

pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Where an event's pointer is in the window.
pub fn pointer_place(event: &MouseEvent) -> [f64; 2] {
    let pointer: &ExactPointer = event.unchecked_ref();
    [pointer.client_x(), pointer.client_y()]
}

/// How far an element is scrolled.
pub fn scroll_of(element: &HtmlElement) -> [f64; 2] {
    let scroller: &ExactScroller = element.unchecked_ref();
    [scroller.scroll_left(), scroller.scroll_top()]
}

/// The browser's languages, most wanted first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn is_mac() -> bool {
    window().navigator().platform().is_ok_and(|platform| platform.starts_with("Mac"))
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(name, value);
    }
}

/// The content of the `meta` element of this name.
pub fn meta(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// The value of one of the theme's tokens, such as `"paper"`. It makes the browser work out every style.
pub fn token(name: &str) -> String {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    let value = style.and_then(|style| style.get_property_value(&format!("--{name}")).ok());
    value.unwrap_or_default().trim().to_owned()
}

/// Colours the browser's own bar.
pub fn set_theme_colour(colour: &str) {
    for scheme in ["light", "dark"] {
        if let Ok(Some(meta)) = document().query_selector(&format!("meta[name=theme-color][media*={scheme}]")) {
            _ = meta.set_attribute("content", colour);
        }
    }
}

/// Runs `action` once the page has been up for a moment. An idle callback would be of no use to Safari, and
/// needn't ever come.
pub fn after_delay(action: impl FnOnce() + 'static) {
    settle(Box::new(action));
}

/// The moment starts when the page has its content, which on a slow phone takes longer than the moment itself.
fn settle(action: Box<dyn FnOnce()>) {
    let after = |ms, action: Box<dyn FnOnce()>| _ = Timeout::new(ms, action).forget();
    let look = move || match document().query_selector(".loading") {
        Ok(Some(_)) => settle(action),
        _ => after(SETTLE_MS, action),
    };
    after(POLL_MS, Box::new(look));
}

/// Moves the focus without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Takes away what the HTML painted while the app was loading.
pub fn remove_shell() {
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
}
