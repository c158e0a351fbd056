//! A button that asks for files.

use crate::ui::{Icon, Key};
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[component]
pub fn FileButton(
    label: Key,
    icon: Icon,
    /// It takes several, from the device's photos.
    #[prop(optional)]
    photos: bool,
    take: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    let on_change = move |change: Event| {
        let input = event_target::<HtmlInputElement>(&change);
        let files = input.files().map(|list| (0..list.length()).filter_map(|nth| list.get(nth)).collect());
        untrack(|| take(files.unwrap_or_default()));
        // So that the same file can be chosen again.
        input.set_value("");
    };
    view! {
        <label class="button decks-file">
            {icon.view()}
            <span>{label}</span>
            <input type="file" class="visually-hidden" accept=photos.then_some("image/*") multiple=photos on:change=on_change />
        </label>
    }
}
