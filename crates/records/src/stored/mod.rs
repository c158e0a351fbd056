//! Records as bytes: a version, the value in postcard, and a checksum of both.
//!
//! Each kind of record has its own versions. What is encoded is never a live
//! type, but a frozen one of `v1`, `v2` or `v3`, which converts to and from it.

mod cards;
mod kinds;
mod link;
mod measures;
mod path;
mod v1;
mod v2;
mod v3;

pub use cards::{SavedCards, StoredFace};
pub use kinds::Elapsed;
pub use link::{MAX_REPLAY_LINK, read_replay_link, replay_link};
pub use v3::MoreRules;

use crate::Id;
use serde::{Serialize, de::DeserializeOwned};

minesweeper::named_enum! {
    /// One object store of the database.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Store {
        Saves = "saves",
        Results = "results",
        Replays = "replays",
        Clocks = "clocks",
    }
}

/// Why a record is set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// From the stored bytes and those of another copy, the bytes to store.
pub type JoinBytes = fn(&[u8], &[u8]) -> Vec<u8>;

/// A kind of record.
pub trait Record: Sized {
    const STORE: Store = Store::Replays;
    /// What its keys have before the id. A new kind takes a prefix in [`Store::Replays`], so that the database
    /// needs no upgrade: older releases never list that store, except to copy it into a backup.
    const PREFIX: &str = "";
    /// The newest version that this release reads.
    const VERSION: u8;
    /// [`join_bytes`](crate::join_bytes), for a record that joins with another copy of itself.
    const JOIN: Option<JoinBytes> = None;

    /// A version and a value. It is the oldest version that holds the record, so that most releases can read it.
    fn write(&self) -> Vec<u8>;

    /// From the value of any version up to [`Record::VERSION`].
    fn read(version: u8, value: &[u8]) -> Option<Self>;

    /// Whether its fields agree with each other. Each field's type checks the rest.
    fn is_sound(&self) -> bool {
        true
    }

    fn key(id: Id) -> String {
        format!("{}{id}", Self::PREFIX)
    }
}

pub fn encode<R: Record>(record: &R) -> Vec<u8> {
    seal(record.write())
}

pub fn decode<R: Record>(bytes: &[u8]) -> Result<R, Unreadable> {
    let (version, value) = unseal(bytes, R::VERSION)?;
    R::read(version, value).filter(R::is_sound).ok_or(Unreadable::Damaged)
}

/// Adds the checksum to what [`pack`] returns.
pub fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(Checksum::default().over(&bytes).0.to_le_bytes());
    bytes
}

/// The version and the value. Every version keeps the same envelope, which is how a newer record is told from a
/// damaged one.
pub fn unseal(bytes: &[u8], newest: u8) -> Result<(u8, &[u8]), Unreadable> {
    let (sealed, sum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match *sealed {
        _ if Checksum::default().over(sealed).0 != u32::from_le_bytes(*sum) => Err(Unreadable::Damaged),
        [version, ..] if version > newest => Err(Unreadable::Newer),
        [version @ 1..=255, ref value @ ..] => Ok((version, value)),
        _ => Err(Unreadable::Damaged),
    }
}

/// What [`Record::write`] returns.
pub fn pack(version: u8, value: &impl Serialize) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and no record has one.
    postcard::to_extend(value, vec![version]).unwrap_or_default()
}

/// A value that takes up all of the bytes.
pub fn unpack<T: DeserializeOwned>(value: &[u8]) -> Option<T> {
    postcard::take_from_bytes(value).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The id of an imported game. It is made from version 1 of the recording for good, so that a file that was imported
/// by any release is known again.
pub(crate) fn content_id(recording: &minesweeper::Recording, player: &str) -> Id {
    let bytes = pack(1, &v1::Recording::from(recording));
    let sum = Checksum::default().over(&bytes).0.to_le_bytes();
    Id(fnv_1a(bytes.into_iter().chain(sum).chain(player.bytes())))
}

/// FNV-1a, in 64 bits: a hash that is the same in every release.
pub fn fnv_1a(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// FNV-1a, in 32 bits.
#[derive(Clone, Copy)]
pub(crate) struct Checksum(pub u32);

impl Default for Checksum {
    fn default() -> Self {
        Self(0x811c_9dc5)
    }
}

impl Checksum {
    pub fn over(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }
}
