//! All that is known of one ended Minesweeper game, whether it is stored or comes from outside.

use crate::storage::{self, Change, ReadError, replays};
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

    /// What stores it, but for its result.
    pub fn changes_but_result(&self) -> Vec<Change> {
        let id = self.entry.id;
        let path = self.path.as_ref().map(|path| Change::put(id, path));
        let extra = self.extra.as_ref().map(|extra| Change::put(id, extra));
        [Some(Change::put(id, &self.recording)), path, extra].into_iter().flatten().collect()
    }
}
