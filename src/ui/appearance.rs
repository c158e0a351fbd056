//! Puts the theme on the document. `boot.js` does the same before the first paint.

use super::settings;
use crate::platform::{page, subscription};
use leptos::prelude::*;

thread_local! {
    static COLOURS: ArcTrigger = ArcTrigger::new();
}

pub fn apply() {
    let dark = page::media("(prefers-color-scheme: dark)");
    let forced = page::media("(forced-colors: active)");
    Effect::new(move || {
        forced.track();
        let system = if dark.get() { "dark" } else { "light" };
        let theme = settings::THEME.get();
        page::set_root_attribute("data-theme", if theme == "system" { system } else { theme });
        page::set_theme_colour(&page::token("paper"));
        COLOURS.with(ArcTrigger::notify);
    });
}

/// Runs the current effect again after the page's colours have changed, for what paints itself.
pub fn track_colours() {
    COLOURS.with(subscription::follow);
}
