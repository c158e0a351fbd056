//! The album of the Little game.

use cards::Animal;
use records::{Join, JoinBytes, Progress, Record, join_bytes, pack, unpack};

/// The animals that have been found. Frozen: a bit for each, by its place in [`Animal::ALL`], from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stickers(u64);

impl Stickers {
    pub fn add(&mut self, animal: Animal) {
        self.0 |= 1 << animal as u8;
    }

    pub fn has(self, animal: Animal) -> bool {
        self.0 & (1 << animal as u8) != 0
    }
}

impl Join for Stickers {
    fn join(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Progress for Stickers {}

impl Record for Stickers {
    const PREFIX: &str = "stickers/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        pack(1, &self.0)
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        unpack(bytes).map(Self)
    }
}
