//! Addresses under the site's base, which may be a sub-path.

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use std::rc::Rc;

/// The base's path, with a slash at each end.
pub fn base() -> String {
    web_sys::Url::new(&absolute("")).map_or("/".into(), |url| url.pathname())
}

/// The whole URL of an address such as `"cards/"`.
pub fn absolute(address: &str) -> String {
    document().base_uri().ok().flatten().unwrap_or_default() + address
}

/// `"cards/"` for each way to write that page's path, and `""` for the hub.
pub fn route_of(path: &str) -> String {
    let path = path.strip_prefix(base().trim_end_matches('/')).unwrap_or(path);
    match path.trim_end_matches("index.html").trim_matches('/') {
        "" => String::new(),
        folder => format!("{folder}/"),
    }
}

type Navigate = Rc<dyn Fn(&str, NavigateOptions)>;

/// The router, as a page uses it. Addresses are relative to the base.
#[derive(Clone, Copy)]
pub struct Address {
    navigate: StoredValue<Navigate, LocalStorage>,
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
        Self { navigate: StoredValue::new_local(navigate), search: location.search, hash: location.hash, route }
    }

    /// Whether the player is on the way to another page, when this one's effects may still run once more.
    pub fn is_leaving(self) -> bool {
        route_of(&window().location().pathname().unwrap_or_default()) != *self.route.read_value()
    }

    /// Runs the current effect again when the query or the fragment changes.
    pub fn track(self) {
        self.search.track();
        self.hash.track();
    }

    /// A query parameter. Reading it in an effect follows the address.
    pub fn parameter(self, name: &str) -> Option<String> {
        web_sys::UrlSearchParams::new_with_str(&self.search.read()).ok()?.get(name)
    }

    /// What comes after `#`. Reading it in an effect follows the address.
    pub fn fragment(self) -> String {
        self.hash.read().trim_start_matches('#').to_owned()
    }

    /// Whether the address is exactly this one.
    pub fn is(self, address: &str) -> bool {
        window().location().href().is_ok_and(|href| href == absolute(address))
    }

    pub fn go(self, address: &str) {
        self.navigate(address, false);
    }

    /// Changes the address and leaves no step for the Back button.
    pub fn replace(self, address: &str) {
        if !self.is_leaving() {
            self.navigate(address, true);
        }
    }

    fn navigate(self, address: &str, replace: bool) {
        let options = NavigateOptions { resolve: false, replace, scroll: !replace, ..Default::default() };
        self.navigate.get_value()(&(base() + address), options);
    }
}
