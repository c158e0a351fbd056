//! Hints, and the verdict on a loss.

use crate::checker::brute_force;
use crate::judgements::{Rules, late_position};
use crate::oracle::proved;
use crate::*;
use minesweeper::solver::{
    Advice, Cause, Chance, Explanation, Grade, Impossible, Judgement, Loss, advise, explain_loss, no_guess,
};
use minesweeper::{Move, Status};
use std::collections::BTreeSet;

fn loss(game: &Game, mine: Point, wrong_flags: &[Point]) -> Loss {
    explain_loss(&Position::of(game), &[mine], wrong_flags).unwrap()
}

fn assert_proves(position: &Position, explanation: &Explanation, tile: Point, is_mine: bool) {
    assert_eq!(proved(position, explanation).get(&tile), Some(&is_mine), "{position:?} {explanation:?}");
}

/// A dense position, where hard steps and forced guesses are common.
fn tangled_position(rng: &mut Rng) -> (Layout, Position) {
    let layout = Layout::random(level(5, 5, rng.random_range(5..=9)), at(0, 0), rng);
    let shows = |tile: Point| (tile.col < 2 && tile.row < 2) || rng.random_bool(0.45);
    let position = showing(&layout, shows);
    if closed(&position).len() <= 16 { (layout, position) } else { tangled_position(rng) }
}

fn assert_is(chance: Chance, fraction: f64) {
    assert!(chance < Chance::MINE && (f64::from(chance.permille) - fraction * 1000.0).abs() < 1.0);
}

#[test]
fn hints_agree_with_brute_force() {
    let (mut rng, mut grades) = (rng(5), BTreeSet::new());
    for _ in 0..300 {
        let (layout, mut position) = tangled_position(&mut rng);
        let mut flags = closed(&position);
        flags.retain(|&tile| rng.random_bool(if layout.is_mine(tile) { 0.6 } else { 0.1 }));
        while closed(&position).len() > layout.mine_count() as usize {
            let chances = brute_force(&position).unwrap();
            let chance = |point| chances[layout.size().index(point)];
            let (tile, explanation) = match advise(&position, &flags, None).unwrap() {
                Advice::WrongFlag(flag, explanation) => {
                    assert!(flags.contains(&flag));
                    (flag, explanation)
                }
                Advice::Safe(explanation) => {
                    assert!(flags.iter().all(|&flag| chance(flag) > 0.0));
                    (explanation.last_step().safe[0], explanation)
                }
                Advice::Guess { tile, chance: said, exact } => {
                    assert!(exact && closed(&position).into_iter().all(|tile| chance(tile) > 0.0));
                    assert_is(said, chance(tile));
                    break;
                }
            };
            assert_proves(&position, &explanation, tile, false);
            grades.insert(explanation.grade());
            flags.retain(|&flag| flag != tile);
            position = showing(&layout, |other| other == tile || position.number(other).is_some());
        }
    }
    assert_eq!(grades.len(), 4);
}

#[test]
fn the_verdict_on_a_loss_is_the_judgement_of_its_move() {
    let (mut rng, mut seen) = (rng(6), [0; 5]);
    for round in 0..400 {
        let (layout, position) = if round % 2 == 0 { tangled_position(&mut rng) } else { late_position(&mut rng) };
        let (rules, chances) = (Rules::of(&position), brute_force(&position).unwrap());
        for mine in layout.mines() {
            let Loss { cause, safe, safer } = explain_loss(&position, &[mine], &[]).unwrap();
            let judgement = rules.judge(&[mine]);
            assert_eq!(safe.is_some(), judgement != Judgement::ForcedGuess && !rules.safe().is_empty());
            let (kind, chance) = match (judgement, cause) {
                (Judgement::Mistake, Cause::ProvableMine(tile, explanation)) if tile == mine => {
                    assert_proves(&position, &explanation, mine, true);
                    seen[0] += 1;
                    continue;
                }
                (Judgement::NeedlessGuess, Cause::NeedlessGuess(chance, explanation)) => {
                    assert_proves(&position, &explanation, safe.unwrap(), false);
                    (1, chance)
                }
                (Judgement::ForcedGuess, Cause::SealedGuess(chance)) if !rules.safe().is_empty() => (2, chance),
                (Judgement::ForcedGuess, Cause::ForcedGuess(chance)) if rules.safe().is_empty() => (3, chance),
                other => panic!("{other:?} in {position:?}"),
            };
            assert_is(chance, chances[layout.size().index(mine)]);
            seen[kind] += 1;
            let at = |tile| chances[layout.size().index(tile)];
            if let Some((tile, less)) = safer {
                assert_is(less, at(tile));
                assert!(kind > 1 && at(tile) > 0.0 && less.permille + 100 <= chance.permille);
                seen[4] += 1;
            }
            if kind == 3 {
                let least = closed(&position).into_iter().map(at).fold(1.0, f64::min);
                assert!(safer.map_or(at(mine) - least < 0.101, |(tile, _)| at(tile) - least < 0.001));
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 3), "{seen:?}");
}

#[test]
fn following_hints_wins_a_hard_no_guess_game() {
    for seed in 0..6 {
        let mut last = any_point(Level::HARD.size(), &mut rng(seed));
        let layout = no_guess(Level::HARD, last, seed, &mut |_| true).unwrap();
        let mut game = Game::from_link(BoardLink { layout, first: last });
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let Ok(Advice::Safe(explanation)) = advise(&position, &[], Some(last)) else { panic!("{position:?}") };
            last = explanation.last_step().safe[0];
            assert_proves(&position, &explanation, last, false);
            game.apply(Move::Open(last), 0);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

fn hint(position: &Position, flags: &[Point], near: Point) -> Explanation {
    match advise(position, flags, Some(near)) {
        Ok(Advice::Safe(explanation)) => explanation,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_easiest_hint_comes_first_and_then_the_nearest() {
    // It takes two numbers to decide the tile at (2,4).
    assert_eq!(hint(&Position::of(&linked(CORNER_BOARD)), &[], at(2, 4)).grade(), Grade::OneNumber);
    let ends = position("#10001# 1100011 #00000#", 2);
    let safe = |near| hint(&ends, &[], near).last_step().safe[0];
    assert_eq!([safe(at(0, 1)), safe(at(6, 1))], [at(0, 2), at(6, 2)]);
}

#[test]
fn a_flag_is_no_fact() {
    // One of (0,4) and (1,4) is a mine. A flag on either doesn't make the other safe.
    let position = Position::of(&linked(CORNER_BOARD));
    assert_eq!(hint(&position, &[at(0, 4)], at(1, 4)), hint(&position, &[], at(1, 4)));
}

#[test]
fn certain_mines_without_flags_do_not_put_a_guess_off() {
    let mines = [at(0, 0), at(2, 0), at(2, 1), at(4, 4)];
    let layout = Layout::from_fn(Size::new(5, 5).unwrap(), |point| mines.contains(&point)).unwrap();
    let toss = showing(&layout, |point| point != at(1, 0));
    let Ok(Advice::Guess { tile, chance, exact: true }) = advise(&toss, &[], None) else { panic!() };
    assert!(tile.row == 0 && chance.permille == 500);
}

#[test]
fn a_verdict_proves_every_mine_that_it_leans_on() {
    let (game, mine) = (linked("16x16.8.8.MgCAIgIZAAAYACgwQghCAwgAQAAADASAAAKAEECCAo4"), at(11, 13));
    let Cause::ProvableMine(_, explanation) = loss(&game, mine, &[]).cause else { panic!() };
    assert_eq!(proved(&Position::of(&game), &explanation).get(&mine), Some(&true));
    assert!(explanation.steps.len() > 1);
}

#[test]
fn a_loss_names_its_cause_and_a_safe_tile() {
    let game = linked(CORNER_BOARD);
    assert!(matches!(loss(&game, at(3, 2), &[at(4, 2)]).cause, Cause::WrongFlag(flag, _) if flag == at(4, 2)));
    let Loss { cause: Cause::NeedlessGuess(chance, _), safe: Some(safe), .. } = loss(&game, at(1, 4), &[]) else {
        panic!()
    };
    assert!(chance.permille == 667 && [at(4, 2), at(3, 3), at(2, 4)].contains(&safe));
}

#[test]
fn a_loss_that_makes_no_sense_is_an_error() {
    let position = Position::of(&linked(CORNER_BOARD));
    for exploded in [&[][..], &[at(0, 9)], &[at(0, 0)], &[at(4, 2)]] {
        assert_eq!(explain_loss(&position, exploded, &[]), Err(Impossible));
    }
}
