//! One ended game under two ids, as when it was exported from one device and imported on another.

use crate::game::Game;
use crate::index::Index;
use crate::side::Version;
use records::{Entry, Id, fingerprint};
use std::collections::{BTreeMap, BTreeSet};

/// The games whose results look alike, where one is imported. Only their replays can tell.
pub fn suspects(sides: [&Index; 2]) -> BTreeSet<Id> {
    let outlined = |entry: Entry| Some((entry.mine_result()?.outline(), entry.id, entry.imported_player().is_some()));
    let mut games: Vec<_> = sides.into_iter().flat_map(Index::entries).filter_map(outlined).collect();
    games.sort_unstable();
    games.dedup();
    let alike = games.chunk_by(|one, other| one.0 == other.0);
    alike.filter(|games| games.len() > 1 && games.iter().any(|game| game.2)).flatten().map(|game| game.1).collect()
}

/// Leaves out each import of a game that is there already. The game as it was played here is kept, else a named one.
/// Gives the id that was kept for each that was left out.
pub fn drop_copies(versions: &mut BTreeMap<Id, Version>) -> BTreeMap<Id, Id> {
    let ranked = |version: &Version| {
        let Game::Ended(entry, recording) = &version.game else { return None };
        Some((fingerprint(recording), entry.imported_player().map(str::is_empty), entry.id))
    };
    let mut games: Vec<_> = versions.values().filter_map(ranked).collect();
    games.sort_unstable();
    let mut kept_for = BTreeMap::new();
    for twins in games.chunk_by(|one, other| one.0 == other.0) {
        let (_, import, kept) = twins[0];
        for &(.., id) in twins[1..].iter().filter(|twin| twin.1.is_some()) {
            kept_for.insert(id, kept);
            if let (Some(copy), Some(kept), Some(_)) = (versions.remove(&id), versions.get_mut(&kept), import) {
                kept.game.learn_from(&copy.game, true);
            }
        }
    }
    kept_for
}
