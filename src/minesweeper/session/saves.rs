//! Games in progress in storage. Only the tab that holds a game's lock writes it.

use crate::platform::lock::{self, Claim, Lock};
use crate::platform::store::{self, Change};
use crate::platform::time;
use crate::ui::notice;
use crate::ui::wording::minesweeper as say;
use minesweeper::{Game, Recording};
use records::{Attempt, Elapsed, Entry, Id, Save, Shelf, Slot, Unreadable};
use std::cell::Cell;

thread_local! {
    static HAS_REPORTED: Cell<bool> = const { Cell::new(false) };
}

pub fn write(attempt: Attempt, recording: Recording) {
    store::save(vec![Change::put(attempt.id, &Save { attempt, recording })]);
}

fn deletion(id: Id) -> Vec<Change> {
    vec![Change::delete(Shelf::Saves, id), Change::delete(Shelf::Clocks, id)]
}

pub fn delete(id: Id) {
    store::save(deletion(id));
}

/// Moves a game to the history.
pub fn record(entry: &Entry, game: &Game) {
    let mut changes = deletion(entry.id);
    changes.push(Change::put(entry.id, game.recording()));
    store::add_result(entry, changes);
}

/// Every game in progress, least lately played first. One that can't be read is reported and left as it is.
pub async fn all() -> Vec<Save> {
    let mut saves: Vec<Save> = Vec::new();
    for (key, bytes) in store::all(Shelf::Saves).await {
        match records::decode::<Save>(&bytes) {
            // A backup may have brought the end of this game.
            Ok(_) if store::bytes(Shelf::Results, &key).await.is_some() => {}
            Ok(save) => {
                saves.insert(saves.partition_point(|other| other.attempt.touched <= save.attempt.touched), save)
            }
            Err(_) if HAS_REPORTED.replace(true) => {}
            Err(Unreadable::Damaged) => notice::notify(say::DAMAGED_SAVE),
            Err(Unreadable::Newer) => notice::notify(say::NEWER_SAVE),
        }
    }
    saves
}

/// The game as it was last stored, with its latest clock.
pub async fn load(id: Id) -> Option<Save> {
    let mut save = store::load::<Save>(id).await?.ok()?;
    if let Some(Ok(Elapsed(ms))) = store::load(id).await {
        save.attempt.elapsed_ms = save.attempt.elapsed_ms.max(ms);
    }
    Some(save)
}

/// None if the game is gone, or another tab has it.
async fn borrow(id: Id) -> Option<(Lock, Save)> {
    let lock = lock::claim(&id.to_string(), Claim::IfFree, Box::new(|| {})).await?;
    Some((lock, load(id).await?))
}

/// Marks the games of `slot` as replaced, but for the one on show, and returns them.
pub async fn set_aside(slot: Slot, is_on_show: &dyn Fn(Id) -> bool) -> Vec<Id> {
    let mut ids = Vec::new();
    for Save { attempt, .. } in all().await {
        if attempt.slot != slot || is_on_show(attempt.id) {
            continue;
        }
        if attempt.replaced {
            ids.push(attempt.id);
        } else if let Some((_lock, save)) = borrow(attempt.id).await {
            write(Attempt { replaced: true, ..save.attempt }, save.recording);
            ids.push(attempt.id);
        }
    }
    ids
}

/// Gives up replaced games for good. One that was begun counts as played and not won.
pub async fn drop_replaced(ids: Vec<Id>) {
    for id in ids {
        let Some((_lock, save)) = borrow(id).await.filter(|(_, save)| save.attempt.replaced) else { continue };
        let game = Game::replay(&save.recording);
        if game.is_started() {
            record(&Entry::minesweeper(&save.attempt, &game, time::moment()), &game);
        } else {
            delete(id);
        }
    }
}
