//! Finds the slips in the player's games, in the background, and keeps them.

use super::answer;
use crate::platform::scope::Tasks;
use crate::platform::solver::Solver;
use crate::platform::time;
use crate::storage::{self, Change, ReadError, StorageError};
use learning::{Studies, Study};
use leptos::prelude::*;
use minesweeper::solver::{Answer, Question, Request, Response};
use records::Entry;

/// None while storage is being read.
pub type Loaded = Option<Result<Studies, StorageError>>;

/// The studies so far, which grow as games are searched. Call it while a component is set up.
pub fn follow() -> RwSignal<Loaded> {
    let (studies, solver) = (RwSignal::new(None), Solver::default());
    Tasks::default().spawn(async move {
        let loaded = load().await;
        let unstudied = loaded.as_ref().map(Studies::unstudied).unwrap_or_default();
        studies.set(Some(loaded));
        for entry in unstudied {
            match study(solver, &entry).await {
                Ok(Some(study)) => {
                    storage::save(vec![Change::put(entry.id, &study)]);
                    update(studies, |studies| studies.set(entry.id, study));
                }
                Ok(None) => {}
                Err(Stopped) => break,
            }
        }
    });
    studies
}

pub fn update(studies: RwSignal<Loaded>, change: impl FnOnce(&mut Studies)) {
    if let Some(Ok(studies)) = &mut *studies.write() {
        change(studies);
    }
}

async fn load() -> Result<Studies, StorageError> {
    let (results, stored) = (storage::results().await?, storage::list::<Study>().await?);
    let own = storage::own_names::get();
    Ok(Studies::new(results.entries.iter().filter(|entry| own.is_own(entry)), stored.records))
}

/// Storage or the worker has failed.
struct Stopped;

/// There is none for a game whose replay is gone, or that has a study which this release can't read.
async fn study(solver: Solver, entry: &Entry) -> Result<Option<Study>, Stopped> {
    match storage::load::<Study>(entry.id).await {
        Err(ReadError::Missing) => {}
        Err(ReadError::Storage) => return Err(Stopped),
        Ok(_) | Err(ReadError::Unreadable(_)) => return Ok(None),
    }
    let recording = match storage::replays::load(entry.id).await {
        Ok(recording) => recording,
        Err(ReadError::Storage) => return Err(Stopped),
        Err(_) => return Ok(None),
    };
    let moves = recording.moves.len();
    match answer(solver, Request::Logic(Question::Slips(recording))).await {
        Some(Response::Logic(Answer::Slips(slips))) => Ok(Some(Study::new(entry, moves, &slips, time::today()))),
        _ => Err(Stopped),
    }
}
