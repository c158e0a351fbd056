//! A deck as it is kept. Each pair joins by itself, so that changes made in two tabs or on two devices all stay.

use crate::{Deck, Options, Pair};
use records::{Id, Join, JoinBytes, Latest, Record, fnv_1a, join_bytes, pack, unpack};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoredDeck {
    name: Latest<String>,
    options: Latest<Options>,
    /// Each pair with its place, under a hash of it. Of one that was taken out, only the hash stays.
    pairs: BTreeMap<u64, Latest<Option<(u32, Pair)>>>,
}

fn change<T: PartialEq>(latest: &mut Latest<T>, value: T, now_ms: i64) {
    if latest.value != value {
        latest.set(value, now_ms);
    }
}

impl StoredDeck {
    pub fn deck(&self) -> Deck {
        let mut pairs: Vec<_> = self.pairs.values().filter_map(|pair| pair.value.clone()).collect();
        pairs.sort();
        let pairs = pairs.into_iter().map(|(_, pair)| pair).collect();
        Deck { name: self.name.value.clone(), options: self.options.value.clone(), pairs }
    }

    /// This copy, changed into `deck`. Only what differs counts as changed at `now_ms`.
    pub fn edited(mut self, deck: &Deck, now_ms: i64) -> Self {
        change(&mut self.name, deck.name.clone(), now_ms);
        change(&mut self.options, deck.options.clone(), now_ms);
        let mut wanted = BTreeMap::new();
        for (place, pair) in (0..).zip(&deck.pairs) {
            let mut key = fnv_1a(pack(1, &pair_v1(pair)));
            // A deck may have the same pair twice.
            while wanted.contains_key(&key) {
                key = key.wrapping_add(1);
            }
            wanted.insert(key, (place, pair.clone()));
            self.pairs.entry(key).or_default();
        }
        for (key, pair) in &mut self.pairs {
            change(pair, wanted.remove(key), now_ms);
        }
        self
    }
}

impl Join for StoredDeck {
    fn join(&mut self, other: Self) {
        self.name.join(other.name);
        self.options.join(other.options);
        self.pairs.join(other.pairs);
    }
}

/// Frozen: the name, the options and the pairs, each with when it last changed.
type V1 = ((i64, String), (i64, bool, bool, [String; 2]), Vec<(u64, i64, Option<(u32, PairV1)>)>);
/// Two texts; or a photo's id, its name and nothing.
type PairV1 = (Option<u64>, [String; 2]);

fn pair_v1(pair: &Pair) -> PairV1 {
    match pair.clone() {
        Pair::Words(words) => (None, words),
        Pair::Photo { id, name } => (Some(id.0), [name, String::new()]),
    }
}

fn live_pair(stored: PairV1) -> Pair {
    match stored {
        (None, words) => Pair::Words(words),
        (Some(id), [name, _]) => Pair::Photo { id: Id(id), name },
    }
}

impl Record for StoredDeck {
    const PREFIX: &str = "decks/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let Self { name, options: Latest { at, value: options }, pairs } = self.clone();
        let options = (at, options.has_two_backs, options.pairs_photos_with_names, options.languages);
        let pairs = pairs
            .into_iter()
            .map(|(key, Latest { at, value })| (key, at, value.map(|(place, pair)| (place, pair_v1(&pair)))));
        let stored: V1 = ((name.at, name.value), options, pairs.collect());
        pack(1, &stored)
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        let ((named_at, name), (at, has_two_backs, pairs_photos_with_names, languages), pairs): V1 = unpack(bytes)?;
        let options = Latest { at, value: Options { has_two_backs, pairs_photos_with_names, languages } };
        let pairs = pairs
            .into_iter()
            .map(|(key, at, pair)| (key, Latest { at, value: pair.map(|(place, pair)| (place, live_pair(pair))) }));
        Some(Self { name: Latest { at: named_at, value: name }, options, pairs: pairs.collect() })
    }

    /// A join may take it over [`MOST_PAIRS`](crate::MOST_PAIRS), which must lose nothing.
    fn is_sound(&self) -> bool {
        self.deck().has_sound_texts()
    }
}
