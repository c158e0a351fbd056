use crate::checker::{brute_force, proves};
use crate::*;
use minesweeper::solver::{Chance, Hint, Impossible, Proof, Reason, Verdict, hint, no_guess, verdict};
use minesweeper::{Mark, Move, Status};
use std::collections::BTreeSet;

fn assert_proof_holds(position: &Position, proof: &Proof) {
    let context = || format!("{proof:?} in {position:?}");
    let holds = |numbers: &[Point], total| proves(position, numbers, total, proof.tile, proof.is_mine);
    let total = proof.reason == Reason::MineTotal;
    assert!(holds(&proof.numbers, total), "{}", context());
    for dropped in 0..proof.numbers.len() {
        assert!(!holds(&[&proof.numbers[..dropped], &proof.numbers[dropped + 1..]].concat(), total), "{}", context());
    }
    for &mine in &proof.known_mines {
        assert!(mine != proof.tile && proves(position, &proof.numbers, false, mine, true), "{}", context());
    }

    // The sentence must be true as well: its numbers and its known mines decide the tile.
    let sets = proof.key_numbers.iter().map(|&(key, shown)| {
        assert!(proof.numbers.contains(&key) && position.number(key) == Some(shown), "{}", context());
        let near = position.size().neighbours(key).filter(|&tile| position.number(tile).is_none());
        let (mines, rest): (Vec<_>, Vec<_>) = near.partition(|tile| proof.known_mines.contains(tile));
        (usize::from(shown) - mines.len(), rest)
    });
    let is_true = match (proof.reason, &sets.collect::<Vec<_>>()[..]) {
        (Reason::OneNumber, [(need, tiles)]) => {
            tiles.contains(&proof.tile) && *need == if proof.is_mine { tiles.len() } else { 0 }
        }
        (Reason::TwoNumbers, [first, second]) => {
            let (more, fewer) = if proof.is_mine { (first, second) } else { (second, first) };
            let own = more.1.iter().filter(|tile| !fewer.1.contains(tile)).count();
            first.1.contains(&proof.tile) && !second.1.contains(&proof.tile) && more.0 == fewer.0 + own
        }
        (Reason::SeveralNumbers, []) => proof.numbers.len() > 2,
        (Reason::MineTotal, []) => !holds(&proof.numbers, false),
        _ => false,
    };
    assert!(is_true, "{}", context());
}

/// Checks the hint against the true chances, and returns its proof.
fn checked_hint(position: &Position, flags: &[Point], chance: impl Fn(Point) -> f64) -> Option<Proof> {
    let proof = match hint(position, flags, None).unwrap() {
        Hint::WrongFlag(proof) => {
            assert!(flags.contains(&proof.tile) && !proof.is_mine);
            proof
        }
        Hint::Proven(proof) => {
            assert!(flags.iter().all(|&flag| flag != proof.tile && chance(flag) > 0.0));
            proof
        }
        Hint::Guess { tile, chance: Chance { permille }, exact } => {
            let is_no_move = |tile| chance(tile) > 0.0 && (chance(tile) < 1.0 || flags.contains(&tile));
            assert!(exact && closed(position).into_iter().all(is_no_move));
            assert!(permille < 1000 && (f64::from(permille) - chance(tile) * 1000.0).abs() < 1.0);
            return None;
        }
    };
    assert_proof_holds(position, &proof);
    Some(proof)
}

fn check_verdict(position: &Position, mine: Point, chance: impl Fn(Point) -> f64) {
    let is_safe = |tile| position.number(tile).is_none() && chance(tile) == 0.0;
    let permille = match verdict(position, &[mine]).unwrap() {
        Verdict::ProvableMine(proof) => {
            assert!(proof.is_mine && proof.tile == mine);
            return assert_proof_holds(position, &proof);
        }
        Verdict::NeedlessGuess { safe, chance } => {
            assert!(is_safe(safe));
            chance.permille
        }
        Verdict::ForcedGuess { chance, exact } => {
            assert!(exact && !position.size().points().any(is_safe));
            chance.permille
        }
    };
    assert!(chance(mine) < 1.0 && (f64::from(permille) - chance(mine) * 1000.0).abs() < 1.0);
}

#[test]
fn hints_and_verdicts_agree_with_brute_force() {
    let mut rng = rng(5);
    let mut reasons = BTreeSet::new();
    for _ in 0..1500 {
        let (layout, mut position) = small_position(&mut rng);
        let mut flags = closed(&position);
        flags.retain(|&tile| rng.random_bool(if layout.is_mine(tile) { 0.6 } else { 0.1 }));
        while closed(&position).len() > layout.mine_count() as usize {
            let chances = brute_force(&position).unwrap();
            let chance = |point| chances[layout.size().index(point)];
            let mine = layout.mines().nth(rng.random_range(0..layout.mine_count() as usize)).unwrap();
            check_verdict(&position, mine, chance);
            let Some(proof) = checked_hint(&position, &flags, chance) else { break };
            reasons.insert(proof.reason);
            flags.retain(|&flag| flag != proof.tile);
            flags.extend(proof.is_mine.then_some(proof.tile));
            position = showing(&layout, |tile| tile == proof.tile || position.number(tile).is_some());
        }
    }
    assert_eq!(reasons.len(), 4);
}

#[test]
fn following_hints_wins_a_hard_no_guess_game() {
    for seed in 0..12 {
        let first = any_point(Level::HARD.size(), &mut rng(seed));
        let layout = no_guess(Level::HARD, first, seed, &mut |_| true).unwrap();
        let mut game = Game::from_link(BoardLink { layout, first });
        let (mut flags, mut last) = (Vec::new(), first);
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let Ok(Hint::Proven(proof)) = hint(&position, &flags, Some(last)) else {
                panic!("no proof in {position:?}")
            };
            assert_proof_holds(&position, &proof);
            last = proof.tile;
            flags.extend(proof.is_mine.then_some(last));
            game.apply(if proof.is_mine { Move::Mark(last, Mark::Flag) } else { Move::Open(last) }, 0);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn overlapping_numbers_are_found_where_no_number_decides_alone() {
    let position = Position::of(&linked(OVERLAP_BOARD));
    let Ok(Hint::Proven(proof)) = hint(&position, &[], None) else { panic!() };
    assert_eq!((proof.reason, proof.tile.row, proof.is_mine), (Reason::TwoNumbers, 1, proof.tile.col % 2 == 1));
    assert_proof_holds(&position, &proof);
}

#[test]
fn a_misplaced_flag_is_pointed_out() {
    let position = Position::of(&linked(CORNER_BOARD));
    let Ok(Hint::WrongFlag(proof)) = hint(&position, &[at(4, 2)], None) else { panic!() };
    assert_eq!((proof.tile, proof.reason, &proof.known_mines), (at(4, 2), Reason::OneNumber, &vec![at(3, 2)]));
    assert_proof_holds(&position, &proof);
}

#[test]
fn the_easiest_hint_comes_first_and_then_the_nearest() {
    let tile = |position: &Position, near| match hint(position, &[], Some(near)) {
        Ok(Hint::Proven(proof)) => proof.tile,
        other => panic!("{other:?}"),
    };
    // Two numbers decide the tile at (2,4), but one decides that at (3,2).
    assert_eq!(tile(&Position::of(&linked(CORNER_BOARD)), at(2, 4)), at(3, 2));
    let corners = position("#1000 11000 00000 00011 0001#", 2);
    assert_eq!([tile(&corners, at(1, 1)), tile(&corners, at(3, 3))], [at(0, 0), at(4, 4)]);
}

#[test]
fn a_mine_that_leads_nowhere_waits_for_moves_that_do() {
    let position = position("##### ##### 11211 00000 00011 0001#", 4);
    let Ok(Hint::Proven(proof)) = hint(&position, &[], Some(at(4, 5))) else { panic!() };
    assert_eq!(proof.tile.row, 1);
}

#[test]
fn a_flag_is_no_fact() {
    // One of (0,4) and (1,4) is a mine. A flag on either doesn't make the other safe.
    let position = Position::of(&linked(CORNER_BOARD));
    let mut flags = vec![at(0, 4)];
    let Ok(Hint::Proven(proof)) = hint(&position, &flags, Some(at(1, 4))) else { panic!() };
    assert_eq!(proof.tile, at(3, 2));
    flags.push(proof.tile);
    let Ok(Hint::Proven(proof)) = hint(&position, &flags, Some(at(1, 4))) else { panic!() };
    assert_eq!(proof.tile, at(3, 3));
}

#[test]
fn questions_that_make_no_sense_are_errors() {
    let position = Position::of(&linked(CORNER_BOARD));
    assert_eq!(hint(&position, &[at(5, 0)], None), Err(Impossible));
    for exploded in [&[][..], &[at(0, 9)], &[at(0, 0)], &[at(4, 2)]] {
        assert_eq!(verdict(&position, exploded), Err(Impossible));
    }
}
