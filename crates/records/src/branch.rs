//! A game that was carried on in two places has branches. The first keeps its id, and the others are practice.

use crate::stored::fnv_1a;
use crate::{Id, Record, pack, unpack};

/// The top 24 bits of a later branch's id.
const MARK: u64 = 0xb4_a7c4;

/// Kept under a later branch's id: the game that it is a branch of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BranchOf(pub Id);

impl Id {
    /// The id of the branch that makes these moves. Every device works out the same one.
    pub fn branch(self, moves: &[u64]) -> Self {
        let bytes = [self.0].into_iter().chain(moves.iter().copied()).flat_map(u64::to_le_bytes);
        Self(MARK << 40 | fnv_1a(bytes) >> 24)
    }

    pub fn is_branch(self) -> bool {
        self.0 >> 40 == MARK
    }
}

impl Record for BranchOf {
    const PREFIX: &str = "branches/";
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        pack(1, &self.0.0)
    }

    fn read(_: u8, value: &[u8]) -> Option<Self> {
        unpack(value).map(|id| Self(Id(id)))
    }
}
