//! Games in progress, of both kinds. Only the tab that holds a game's lock writes it.

use super::{Change, ReadError, database, unstored};
use crate::platform::lock::{self, Lock};
use crate::platform::{random, scope, time};
use minesweeper::{Game, PointerPath, Recording};
use records::{Attempt, Origin, Rules, Slot};
use records::{Base, CardResult, Elapsed, Entry, Id, Record, Replay, Save, SavedCards, Store, Unreadable};
use session::Claim;

pub struct Listing<R> {
    pub saves: Vec<R>,
    /// One for each record that was set aside.
    pub unreadable: Vec<Unreadable>,
    /// Storage couldn't be read, so these are only the games that this tab holds in memory.
    pub is_partial: bool,
}

/// Every [`Save`] or [`SavedCards`], in no order.
pub async fn list<R: Record>() -> Listing<R> {
    let (records, is_partial) = unfinished(R::STORE, R::PREFIX).await;
    let mut listing = Listing { saves: Vec::new(), unreadable: Vec::new(), is_partial };
    for bytes in records {
        match records::decode(&bytes) {
            Ok(save) => listing.saves.push(save),
            Err(why) => listing.unreadable.push(why),
        }
    }
    listing
}

async fn unfinished(store: Store, prefix: &str) -> (Vec<Vec<u8>>, bool) {
    let stored = database::list(store, prefix, None, 0).await;
    let is_partial = stored.is_err();
    let mut records = stored.unwrap_or_default();
    unstored::apply_to(&mut records, store, prefix);
    let mut unfinished = Vec::new();
    for (key, bytes) in records {
        // A backup, or another tab, may have brought the end of this game.
        if is_partial || !matches!(super::bytes(Store::Results, &key[prefix.len()..]).await, Ok(Some(_))) {
            unfinished.push(bytes);
        }
    }
    (unfinished, is_partial)
}

impl<R> Listing<R> {
    /// For a page that goes on without the rest, and so must say that storage is out of reach.
    pub fn reported(self) -> Self {
        unstored::report_read(!self.is_partial);
        self
    }
}

pub fn write(save: &Save) {
    super::save(vec![Change::put(save.attempt.id, save)]);
}

/// Stores a game to be played on as practice, and gives its id.
pub fn practise(recording: Recording, rules: Rules) -> Id {
    let elapsed_ms = recording.moves.last().map_or(0, |timed| timed.ms);
    let id = Id(random::seed());
    let new = Attempt::new(id, Slot::Link, Origin::Continued, time::moment().ms);
    write(&Save { attempt: Attempt { mode: rules, elapsed_ms, ..new }, recording });
    id
}

/// The game as it was last stored, with its latest clock.
pub async fn load(id: Id) -> Result<Save, ReadError> {
    let mut save = super::load::<Save>(id).await?;
    match super::load(id).await {
        Ok(Elapsed(ms)) => save.attempt.elapsed_ms = save.attempt.elapsed_ms.max(ms),
        Err(ReadError::Storage) => return Err(ReadError::Storage),
        Err(_) => {}
    }
    Ok(save)
}

/// The right to write a game. None if another tab has it. `on_lost` runs if it is taken away later.
pub async fn lock(id: Id, claim: Claim, on_lost: Box<dyn Fn()>) -> Option<Lock> {
    lock::request(&format!("flip-and-flag/{id}"), claim == Claim::Steal, on_lost.into()).await
}

fn deletion(id: Id) -> Vec<Change> {
    vec![Change::delete::<Save>(id), Change::delete::<Elapsed>(id)]
}

pub fn delete(id: Id) {
    let mut changes = deletion(id);
    changes.push(Change::delete::<PointerPath>(id));
    super::save(changes);
}

/// Moves a game to the history.
pub fn record(entry: &Entry, recording: Recording, base: Option<Base>) {
    let (id, mut changes) = (entry.id, deletion(entry.id));
    changes.push(Change::put(id, &Replay::new(&recording, base)));
    super::add_result(entry, changes);
    let Some(base) = base else { return };
    scope::detach(async move {
        // Another tab may have deleted the game that it continues.
        if super::bytes(Store::Results, &Entry::key(base.id)).await == Ok(None) {
            super::save(vec![Change::put(id, &recording)]);
        }
    });
}

/// Ends a game if it still `applies`. One that was begun counts as played and not won. False if another tab has it.
pub async fn give_up(id: Id, applies: fn(&Save) -> bool) -> bool {
    let Some(_lock) = lock(id, Claim::IfFree, Box::new(|| {})).await else { return false };
    if let Some(save) = load(id).await.ok().filter(applies) {
        let game = Game::replay(&save.recording);
        // Help before the first move already uses up a date's first try.
        if game.is_started() || (save.attempt.origin == Origin::Daily && save.attempt.aided) {
            record(&Entry::minesweeper(&save.attempt, &game, time::moment()), save.recording, None);
        } else {
            delete(id);
        }
    }
    true
}

/// Moves a card game to the history.
pub fn record_cards(entry: &Entry) {
    super::add_result(entry, vec![Change::delete::<SavedCards>(entry.id)]);
}

/// Of the card games, only a run of stages has a result when it is given up.
pub fn give_up_cards(id: Id, progress: &cards::Progress) {
    match progress.stage() {
        Some(stage) => record_cards(&Entry::cards(id, CardResult::Stages { stage, won: false }, time::moment())),
        None => super::save(vec![Change::delete::<SavedCards>(id)]),
    }
}
