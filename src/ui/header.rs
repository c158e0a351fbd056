//! The bar at the top of every page.

use super::lazy::{Lazy, part};
use super::messages::{Key, common, settings as say};
use super::{Button, Dialog, Icon};
use crate::platform::address;
use leptos::prelude::*;

#[component]
pub fn Header(links: Vec<(&'static str, Key)>, route: Memo<String>) -> impl IntoView {
    let link = move |(path, name): (&'static str, Key)| {
        let current = move || (*route.read() == path).then_some("page");
        view! { <a href=move || address::last_of(path) aria-current=current>{name}</a> }
    };
    let (open, settings) = (RwSignal::new(false), part!(dialogs, settings, super::settings_dialog::Settings));
    settings.prefetch();
    view! {
        <header class="site-header">
            <a href="./" class="brand">
                <img src="icons/icon.svg" alt="" />
                <span>"Flip & Flag"</span>
            </a>
            <nav aria-label=common::PAGES>{links.into_iter().map(link).collect_view()}</nav>
            <Button label=say::SETTINGS icon=Icon::SETTINGS class="quiet icon-only" on_press=move || open.set(true) />
            <Dialog open title=say::SETTINGS>
                <Lazy part=settings />
            </Dialog>
        </header>
    }
}
