use crate::support::{mount, until};
use flip_and_flag::ui::{language, settings};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test]
async fn a_message_that_is_shown_before_its_file_has_come_fetches_it() {
    let screen = mount(|| {
        language::follow();
        view! { <p>{settings::THEME.label}</p> }.into_any()
    })
    .await;
    // As at the start, when only the first download's messages are there.
    language::load_first().await.unwrap();
    assert_eq!(settings::THEME.label.to_string(), "…");
    until("it is there again", || settings::THEME.label.to_string() == "Theme" && screen.text() == "Theme").await;
}
