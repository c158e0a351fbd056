//! The decks that this device has, and dealing from them.

use super::photos;
use crate::platform::scope::Tasks;
use crate::platform::{random, time};
use crate::storage::{self, ReadError, StorageError, progress};
use crate::ui::Value;
use crate::ui::cards::wording;
use crate::ui::messages::decks as say;
use cards::{Dealt, DeckId, Game, Size};
use decks::{Deck, Misses, StoredDeck, built_in};
use leptos::prelude::*;
use records::Id;

#[derive(Clone, PartialEq)]
pub struct OwnDecks {
    /// By name.
    pub decks: Vec<(Id, Deck)>,
    pub has_unreadable: bool,
}

/// Make it while a component is set up. Reading it in an effect follows it.
#[derive(Clone, Copy, Default)]
pub struct Library {
    /// None until they have been read.
    pub own: RwSignal<Option<Result<OwnDecks, StorageError>>>,
    tasks: Tasks,
}

impl Library {
    pub fn refresh(self) {
        self.tasks.spawn(self.read());
    }

    pub async fn read(self) {
        let own = storage::list::<StoredDeck>().await.map(|listed| {
            let mut decks: Vec<_> = listed.records.iter().map(|(id, stored)| (*id, stored.deck())).collect();
            decks.sort_by_cached_key(|(id, deck)| (deck.name.to_lowercase(), *id));
            OwnDecks { decks, has_unreadable: !listed.unreadable.is_empty() }
        });
        // The list shows each deck's first photo, or else that photo's name.
        for cover in own.iter().flat_map(|own| &own.decks).filter_map(|(_, deck)| deck.photos().next()) {
            _ = photos::load(cover.0).await;
        }
        self.own.maybe_update(|old| old.replace(own) != *old);
    }

    fn with_deck<T>(self, id: u64, visit: impl FnOnce(Option<&Deck>) -> T) -> Option<T> {
        let own = self.own.read();
        let decks = &own.as_ref()?.as_ref().ok()?.decks;
        Some(visit(decks.iter().find(|(other, _)| other.0 == id).map(|(_, deck)| deck)))
    }

    /// None until that is known; 0 for a deck that isn't here.
    pub fn most_pairs(self, deck: DeckId) -> Option<usize> {
        match deck {
            DeckId::Own(id) => self.with_deck(id, |deck| deck.map_or(0, |deck| deck.pairs.len())),
            _ => Some(built_in::largest_size(deck).pairs()),
        }
    }

    pub fn name(self, deck: DeckId) -> Value {
        let DeckId::Own(id) = deck else { return wording::deck(deck).into() };
        let name = self.with_deck(id, |deck| deck.map(|deck| deck.name.clone())).flatten();
        name.filter(|name| !name.is_empty()).map_or(wording::deck(deck).into(), Value::from)
    }
}

/// None if the deck has gone, or can't fill the board.
pub async fn deal(deck: DeckId, size: Size) -> Result<Option<Vec<Dealt>>, StorageError> {
    let DeckId::Own(id) = deck else {
        return Ok(built_in::deal(deck, size, &untrack(|| say::ALPHABET.to_string()), &mut random::rng()));
    };
    let stored = match storage::load::<StoredDeck>(Id(id)).await {
        Ok(stored) => stored,
        Err(ReadError::Storage) => return Err(StorageError),
        Err(_) => return Ok(None),
    };
    // Without the misses, the deal is only an even one.
    let misses = progress::load::<Misses>().await.unwrap_or_default();
    let cards = stored.deck().deal(size, &misses, &mut random::rng());
    photos::load_for_game(cards.iter().flatten().filter_map(|card| card.face.photo()).collect()).await?;
    Ok(cards)
}

/// Takes in a game that has just ended.
pub fn note_end(game: &Game) {
    if let DeckId::Own(_) = game.setup().deck {
        let recall = game.recall();
        progress::update(move |misses: &mut Misses| misses.note(&recall, time::moment().ms));
        photos::end_game();
    }
}
