//! The preset for players who are used to Arbiter and its kin.

use super::setting::Switch;
use super::settings::{self, FIRST_OPEN};
use records::FirstOpen;

/// Each is the other way round by default.
const SWITCHES: [Switch; 5] = [
    settings::ACT_ON_RELEASE,
    settings::QUESTION_MARKS,
    settings::LEFT_CHORDS,
    settings::EIGHT_BY_EIGHT,
    settings::PLAIN_SECONDS,
];
const RULED_OUT: [Switch; 2] = [settings::NO_GUESSING, settings::NO_LUCK];

/// Reading it in an effect follows it.
pub fn is_set() -> bool {
    SWITCHES.iter().all(|switch| switch.is_on() != switch.default)
        && FIRST_OPEN.get() == FirstOpen::Safe.name()
        && !RULED_OUT.iter().any(|switch| switch.is_on())
}

/// Sets the preset, or goes back to the defaults.
pub fn set(on: bool) {
    SWITCHES.iter().for_each(|switch| switch.set(switch.default != on));
    FIRST_OPEN.set(if on { FirstOpen::Safe.name() } else { FIRST_OPEN.default });
    if on {
        RULED_OUT.iter().for_each(|switch| switch.set(false));
        settings::SOUND.set(false);
    }
}
