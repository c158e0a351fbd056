//! Version 2 of each kind that has one. Frozen: postcard encodes fields by their order.

use super::v1;
use serde::{Deserialize, Serialize};

/// A daily in progress, with the date of its first move.
#[derive(Serialize, Deserialize)]
pub struct Save {
    pub save: v1::Save,
    pub begun: u32,
}

/// A daily's result, with the date of its first move.
#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub entry: v1::Entry,
    pub begun: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Continuation {
    pub base: u64,
    pub shared_moves: u32,
    pub moves: Vec<v1::TimedMove>,
}
