//! Races against a friend. A race is a game on a link's board, which the stored challenges know by its id.

use super::controller::Controller;
use super::remembered;
use crate::challenge::{self, Ghost, Invitation, store};
use crate::coach::{self, Solver};
use crate::platform::scope::{self, Tasks};
use crate::platform::{random, subscription};
use crate::ui::messages::challenge as say;
use crate::ui::{Key, notice};
use challenges::{Board, Game, Race, Score, Trace};
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use minesweeper::{BoardLink, Layout, Level, Point};
use records::{Deal, FirstOpen, Id, Origin, Slot};
use session::{Event, PlayState, Prefer, Request, Target, address};

/// For one reply. At some levels the first open clears every board.
const MOST_DEALS: usize = 30;

/// Puts the round that the address names on show.
pub fn open(controller: Controller, text: String) {
    controller.tasks.spawn(async move {
        let opened = store::open(&text).await;
        if controller.challenge.get().as_ref() != Some(&text) {
            return;
        }
        let request = match opened.map(|race| (race.setup.board, race.games.last().copied())) {
            Ok((Board::Mines(link, rules), game)) => {
                Request { target: Target::Board(link), prefer: Prefer::Race(game, rules) }
            }
            Ok(_) => return controller.address.replace(&Game::Cards.address(&text)),
            Err(why) => {
                notice::notify(why);
                controller.challenge.set(None);
                address::read(&|_| None, "", &remembered::defaults()).0
            }
        };
        controller.send(Event::Open(request));
    });
}

/// The card before a race and the ghost during it, for any game on a link's board.
#[component]
pub fn RaceBar() -> impl IntoView {
    let controller: Controller = expect_context();
    let game = Memo::new(move |_| controller.attempt.get().id);
    let round = follow_round(controller, game);
    let race = Memo::new(move |_| round.get().and_then(|round| store::get()?.race(round)));
    let is_over = Memo::new(move |_| controller.state.get().is_over());
    let moment = Memo::new(move |_| {
        controller.shown_ms.get();
        subscription::unsubscribe_on_cleanup(&controller.session);
        controller.session.with(|session| (session.elapsed_ms() / 10, session.game().cleared_percent()))
    });
    let is_touched = Memo::new(move |_| {
        subscription::unsubscribe_on_cleanup(&controller.session);
        controller.attempt.get().aided || controller.session.read().game().recording().moves.len() > 1
    });
    Effect::new(move || {
        let (Some(round), game) = (round.get(), game.get()) else { return };
        if let Some(race) = race.get_untracked().filter(|_| is_over.get()) {
            scope::detach(store::finish(race.setup, game, score(controller)));
        } else if is_touched.get() {
            store::update(|all, now| all.note_try(round, game, now));
        }
    });

    let shows_card = RwSignal::new(false);
    Effect::new(move || {
        _ = (round.get(), game.get());
        let is_new = || controller.attempt.get().origin == Origin::Link && controller.state.get() == PlayState::Ready;
        let is_invited = |race: Race| !race.is_reply || race.own.is_some();
        shows_card.set(untrack(|| is_new() && !is_touched.get() && race.get().is_some_and(is_invited)));
    });
    let (remark, on_start) = (follow_guess(race, shows_card.into()), controller.view.then_focus(|| {}));
    let on_start = StoredValue::new_local(on_start);
    view! {
        <Ghost race moment is_over />
        <Invitation open=shows_card race remark deal on_start=Callback::new(move |()| on_start.read_value().run()) />
    }
}

/// The round of the game on show, which the address then names.
fn follow_round(controller: Controller, game: Memo<Id>) -> Memo<Option<Id>> {
    let named = Memo::new(move |_| controller.challenge.get().and_then(|text| store::round_named(&text)));
    let found = Memo::new(move |last: Option<&Option<(Id, Target)>>| {
        let (game, all, target) = (game.get(), store::get()?, controller.session.read_untracked().target().clone());
        let is_its_board = |round: &Id| {
            let board = all.race(*round).map(|race| race.setup.board);
            matches!((board, &target), (Some(Board::Mines(own, _)), Target::Board(shown)) if own == *shown)
        };
        // Under No luck the mines have moved, and only the target tells that a Retry is of the same round.
        let retried = last.and_then(Option::as_ref).filter(|(_, before)| *before == target).map(|(round, _)| *round);
        let round = all.round_of(game).or(named.get().filter(is_its_board)).or(retried)?;
        Some((round, target))
    });
    let round = Memo::new(move |_| found.read().as_ref().map(|(round, _)| *round));
    Effect::new(move || {
        if let Some(round) = round.get().filter(|&round| named.get_untracked() != Some(round)) {
            untrack(|| controller.show_challenge_address(round.to_string()));
        }
    });
    round
}

/// Whether the board needs a guess. The solver is asked once that is wanted.
fn follow_guess(race: Memo<Option<Race>>, is_wanted: Signal<bool>) -> RwSignal<Option<Key>> {
    let (remark, solver, tasks) = (RwSignal::new(None), Solver::default(), Tasks::default());
    let board = Memo::new(move |_| race.get().filter(|_| is_wanted.get()).map(|race| race.setup.board));
    Effect::new(move || {
        solver.cancel();
        remark.set(None);
        let Some(Board::Mines(BoardLink { layout, first }, _)) = board.get() else { return };
        tasks.spawn(async move {
            if let Some(needs_guess) = coach::answer(solver, solver_worker::NeedsGuess(layout, first)).await {
                remark.set(Some(if needs_guess { say::NEEDS_GUESS } else { say::NEEDS_NO_GUESS }));
            }
        });
    });
    remark
}

/// The head to head, in the result of a race.
#[component]
pub fn Verdict(controller: Controller) -> impl IntoView {
    let race = store::follow_race_of(untrack(|| controller.attempt.get().id));
    let is_duel = Memo::new(move |_| race.read().as_ref().is_some_and(|race| race.duel().is_some()));
    let remark = follow_guess(race, is_duel.into());
    let guess = move || remark.get().filter(|&remark| remark == say::NEEDS_GUESS);
    view! {
        <challenge::Outcome race deal />
        {move || guess().map(|remark| view! { <p class="duel-remark soft">{remark}</p> })}
    }
}

#[component]
pub fn ChallengeButton(controller: Controller) -> impl IntoView {
    let attempt = untrack(|| controller.attempt.get());
    let board = Board::Mines(controller.session.read_untracked().game().recording().link()?, attempt.mode);
    let daily = if let Slot::Daily(date) = attempt.slot { Some(date) } else { None };
    let is_retry = matches!(attempt.origin, Origin::Retry | Origin::Continued);
    let score = Callback::new(move |()| Score { is_retry, ..score(controller) });
    Some(view! { <challenge::ChallengeButton game=attempt.id board daily score /> })
}

fn score(controller: Controller) -> Score {
    let session = controller.session.read_untracked();
    Score { trace: Trace::of_mines(session.game().recording()), is_aided: session.attempt().aided, is_retry: false }
}

/// By the same rules, and opened in the middle.
fn deal(like: Board) -> LocalBoxFuture<'static, Option<Board>> {
    let solver = Solver::default();
    Box::pin(async move {
        let Board::Mines(link, mut rules) = like else { return None };
        // A link's board may be too crowded to be a level.
        let level = link.layout.level().unwrap_or(Level::EASY);
        let first = Point::new(level.size().width() / 2, level.size().height() / 2);
        let mut dealt = None;
        for _ in 0..MOST_DEALS {
            let job = solver_worker::Deal { level, first, grade: rules.grade, seed: random::seed() };
            let layout = match (rules.deal, rules.first_open) {
                (Deal::Random, FirstOpen::Opening) => Some(Layout::random(level, first, &mut random::rng())),
                (Deal::Random, FirstOpen::Safe) => Some(Layout::random_safe(level, first, &mut random::rng())),
                (Deal::NoGuess, _) => coach::answer(solver, job).await?,
            };
            dealt = layout.map(|layout| BoardLink { layout, first });
            match dealt.clone().map(minesweeper::Game::from_link) {
                // Only the search for a grade gives up.
                None => rules.grade = None,
                // The first open alone would win it, which is no race.
                Some(game) if game.status().is_over() => {}
                Some(_) => break,
            }
        }
        Some(Board::Mines(dealt?, rules))
    })
}
