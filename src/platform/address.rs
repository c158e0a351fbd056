//! Addresses under the site's base, which may be a sub-path.

use super::events::listen;
use super::history_entry::{self, Entry};
use super::{local, subscription};
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::State;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlAnchorElement, MouseEvent};

/// The base's path, with a slash at each end.
pub fn base() -> String {
    web_sys::Url::new(&absolute("")).map_or("/".into(), |url| url.pathname())
}

/// The whole URL of an address such as `"cards/"`.
pub fn absolute(address: &str) -> String {
    document().base_uri().ok().flatten().unwrap_or_default() + address
}

/// `"cards"` for that page's path, and `""` for the hub's.
pub fn route_of(path: &str) -> String {
    path.strip_prefix(base().trim_end_matches('/')).unwrap_or(path).trim_matches('/').to_owned()
}

/// Makes `cards/index.html` into `cards/`, before the router reads it.
pub fn drop_index_file() {
    let location = window().location();
    if let Some(folder) = location.pathname().unwrap_or_default().strip_suffix("index.html") {
        let address = [folder, &location.search().unwrap_or_default(), &location.hash().unwrap_or_default()].concat();
        _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }
}

/// A route's address, with the query that its page last had remembered. Reading it in an effect follows it.
pub fn last_of(route: &str) -> String {
    match local::get(&format!("{route}-query")).filter(|query| !query.is_empty()) {
        Some(query) => format!("{route}/?{query}"),
        None => format!("{route}/"),
    }
}

pub fn remember_query(route: &str, query: &str) {
    if untrack(|| local::get(&format!("{route}-query"))).unwrap_or_default() != query {
        local::set(&format!("{route}-query"), query);
    }
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

/// The router, as a page uses it. Addresses are relative to the base.
#[derive(Clone, Copy)]
pub struct Address {
    navigate: StoredValue<Navigate, LocalStorage>,
    path: Memo<String>,
    search: Memo<String>,
    hash: Memo<String>,
    /// The route that the component was set up on.
    route: StoredValue<String>,
}

impl Address {
    /// Must be called while a component is set up, under the router.
    pub fn of_page() -> Self {
        let location = use_location();
        let navigate: Navigate = Rc::new(use_navigate());
        let route = StoredValue::new(route_of(&location.pathname.read_untracked()));
        Self {
            navigate: StoredValue::new_local(navigate),
            path: location.pathname,
            search: location.search,
            hash: location.hash,
            route,
        }
    }

    /// Whether the player is on the way to another page, when this one's effects may still run once more.
    pub fn is_leaving(self) -> bool {
        route_of(&self.path.read_untracked()) != *self.route.read_value()
    }

    /// Whether the browser has the page's address yet. It may refuse changes for a while: see `history-limit.js`.
    pub fn has_arrived(self) -> bool {
        route_of(&window().location().pathname().unwrap_or_default()) == *self.route.read_value()
    }

    /// Runs the current effect again when the query or the fragment changes.
    pub fn track(self) {
        subscription::unsubscribe_on_cleanup(&ArcMemo::from(self.search));
        subscription::unsubscribe_on_cleanup(&ArcMemo::from(self.hash));
        // A memo that is only tracked, and never read, never runs.
        _ = (self.search.read(), self.hash.read());
    }

    /// A query parameter. Reading it in an effect follows the address.
    pub fn parameter(self, name: &str) -> Option<String> {
        subscription::unsubscribe_on_cleanup(&ArcMemo::from(self.search));
        web_sys::UrlSearchParams::new_with_str(&self.search.read()).ok()?.get(name)
    }

    /// What comes after `#`.
    pub fn fragment(self) -> String {
        self.hash.read_untracked().trim_start_matches('#').to_owned()
    }

    /// Whether the address is exactly this one.
    pub fn is(self, address: &str) -> bool {
        let (path, search) = (self.path.read_untracked(), self.search.read_untracked());
        base() + address
            == [path.as_str(), if search.is_empty() { "" } else { "?" }, &search, &self.hash.read_untracked()].concat()
    }

    /// The router keeps a list of steps that replaced addresses throw out of true, and makes no step for the address
    /// at its top. So the step is made here, and the router only ever replaces.
    pub fn go(self, address: &str) {
        if window().location().href() == Ok(absolute(address)) {
            return window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        history_entry::push(&absolute(address));
        self.navigate(address, NavigateOptions::default());
    }

    /// Has every link within the site [`go`](Self::go) there, before the router hears of it.
    pub fn follow_links(self) {
        listen(&document(), "click", move |event: MouseEvent| {
            let has_key = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
            let link =
                || event.target()?.dyn_into::<Element>().ok()?.closest("a[href]:not([target], [download])").ok()?;
            let url = link().and_then(|link| link.dyn_into().ok()).map(|link: HtmlAnchorElement| link.href());
            if let Some(address) = url.as_ref().and_then(|url| url.strip_prefix(&absolute("")))
                && !has_key
                && !event.default_prevented()
            {
                event.prevent_default();
                self.go(address);
            }
        });
    }

    /// Changes the address and leaves no step for the Back button.
    pub fn replace(self, address: &str) {
        self.replace_with_note(address, None);
    }

    /// The browser keeps `note` with this step of its history, over a reload too. A link never carries one.
    pub fn replace_with_note(self, address: &str, note: Option<&str>) {
        if !self.has_arrived() || self.is_leaving() {
            return;
        }
        let entry = Entry { note: note.unwrap_or_default().into(), ..Entry::current() };
        if self.is(address) {
            // Only the note changes, as with each new game, and the router has nothing to do.
            entry.save();
        } else {
            let state = State::new(Some(entry.to_state()));
            self.navigate(address, NavigateOptions { scroll: false, state, ..Default::default() });
        }
    }

    pub fn note(self) -> Option<String> {
        Some(Entry::current().note).filter(|note| !note.is_empty())
    }

    fn navigate(self, address: &str, options: NavigateOptions) {
        self.navigate.get_value()(&(base() + address), NavigateOptions { resolve: false, replace: true, ..options });
    }
}
