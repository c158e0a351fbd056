//! Finds the ended game that an address shows again. Only for later parts.

use crate::storage::{self, ReadError, replays};
use minesweeper::Recording;
use records::{Date, Ending, Entry, Id};

pub type Ended = Result<Option<(Entry, Recording)>, ReadError>;

/// The game with this id if it was won or lost, else the daily's result.
pub async fn read(id: Option<Id>, daily: Option<Date>) -> Ended {
    // The results know which try at a daily was the first.
    let entry = if let Some(date) = daily {
        let entries = &storage::results().await?.entries;
        let by_id = entries.iter().find(|entry| Some(entry.id) == id && entry.daily() == daily && has_ended(entry));
        by_id.or_else(|| session::daily_result(entries, date)).cloned()
    } else if let Some(id) = id {
        match storage::load(id).await {
            Err(ReadError::Missing) => None,
            entry => Some(entry?).filter(has_ended),
        }
    } else {
        None
    };
    let Some(entry) = entry else { return Ok(None) };
    let recording = replays::load(entry.id).await?;
    Ok(Some((entry, recording)))
}

fn has_ended(entry: &Entry) -> bool {
    entry.mine_result().is_some_and(|result| result.ending != Ending::Dropped)
}
