use crate::friends::{Friend, animals, mines, score};
use challenges::{Challenges, Setup};
use minesweeper::Level;
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use records::{Id, Join};

fn easy(seed: u64) -> Setup {
    mines(Level::EASY, seed)
}

fn row(name: &str, wins: [u32; 2], is_own_turn: bool) -> (String, [u32; 2], bool) {
    (name.into(), wins, is_own_turn)
}

#[test]
fn the_turn_passes_with_each_link() {
    let (mut ada, mut bo) = (Friend::new("Ada", 1), Friend::new("Bo", 2));
    let first = bo.open(&ada.challenge(easy(1), score(900, 100)));
    assert_eq!((ada.hub(), bo.hub()), (vec![], vec![row("Ada", [0, 0], true)]));
    bo.play(first, score(800, 100));
    assert_eq!(bo.hub(), [row("Ada", [1, 0], true)]);

    let second = ada.open(&bo.send_back(first, easy(2), score(700, 40)));
    assert_eq!((ada.hub(), bo.hub()), (vec![row("Bo", [0, 1], true)], vec![row("Ada", [1, 0], false)]));
    assert_eq!(ada.all.race(second).unwrap().previous.unwrap().rival, score(800, 100));
    assert_eq!(bo.all.race(first).unwrap().reply, Some(second));

    // Only the result.
    ada.play(second, score(2_000, 100));
    bo.open(&ada.send(second));
    assert_eq!((ada.hub(), bo.hub()), (vec![row("Bo", [1, 1], false)], vec![row("Ada", [1, 1], true)]));
}

#[test]
fn both_sides_keep_the_same_score_and_an_old_link_adds_nothing() {
    let mut rng = SmallRng::seed_from_u64(4);
    let mut friends = [Friend::new("Ada", 1), Friend::new("Ada", 2)];
    let mut any_score = || score(rng.random_range(100..104), rng.random_range(98..=100));
    let mut links = vec![friends[0].challenge(easy(0), any_score())];
    for turn in 1..40 {
        let friend = &mut friends[turn % 2];
        let round = friend.open(links.last().unwrap());
        let wins = friend.hub()[0].1;
        friend.play(round, any_score());
        links.push(friend.send_back(round, easy(turn as u64), any_score()));

        let before = friend.all.clone();
        links.iter().for_each(|link| _ = friend.open(link));
        assert_eq!(friend.all, before);
        assert!(turn == 1 || friends[1 - turn % 2].hub()[0].1 == [wins[1], wins[0]]);
    }
}

#[test]
fn each_game_has_a_score_of_its_own() {
    let (mut ada, mut bo) = (Friend::new("Ada", 1), Friend::new("Bo", 2));
    let deal = Setup { board: animals(&[0, 1, 2, 0, 1, 2]), daily: None, nonce: 0 };
    for (setup, theirs, own) in [(easy(1), score(900, 100), score(950, 100)), (deal, score(6, 3), score(5, 3))] {
        let round = bo.open(&ada.challenge(setup, theirs));
        bo.play(round, own);
    }
    assert_eq!(bo.hub(), [row("Ada", [1, 0], true), row("Ada", [0, 1], true)]);
}

#[test]
fn a_link_gathers_a_table_as_it_goes_round() {
    let mut friends: Vec<_> = (0..10).map(|nth| Friend::new(&format!("P{nth}"), nth)).collect();
    let mut link = friends[0].challenge(mines(Level::HARD, 1), score(9_000, 100));
    for (friend, nth) in friends[1..].iter_mut().zip(1..) {
        let round = friend.open(&link);
        friend.play(round, score(9_000 + nth, 100));
        link = friend.send(round);
    }
    let round = friends[0].open(&link);
    let names: Vec<_> = friends[0].all.race(round).unwrap().table.into_iter().map(|(name, _)| name).collect();
    assert_eq!(names[0], None);
    assert_eq!(names.into_iter().flatten().collect::<Vec<_>>(), ["P1", "P2", "P3", "P4", "P5", "P6", "P9"]);
    assert_eq!(friends[0].hub(), [row("P9", [1, 0], true)]);
}

#[test]
fn the_first_result_stands_and_a_board_played_before_is_a_second_try() {
    let (mut ada, mut bo) = (Friend::new("Ada", 1), Friend::new("Bo", 2));
    let own = |bo: &Friend, round| bo.all.race(round).unwrap().own.unwrap();
    let lost = bo.open(&ada.challenge(easy(1), score(900, 100)));
    bo.play(lost, score(300, 50));
    bo.play(lost, score(100, 100));
    assert_eq!(own(&bo, lost), score(300, 50));

    let same_board = bo.open(&ada.challenge(Setup { nonce: 77, ..easy(1) }, score(900, 100)));
    let restarted = bo.open(&ada.challenge(easy(2), score(900, 100)));
    bo.all.note_try(restarted, Id(1), 0);
    for round in [same_board, restarted] {
        bo.play(round, score(100, 100));
        assert!(own(&bo, round).is_retry);
    }
    assert_eq!(bo.all.round_of(Id(1)), Some(restarted));
}

#[test]
fn devices_join_in_any_order_and_any_number_of_times() {
    let joined = |one: &Challenges, other: &Challenges| {
        let mut both = one.clone();
        both.join(other.clone());
        both
    };
    let mut rng = SmallRng::seed_from_u64(5);
    for _ in 0..50 {
        let mut ada = Friend::new("Ada", 1);
        let links: Vec<_> = (0..3).map(|seed| ada.challenge(easy(seed), score(500, 100))).collect();
        let [one, two, three] = [2, 3, 4].map(|seed| {
            let mut device = Friend::new("Bo", seed);
            for _ in 0..3 {
                let round = device.open(&links[rng.random_range(0..3)]);
                if rng.random() {
                    device.play(round, score(rng.random_range(499..502), 100));
                    device.send_back(round, easy(rng.random_range(10..13)), score(rng.random_range(1..3), 100));
                }
            }
            device.all
        });
        let both = joined(&one, &two);
        assert_eq!(both, joined(&two, &one));
        assert_eq!(both, joined(&both, &two));
        assert_eq!(joined(&both, &three), joined(&one, &joined(&two, &three)));
    }
}
