//! Records as bytes: a version, the value in postcard, and a checksum of both.

use crate::{Entry, Save};
use minesweeper::Recording;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const VERSION: u8 = 1;

/// One store of the database. Each is keyed by the game's [`Id`](crate::Id) as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Saves,
    Results,
    Replays,
    Clocks,
}

impl Shelf {
    pub const ALL: [Self; 4] = [Self::Saves, Self::Results, Self::Replays, Self::Clocks];

    pub fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Results => "results",
            Self::Replays => "replays",
            Self::Clocks => "clocks",
        }
    }
}

/// A save's clock in milliseconds, which is written far more often than the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elapsed(pub u32);

/// Why a record is set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// What a shelf holds.
pub trait Record: Serialize + DeserializeOwned {
    const SHELF: Shelf;

    /// Whether its fields agree with each other. Each field's type checks the rest.
    fn is_sound(&self) -> bool {
        true
    }
}

impl Record for Save {
    const SHELF: Shelf = Shelf::Saves;

    fn is_sound(&self) -> bool {
        let board = (self.recording.size(), self.recording.mine_count());
        self.recording.is_sound()
            && self.attempt.slot.level().is_none_or(|level| (level.size(), level.mines()) == board)
    }
}

impl Record for Entry {
    const SHELF: Shelf = Shelf::Results;

    fn is_sound(&self) -> bool {
        self.mine_result().is_none_or(|result| (1..result.size.area() as u32).contains(&result.mines))
    }
}

impl Record for Recording {
    const SHELF: Shelf = Shelf::Replays;

    fn is_sound(&self) -> bool {
        self.moves.iter().all(|timed| self.size().contains(timed.action.point()))
    }
}

impl Record for Elapsed {
    const SHELF: Shelf = Shelf::Clocks;
}

pub fn encode<R: Record>(record: &R) -> Vec<u8> {
    // Postcard fails only on a sequence of unknown length, and no record has one.
    seal(postcard::to_extend(record, vec![VERSION]).unwrap_or_default())
}

pub fn decode<R: Record>(bytes: &[u8]) -> Result<R, Unreadable> {
    match postcard::take_from_bytes::<R>(unseal(bytes)?) {
        Ok((record, [])) if record.is_sound() => Ok(record),
        _ => Err(Unreadable::Damaged),
    }
}

fn seal(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(Checksum::default().over(&bytes).0.to_le_bytes());
    bytes
}

/// Every version keeps this envelope, which is how a newer record is told from a damaged one.
fn unseal(bytes: &[u8]) -> Result<&[u8], Unreadable> {
    let (sealed, sum) = bytes.split_last_chunk().ok_or(Unreadable::Damaged)?;
    match sealed {
        _ if Checksum::default().over(sealed).0 != u32::from_le_bytes(*sum) => Err(Unreadable::Damaged),
        [VERSION, value @ ..] => Ok(value),
        [version, ..] if *version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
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
