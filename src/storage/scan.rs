//! Reading a store of any size, a batch at a time.

use super::database::{self, StorageError};
use super::unstored;
use records::{Change, Store};

const BATCH_BYTES: usize = 1 << 20;
const MOST_RECORDS: usize = 2000;

pub struct Scan {
    store: Store,
    prefix: &'static str,
    last_key: Option<String>,
    limit: usize,
    /// What this tab hasn't stored yet comes last, in place of the stored records with those keys.
    unstored: Option<Vec<Change>>,
}

impl Scan {
    /// Of the records whose keys start with `prefix`.
    pub fn new(store: Store, prefix: &'static str) -> Self {
        Self { store, prefix, last_key: None, limit: 8, unstored: Some(unstored::of(store, prefix)) }
    }

    /// Keys with their bytes, or None at the end.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<(String, Vec<u8>)>>, StorageError> {
        let Some(unstored) = &mut self.unstored else { return Ok(None) };
        let mut records = database::list(self.store, self.prefix, self.last_key.as_deref(), self.limit as u32).await?;
        let Some((last_key, _)) = records.last() else {
            let rest = self.unstored.take().into_iter().flatten();
            return Ok(Some(rest.filter_map(|change| Some((change.key, change.bytes?))).collect()));
        };
        self.last_key = Some(last_key.clone());
        // A record is anything from ten bytes to a megabyte.
        let mean_length = records.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() / records.len();
        self.limit = (BATCH_BYTES / (mean_length + 1)).clamp(1, MOST_RECORDS).min(self.limit * 2);
        for change in unstored {
            if let Some(at) = records.iter().position(|(key, _)| *key == change.key) {
                change.bytes = change.applied_to(Some(&records.remove(at).1));
            }
        }
        Ok(Some(records))
    }
}
