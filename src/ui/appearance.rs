//! Puts the theme and the language on the document. `boot.js` does the same before the first paint.

use super::{effect, settings, wording};
use crate::platform::page;
use leptos::prelude::*;

thread_local! {
    static COLOURS: ArcTrigger = ArcTrigger::new();
}

pub fn apply() {
    let dark = page::media("(prefers-color-scheme: dark)");
    let forced = page::media("(forced-colors: active)");
    effect(move || {
        forced.track();
        let system = if dark.get() { "dark" } else { "light" };
        let theme = settings::THEME.get();
        page::set_root_attribute("data-theme", if theme == "system" { system } else { theme });
        COLOURS.with(ArcTrigger::notify);
    });
    effect(|| page::set_root_attribute("lang", if wording::is_korean() { "ko" } else { "en" }));
}

/// Runs the current effect again after the page's colours have changed, for what paints itself.
pub fn track_colours() {
    COLOURS.with(ArcTrigger::track);
}
