//! What a game's page must hear of, apart from its player's moves.

use super::dialog;
use crate::platform::{page, release};
use crate::storage;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Interruption {
    /// The tab is hidden or closed, or is about to reload.
    Hidden,
    /// The player goes to another page.
    Left,
    DialogChanged,
    StorageChanged,
}

/// Must be called while the page is set up. It ends with the page.
pub fn watch(hear: impl Fn(Interruption) + Copy + Send + Sync + 'static) {
    page::on_hidden(move || hear(Interruption::Hidden));
    release::on_accepted(move || hear(Interruption::Hidden));
    on_cleanup(move || hear(Interruption::Left));
    Effect::new(move || {
        dialog::is_any_open();
        hear(Interruption::DialogChanged);
    });
    Effect::new(move || {
        storage::track_changes();
        hear(Interruption::StorageChanged);
    });
}
