//! What the app loads after it has started.

use super::page;
use js_sys::Promise;
use leptos::prelude::{document, window};
use std::cell::RefCell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlLinkElement, Response};

/// A part of the app couldn't be fetched. Asking again tries again.
#[derive(Clone, Copy, Debug)]
pub struct LoadError;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

impl From<JsValue> for LoadError {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// In a split build `source` is the name of a file beside the app's wasm. In any other it is the JSON itself.
pub async fn json(source: &str) -> Result<JsValue, LoadError> {
    if !cfg!(feature = "split") {
        return Ok(js_sys::JSON::parse(source)?);
    }
    let address = page::meta("app-folder").ok_or(LoadError)? + source;
    let response: Response = window().fetch_with_str(&address).await?.unchecked_into();
    Ok(response.json()?.await?)
}

thread_local! {
    /// Each sheet that is linked, and the promise of its load.
    static SHEETS: RefCell<Vec<(&'static str, HtmlLinkElement, Promise)>> = const { RefCell::new(Vec::new()) };
}

/// Links `style/<name>.css` into the page, once, and waits until it applies.
pub async fn style(name: &'static str) -> Result<(), LoadError> {
    let (_, link, loading) = match SHEETS.with_borrow(|sheets| sheets.iter().find(|sheet| sheet.0 == name).cloned()) {
        Some(sheet) => sheet,
        None => {
            let link: HtmlLinkElement = document().create_element("link")?.unchecked_into();
            link.set_rel("stylesheet");
            // Trunk's own builds serve the sheets as they are in the source.
            link.set_href(&[page::meta("app-folder").as_deref().unwrap_or("/style/"), name, ".css"].concat());
            let loading = Promise::new(&mut |resolve, reject| {
                link.set_onload(Some(&resolve));
                link.set_onerror(Some(&reject));
            });
            document().head().ok_or(LoadError)?.append_child(&link)?;
            SHEETS.with_borrow_mut(|sheets| sheets.push((name, link.clone(), loading.clone())));
            (name, link, loading)
        }
    };
    if loading.await.is_ok() {
        return Ok(());
    }
    link.remove();
    SHEETS.with_borrow_mut(|sheets| sheets.retain(|sheet| sheet.1 != link));
    Err(LoadError)
}
