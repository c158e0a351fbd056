//! The bar at the top of every page.

use super::lazy::{self, Lazy, Part, part};
use super::messages::{common, settings as say};
use super::{Button, Dialog, Icon, Link, Site};
use crate::platform::address;
use leptos::prelude::*;

#[component]
pub fn Header(site: Site) -> impl IntoView {
    let Site { links, route, settings_are_open: open } = site;
    let link = move |Link { path, title, icon }| {
        let current = move || (*route.read() == path).then_some("page");
        view! {
            <a href=move || address::last_of(path) aria-current=current>
                {icon.view()}
                <span>{title}</span>
            </a>
        }
    };
    let settings = part!(extras, settings, super::settings_dialog::Settings);
    let check: Part = part!(extras, settings_check, super::settings_dialog::SettingsCheck);
    view! {
        <header class="site-header">
            <a href="./" class="brand">
                <img src="icons/icon.svg" alt="" />
                <span>"Flip & Flag"</span>
            </a>
            <nav aria-label=common::PAGES>{links.get_value().into_iter().map(link).collect_view()}</nav>
            <Button label=say::SETTINGS icon=Icon::SETTINGS class="quiet icon-only" on_press=move || open.set(true) />
        </header>
        <Dialog open title=say::SETTINGS>
            <Lazy part=settings />
        </Dialog>
        {lazy::delayed(Box::pin(check.load()))}
    }
}
