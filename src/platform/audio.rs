//! Notes, speech and vibration.

pub mod chime;
pub mod speech;

use wasm_bindgen::prelude::*;
use web_sys::UserActivation;

// Safari can't vibrate, and an older one has no `userActivation`.
#[wasm_bindgen]
extern "C" {
    type Vibrator;

    #[wasm_bindgen(method, getter = userActivation)]
    fn user_activation(this: &Vibrator) -> Option<UserActivation>;
    #[wasm_bindgen(catch, method)]
    fn vibrate(this: &Vibrator, pattern: &[u32]) -> Result<(), JsValue>;
}

/// `pattern` has the pulses and the gaps between them, in milliseconds. It replaces any that is under way.
pub fn vibrate(pattern: &[u32]) {
    let navigator: Vibrator = leptos::prelude::window().navigator().unchecked_into();
    // Before the first tap ends, Chromium refuses, and logs an error.
    if navigator.user_activation().is_some_and(|activation| activation.has_been_active()) {
        _ = navigator.vibrate(pattern);
    }
}
