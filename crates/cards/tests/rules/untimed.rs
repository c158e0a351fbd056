use cards::{Event, Mode, Outcome, PAIRS, Phase, Player};

use crate::{cards_up, find_pairs, miss, pairs_left, started};

#[test]
fn there_is_no_preview_or_clock_and_a_mismatch_stays_until_the_next_card() {
    for mode in [Mode::Relaxed, Mode::TwoPlayers] {
        let mut game = started(mode, 3);
        assert_eq!((game.phase(), cards_up(&game).len()), (Phase::Playing, 0));
        let [first, second, third] = miss(&mut game, 0.0);
        assert_eq!((game.seconds_left(), game.fraction_left(), game.next_wake()), (None, None, None));
        game.wake(1e9);
        assert_eq!(cards_up(&game), [first, second]);
        game.turn(third, 1e9);
        assert_eq!(cards_up(&game), [third]);
    }
}

#[test]
fn a_mismatched_card_can_start_the_next_turn() {
    for mode in [Mode::Relaxed, Mode::TwoPlayers] {
        let mut game = started(mode, 3);
        let [_, second, _] = miss(&mut game, 0.0);
        assert!(matches!(game.turn(second, 0.0)[..], [Event::Turned(_)]));
        assert_eq!(cards_up(&game), [second]);
        assert_eq!(game.turn(second, 0.0), []);
    }
}

#[test]
fn relaxed_counts_turns() {
    let mut game = started(Mode::Relaxed, 3);
    let last = pairs_left(&game)[PAIRS - 1];
    miss(&mut game, 0.0);
    last.into_iter().for_each(|card| drop(game.turn(card, 0.0)));
    assert_eq!((game.turns(), game.player()), (2, Player::One));
    assert_eq!(find_pairs(&mut game, PAIRS - 1, 0.0), Event::Over(Outcome::Cleared { turns: 13 }));
}

#[test]
fn a_pair_earns_another_turn_and_the_most_pairs_wins() {
    for (found, outcome) in [(7, Outcome::Winner(Player::One)), (6, Outcome::Draw), (5, Outcome::Winner(Player::Two))] {
        let mut game = started(Mode::TwoPlayers, 3);
        find_pairs(&mut game, found, 0.0);
        assert_eq!(game.player(), Player::One);
        let rest = pairs_left(&game).concat();
        miss(&mut game, 0.0);
        assert_eq!(game.player(), Player::Two);
        rest.into_iter().rev().for_each(|card| drop(game.turn(card, 0.0)));
        assert_eq!([Player::One, Player::Two].map(|player| usize::from(game.score(player))), [found, PAIRS - found]);
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn two_players_take_turns_to_start() {
    let mut game = started(Mode::TwoPlayers, 3);
    for starter in [Player::One, Player::Two, Player::One] {
        assert_eq!((game.player(), game.score(Player::One), game.score(Player::Two)), (starter, 0, 0));
        assert_eq!(find_pairs(&mut game, PAIRS, 0.0), Event::Over(Outcome::Winner(starter)));
        game.start(0.0);
    }
}
