//! Mounts one component, and finds and works its elements as a player would.

use flip_and_flag::ui::language;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use std::any::Any;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};

/// A mounted view. Dropping it takes the view out of the page and disposes of its signals.
pub struct Screen {
    pub root: HtmlElement,
    _mounted: Box<dyn Any>,
}

pub async fn mount(view: impl FnOnce() -> AnyView + 'static) -> Screen {
    language::load_first().await.and(language::load_rest().await).unwrap();
    let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    document().body().unwrap().append_child(&root).unwrap();
    let mounted = leptos::mount::mount_to(root.clone(), view);
    tick().await;
    Screen { root, _mounted: Box::new(mounted) }
}

impl Screen {
    /// Every element of this role whose name starts with `name`, in any letter case.
    pub fn all(&self, role: &str, name: &str) -> Vec<HtmlElement> {
        let implied = match role {
            "button" => ",button",
            "heading" => ",h1,h2,h3",
            "link" => ",a[href]",
            "slider" => ",input[type=range]",
            _ => "",
        };
        let mut found = self.select(&format!("[role={role}]{implied}"));
        found.retain(|element| name_of(element).to_lowercase().starts_with(&name.to_lowercase()));
        found
    }

    /// The one such element.
    #[track_caller]
    pub fn get(&self, role: &str, name: &str) -> HtmlElement {
        let mut found = self.all(role, name);
        assert_eq!(found.len(), 1, "{role} named {name:?} in {}", self.root.inner_html());
        found.remove(0)
    }

    pub fn select(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
    }

    pub fn text(&self) -> String {
        text_of(&self.root)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.root.remove();
    }
}

pub fn name_of(element: &HtmlElement) -> String {
    element.get_attribute("aria-label").unwrap_or_else(|| text_of(element))
}

pub fn text_of(element: &HtmlElement) -> String {
    element.text_content().unwrap_or_default().trim().to_owned()
}

pub fn focused() -> HtmlElement {
    document().active_element().unwrap().unchecked_into()
}

pub async fn click(element: &HtmlElement) {
    element.click();
    tick().await;
}

/// Presses a key, given by its code (`"ArrowLeft"`, `"KeyP"`), on whatever has the focus.
pub async fn press(code: &str) {
    let init = KeyboardEventInit::new();
    init.set_code(code);
    init.set_key(&code.strip_prefix("Key").map_or(code.to_owned(), str::to_lowercase));
    init.set_bubbles(true);
    init.set_cancelable(true);
    focused().dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap()).unwrap();
    tick().await;
}

/// Lets effects run.
pub async fn tick() {
    TimeoutFuture::new(0).await;
}

/// Waits up to ten seconds for something that storage or a timer brings about.
pub async fn until(what: &str, condition: impl Fn() -> bool) {
    for _ in 0..1_000 {
        if condition() {
            return;
        }
        TimeoutFuture::new(10).await;
    }
    panic!("waited in vain until {what}");
}
