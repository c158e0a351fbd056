//! Races against a friend. A race is stored like any other game in progress, and the challenges know it by its id.

use super::table::Table;
use super::{library, saving};
use crate::challenge::{self, Ghost, Invitation, store};
use crate::platform::address::Address;
use crate::platform::scope::{self, Tasks};
use crate::platform::{random, time};
use crate::storage::{self, Change};
use crate::ui::messages::challenge as say;
use crate::ui::notice;
use card_session::{Event, Run, Target};
use cards::{DeckId, Game, Mode, PAIRS, Phase, Progress, Setup};
use challenges::{Board, Race, Score, Trace};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use rand::seq::SliceRandom;
use records::{Id, SavedCards};
use session::address::CHALLENGE;
use std::cell::RefCell;

thread_local! {
    /// The last run of stages, and its moments since the app was loaded. A run keeps no log of its own.
    static STAGES: RefCell<(Id, Vec<(u32, u32)>)> = const { RefCell::new((Id(0), Vec::new())) };
}

/// Follows a challenge's address: to its game in progress, or else to its card.
#[component]
pub fn Invitations(table: Table) -> impl IntoView {
    let (address, tasks) = (Address::of_page(), Tasks::default());
    let asked = move || address.fragment().strip_prefix(CHALLENGE).filter(|_| !address.is_leaving()).map(String::from);
    let (round, open, starting) = (RwSignal::new(None), RwSignal::new(false), RwSignal::new(None));
    let race = Memo::new(move |_| round.get().and_then(|round| store::get()?.race(round)));
    let leave = move || address.replace(&table.now().target.address());
    let start = move |race: Race| {
        let Some(save) = new_save(&race.setup.board) else { return };
        round.set(None);
        store::update(|all, now| all.note_try(race.id, save.id, now));
        storage::save(vec![Change::put(save.id, &save)]);
        starting.set(Some(save.id));
        address.replace(&Target::address_of(&save));
    };
    Effect::new(move || {
        address.track();
        round.set(None);
        open.set(false);
        let Some(text) = asked() else { return };
        tasks.spawn(async move {
            let (opened, saves) = (store::open(&text).await, saving::list().await);
            let race = match opened {
                _ if asked().as_ref() != Some(&text) => return,
                Ok(race) if race.setup.board.game() == challenges::Game::Cards => race,
                Ok(race) => return address.replace(&race.setup.board.game().address(&text)),
                Err(why) => {
                    notice::notify(why);
                    return leave();
                }
            };
            match saves.iter().find(|save| race.own.is_none() && race.games.last() == Some(&save.id)) {
                Some(save) => address.replace(&Target::address_of(save)),
                None if race.is_reply && race.own.is_none() => start(race),
                None => {
                    round.set(Some(race.id));
                    open.set(true);
                }
            }
        });
    });
    Effect::new(move || {
        let shown = round.get_untracked();
        if !open.get() && shown.is_some() && asked().and_then(|text| store::round_named(&text)) == shown {
            leave();
        }
    });
    // A stored game comes back paused.
    Effect::new(move || {
        if starting.get().is_some_and(|id| table.session.read().is_ready() && table.run().id == id) {
            starting.set(None);
            table.send(Event::Resume);
        }
    });
    let remark = Signal::derive(move || {
        race.get().filter(|race| race.setup.board == Board::Stages && race.own.is_none()).map(|_| say::OWN_DEALS)
    });
    let on_start = Callback::new(move |()| race.get_untracked().into_iter().for_each(start));
    view! { <Invitation open race remark deal on_start /> }
}

fn new_save(board: &Board) -> Option<SavedCards> {
    let progress = board.new_log().map(Progress::Log).or_else(|| {
        let mut game = Game::new(Setup::of(Mode::Stages), &mut random::rng());
        game.start(0.0);
        game.progress()
    })?;
    Some(SavedCards { id: Id(random::seed()).for_challenge(), touched: time::moment().ms, progress, daily: None })
}

/// The ghost, during a race.
#[component]
pub fn RaceBar(table: Table) -> impl IntoView {
    let game = Memo::new(move |_| table.run().id);
    let race = Memo::new(move |_| game.get().is_challenge().then(store::get)??.race_of(game.get()));
    let is_over = Memo::new(move |_| table.run().game.phase() == Phase::Over);
    let moment = Memo::new(move |_| moment_of(&table.run().game));
    Effect::new(move || {
        let (game, moment) = (game.get(), moment.get());
        if table.now().game.mode() == Mode::Stages {
            STAGES.with_borrow_mut(|(id, moments)| {
                if std::mem::replace(id, game) != game {
                    moments.clear();
                }
                moments.push(moment);
            });
        }
    });
    Effect::new(move || {
        if let Some(race) = race.get().filter(|race| is_over.get() && race.own.is_none()) {
            scope::detach(store::finish(race.setup, game.get(), score(&table.now())));
        }
    });
    view! { <Ghost race moment is_over /> }
}

/// The time and the progress, in the units of a [`Board`].
fn moment_of(game: &Game) -> (u32, u32) {
    match game.mode() {
        Mode::Stages => (game.run_ms() / 10, (usize::from(game.stage() - 1) * PAIRS + game.pairs()) as u32),
        _ => (game.turns(), game.pairs() as u32),
    }
}

fn score(run: &Run) -> Score {
    let trace = run.game.log().map(|log| Trace::of_cards(&log)).unwrap_or_else(|| {
        let seen = STAGES.with_borrow(|(id, moments)| if *id == run.id { moments.clone() } else { Vec::new() });
        Trace::new(seen.into_iter().chain([moment_of(&run.game)]))
    });
    Score { trace, is_aided: false, is_retry: false }
}

/// The head to head, in the result of a race.
#[component]
pub fn Verdict(table: Table) -> impl IntoView {
    let race = store::follow_race_of(table.now().id);
    view! { <challenge::Outcome race deal /> }
}

/// For a game that was played alone.
#[component]
pub fn ChallengeButton(table: Table) -> impl IntoView {
    let run = table.now().clone();
    let board = match run.game.mode() {
        Mode::Stages => Board::Stages,
        Mode::Relaxed => run.game.log().map(|log| Board::Deal(log.setup.deck, log.cards))?,
        Mode::TwoPlayers => return None,
    };
    let (game, daily) = (run.id, if let Target::Daily(date) = run.target { Some(date) } else { None });
    let score = Callback::new(move |()| score(&run));
    Some(view! { <challenge::ChallengeButton game board daily score /> })
}

fn deal(like: Board) -> LocalBoxFuture<'static, Option<Board>> {
    Box::pin(async move {
        let Some(mut log) = like.new_log() else { return Some(like) };
        let Setup { deck, size, .. } = log.setup;
        let fresh = match deck {
            DeckId::Animals => Game::new(log.setup, &mut random::rng()).log().map(|log| log.cards),
            _ => library::deal(deck, size).await.ok().flatten(),
        };
        // A friend's own deck isn't here, so its cards are only shuffled.
        log.cards.shuffle(&mut random::rng());
        let fresh = fresh.map(|cards| Board::Deal(deck, cards)).filter(Board::is_possible);
        Some(fresh.unwrap_or(Board::Deal(deck, log.cards)))
    })
}
