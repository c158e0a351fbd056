//! All that is known of one ended Minesweeper game, whether it is stored or comes from outside.

use crate::storage::{self, Change, ReadError, replays};
use crate::ui::Key;
use crate::ui::messages::history as say;
use minesweeper::{ExtraMeasures, PointerPath, Recording};
use records::Entry;

#[derive(Clone)]
pub struct Replay {
    pub entry: Entry,
    pub recording: Recording,
    pub path: Option<PointerPath>,
    /// Only an imported game comes with them.
    pub extra: Option<ExtraMeasures>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Novelty {
    New,
    /// It is here under a later date, since an earlier release dated a replay by its import.
    Misdated,
    Known,
}

impl Replay {
    /// A game can do without its path, so an unreadable one is no error.
    pub async fn load(entry: Entry) -> Result<Self, ReadError> {
        let recording = replays::load(entry.id).await?;
        let path = match storage::load(entry.id).await {
            Err(ReadError::Storage) => return Err(ReadError::Storage),
            path => path.ok(),
        };
        Ok(Self { entry, recording, path, extra: None })
    }

    pub async fn novelty(&self) -> Result<Novelty, Key> {
        match storage::load::<Entry>(self.entry.id).await {
            Err(ReadError::Missing) => Ok(Novelty::New),
            Ok(stored) if self.entry.at.ms < stored.at.ms => Ok(Novelty::Misdated),
            Ok(_) | Err(ReadError::Unreadable(_)) => Ok(Novelty::Known),
            Err(ReadError::Storage) => Err(say::NOT_READ),
        }
    }

    /// What stores it.
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = self.changes_but_result();
        changes.push(Change::put(self.entry.id, &self.entry));
        changes
    }

    fn changes_but_result(&self) -> Vec<Change> {
        let id = self.entry.id;
        let path = self.path.as_ref().map(|path| Change::put(id, path));
        let extra = self.extra.as_ref().map(|extra| Change::put(id, extra));
        [Some(Change::put(id, &self.recording)), path, extra].into_iter().flatten().collect()
    }

    /// Stores it alone. If storage is full it waits in memory, as a game played here does.
    pub async fn keep(&self) -> Result<(), Key> {
        match self.novelty().await? {
            Novelty::New => storage::add_result(&self.entry, self.changes_but_result()),
            Novelty::Misdated => _ = storage::all_or_nothing(self.changes()).await,
            Novelty::Known => {}
        }
        Ok(())
    }
}
