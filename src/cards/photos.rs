//! The photos of the players' own decks, as the page shows them.

use crate::platform::scope::detach;
use crate::storage::{self, Change, ReadError, StorageError, saves};
use base64::{Engine, engine::general_purpose::STANDARD};
use decks::{Photo, StoredDeck};
use records::{Id, Record, SavedCards};
use std::cell::RefCell;
use std::collections::BTreeMap;

pub const DATA_URL: &str = "data:image/jpeg;base64,";

thread_local! {
    /// Each loaded photo, for `background-image`.
    static IMAGES: RefCell<BTreeMap<u64, String>> = const { RefCell::new(BTreeMap::new()) };
    /// Those of the latest game, which may not have been saved yet.
    static IN_PLAY: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

pub fn image_of(photo: &Photo) -> String {
    format!(r#"url("{DATA_URL}{}")"#, STANDARD.encode(&photo.0))
}

/// None if it hasn't been loaded, or is lost.
pub fn image(id: u64) -> Option<String> {
    IMAGES.with_borrow(|images| images.get(&id).cloned())
}

/// None if it is lost. Its card then shows its name.
pub async fn read(id: Id) -> Result<Option<Photo>, StorageError> {
    match storage::load(id).await {
        Err(ReadError::Storage) => Err(StorageError),
        photo => Ok(photo.ok()),
    }
}

pub async fn load(id: u64) -> Result<(), StorageError> {
    if IMAGES.with_borrow(|images| !images.contains_key(&id))
        && let Some(photo) = read(Id(id)).await?
    {
        IMAGES.with_borrow_mut(|images| images.insert(id, image_of(&photo)));
    }
    Ok(())
}

pub async fn load_for_game(ids: Vec<u64>) -> Result<(), StorageError> {
    for &id in &ids {
        load(id).await?;
    }
    IN_PLAY.set(ids);
    Ok(())
}

/// The game may have outlived its deck.
pub fn end_game() {
    if !IN_PLAY.take().is_empty() {
        delete_unused();
    }
}

/// Deletes each photo that no deck and no game in progress has. Where any of those can't be read, all stay.
pub fn delete_unused() {
    detach(async {
        // A photo is stored along with its deck, so any that is listed here has its deck listed below.
        let Ok(keys) = storage::keys(Photo::STORE).await else { return };
        let (Ok(decks), games) = (storage::list::<StoredDeck>().await, saves::list::<SavedCards>().await) else {
            return;
        };
        if games.is_partial || !games.unreadable.is_empty() || !decks.unreadable.is_empty() {
            return;
        }
        let mut used = IN_PLAY.with_borrow(Vec::clone);
        used.extend(games.saves.iter().flat_map(|save| save.progress.photos()));
        decks.records.iter().for_each(|(_, stored)| used.extend(stored.deck().photos().map(|id| id.0)));
        let ids = keys.iter().filter_map(|key| key.strip_prefix(Photo::PREFIX)?.parse::<Id>().ok());
        storage::save(ids.filter(|id| !used.contains(&id.0)).map(Change::delete::<Photo>).collect());
    });
}
