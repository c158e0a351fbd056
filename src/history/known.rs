//! Whether a game from outside is in the history already, whatever file, name or id it came under.

use crate::history::replay::Replay;
use crate::storage::{self, Change, ReadError, Results, StorageError, replays};
use crate::ui::messages::history as say;
use crate::ui::{Key, Message};
use records::{Entry, Id, Origin, Play, fingerprint};
use std::collections::HashMap;
use std::rc::Rc;

pub enum Novelty {
    New,
    Known(Id),
    /// It is here, and this result is to replace the stored one.
    Corrected(Box<Entry>),
}

pub struct KnownGames {
    results: Rc<Results>,
    /// The places in `results` of the games whose replays haven't been read yet, by outline.
    unread: HashMap<u64, Vec<usize>>,
    by_fingerprint: HashMap<u64, Entry>,
}

impl KnownGames {
    pub async fn load() -> Result<Self, Key> {
        let results = storage::results().await.or(Err(say::NOT_READ))?;
        Ok(Self::of(results, |_| true))
    }

    fn of(results: Rc<Results>, includes: fn(&Entry) -> bool) -> Self {
        let mut unread = HashMap::<_, Vec<_>>::new();
        for (place, entry) in results.entries.iter().enumerate() {
            if let Some(result) = entry.mine_result().filter(|_| includes(entry)) {
                unread.entry(result.outline()).or_default().push(place);
            }
        }
        Self { results, unread, by_fingerprint: HashMap::new() }
    }

    /// From then on the game is known, as it is to be stored.
    pub async fn meet(&mut self, replay: &Replay) -> Result<Novelty, Key> {
        self.read_alike(&replay.entry).await.or(Err(say::NOT_READ))?;
        let key = fingerprint(&replay.recording);
        let stored = match self.by_fingerprint.remove(&key) {
            Some(entry) => Some(entry),
            // Its replay may be unreadable, or its result, and neither is to be written over.
            None => match storage::load::<Entry>(replay.entry.id).await {
                Ok(entry) => Some(entry),
                Err(ReadError::Missing) => None,
                Err(ReadError::Unreadable(_)) => return Ok(Novelty::Known(replay.entry.id)),
                Err(ReadError::Storage) => return Err(say::NOT_READ),
            },
        };
        let entry = stored.as_ref().map_or_else(|| replay.entry.clone(), |stored| stored.corrected_by(&replay.entry));
        self.by_fingerprint.insert(key, entry.clone());
        Ok(match stored {
            None => Novelty::New,
            Some(stored) if stored == entry => Novelty::Known(entry.id),
            Some(_) => Novelty::Corrected(Box::new(entry)),
        })
    }

    /// Takes the fingerprints of the stored games that may be the same as `entry`.
    async fn read_alike(&mut self, entry: &Entry) -> Result<(), StorageError> {
        let places = entry.mine_result().and_then(|result| self.unread.remove(&result.outline()));
        for stored in places.into_iter().flatten().map(|place| &self.results.entries[place]) {
            let Some(key) = stored_fingerprint(stored.id).await? else { continue };
            if stored.imported_player().is_none() || !self.by_fingerprint.contains_key(&key) {
                self.by_fingerprint.insert(key, stored.clone());
            }
        }
        Ok(())
    }
}

/// None if the game has no replay that can be read.
async fn stored_fingerprint(id: Id) -> Result<Option<u64>, StorageError> {
    match replays::load(id).await {
        Err(ReadError::Storage) => Err(StorageError),
        read => Ok(read.ok().as_ref().map(fingerprint)),
    }
}

/// Where one game is kept, and what to tell the player.
pub struct Kept {
    pub id: Id,
    pub is_new: bool,
    pub news: Message,
}

/// Stores one game. If storage is full a new one waits in memory, as a game played here does.
pub async fn keep(replay: &Replay) -> Result<Kept, Key> {
    Ok(match KnownGames::load().await?.meet(replay).await? {
        Novelty::New => {
            storage::add_result(&replay.entry, replay.changes_but_result());
            Kept { id: replay.entry.id, is_new: true, news: say::added(1) }
        }
        Novelty::Known(id) => Kept { id, is_new: false, news: say::known(1) },
        Novelty::Corrected(entry) => {
            storage::all_or_nothing(vec![Change::put(entry.id, &*entry)]).await.or(Err(say::NO_ROOM))?;
            Kept { id: entry.id, is_new: false, news: say::known(1).then(say::corrected(1)) }
        }
    })
}

/// Earlier releases stored a game played here a second time if it was exported and imported again. This makes each
/// such copy practice, so that nothing counts twice, and says whether there were any.
pub async fn demote_copies() -> Result<bool, StorageError> {
    let results = storage::results().await?;
    // A game played here is exported without a name.
    let nameless = Origin::Imported { player: String::new() };
    let may_be_copy = |entry: &&Entry| entry.mine_result().is_some_and(|game| game.origin == nameless && !game.aided);
    let mut copies = results.entries.iter().filter(may_be_copy).peekable();
    if copies.peek().is_none() {
        return Ok(false);
    }
    let (mut own, mut changes) =
        (KnownGames::of(results.clone(), |entry| entry.imported_player().is_none()), Vec::new());
    let alike: Vec<_> = copies
        .filter(|entry| entry.mine_result().is_some_and(|game| own.unread.contains_key(&game.outline())))
        .collect();
    for mut copy in alike.into_iter().cloned() {
        own.read_alike(&copy).await?;
        let is_copy = stored_fingerprint(copy.id).await?.is_some_and(|key| own.by_fingerprint.contains_key(&key));
        if is_copy && let Play::Minesweeper(result) = &mut copy.play {
            result.aided = true;
            changes.push(Change::put(copy.id, &copy));
        }
    }
    if changes.is_empty() { Ok(false) } else { storage::all_or_nothing(changes).await.map(|()| true) }
}
