//! A link to another page of the app.

use crate::platform::address::{self, Address};
use leptos::prelude::*;

#[component]
pub fn Link(
    /// Relative to the site's base, such as `"cards/?mode=relaxed"`.
    #[prop(into)]
    to: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] current: Option<Signal<bool>>,
    children: Children,
) -> impl IntoView {
    let router = Address::of_page();
    view! {
        <a
            href=address::base() + &to
            class=class
            aria-current=move || current.filter(Signal::get).map(|_| "page".to_owned())
            on:click=move |click| {
                // With a modifier the browser opens a tab or a window.
                if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
                    click.prevent_default();
                    router.go(&to);
                }
            }
        >
            {children()}
        </a>
    }
}
