//! Reading whole games from one side of a merge.

use crate::device::Device;
use crate::game::Game;
use crate::index::{self, CARDS, CLOCK, Place, REPLAY, RESULT, SAVE};
use minesweeper::Recording;
use records::{Elapsed, Entry, Id, Save, SavedCards, Store, decode};
use std::collections::BTreeMap;

pub type Records = BTreeMap<(Store, String), Vec<u8>>;

/// A game, with whatever else is kept under its id.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub game: Game,
    pub parts: BTreeMap<Place, Vec<u8>>,
}

pub struct Side<'a, D> {
    pub device: &'a D,
    /// The backup's records that have been held back. None for the device's own side.
    pub held: Option<&'a Records>,
}

impl<D: Device> Side<'_, D> {
    async fn get(&self, place: Place, id: Id) -> Result<Option<Vec<u8>>, D::Error> {
        let key = (place.0, index::key(place, id));
        match self.held.map(|held| held.get(&key)) {
            Some(Some(bytes)) => Ok(Some(bytes.clone())),
            // A replay that wasn't held back is on the device by now.
            Some(None) if place != REPLAY => Ok(None),
            _ => self.device.get(key.0, &key.1).await,
        }
    }

    /// None if it is missing or can't be read.
    pub async fn recording(&self, id: Id) -> Result<Option<Recording>, D::Error> {
        let load = async |id| {
            let bytes = self.get(REPLAY, id).await.map_err(Some)?;
            bytes.and_then(|bytes| decode(&bytes).ok()).ok_or(None)
        };
        records::Replay::whole(id, load).await.or_else(|error| error.map_or(Ok(None), Err))
    }

    /// Release 1.1.0 could leave a game both ended and in progress. None if any of it can't be read.
    pub async fn versions(&self, id: Id) -> Result<Option<Vec<Version>>, D::Error> {
        let mut games = Vec::new();
        if let Some(bytes) = self.get(RESULT, id).await? {
            games.push(match decode::<Entry>(&bytes) {
                Ok(entry) if entry.mine_result().is_none() => Some(Game::EndedCards(entry)),
                Ok(entry) => self.recording(id).await?.map(|recording| Game::Ended(entry, recording)),
                Err(_) => None,
            });
        }
        if let Some(bytes) = self.get(SAVE, id).await? {
            let clock = self.get(CLOCK, id).await?.and_then(|bytes| decode(&bytes).ok()).map_or(0, |Elapsed(ms)| ms);
            games.push(decode::<Save>(&bytes).ok().map(|mut save| {
                save.attempt.elapsed_ms = save.attempt.elapsed_ms.max(clock);
                Game::Playing(save)
            }));
        }
        if let Some(bytes) = self.get(CARDS, id).await? {
            games.push(decode::<SavedCards>(&bytes).ok().map(Game::PlayingCards));
        }
        let mut parts = BTreeMap::new();
        for place in index::parts() {
            parts.extend(self.get(place, id).await?.map(|bytes| (place, bytes)));
        }
        let version =
            |game: Option<Game>| Some(Version { game: game.filter(|game| game.id() == id)?, parts: parts.clone() });
        Ok(games.into_iter().map(version).collect())
    }
}
