//! A change to one stored record.

use crate::{Id, Join, JoinBytes, Record, Store, Unreadable, decode, encode};

#[derive(Clone, Debug)]
pub struct Change {
    pub store: Store,
    pub key: String,
    /// None deletes the record.
    pub bytes: Option<Vec<u8>>,
    /// Without it, the bytes replace whatever is stored.
    pub join: Option<JoinBytes>,
}

impl Change {
    pub fn put<R: Record>(id: Id, record: &R) -> Self {
        Self { store: R::STORE, key: R::key(id), bytes: Some(encode(record)), join: None }
    }

    pub fn delete<R: Record>(id: Id) -> Self {
        Self { store: R::STORE, key: R::key(id), bytes: None, join: None }
    }

    /// Joins `record` with whatever is stored by the time that the change is made.
    pub fn join<R: Record>(id: Id, record: &R) -> Self {
        const { assert!(R::JOIN.is_some()) };
        Self { join: R::JOIN, ..Self::put(id, record) }
    }

    /// What the record is once the change is made.
    pub fn applied_to(&self, stored: Option<&[u8]>) -> Option<Vec<u8>> {
        match (self.join, stored, &self.bytes) {
            (Some(join), Some(stored), Some(bytes)) => Some(join(stored, bytes)),
            _ => self.bytes.clone(),
        }
    }

    pub fn is_to(&self, store: Store, key: &str) -> bool {
        self.store == store && self.key == key
    }
}

/// A sound copy replaces a damaged one, but never one from a newer release.
pub fn join_bytes<R: Record + Join>(stored: &[u8], other: &[u8]) -> Vec<u8> {
    match (decode::<R>(stored), decode::<R>(other)) {
        (Ok(old), Ok(other)) => {
            let mut joined = old.clone();
            joined.join(other);
            if joined == old { stored.to_vec() } else { encode(&joined) }
        }
        (Err(Unreadable::Damaged), Ok(_)) => other.to_vec(),
        _ => stored.to_vec(),
    }
}
