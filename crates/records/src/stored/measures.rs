//! The measures of a Minesweeper game that its result lacks.

use super::{Record, pack, unpack};
use minesweeper::{Clicks, ExtraMeasures};
use serde::{Deserialize, Serialize};

/// Frozen.
#[derive(Serialize, Deserialize)]
struct V1 {
    /// Left, right, chords, effective, and effective flags.
    clicks: [u32; 5],
    zini: u32,
    human_zini: u32,
    path: Option<u32>,
    pluck: Option<f32>,
}

impl Record for ExtraMeasures {
    const PREFIX: &str = "measures/";
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        let Self { clicks: Clicks { left, right, chords, effective, flags }, zini, human_zini, path, pluck } = *self;
        pack(1, &V1 { clicks: [left, right, chords, effective, flags], zini, human_zini, path, pluck })
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        let V1 { clicks: [left, right, chords, effective, flags], zini, human_zini, path, pluck } = unpack(value)?;
        Some(Self { clicks: Clicks { left, right, chords, effective, flags }, zini, human_zini, path, pluck })
    }

    fn is_sound(&self) -> bool {
        self.pluck.is_none_or(f32::is_finite)
    }
}
