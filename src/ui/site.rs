//! The site's pages and settings, as the header and a page's own menu offer them.

use super::Icon;
use super::messages::Key;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Link {
    pub path: &'static str,
    pub title: Key,
    pub icon: Icon,
}

/// The frame provides it as context.
#[derive(Clone, Copy)]
pub struct Site {
    pub links: StoredValue<Vec<Link>>,
    /// `"cards"` on that page, and `""` on the hub.
    pub route: Memo<String>,
    pub settings_are_open: RwSignal<bool>,
}
