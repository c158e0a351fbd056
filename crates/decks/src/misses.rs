//! Which words the player has been missing, so that they are dealt more often.

use cards::Face;
use records::{Join, JoinBytes, Latest, Progress, Record, fnv_1a, join_bytes, pack, unpack};
use std::collections::BTreeMap;

const HIGHEST_LEVEL: u8 = 3;
/// What each level adds to a pair's weight of 1.
const WEIGHT_PER_LEVEL: u32 = 4;

/// A level for each text that has ever been missed, by its hash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Misses(BTreeMap<u64, Latest<u8>>);

fn key(face: &Face) -> Option<u64> {
    if let Face::Text { text, .. } = face { Some(fnv_1a(text.bytes())) } else { None }
}

impl Misses {
    /// Takes in [`cards::Game::recall`]. A miss raises a word by a level, and a game without one lowers it.
    pub fn note(&mut self, recall: &[(Face, bool)], now_ms: i64) {
        let words: BTreeMap<_, _> = recall.iter().filter_map(|(face, missed)| Some((key(face)?, *missed))).collect();
        for (word, is_missed) in words {
            let old = self.level(word);
            let new = if is_missed { (old + 1).min(HIGHEST_LEVEL) } else { old.saturating_sub(1) };
            if new != old {
                self.0.entry(word).or_default().set(new, now_ms);
            }
        }
    }

    fn level(&self, word: u64) -> u8 {
        self.0.get(&word).map_or(0, |level| level.value.min(HIGHEST_LEVEL))
    }

    pub(crate) fn weight(&self, pair: &[Face; 2]) -> u32 {
        let level = pair.iter().filter_map(key).map(|word| self.level(word)).max();
        1 + WEIGHT_PER_LEVEL * u32::from(level.unwrap_or(0))
    }
}

impl Join for Misses {
    fn join(&mut self, other: Self) {
        self.0.join(other.0);
    }
}

impl Progress for Misses {}

/// Frozen: each text's hash, when its level last changed, and that level.
type V1 = Vec<(u64, i64, u8)>;

impl Record for Misses {
    const PREFIX: &str = "misses/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        pack(1, &self.0.iter().map(|(&word, level)| (word, level.at, level.value)).collect::<V1>())
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        Some(Self(unpack::<V1>(bytes)?.into_iter().map(|(word, at, value)| (word, Latest { at, value })).collect()))
    }
}
