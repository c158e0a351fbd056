//! Adds a backup's records to a device's.

use crate::device::Device;
use crate::game::Game;
use crate::index::{self, HEADS, Index, REPLAY, RESULT, id_in};
use crate::kinds::KINDS;
use crate::report::Report;
use crate::side::{Records, Side, Version};
use crate::{branches, twins};
use records::backup::Stored;
use records::{BranchOf, Change, Entry, Id, Replay, Store, decode};
use std::collections::{BTreeMap, BTreeSet, HashSet};

pub struct Merge<'a, D> {
    device: &'a D,
    here: Index,
    there: Index,
    /// The device's keys, for each store, but for those in `here`.
    keys: [HashSet<String>; 4],
    /// By root, the games that can't simply be copied: those that the two sides have differently, and possible twins.
    contested: BTreeMap<Id, BTreeSet<Id>>,
    /// The backup's records of those games, its joinable records, and any that must wait for another.
    held: Records,
    /// The ended games that have been stored so far.
    added: BTreeSet<Id>,
    report: Report,
}

/// The changes that end a merge.
#[derive(Default)]
struct Plan {
    changes: BTreeMap<(Store, String), Change>,
    /// The contested games, but for those that can't be read.
    settled: BTreeSet<Id>,
    /// The device's games that are replaced.
    replaced: BTreeSet<Id>,
    in_progress: Vec<Id>,
}

impl Plan {
    /// A later change to a record takes the place of an earlier one.
    fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.changes.extend(changes.into_iter().map(|change| ((change.store, change.key.clone()), change)));
    }
}

fn put(store: Store, key: String, bytes: Option<Vec<u8>>) -> Change {
    Change { store, key, bytes, join: None }
}

/// The game that a record belongs to.
fn game_of(store: Store, key: &str) -> Option<Id> {
    HEADS.into_iter().chain([REPLAY]).chain(index::parts()).find_map(|place| id_in(place, store, key))
}

impl<'a, D: Device> Merge<'a, D> {
    /// `there` is the index of the whole backup.
    pub async fn begin(device: &'a D, there: Index) -> Result<Self, D::Error> {
        let mut keys: [HashSet<_>; 4] = Default::default();
        for store in Store::ALL {
            keys[store as usize]
                .extend(device.keys(store).await?.into_iter().filter(|key| Index::head_in(store, key).is_none()));
        }
        let here = Index::of(device).await?;
        let (contested, held, added, report) = Default::default();
        let mut merge = Self { device, here, there, keys, contested, held, added, report };
        merge.contested = merge.find_contested();
        Ok(merge)
    }

    pub fn report(&self) -> Report {
        self.report
    }

    fn root(&self, id: Id) -> Id {
        *self.here.roots.get(&id).or(self.there.roots.get(&id)).unwrap_or(&id)
    }

    fn find_contested(&self) -> BTreeMap<Id, BTreeSet<Id>> {
        let mut branches = BTreeMap::<_, Vec<_>>::new();
        for (&id, &root) in self.here.roots.iter().chain(&self.there.roots) {
            branches.entry(root).or_default().push(id);
        }
        let family = |root| [root].into_iter().chain(branches.get(&root).into_iter().flatten().copied());
        let differs = |&root: &Id| {
            family(root).any(|id| self.here.has(id))
                && family(root).any(|id| self.here.heads(id) != self.there.heads(id))
        };
        let differing = self.there.ids().map(|id| self.root(id)).filter(differs);
        let suspects = twins::suspects([&self.here, &self.there]).into_iter().map(|id| self.root(id));
        // Release 1.1.0 hid the save of a game whose end a backup had brought.
        let is_both = |&id: &Id| [&self.here, &self.there].iter().any(|side| side.is_ended_and_in_progress(id));
        let hidden = self.here.ids().chain(self.there.ids()).filter(is_both).map(|id| self.root(id));
        differing.chain(suspects).chain(hidden).map(|root| (root, family(root).collect())).collect()
    }

    fn is_here(&self, store: Store, key: &str) -> bool {
        match Index::head_in(store, key) {
            Some((0, id)) if self.added.contains(&id) => true,
            Some((nth, id)) => self.here.heads(id)[nth].is_some(),
            None => self.keys[store as usize].contains(key),
        }
    }

    /// Stores the ended games among the backup's next items, each with its result, and holds back the rest.
    pub async fn take(&mut self, items: Vec<Stored>) -> Result<(), D::Error> {
        let (mut changes, before) = (Vec::new(), self.added.len());
        for Stored { store, key, bytes } in items {
            let Some(store) = store.filter(|&store| Index::head_in(store, &key).is_none()) else { continue };
            let game = game_of(store, &key);
            let is_contested = game.is_some_and(|id| self.contested.contains_key(&self.root(id)));
            if is_contested || KINDS.iter().any(|kind| kind.has(store, &key)) {
                self.held.insert((store, key), bytes);
                continue;
            }
            let is_replay = id_in(REPLAY, store, &key).is_some();
            let result = game.and_then(|id| Some((id, self.there.result(id)?)));
            match result {
                Some((id, _)) if self.here.result(id).is_some() || self.added.contains(&id) => {}
                // One played on after Undo can't be shown before the game that it continues.
                Some((id, result)) if is_replay && !decode::<Entry>(result).is_ok_and(|entry| entry.is_continued()) => {
                    changes.push(put(Store::Results, index::key(RESULT, id), Some(result.to_vec())));
                    self.added.insert(id);
                }
                // Nothing could show a replay that has no result.
                None if is_replay => continue,
                _ => {
                    self.held.insert((store, key), bytes);
                    continue;
                }
            }
            if !self.is_here(store, &key) {
                changes.push(put(store, key, Some(bytes)));
            }
        }
        self.write(changes, &[]).await?;
        self.report.ended += self.added.len() - before;
        Ok(())
    }

    async fn write(&mut self, changes: Vec<Change>, in_progress: &[Id]) -> Result<(), D::Error> {
        if !changes.is_empty() {
            self.device.write(changes, in_progress).await?;
            self.report.has_changed = true;
        }
        Ok(())
    }

    /// Stores all that was held back, in one transaction, and takes the preferences that this device has none of.
    pub async fn finish(&mut self) -> Result<(), D::Error> {
        for id in self.there.ids().filter(|id| !self.added.contains(id)) {
            let is_contested = self.contested.contains_key(&self.root(id));
            for (place, bytes) in
                HEADS.into_iter().zip(self.there.heads(id)).filter(|_| is_contested || !self.here.has(id))
            {
                self.held.extend(bytes.map(|bytes| ((place.0, index::key(place, id)), bytes.to_vec())));
            }
        }
        let (mut plan, mut report) = (Plan::default(), self.report);
        self.settle_games(&mut plan, &mut report).await?;
        self.add_missing(&mut plan, &mut report).await?;
        self.keep_continuations(&mut plan).await?;
        self.join_kinds(&mut plan, &mut report).await?;
        self.write(plan.changes.into_values().collect(), &plan.in_progress).await?;
        self.report = Report { has_changed: self.report.has_changed, ..report };
        for (name, value) in self.there.settings.iter().filter(|(name, _)| !self.here.settings.contains_key(*name)) {
            self.device.set(name, value);
            self.report.has_changed = true;
        }
        Ok(())
    }

    fn sides(&self) -> [Side<'_, D>; 2] {
        [None, Some(&self.held)].map(|held| Side { device: self.device, held })
    }

    /// Every copy of a game and its branches: the device's, and the backup's. None if any can't be read.
    async fn versions(&self, family: &BTreeSet<Id>) -> Result<Option<[Vec<Version>; 2]>, D::Error> {
        let mut versions = [Vec::new(), Vec::new()];
        for (side, versions) in self.sides().iter().zip(&mut versions) {
            for &id in family {
                let Some(found) = side.versions(id).await? else { return Ok(None) };
                versions.extend(found);
            }
        }
        Ok(Some(versions))
    }

    async fn settle_games(&self, plan: &mut Plan, report: &mut Report) -> Result<(), D::Error> {
        let (mut old, mut new) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        // For each game that is kept and has a copy here: whether that had ended.
        let mut known = BTreeMap::new();
        for (&root, family) in &self.contested {
            let Some([here, there]) = self.versions(family).await? else { continue };
            plan.settled.extend(family);
            for branch in branches::settle(root, &[&here[..], &there].concat()) {
                let id = branch.version.game.id();
                let own = branch.covers.iter().filter_map(|&nth| here.get(nth));
                known.extend(own.map(|version| version.game.has_ended()).max().map(|has_ended| (id, has_ended)));
                if id != root && !self.here.roots.contains_key(&id) {
                    plan.add([Change::put(id, &BranchOf(root))]);
                    report.branches += 1;
                }
                new.insert(id, branch.version);
            }
            here.into_iter().for_each(|version| old.entry(version.game.id()).or_default().push(version));
        }
        for (copy, kept) in twins::drop_copies(&mut new) {
            known.extend(old.contains_key(&copy).then_some((kept, true)));
        }

        for id in old.keys().chain(new.keys()).copied().collect::<BTreeSet<_>>() {
            let (old, new) = (old.get(&id).map_or(&[][..], Vec::as_slice), new.get(&id));
            let is_same_game = matches!((old, new), ([old], Some(new)) if old.game == new.game);
            if !is_same_game {
                if !old.is_empty() {
                    plan.add(HEADS.into_iter().chain([REPLAY]).map(|place| put(place.0, index::key(place, id), None)));
                    plan.replaced.insert(id);
                }
                plan.in_progress.extend(old.iter().any(|old| !old.game.has_ended()).then_some(id));
                plan.add(new.iter().flat_map(|new| new.game.changes()));
                match (new.map(|new| &new.game), known.get(&id)) {
                    (Some(game), None | Some(false)) if game.has_ended() => report.ended += 1,
                    (Some(_), None) => report.in_progress += 1,
                    (Some(game), _) => report.updated += usize::from(!id.is_branch() || has_moved_on(game, old)),
                    (None, _) => {}
                }
            }
            for place in index::parts() {
                let [old, new] =
                    [old.first(), new].map(|version| version.and_then(|version| version.parts.get(&place)));
                plan.add((old != new).then(|| put(place.0, index::key(place, id), new.cloned())));
            }
        }
        Ok(())
    }

    /// Whatever else the device lacks. That includes the records that this release can't read.
    async fn add_missing(&self, plan: &mut Plan, report: &mut Report) -> Result<(), D::Error> {
        let [_, there] = self.sides();
        for ((store, key), bytes) in &self.held {
            let (store, game, head) = (*store, game_of(*store, key), Index::head_in(*store, key));
            let is_lost =
                game.is_some_and(|id| plan.settled.contains(&id) || !(self.here.has(id) || self.there.has(id)));
            let has_ended = head.is_some_and(|(_, id)| self.here.result(id).is_some());
            if is_lost || has_ended || self.is_here(store, key) || KINDS.iter().any(|kind| kind.has(store, key)) {
                continue;
            }
            report.ended += usize::from(store == Store::Results);
            report.in_progress += usize::from(head.is_some() && matches!(store, Store::Saves | Store::Replays));
            plan.add([put(store, key.clone(), Some(bytes.clone()))]);
            // The game that it continues may now be another branch.
            if let Some(id) = id_in(REPLAY, store, key)
                && continues_any(bytes, &plan.settled)
            {
                plan.add(there.recording(id).await?.map(|recording| Change::put(id, &recording)));
            }
        }
        Ok(())
    }

    /// Stores whole each game here that continues one which is being replaced.
    async fn keep_continuations(&self, plan: &mut Plan) -> Result<(), D::Error> {
        if plan.replaced.iter().all(|&id| self.here.result(id).is_none()) {
            return Ok(());
        }
        let [here, _] = self.sides();
        for Entry { id, .. } in self.here.entries().filter(Entry::is_continued) {
            let bytes = self.device.get(REPLAY.0, &index::key(REPLAY, id)).await?;
            if !plan.replaced.contains(&id) && bytes.is_some_and(|bytes| continues_any(&bytes, &plan.replaced)) {
                plan.add(here.recording(id).await?.map(|recording| Change::put(id, &recording)));
            }
        }
        Ok(())
    }

    async fn join_kinds(&self, plan: &mut Plan, report: &mut Report) -> Result<(), D::Error> {
        for kind in KINDS {
            let held = self.held.iter().filter(|((store, key), _)| kind.has(*store, key));
            let mut incoming: BTreeMap<_, _> = held.map(|((_, key), bytes)| (key.clone(), bytes.clone())).collect();
            if let Some(change) = (kind.from_settings)(&self.there.settings) {
                let joined = change.applied_to(incoming.get(&change.key).map(Vec::as_slice));
                incoming.extend(joined.map(|bytes| (change.key, bytes)));
            }
            let own_settings = (kind.from_settings)(&self.here.settings);
            for (key, bytes) in incoming {
                if game_of(kind.store, &key).is_some_and(|id| plan.settled.contains(&id)) {
                    continue;
                }
                let mut stored =
                    if self.is_here(kind.store, &key) { self.device.get(kind.store, &key).await? } else { None };
                if let Some(change) = &own_settings {
                    stored = change.applied_to(stored.as_deref());
                }
                let change = Change { store: kind.store, key, bytes: Some(bytes), join: Some(kind.join) };
                if change.applied_to(stored.as_deref()) != stored {
                    report.progress |= kind.is_progress && (stored.is_some() || !kind.is_of_game);
                    plan.add([change]);
                }
            }
        }
        Ok(())
    }
}

/// Whether a branch that was here has changed, rather than merely been given its id.
fn has_moved_on(game: &Game, old: &[Version]) -> bool {
    old.iter().any(|old| old.game != *game)
}

fn continues_any(replay: &[u8], ids: &BTreeSet<Id>) -> bool {
    matches!(decode(replay), Ok(Replay::Continuation(base, _)) if ids.contains(&base.id))
}
