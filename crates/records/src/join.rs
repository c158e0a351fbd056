//! How a record joins with another copy of itself, from another tab or another device.

use crate::{Id, Record};
use std::collections::{BTreeMap, BTreeSet};

/// A value that takes in another copy of itself. The order in which copies meet, and how often, must not matter.
///
/// A counter can't join, since both copies may have counted. Keep each event under a random [`Id`] instead.
pub trait Join: Clone + PartialEq {
    fn join(&mut self, other: Self);
}

/// The settings, by name.
pub type Settings = BTreeMap<String, String>;

/// A kind of record of which the player has just one.
pub trait Progress: Record + Join + Default + 'static {
    const ID: Id = Id(0);

    /// What release 1.1.0 kept of it in the settings. This is joined in whenever the record or a backup is read.
    fn from_settings(_settings: &Settings) -> Self {
        Self::default()
    }
}

macro_rules! join_by_max {
    ($($kind:ty),*) => {$(
        impl Join for $kind {
            fn join(&mut self, other: Self) {
                *self = other.max(*self);
            }
        }
    )*};
}

join_by_max!(bool, u8, u16, u32, u64, i64);

impl<T: Join> Join for Option<T> {
    fn join(&mut self, other: Self) {
        match (self.as_mut(), other) {
            (Some(own), Some(other)) => own.join(other),
            (None, other) => *self = other,
            (Some(_), None) => {}
        }
    }
}

impl<T: Clone + Ord> Join for BTreeSet<T> {
    fn join(&mut self, other: Self) {
        self.extend(other);
    }
}

impl<K: Clone + Ord, V: Join> Join for BTreeMap<K, V> {
    fn join(&mut self, other: Self) {
        for (key, value) in other {
            match self.get_mut(&key) {
                Some(own) => own.join(value),
                None => _ = self.insert(key, value),
            }
        }
    }
}

/// A choice that the player can change. The later one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Latest<T> {
    /// Milliseconds since 1970.
    pub at: i64,
    pub value: T,
}

impl<T> Latest<T> {
    /// The new value wins over the old one even if the clock has been put back.
    pub fn set(&mut self, value: T, now_ms: i64) {
        *self = Self { at: now_ms.max(self.at.saturating_add(1)), value };
    }
}

impl<T: Clone + Ord> Join for Latest<T> {
    fn join(&mut self, other: Self) {
        if other > *self {
            *self = other;
        }
    }
}
