//! Each component mounted alone in a real browser, driven by DOM events and read by role and name.
#![cfg(target_arch = "wasm32")]

mod cards;
mod history;
mod messages;
mod minesweeper;
mod support;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
