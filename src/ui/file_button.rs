//! A button that asks for files. Only for later parts.

use super::{Icon, Key};
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[component]
pub fn FileButton(
    label: Key,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] primary: bool,
    /// It offers the device's photos.
    #[prop(optional)]
    pictures: bool,
    #[prop(optional)] multiple: bool,
    take: impl Fn(Vec<File>) + 'static,
) -> impl IntoView {
    let on_change = move |change: Event| {
        let input = event_target::<HtmlInputElement>(&change);
        let files = input.files().map(|list| (0..list.length()).filter_map(|nth| list.get(nth)).collect());
        // So that the same file can be chosen again.
        input.set_value("");
        untrack(|| take(files.unwrap_or_default()));
    };
    view! {
        <label class="button" class:primary=primary>
            {icon.map(Icon::view)}
            <span>{label}</span>
            <input type="file" class="visually-hidden" accept=pictures.then_some("image/*") multiple=multiple on:change=on_change />
        </label>
    }
}
