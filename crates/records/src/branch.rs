//! A game that was carried on in two places has branches. The first keeps its id, and the others are practice.

use crate::{Id, Record, fnv_1a, pack, unpack};

/// Kept under a later branch's id: the game that it is a branch of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BranchOf(pub Id);

impl Id {
    /// The id of the branch that makes these moves. Every device works out the same one.
    pub fn branch(self, moves: &[u64]) -> Self {
        let bytes = [self.0].into_iter().chain(moves.iter().copied()).flat_map(u64::to_le_bytes);
        Self(fnv_1a(bytes)).for_branch()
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
