use crate::*;
use minesweeper::solver::{Judgement, Request, Response, analyse, answer, review};
use minesweeper::{Mark, Move, Status};

#[test]
fn each_kind_of_move_gets_its_judgement() {
    let mut game = linked(CORNER_BOARD);
    let moves = [
        (Move::Mark(at(3, 2), Mark::Flag), Judgement::Proven),
        (Move::Mark(at(2, 4), Mark::Flag), Judgement::Mistake),
        (Move::Mark(at(2, 4), Mark::None), Judgement::Unjudged),
        (Move::Mark(at(4, 4), Mark::Flag), Judgement::Unjudged),
        (Move::Open(at(0, 0)), Judgement::Unjudged),
        (Move::Open(at(3, 4)), Judgement::NeedlessGuess),
        (Move::Chord(at(3, 1)), Judgement::Proven),
        (Move::Open(at(1, 4)), Judgement::Mistake),
    ];
    for (action, _) in moves {
        game.apply(action, 0);
    }
    let mut progress = Vec::new();
    let response = answer(&Request::Review(game.recording().clone()), &mut |percent| progress.push(percent));
    let expected = [Judgement::Unjudged].into_iter().chain(moves.map(|(_, judgement)| judgement));
    assert_eq!(response, Response::Review(expected.collect()));
    assert!(progress.is_sorted() && progress.last() == Some(&100));
}

#[test]
fn a_review_agrees_with_analysing_each_position_afresh() {
    let mut rng = rng(8);
    let mut seen = Vec::new();
    for _ in 0..300 {
        let mut game = random_game(level(9, 9, 18), &mut rng);
        let mut expected = vec![Judgement::Unjudged];
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let (closed, chances) = (closed(&position), analyse(&position).unwrap().chances);
            let chance = |tile| chances[position.size().index(tile)];
            let safe = closed.iter().copied().find(|&tile| chance(tile) == 0.0);
            let tile = safe.filter(|_| rng.random_bool(0.9)).unwrap_or(closed[rng.random_range(0..closed.len())]);
            expected.push(match chance(tile) {
                0.0 => Judgement::Proven,
                1.0 => Judgement::Mistake,
                _ if safe.is_some() => Judgement::NeedlessGuess,
                _ => Judgement::ForcedGuess,
            });
            game.apply(Move::Open(tile), 0);
        }
        assert_eq!(review(game.recording(), &mut |_| ()), expected);
        seen.extend(expected);
    }
    assert!(
        [Judgement::Mistake, Judgement::NeedlessGuess, Judgement::ForcedGuess].iter().all(|kind| seen.contains(kind))
    );
}

#[test]
fn a_recording_with_moves_off_the_board_is_reviewed() {
    let mut recording = linked(CORNER_BOARD).recording().clone();
    recording.moves.push(minesweeper::TimedMove { ms: 0, action: Move::Chord(at(900, 900)) });
    assert_eq!(review(&recording, &mut |_| ()), [Judgement::Unjudged; 2]);
}
