//! Which imported games are the player's own.

use records::{Entry, MineResult, Origin, Play};
use std::collections::{BTreeMap, BTreeSet};

/// The names that the player has used in other programs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnNames {
    /// An empty one stands for the replays that name nobody.
    pub names: BTreeSet<String>,
    /// Their games share statistics with those played here.
    pub merged: bool,
}

impl OwnNames {
    /// Whether it was played here, or elsewhere under one of these names.
    pub fn is_own(&self, entry: &Entry) -> bool {
        entry.imported_player().is_none_or(|name| self.names.contains(name))
    }

    /// The games that a new one competes with for records: those played here, and the merged ones as if they were.
    pub fn rivals(&self, entries: &[Entry]) -> Vec<Entry> {
        let competes = |entry: &&Entry| entry.imported_player().is_none() || (self.merged && self.is_own(entry));
        entries.iter().filter(competes).map(as_played_here).collect()
    }
}

/// An imported game as one that counts for records.
pub(crate) fn as_played_here(entry: &Entry) -> Entry {
    let mut entry = entry.clone();
    if let Play::Minesweeper(MineResult { origin: origin @ Origin::Imported { .. }, .. }) = &mut entry.play {
        *origin = Origin::Fresh;
    }
    entry
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub games: usize,
}

/// Everyone with an imported game, those with the most first.
pub fn players(entries: &[Entry]) -> Vec<Player> {
    let mut counts = BTreeMap::new();
    for name in entries.iter().filter_map(Entry::imported_player) {
        *counts.entry(name).or_default() += 1;
    }
    let mut players: Vec<_> = counts.into_iter().map(|(name, games)| Player { name: name.into(), games }).collect();
    players.sort_by_key(|player| std::cmp::Reverse(player.games));
    players
}
