//! The small records that say which games a history has.

use crate::device::Device;
use crate::kinds::KINDS;
use minesweeper::{ExtraMeasures, PointerPath};
use records::backup::Stored;
use records::{BranchOf, Entry, Id, Record, SavedCards, Settings, Store, decode};
use std::collections::BTreeMap;

/// A store, and what keys there have before an id.
pub type Place = (Store, &'static str);

pub const RESULT: Place = (Store::Results, "");
pub const SAVE: Place = (Store::Saves, "");
pub const CLOCK: Place = (Store::Clocks, "");
pub const CARDS: Place = (SavedCards::STORE, SavedCards::PREFIX);
pub const REPLAY: Place = (Store::Replays, "");
pub const BRANCH: Place = (BranchOf::STORE, BranchOf::PREFIX);
/// The records that make a game show, ended or in progress.
pub const HEADS: [Place; 4] = [RESULT, SAVE, CLOCK, CARDS];

/// What else may be kept under a game's id.
pub fn parts() -> impl Iterator<Item = Place> {
    let joinable = KINDS.iter().filter(|kind| kind.is_of_game).map(|kind| (kind.store, kind.prefix));
    [(PointerPath::STORE, PointerPath::PREFIX), (ExtraMeasures::STORE, ExtraMeasures::PREFIX)]
        .into_iter()
        .chain(joinable)
}

pub fn key((_, prefix): Place, id: Id) -> String {
    format!("{prefix}{id}")
}

/// The id in a key of this place.
pub fn id_in(place: Place, store: Store, key: &str) -> Option<Id> {
    let text = key.strip_prefix(place.1).filter(|_| store == place.0)?;
    text.parse().ok().filter(|_| !text.contains(char::is_uppercase))
}

#[derive(Default)]
pub struct Index {
    /// In the order of [`HEADS`].
    heads: [BTreeMap<Id, Box<[u8]>>; 4],
    /// The game that each later branch is of.
    pub(crate) roots: BTreeMap<Id, Id>,
    pub(crate) settings: Settings,
}

impl Index {
    pub fn add(&mut self, Stored { store, key, bytes }: Stored) {
        let Some(store) = store else {
            return self.settings.extend(String::from_utf8(bytes).map(|value| (key, value)));
        };
        if let Some((nth, id)) = Self::head_in(store, &key) {
            self.heads[nth].insert(id, bytes.into());
        } else if let Some(id) = id_in(BRANCH, store, &key) {
            self.roots.extend(decode(&bytes).map(|BranchOf(root)| (id, root)));
        }
    }

    pub(crate) async fn of<D: Device>(device: &D) -> Result<Self, D::Error> {
        let mut index = Self { settings: device.settings(), ..Self::default() };
        // Results come last, so a game that another tab ends meanwhile is seen one way or the other.
        for (store, prefix) in [SAVE, CLOCK, CARDS, BRANCH, RESULT] {
            device.scan(store, prefix, |key, bytes| index.add(Stored { store: Some(store), key, bytes })).await?;
        }
        Ok(index)
    }

    pub(crate) fn head_in(store: Store, key: &str) -> Option<(usize, Id)> {
        (0..).zip(HEADS).find_map(|(nth, place)| Some((nth, id_in(place, store, key)?)))
    }

    /// In the order of [`HEADS`].
    pub(crate) fn heads(&self, id: Id) -> [Option<&[u8]>; 4] {
        self.heads.each_ref().map(|heads| heads.get(&id).map(|bytes| &**bytes))
    }

    pub(crate) fn has(&self, id: Id) -> bool {
        self.heads(id).iter().any(Option::is_some)
    }

    pub(crate) fn is_ended_and_in_progress(&self, id: Id) -> bool {
        matches!(self.heads(id), [Some(_), Some(_), ..] | [Some(_), .., Some(_)])
    }

    pub(crate) fn result(&self, id: Id) -> Option<&[u8]> {
        self.heads(id)[0]
    }

    /// An id may come more than once.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        self.heads.iter().flat_map(BTreeMap::keys).copied()
    }

    /// The results that can be read.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> {
        self.heads[0].iter().filter_map(|(&id, bytes)| decode::<Entry>(bytes).ok().filter(|entry| entry.id == id))
    }
}
