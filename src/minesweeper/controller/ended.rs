//! Finds the ended game that an address shows again.

use crate::minesweeper::extras::EXTRAS;
use crate::platform::assets::LoadError;
use crate::storage::{self, replays};
use futures::future::LocalBoxFuture;
use minesweeper::Recording;
use records::{Date, Ending, Entry, Id, Record};

type Ended = Option<(Entry, Recording)>;
pub type Read = fn(Option<Id>, Option<Date>) -> LocalBoxFuture<'static, Ended>;

/// Reading results takes a later part, which a game in progress needn't wait for.
pub(super) async fn find(id: Option<Id>, daily: Option<Date>) -> Result<Ended, LoadError> {
    let has_result = async { storage::bytes(Entry::STORE, &Entry::key(id?)).await.ok()? };
    if daily.is_none() && has_result.await.is_none() {
        return Ok(None);
    }
    Ok((EXTRAS.load().await?.ended)(id, daily).await)
}

/// The game with this id if it has ended, else the daily's first win or its last loss.
pub async fn read(id: Option<Id>, daily: Option<Date>) -> Ended {
    let by_id = async { storage::load::<Entry>(id?).await.ok().filter(|entry| entry.daily() == daily) };
    let by_date = async {
        let (date, results) = (daily?, storage::results().await.ok()?);
        let is_ended = |entry: &&Entry| entry.mine_result().is_some_and(|result| result.ending != Ending::Dropped);
        let tries = results.entries.iter().filter(|entry| entry.daily() == Some(date)).filter(is_ended);
        tries.min_by_key(|entry| (!entry.is_won(), if entry.is_won() { entry.at.ms } else { -entry.at.ms })).cloned()
    };
    let entry = match by_id.await {
        Some(entry) => entry,
        None => by_date.await?,
    };
    let recording = replays::load(entry.id).await.ok()?;
    Some((entry, recording))
}
