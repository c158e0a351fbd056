//! The games' few quiet sounds.

use super::settings;
use crate::platform::audio::chime::{self, Note, note};
use leptos::prelude::untrack;

#[derive(Clone, Copy)]
pub enum Sound {
    Tap,
    Pair,
    Win,
}

impl Sound {
    pub fn play(self) {
        let (semitones, ms): (&[i8], u16) = match self {
            Self::Tap => (&[9], 140),
            Self::Pair => (&[14, 21], 250),
            Self::Win => (&[12, 16, 19, 24], 400),
        };
        play(&Vec::from_iter(semitones.iter().zip(0..).map(|(&pitch, nth)| note(pitch, nth * 80, ms, 0.5))));
    }
}

/// Silent unless the player has turned sound on.
pub fn play(notes: &[Note]) {
    if untrack(|| settings::SOUND.is_on()) {
        chime::play(notes);
    }
}
