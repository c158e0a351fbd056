use crate::friends::{animals, mines, score};
use cards::Log;
use challenges::{Duel, Lead, Score, Trace};
use minesweeper::{Game, Level, Move, Point};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::cmp::Ordering;

#[test]
fn a_game_of_minesweeper_is_traced_from_its_first_open_to_its_loss() {
    let mut game = Game::from_link("5x5.0.0.AAQEgA".parse().unwrap());
    game.apply(Move::Open(Point::new(4, 2)), 1_000);
    game.apply(Move::Open(Point::new(3, 2)), 4_567);
    let trace = Trace::of_mines(game.recording());
    assert_eq!([0, 100, 9_999].map(|at| trace.progress_at(at)), [72, 77, 77]);
    assert_eq!(trace.end(), (456, 77));
    assert_eq!(
        [trace.lead(0, 72), trace.lead(40, 77), trace.lead(500, 81)],
        [Lead::Level, Lead::Ahead(60), Lead::Further]
    );
}

#[test]
fn a_lead_at_cards_is_in_whole_turns() {
    // Pairs on turns 2, 4 and 5.
    let turned = vec![0, 1, 2, 0, 3, 4, 4, 1, 3, 5];
    let trace = Trace::of_cards(&Log { turned, ..animals(&[0, 1, 0, 2, 1, 2]).new_log().unwrap() });
    assert_eq!([0, 1, 2, 3, 4, 5].map(|turn| trace.progress_at(turn)), [0, 0, 1, 1, 2, 3]);
    let leads = [(1, 0), (1, 1), (2, 0), (2, 2), (6, 1)].map(|(turn, pairs)| trace.lead(turn, pairs));
    assert_eq!(leads, [Lead::Level, Lead::Ahead(1), Lead::Behind(1), Lead::Ahead(2), Lead::Behind(3)]);
}

#[test]
fn any_trace_keeps_its_end_never_goes_back_and_is_level_with_itself() {
    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..300 {
        let mut last = (0, 0);
        let moments: Vec<_> = (0..rng.random_range(0..80))
            .map(|_| {
                last = (last.0 + rng.random_range(0..20), last.1 + rng.random_range(0..3));
                last
            })
            .collect();
        let trace = Trace::new(moments);
        assert_eq!((trace.end(), trace.progress_at(last.0)), (last, last.1));
        for at in 0..last.0 {
            assert!(trace.progress_at(at) <= trace.progress_at(at + 1));
            assert_eq!(trace.lead(at, trace.progress_at(at)), Lead::Level);
        }
    }
}

#[test]
fn whoever_got_further_wins_and_then_the_quicker_to_clear() {
    let outcome = |own, rival| Duel { board: mines(Level::EASY, 1).board, own, rival }.outcome();
    assert_eq!(outcome(score(900, 100), score(901, 100)), Ordering::Greater);
    assert_eq!(outcome(score(100, 99), score(9_000, 100)), Ordering::Less);
    assert_eq!(outcome(score(900, 60), score(100, 59)), Ordering::Greater);
    assert_eq!(outcome(score(900, 60), score(100, 60)), Ordering::Equal);
}

#[test]
fn the_lead_changes_only_when_the_other_player_takes_it() {
    let own = Score { trace: Trace::new([(10, 50), (40, 100)]), ..score(1, 1) };
    let rival = Score { trace: Trace::new([(20, 20), (30, 100)]), ..score(1, 1) };
    let leads = Duel { board: mines(Level::EASY, 1).board, own, rival }.leads(4);
    assert_eq!(leads, [0, 40, 46, -17, 0]);
    assert_eq!(Duel::lead_changes(&leads), [3]);
    assert_eq!(Duel::lead_changes(&[0, 2, 0, 1, 0, -1, 3]), [5, 6]);
}
