//! Finds the slips in the player's games, in the background, and keeps them.

use super::solver::{Solver, answer};
use crate::platform::scope::Tasks;
use crate::storage::{self, ReadError, StorageError};
use learning::{GameSlips, Slips};
use leptos::prelude::*;
use records::{Entry, Id, Join, Unreadable};
use solver_worker::FindSlips;

/// None while storage is being read.
pub type Loaded = RwSignal<Option<Result<Slips, StorageError>>>;

/// The slips so far, which grow as games are searched, and follow other tabs. Call it while a component is set up.
pub fn follow() -> Loaded {
    let (slips, solver, tasks) = (RwSignal::new(None), Solver::default(), Tasks::default());
    // Changes that come during a search are read together, after it.
    let (is_stale, is_busy) = (RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        storage::track_changes();
        is_stale.set(true);
    });
    Effect::new(move || {
        if is_stale.get() && !is_busy.get() {
            is_stale.set(false);
            is_busy.set(true);
            tasks.spawn(async move {
                if let Err(error) = refresh(slips, solver).await {
                    slips.set(Some(Err(error)));
                }
                is_busy.set(false);
            });
        }
    });
    slips
}

/// Changes one game's slips, here and in storage.
pub fn update(slips: Loaded, game: Id, change: impl FnOnce(&mut GameSlips)) {
    if let Some(Ok(slips)) = &mut *slips.write()
        && let Some(of_game) = slips.of_game(game)
    {
        change(of_game);
        storage::join(game, of_game);
    }
}

async fn refresh(slips: Loaded, solver: Solver) -> Result<(), StorageError> {
    let (results, stored) = (storage::results().await?, storage::list::<GameSlips>().await?);
    let own = storage::own_names::get();
    let mut read = Slips::new(results.entries.iter().filter(|entry| own.is_own(entry)), stored.records);
    // An answer may have been given during the read.
    read.add(slips.write().take().and_then(Result::ok).unwrap_or_default());
    let unsearched: Vec<_> = read.unsearched().cloned().collect();
    slips.set(Some(Ok(read)));
    for entry in unsearched {
        match search(solver, &entry).await {
            Ok(Some(found)) => update(slips, entry.id, |of_game| of_game.join(found)),
            // The worker has failed, which the player has been told.
            Ok(None) => break,
            Err(ReadError::Storage) => return Err(StorageError),
            // Its records are gone, or can't be read.
            Err(_) => {}
        }
    }
    Ok(())
}

async fn search(solver: Solver, entry: &Entry) -> Result<Option<GameSlips>, ReadError> {
    // What a later release has stored is left to it.
    if let Err(error @ (ReadError::Storage | ReadError::Unreadable(Unreadable::Newer))) =
        storage::load::<GameSlips>(entry.id).await
    {
        return Err(error);
    }
    let (replay, recording) = (storage::load(entry.id).await?, storage::replays::load(entry.id).await?);
    let moves = recording.moves.len();
    Ok(answer(solver, FindSlips(recording)).await.map(|found| GameSlips::new(entry, &replay, moves, &found)))
}
