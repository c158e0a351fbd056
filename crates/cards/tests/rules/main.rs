//! The rules, played through the public API with seeds and a fake clock.

mod daily;
mod deals;
mod little;
mod logs;
mod opponents;
mod other_decks;
mod random_play;
mod review;
mod snapshots;
mod stages;
mod strategy;
mod untimed;

use cards::{Animal, CARDS, Event, Game, Mode, Phase, Progress, Setup};
use rand::{SeedableRng, rngs::SmallRng};

fn started(mode: Mode, seed: u64) -> Game {
    started_with(Setup::of(mode), seed)
}

fn started_with(setup: Setup, seed: u64) -> Game {
    let mut game = Game::new(setup, &mut SmallRng::seed_from_u64(seed));
    game.start(0.0);
    game
}

/// The deal of a game with no clock, as its save holds it.
fn deal_of(game: &Game) -> Vec<Animal> {
    match game.progress() {
        Some(Progress::Log(log)) => log.cards.iter().filter_map(|card| card.face.animal()).collect(),
        other => panic!("no log: {other:?}"),
    }
}

fn cards_up(game: &Game) -> Vec<usize> {
    (0..CARDS).filter(|&card| game.card(card).animal().is_some()).collect()
}

/// Every card's animal: seen already, or found by turning it in a copy of the game.
fn peek(game: &Game) -> [Animal; CARDS] {
    std::array::from_fn(|card| {
        game.card(card).animal().unwrap_or_else(|| {
            let mut copy = game.clone();
            copy.turn(card, 0.0);
            copy.card(card).animal().expect("the game takes input")
        })
    })
}

/// The places of each pair that is still to be found.
fn pairs_left(game: &Game) -> Vec<[usize; 2]> {
    let animals = peek(game);
    let partner = |first: usize| (first + 1..CARDS).find(|&second| animals[second] == animals[first]);
    (0..CARDS).filter(|&card| !game.card(card).matched).filter_map(|first| Some([first, partner(first)?])).collect()
}

/// Finds `count` pairs at `now`, and returns the last event.
fn find_pairs(game: &mut Game, count: usize, now: f64) -> Event {
    game.wake(now);
    assert_eq!(game.phase(), Phase::Playing);
    let cards = pairs_left(game)[..count].concat();
    cards.into_iter().flat_map(|card| game.turn(card, now)).last().expect("a card turned")
}

/// Turns two different animals at `now`. Returns their places, and that of a third card.
fn miss(game: &mut Game, now: f64) -> [usize; 3] {
    game.wake(now);
    let pairs = pairs_left(game);
    let [first, second, third] = [pairs[0][0], pairs[1][0], pairs[1][1]];
    assert_eq!(game.turn(first, now), [Event::Turned(first)]);
    assert_eq!(game.turn(second, now), [Event::Mismatch(second)]);
    [first, second, third]
}
