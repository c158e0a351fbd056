//! The bar at the top of every page.

use super::settings_dialog::SettingsButton;
use super::wording::common as say;
use super::{Link, Word};
use leptos::prelude::*;

#[component]
pub fn Header(links: Vec<(&'static str, Word)>, route: Memo<String>) -> impl IntoView {
    let link = move |(path, name): (&'static str, Word)| {
        view! { <Link to=path current=move || *route.read() == path>{name}</Link> }.into_any()
    };
    view! {
        <header class="site-header">
            <Link to="" class="brand">
                <img src="icons/icon.svg" alt="" />
                <span>"Flip & Flag"</span>
            </Link>
            <nav aria-label=say::PAGES>{links.into_iter().map(link).collect::<Vec<_>>()}</nav>
            <SettingsButton />
        </header>
    }
}
