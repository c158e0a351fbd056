//! The storage that a merge adds to.

use records::{Change, Id, Settings, Store};

#[expect(async_fn_in_trait, reason = "a browser's futures are never sent to another thread")]
pub trait Device {
    type Error;

    async fn keys(&self, store: Store) -> Result<Vec<String>, Self::Error>;

    async fn get(&self, store: Store, key: &str) -> Result<Option<Vec<u8>>, Self::Error>;

    /// Gives `visit` each key that starts with `prefix`, with its record.
    async fn scan(
        &self,
        store: Store,
        prefix: &'static str,
        visit: impl FnMut(String, Vec<u8>),
    ) -> Result<(), Self::Error>;

    /// Makes all of the changes or none. They replace the games `in_progress`, which another tab may have open.
    async fn write(&self, changes: Vec<Change>, in_progress: &[Id]) -> Result<(), Self::Error>;

    fn settings(&self) -> Settings;

    fn set(&self, name: &str, value: &str);
}
