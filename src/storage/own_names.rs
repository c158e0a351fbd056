//! The setting that says which imported games are the player's own.

use crate::platform::local;
use history::OwnNames;

const SETTING: &str = "own-names";

/// Reading it in an effect follows it.
pub fn get() -> OwnNames {
    OwnNames::from_setting(&local::get(SETTING).unwrap_or_default())
}

pub fn update(change: impl FnOnce(&mut OwnNames)) {
    let mut own = get();
    change(&mut own);
    local::set(SETTING, &own.to_setting());
}
