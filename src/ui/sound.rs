//! The games' few quiet sounds.

use super::settings;
use crate::platform::audio::chime::{self, Note, note};
use leptos::prelude::untrack;

pub const TAP: &[Note] = &[note(9, 0, 140, 0.5)];
pub const PAIR: &[Note] = &[note(14, 0, 250, 0.5), note(21, 80, 250, 0.5)];
pub const WIN: &[Note] =
    &[note(12, 0, 400, 0.5), note(16, 80, 400, 0.5), note(19, 160, 400, 0.5), note(24, 240, 400, 0.5)];

/// Silent unless the player has turned sound on.
pub fn play(notes: &[Note]) {
    if untrack(|| settings::SOUND.is_on()) {
        chime::play(notes);
    }
}
