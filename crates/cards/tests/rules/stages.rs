use cards::{CARDS, Card, Event, Game, LAST_STAGE, Mode, Outcome, PAIRS, Phase};
use rand::{SeedableRng, rngs::SmallRng};

use crate::{cards_up, find_pairs, miss, pairs_left, peek, started};

/// The preview ends at 2,000 and the clock reaches zero at 62,000.
fn stages() -> Game {
    started(Mode::Stages, 7)
}

#[test]
fn nothing_happens_until_the_player_starts() {
    let mut game = Game::new(cards::Setup::of(Mode::Stages), &mut SmallRng::seed_from_u64(7));
    assert_eq!(game.turn(0, 99_000.0), []);
    game.pause(99_000.0);
    assert_eq!((game.phase(), game.is_paused(), game.next_wake()), (Phase::Ready, false, None));
    assert_eq!((game.seconds_left(), cards_up(&game).len()), (Some(60), 0));
}

#[test]
fn the_preview_lasts_two_seconds_off_the_clock_and_ignores_input() {
    let mut game = stages();
    assert_eq!(game.turn(0, 1_999.0), []);
    assert_eq!((game.phase(), cards_up(&game).len()), (Phase::Preview, CARDS));
    assert_eq!(game.wake(2_000.0), [Event::PreviewEnded]);
    assert_eq!((game.phase(), cards_up(&game).len(), game.fraction_left()), (Phase::Playing, 0, Some(1.0)));
}

#[test]
fn the_clock_rounds_up_and_asks_to_be_woken_for_each_second() {
    let mut game = stages();
    game.wake(2_999.9);
    assert_eq!((game.seconds_left(), game.next_wake()), (Some(60), Some(3_000.0)));
    assert_eq!(game.wake(3_000.0), [Event::SecondsLeft(59)]);
    game.wake(47_000.0);
    assert_eq!((game.seconds_left(), game.fraction_left()), (Some(15), Some(0.25)));
    game.wake(61_999.0);
    assert_eq!(game.seconds_left(), Some(1));
    assert_eq!(game.wake(62_000.0), [Event::Over(Outcome::TimeUp { stage: 1 })]);
    assert_eq!((game.phase(), game.seconds_left(), game.next_wake()), (Phase::Over, Some(0), None));
}

#[test]
fn a_double_click_does_not_pair_a_card_with_itself() {
    let mut game = stages();
    let [card, partner] = pairs_left(&game)[0];
    let animal = peek(&game)[card];
    game.turn(card, 2_100.0);
    assert_eq!(game.turn(card, 2_150.0), []);
    assert_eq!((cards_up(&game), game.pairs()), (vec![card], 0));
    assert_eq!(game.turn(partner, 2_500.0), [Event::Pair(partner)]);
    assert_eq!(game.turn(partner, 2_550.0), []);
    assert_eq!((game.card(card), game.pairs()), (Card { face: Some(cards::Face::Animal(animal)), matched: true }, 1));
}

#[test]
fn a_quick_third_card_never_turns_and_the_clock_runs_on() {
    let mut game = stages();
    let [first, second, third] = miss(&mut game, 2_500.0);
    assert_eq!(game.turn(third, 2_600.0), []);
    assert_eq!(game.turn(third, 3_299.0), [Event::SecondsLeft(59)]);
    assert_eq!((cards_up(&game), game.next_wake()), (vec![first, second], Some(3_300.0)));
    assert_eq!(game.wake(3_300.0), [Event::TurnedBack]);
    assert_eq!(cards_up(&game), []);
    game.turn(third, 3_300.0);
    assert_eq!(cards_up(&game), [third]);
}

#[test]
fn a_pair_counts_only_before_zero_even_if_the_timer_is_late() {
    for (now, pairs, phase) in [(61_999.0, 12, Phase::Celebration), (62_000.0, 11, Phase::Over)] {
        let mut game = stages();
        find_pairs(&mut game, PAIRS - 1, 2_000.0);
        let [card, partner] = pairs_left(&game)[0];
        game.turn(card, 2_000.0);
        game.turn(partner, now);
        assert_eq!((game.pairs(), game.phase()), (pairs, phase));
    }
}

#[test]
fn each_stage_has_five_seconds_fewer_and_the_twelfth_wins() {
    let mut game = stages();
    let mut now = 0.0;
    for (stage, seconds) in (1..LAST_STAGE).zip([60, 55, 50, 45, 40, 35, 30, 25, 20, 15, 10]) {
        assert_eq!((game.stage(), game.seconds_left(), game.pairs()), (stage, Some(seconds), 0));
        assert_eq!(find_pairs(&mut game, PAIRS, now + 2_500.0), Event::StageCleared(stage));
        assert_eq!(game.turn(0, now + 3_499.0), []);
        assert_eq!((game.phase(), game.seconds_left()), (Phase::Celebration, Some(seconds)));
        now += 3_500.0;
        assert_eq!(game.wake(now), [Event::StageBegan(stage + 1)]);
    }
    assert_eq!((game.stage(), game.seconds_left()), (12, Some(5)));
    assert_eq!(find_pairs(&mut game, PAIRS, now + 6_999.0), Event::Over(Outcome::AllStagesCleared));
    assert_eq!((game.outcome(), game.next_wake()), (Some(Outcome::AllStagesCleared), None));
}

#[test]
fn the_next_run_starts_from_stage_one_with_no_old_timer() {
    let mut game = stages();
    find_pairs(&mut game, PAIRS, 2_000.0);
    miss(&mut game, 59_900.0);
    assert_eq!(game.pause(60_000.0), [Event::Over(Outcome::TimeUp { stage: 2 })]);
    assert_eq!((game.is_paused(), game.next_wake()), (false, None));
    game.start(60_100.0);
    assert_eq!((game.stage(), game.seconds_left(), game.outcome()), (1, Some(60), None));
    assert_eq!(game.wake(62_099.0), []);
    assert_eq!(cards_up(&game).len(), CARDS);
}

#[test]
fn a_pause_hides_the_cards_and_stops_every_timer() {
    let [preview, mut clock, mut mismatch, mut celebration] = [(); 4].map(|()| stages());
    find_pairs(&mut clock, 1, 2_000.0);
    miss(&mut mismatch, 2_000.0);
    find_pairs(&mut celebration, PAIRS, 2_000.0);
    for (mut game, now, left, event) in [
        (preview, 500.0, 1_500.0, Event::PreviewEnded),
        (clock, 2_100.0, 900.0, Event::SecondsLeft(59)),
        (mismatch, 2_100.0, 700.0, Event::TurnedBack),
        (celebration, 2_100.0, 900.0, Event::StageBegan(2)),
    ] {
        let up = cards_up(&game);
        game.pause(now);
        assert!((0..CARDS).all(|card| game.turn(card, 90_000.0).is_empty() && game.card(card) == Card::default()));
        assert_eq!(game.next_wake(), None);
        game.resume(100_000.0);
        assert_eq!((cards_up(&game), game.next_wake()), (up, Some(100_000.0 + left)));
        assert_eq!(game.wake(100_000.0 + left), [event]);
    }
}

#[test]
fn nonsense_times_and_places_are_harmless() {
    let mut game = stages();
    game.wake(2_500.0);
    for now in [f64::NAN, -1.0, 100.0] {
        assert_eq!(game.turn(CARDS, now), []);
        assert_eq!((game.card(usize::MAX), game.next_wake()), (Card::default(), Some(3_000.0)));
    }
    assert_eq!(game.wake(f64::INFINITY).last(), Some(&Event::Over(Outcome::TimeUp { stage: 1 })));
}
