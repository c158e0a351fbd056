//! Seeded sequences of turns, pauses, restarts and waits.

use cards::{CARDS, Card, Event, Game, Mode, Phase};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{cards_up, started};

#[derive(Clone, Copy)]
enum Input {
    Turn(usize),
    Pause,
    Resume,
    Start,
}

/// Mostly finds a pair, so that later stages are reached.
fn choose(game: &Game, rng: &mut SmallRng) -> Input {
    let makes_a_pair = |&card: &usize| matches!(game.clone().turn(card, 0.0)[..], [Event::Pair(_), ..]);
    match rng.random_range(0..500) {
        roll if roll == 0 || game.phase() == Phase::Over => Input::Start,
        0..15 => Input::Pause,
        15..90 => Input::Resume,
        90..130 => Input::Turn(rng.random_range(0..CARDS)),
        _ => {
            let face_down = (0..CARDS).find(|&card| game.card(card).animal().is_none());
            Input::Turn((0..CARDS).find(makes_a_pair).or(face_down).unwrap_or(0))
        }
    }
}

fn apply(game: &mut Game, input: Input, now: f64) -> Vec<Event> {
    match input {
        Input::Turn(card) => return game.turn(card, now),
        Input::Pause => return game.pause(now),
        Input::Resume | Input::Start => {}
    }
    let events = game.wake(now);
    if matches!(input, Input::Start) {
        game.start(now)
    } else {
        game.resume(now)
    }
    events
}

fn check_cards(game: &Game) {
    let cards: Vec<Card> = (0..CARDS).map(|card| game.card(card)).collect();
    let matched: Vec<&Card> = cards.iter().filter(|card| card.matched).collect();
    if game.is_paused() {
        assert_eq!((cards_up(game).len(), matched.len(), game.next_wake()), (0, 0, None));
    } else if game.phase() == Phase::Preview {
        assert_eq!((cards_up(game).len(), matched.len(), game.fraction_left()), (CARDS, 0, Some(1.0)));
    } else {
        assert!(cards_up(game).len() - matched.len() <= 2, "three unmatched cards are up");
        assert_eq!(matched.len(), 2 * game.pairs());
        assert!(matched.iter().all(|card| matched.iter().filter(|&other| other == card).count() == 2));
    }
}

/// One game is woken whenever it asks, and its twin never between inputs.
#[test]
fn the_rules_hold_and_late_wake_ups_change_nothing() {
    let (mut furthest_stage, mut runs_ended) = (0, 0);
    for seed in 0..60 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut punctual =
            started([Mode::Stages, Mode::Stages, Mode::Relaxed, Mode::TwoPlayers][seed as usize % 4], seed);
        let mut late = punctual.clone();
        let (mut now, mut preview_shown) = (0.0, 0.0);
        for _ in 0..600 {
            let longest_gap = if rng.random_ratio(1, 40) { 20_000 } else { 400 };
            let until = now + f64::from(rng.random_range(0..longest_gap));
            let mut events = Vec::new();
            while now < until {
                let due = punctual.next_wake().filter(|&due| due <= until);
                let next = due.unwrap_or(until);
                if punctual.phase() == Phase::Preview && !punctual.is_paused() {
                    preview_shown += next - now;
                }
                now = next;
                let woken = punctual.wake(now);
                assert_eq!(woken.is_empty(), due.is_none(), "things happen when announced, and only then");
                if woken.contains(&Event::PreviewEnded) {
                    assert_eq!(std::mem::take(&mut preview_shown), 2_000.0, "an old timer touched the preview");
                }
                check_cards(&punctual);
                events.extend(woken);
            }
            let input = choose(&punctual, &mut rng);
            if matches!(input, Input::Start) {
                preview_shown = 0.0;
            }
            events.extend(apply(&mut punctual, input, now));
            assert_eq!(apply(&mut late, input, now), events);
            assert!(late == punctual, "seed {seed}");
            check_cards(&punctual);
            furthest_stage = furthest_stage.max(punctual.stage());
            runs_ended += events.iter().filter(|event| matches!(event, Event::Over(_))).count();
        }
    }
    assert!(furthest_stage >= 5 && runs_ended >= 100, "the play was too shallow: {furthest_stage}, {runs_ended}");
}
