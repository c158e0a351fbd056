//! The games' few quiet sounds.

use super::settings;
use crate::platform::audio;
use leptos::prelude::untrack;

#[derive(Clone, Copy)]
pub enum Sound {
    Tap,
    Mark,
    Pair,
    Win,
    Loss,
}

impl Sound {
    /// Silent unless the player has turned sound on.
    pub fn play(self) {
        if untrack(|| settings::SOUND.is_on()) {
            audio::play(match self {
                Self::Tap => &[440],
                Self::Mark => &[660],
                Self::Pair => &[587, 880],
                Self::Win => &[523, 659, 784, 1047],
                Self::Loss => &[220, 165, 110],
            });
        }
    }
}
