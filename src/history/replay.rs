//! All that is known of one ended Minesweeper game, whether it is stored or comes from outside.

use crate::storage::{Change, ReadError, replays};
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
    pub async fn load(entry: Entry) -> Result<Self, ReadError> {
        let (recording, path) = replays::load_with_path(entry.id).await?;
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
