//! What the app loads after it has started.

use super::js;
use leptos::prelude::document;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

/// A part of the app couldn't be fetched. Asking again tries again.
#[derive(Clone, Copy, Debug)]
pub struct LoadError;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// In a split build `source` is the name of a file beside the app's wasm. In any other it is the JSON itself.
pub async fn json(source: &str) -> Result<JsValue, LoadError> {
    if !cfg!(feature = "split") {
        return js_sys::JSON::parse(source).or(Err(LoadError));
    }
    let address = super::page::meta("app-folder").ok_or(LoadError)? + source;
    let response = js::settled(js::call(&js_sys::global(), "fetch", &[&address.into()])).await.or(Err(LoadError))?;
    js::settled(js::call(&response, "json", &[])).await.or(Err(LoadError))
}

thread_local! {
    static STYLED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Adds a style sheet to the page, once. A route that is fetched later brings its own this way, inside its wasm.
pub fn add_style(css: &'static str) {
    if STYLED.with_borrow(|styled| styled.contains(&css)) {
        return;
    }
    STYLED.with_borrow_mut(|styled| styled.push(css));
    // The page's policy forbids a `style` element, but not a sheet that a script constructs.
    if let Ok(sheet) = js::construct("CSSStyleSheet", &[]) {
        _ = js::call(&sheet, "replaceSync", &[&css.into()]);
        _ = js::call(&js::get(&document(), "adoptedStyleSheets"), "push", &[&sheet]);
    }
}
