//! The pointer's path in a Minesweeper game.

use super::{Record, pack, unpack};
use minesweeper::{PathPoint, PointerPath};
use serde::{Deserialize, Serialize};

/// With the envelope, a record stays under 10 KB however long the game was.
const MOST_BYTES: usize = 9_900;
/// About a frame. A longer path is sampled at a multiple of this.
const STEP_MS: u32 = 16;

/// A point as its difference from the one before, in classic pixels, which mostly takes a byte a field. Frozen.
#[derive(Serialize, Deserialize)]
struct V1 {
    ms: u32,
    x: i16,
    y: i16,
}

impl Record for PointerPath {
    const PREFIX: &str = "paths/";
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        let mut step_ms = STEP_MS;
        loop {
            let mut last = PathPoint::default();
            let difference = |point: PathPoint| {
                let before = std::mem::replace(&mut last, point);
                let [x, y] = [0, 1].map(|axis| point.pixel()[axis] - before.pixel()[axis]);
                V1 { ms: point.ms.saturating_sub(before.ms), x, y }
            };
            let bytes = pack(1, &self.sampled(step_ms).map(difference).collect::<Vec<_>>());
            match step_ms.checked_add(step_ms / 2) {
                Some(longer) if bytes.len() > MOST_BYTES => step_ms = longer,
                _ => return bytes,
            }
        }
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        let mut last = PathPoint::default();
        let point = |V1 { ms, x, y }| {
            let [last_x, last_y] = last.pixel();
            last = PathPoint::from_pixel(last.ms.checked_add(ms)?, [last_x.checked_add(x)?, last_y.checked_add(y)?]);
            Some(last)
        };
        Some(Self { points: unpack::<Vec<V1>>(value)?.into_iter().map(point).collect::<Option<_>>()? })
    }
}
