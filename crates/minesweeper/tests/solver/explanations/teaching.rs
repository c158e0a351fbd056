use crate::oracle::{Known, claims, follows};
use crate::*;
use minesweeper::solver::{
    Advice, Answer, Cause, Explanation, Loss, MineTotal, Pattern, Question, Request, Response, Slip, SlipKind,
};
use minesweeper::{Mark, Move, solver};

fn ask(question: Question) -> Answer {
    let Response::Logic(answer) = solver::answer(&Request::Logic(question), &mut |_| ()) else { panic!() };
    answer
}

fn loss(game: &Game, mine: Point, wrong_flags: &[Point]) -> Loss {
    let question =
        Question::Loss { position: Position::of(game), exploded: vec![mine], wrong_flags: wrong_flags.into() };
    let Answer::Loss(loss) = ask(question) else { panic!() };
    loss
}

/// What the steps prove, each checked against only what it cites and the steps before it.
fn proved(position: &Position, explanation: &Explanation) -> Known {
    let mut known = Known::new();
    for step in &explanation.steps {
        let holds = |claim| follows(position, &known, &step.numbers, step.total, claim);
        assert!(claims(&step.mines, &step.safe).all(holds), "{position:?} {step:?}");
        frames::check(position, &known, step);
        known.extend(claims(&step.mines, &step.safe));
    }
    known
}

#[test]
fn every_certain_tile_is_explained_and_no_other() {
    let (mut rng, mut seen) = (rng(3), [[0; 4]; 2]);
    for _ in 0..200 {
        let level = level(5, 5, rng.random_range(4..=10));
        let (layout, share) = (Layout::random(level, at(0, 0), &mut rng), rng.random_range(0.3..0.9));
        let position = showing(&layout, |point| layout.mines_around(point) > 0 && rng.random_bool(share));
        let numbers: Vec<_> = position.size().points().filter(|&point| position.number(point).is_some()).collect();
        for tile in closed(&position) {
            let is_mine = layout.is_mine(tile);
            let is_certain = |total| follows(&position, &Known::new(), &numbers, total, (tile, is_mine));
            let explain = |total| match ask(Question::Explain { position: position.clone(), total, tile: Some(tile) }) {
                Answer::Explain(explanation) => explanation,
                other => panic!("{other:?}"),
            };
            assert_eq!(explain(MineTotal::Unknown).is_some(), is_certain(false));
            let explanation = explain(MineTotal::Known);
            assert_eq!(explanation.is_some(), is_certain(true), "{position:?} {tile:?}");
            let Some(explanation) = explanation else { continue };
            assert_eq!(proved(&position, &explanation).get(&tile), Some(&is_mine));
            assert_eq!(explanation.pattern == Pattern::Counting, !is_certain(false));
            seen[usize::from(is_mine)][usize::from(explanation.grade().number()) - 1] += 1;
        }
    }
    assert!(seen.as_flattened().iter().all(|&count| count >= 5), "safe tiles and mines, by grade: {seen:?}");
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
    let Loss { cause: Cause::NeedlessGuess(chance, _), safe: Some(safe) } = loss(&game, at(1, 4), &[]) else {
        panic!()
    };
    assert!(chance.permille == 667 && [at(4, 2), at(3, 3), at(2, 4)].contains(&safe));
}

#[test]
fn advice_is_a_wrong_flag_then_a_safe_tile_then_a_guess() {
    let advice = |position, flags: &[Point]| ask(Question::Advice { position, flags: flags.into(), near: None });
    let corner = || Position::of(&linked(CORNER_BOARD));
    assert!(matches!(advice(corner(), &[at(4, 2)]), Answer::Advice(Advice::WrongFlag(flag, _)) if flag == at(4, 2)));
    assert!(matches!(advice(corner(), &[at(3, 2), at(0, 4)]), Answer::Advice(Advice::Safe(_))));
    // Certain mines, with no flag on them, don't put the guess off.
    let mines = [at(0, 0), at(2, 0), at(2, 1), at(4, 4)];
    let layout = Layout::from_fn(Size::new(5, 5).unwrap(), |point| mines.contains(&point)).unwrap();
    let toss = showing(&layout, |point| point != at(1, 0));
    let Answer::Advice(Advice::Guess { tile, chance, exact: true }) = advice(toss, &[]) else { panic!() };
    assert!(tile.row == 0 && chance.permille == 500);
}

#[test]
fn slips_are_mistakes_needless_guesses_and_long_waits() {
    let mut game = linked(CORNER_BOARD);
    game.apply(Move::Mark(at(3, 2), Mark::Flag), 500);
    game.apply(Move::Open(at(4, 2)), 9_000);
    game.apply(Move::Mark(at(3, 3), Mark::Flag), 9_500);
    game.apply(Move::Open(at(1, 4)), 10_000);
    let Answer::Slips(slips) = ask(Question::Slips(game.recording().clone())) else { panic!() };
    let found: Vec<_> = slips.iter().map(|&Slip { at, kind, .. }| (at, kind)).collect();
    assert_eq!(found, [(2, SlipKind::Hesitation), (3, SlipKind::Mistake), (4, SlipKind::NeedlessGuess)]);
    assert_eq!(slips[0].pattern, Pattern::Full);
}

#[test]
fn a_toss_that_nothing_can_settle_is_not_needless_even_with_a_safe_tile_elsewhere() {
    let mines = [at(0, 0), at(2, 0), at(2, 1), at(4, 4)];
    let layout = Layout::from_fn(Size::new(5, 5).unwrap(), |point| mines.contains(&point)).unwrap();
    let position = showing(&layout, |point| point != at(1, 0) && point != at(4, 3));
    let Answer::Loss(loss) = ask(Question::Loss { position, exploded: vec![at(0, 0)], wrong_flags: vec![] }) else {
        panic!()
    };
    assert!(matches!(loss, Loss { cause: Cause::SealedGuess(chance), safe: None } if chance.permille == 500));
}
