//! One first try for each date, whatever tabs, clocks and devices do.

use super::{ReadError, StorageError, progress, results};
use crate::platform::time;
use records::{Daily, Id, Tries};

/// Notes a try, at its first move or help, and says whether it is the date's first. Asking again changes nothing.
/// It is noted even if storage can't be read, and the results tell later which try was first.
pub async fn begin(daily: Daily, id: Id) -> Result<bool, StorageError> {
    let now_ms = time::moment().ms;
    let before = results().await;
    let known = before.clone().unwrap_or_default();
    progress::update(move |tries: &mut Tries| tries.begin(daily, id, now_ms, &known.entries));
    // Read again, since another tab may have begun at the same moment.
    match progress::load::<Tries>().await {
        Ok(tries) => Ok(tries.first(daily, &before?.entries) == Some(id)),
        Err(ReadError::Storage) => Err(StorageError),
        Err(_) => Ok(before?.first_try(daily).is_none_or(|first| first == id)),
    }
}
