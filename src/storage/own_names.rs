//! Which imported games are the player's own.

use super::progress;
use crate::platform::time;
use history::OwnNames;
use records::ClaimedNames;

/// They are read along with the [`results`](super::results()). Reading them in an effect follows them.
pub fn get() -> OwnNames {
    let claims = progress::get::<ClaimedNames>().and_then(Result::ok).unwrap_or_default();
    let names = claims.names.into_iter().filter_map(|(name, claim)| claim.value.then_some(name)).collect();
    OwnNames { names, merged: claims.merged.value }
}

pub fn claim(name: String, is_own: bool) {
    progress::update(move |claims: &mut ClaimedNames| {
        claims.names.entry(name).or_default().set(is_own, time::moment().ms)
    });
}

pub fn set_merged(is_merged: bool) {
    progress::update(move |claims: &mut ClaimedNames| claims.merged.set(is_merged, time::moment().ms));
}
