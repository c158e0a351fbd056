//! Asking the browser not to clear the site's data by itself.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Whether the browser has promised that.
pub async fn is_kept() -> bool {
    is_yes(window().navigator().storage().persisted()).await
}

/// Asks for the promise, and says whether it was given.
pub async fn ask_to_keep() -> bool {
    is_yes(window().navigator().storage().persist()).await
}

/// A page on plain HTTP can't ask.
async fn is_yes(question: Result<Promise, JsValue>) -> bool {
    async { JsFuture::from(question?).await }.await.is_ok_and(|answer| answer.is_truthy())
}
