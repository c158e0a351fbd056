//! The stored challenges. Where storage fails, those of this visit can still be played and answered.

use crate::platform::{random, time};
use crate::storage::{self, progress};
use crate::ui::Key;
use crate::ui::messages::{challenge as say, common};
use challenges::{Board, Challenges, Game, Race, Request, Score, Setup};
use leptos::prelude::*;
use records::{Daily, Id, Join, Unreadable};

/// None until they have been read. Reading them in an effect follows them.
pub fn get() -> Option<Challenges> {
    progress::get_despite_errors()
}

/// Whether they could be read. Either way, [`get`] has an answer afterwards.
pub async fn load() -> bool {
    progress::load::<Challenges>().await.is_ok()
}

/// The round that a game was a try at.
pub fn follow_race_of(game: Id) -> Memo<Option<Race>> {
    Memo::new(move |_| get().and_then(|all| all.race_of(game)))
}

/// `change` is given the time.
pub fn update(change: impl FnOnce(&mut Challenges, i64)) {
    let before = untrack(get).unwrap_or_default();
    let mut after = before.clone();
    change(&mut after, time::moment().ms);
    if after != before {
        progress::update(move |all: &mut Challenges| all.join(after));
    }
}

/// The round that the text after `#challenge=` names.
pub fn round_named(text: &str) -> Option<Id> {
    Request::read(text).ok().map(|request| request.round())
}

/// Takes in what that text says, and gives its round.
pub async fn open(text: &str) -> Result<Race, Key> {
    let request =
        Request::read(text).map_err(|why| if why == Unreadable::Newer { say::NEWER } else { say::DAMAGED })?;
    let (round, was_read) = (request.round(), load().await);
    if let Request::Link(link) = request {
        update(|all, now| all.receive(*link, now));
    }
    untrack(get).and_then(|all| all.race(round)).ok_or(if was_read { say::UNKNOWN } else { common::CANNOT_READ })
}

/// Notes how a game on the round's board ended.
pub async fn finish(setup: Setup, game: Id, mut score: Score) {
    if let Some(date) = setup.daily
        && let Ok(results) = storage::results().await
    {
        let daily = if setup.board.game() == Game::Cards { Daily::Cards(date) } else { Daily::Minesweeper(date) };
        score.is_retry |= results.first_try(daily).is_some_and(|first| first != game);
    }
    update(|all, now| {
        all.add(setup.clone(), now);
        all.finish(setup.id(), game, score, random::seed(), now);
    });
}

/// Adds the round to send back for round `to`, and gives its address.
pub fn add_reply(to: Id, board: Board) -> String {
    let setup = Setup { board, daily: None, nonce: random::seed() as u32 };
    let address = setup.board.game().address(&setup.id());
    update(|all, now| all.add_reply(to, setup, now));
    address
}
