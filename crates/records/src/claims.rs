//! Which names in imported games the player has said are theirs.

use crate::{Join, JoinBytes, Latest, Progress, Record, Settings, join_bytes, pack, unpack};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClaimedNames {
    /// Whether each name is claimed. The empty one stands for the replays that name nobody.
    pub names: BTreeMap<String, Latest<bool>>,
    /// Their games share statistics with those played here.
    pub merged: Latest<bool>,
}

impl Join for ClaimedNames {
    fn join(&mut self, other: Self) {
        self.names.join(other.names);
        self.merged.join(other.merged);
    }
}

impl Progress for ClaimedNames {
    fn from_settings(settings: &Settings) -> Self {
        let (mut claims, yes) = (Self::default(), Latest { at: 0, value: true });
        for (key, value) in form_urlencoded::parse(settings.get("own-names").map_or(&[][..], String::as_bytes)) {
            match &*key {
                "name" => _ = claims.names.insert(value.into(), yes),
                "merged" => claims.merged = yes,
                _ => {}
            }
        }
        claims
    }
}

/// Frozen: each name with when it was last chosen and how, then the same for `merged`.
type V1 = (Vec<(String, i64, bool)>, i64, bool);

impl Record for ClaimedNames {
    const PREFIX: &str = "names/";
    const VERSION: u8 = 1;
    const JOIN: Option<JoinBytes> = Some(join_bytes::<Self>);

    fn write(&self) -> Vec<u8> {
        let names = self.names.iter().map(|(name, claim)| (name.clone(), claim.at, claim.value)).collect();
        let stored: V1 = (names, self.merged.at, self.merged.value);
        pack(1, &stored)
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        let (names, at, value): V1 = unpack(bytes)?;
        let names = names.into_iter().map(|(name, at, value)| (name, Latest { at, value })).collect();
        Some(Self { names, merged: Latest { at, value } })
    }
}
