use crate::judgements::{Rules, late_position};
use crate::*;
use minesweeper::solver::{Judgement, Pattern, Slip, SlipKind, review, slips};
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
    let review = review(game.recording(), &mut |percent| progress.push(percent));
    let expected = [Judgement::Unjudged].into_iter().chain(moves.map(|(_, judgement)| judgement));
    assert_eq!(review.judgements, Vec::from_iter(expected));
    assert_eq!(review.guesses.iter().map(|guess| guess.index).collect::<Vec<_>>(), [6, 8]);
    assert_eq!(review.timing, minesweeper::solver::timing(game.recording(), &mut |_| ()));
    assert!(progress.is_sorted() && progress.last() == Some(&100));
}

#[test]
fn an_opening_click_is_no_first_error_unless_it_lost() {
    let first_error = |opens: &[(u16, u16)]| {
        let mut game = linked(CORNER_BOARD);
        for &(col, row) in opens {
            game.apply(Move::Open(at(col, row)), 0);
        }
        review(game.recording(), &mut |_| ()).first_error
    };
    assert_eq!(first_error(&[(0, 4)]), None);
    assert_eq!(first_error(&[(0, 4), (4, 2)]), None);
    assert_eq!(first_error(&[(1, 4)]), Some(1));
    assert_eq!(first_error(&[(0, 4), (3, 2)]), Some(2));
    assert_eq!(first_error(&[(4, 2), (0, 4), (3, 3)]), Some(2));
}

#[test]
fn a_review_and_its_slips_agree_with_the_rules_applied_to_every_layout() {
    let mut rng = rng(8);
    let (mut seen, mut sealed) = (Vec::new(), 0);
    for _ in 0..600 {
        let (layout, late) = late_position(&mut rng);
        let mut game = Game::from_link(BoardLink { layout: layout.clone(), first: at(3, 2) });
        late.size()
            .points()
            .filter(|&tile| late.number(tile).is_some())
            .for_each(|tile| _ = game.apply(Move::Open(tile), 0));
        let (start, mut expected) = (game.recording().moves.len(), Vec::new());
        while game.status() == Status::Playing {
            let position = Position::of(&game);
            let (rules, mut tiles) = (Rules::of(&position), closed(&position));
            tiles.retain(|&tile| !layout.is_mine(tile) || rng.random_bool(0.1));
            let tile = tiles[rng.random_range(0..tiles.len())];
            let judgement = rules.judge(&[tile]);
            sealed += usize::from(judgement == Judgement::ForcedGuess && !rules.safe().is_empty());
            expected.push(judgement);
            game.apply(Move::Open(tile), 0);
        }
        let review = review(game.recording(), &mut |_| ());
        assert_eq!(review.judgements[start..], expected);
        let judged = |index: u32| review.judgements[index as usize];
        assert!(review.guesses.iter().all(|guess| guess.forced == (judged(guess.index) == Judgement::ForcedGuess)));
        for slip in slips(game.recording(), &mut |_| ()) {
            assert_eq!(
                judged(slip.at),
                if slip.kind == SlipKind::Mistake { Judgement::Mistake } else { Judgement::NeedlessGuess }
            );
        }
        seen.extend(expected);
    }
    let kinds = [Judgement::Proven, Judgement::Mistake, Judgement::NeedlessGuess, Judgement::ForcedGuess];
    assert!(sealed > 5 && kinds.iter().all(|kind| seen.contains(kind)), "{sealed}");
}

#[test]
fn a_recording_with_moves_off_the_board_is_reviewed() {
    let mut recording = linked(CORNER_BOARD).recording().clone();
    recording.moves.push(minesweeper::TimedMove { ms: 0, action: Move::Chord(at(900, 900)) });
    assert_eq!(review(&recording, &mut |_| ()).judgements, [Judgement::Unjudged; 2]);
}

#[test]
fn slips_are_mistakes_needless_guesses_and_long_waits() {
    let mut game = linked(CORNER_BOARD);
    game.apply(Move::Mark(at(3, 2), Mark::Flag), 500);
    game.apply(Move::Open(at(4, 2)), 9_000);
    game.apply(Move::Mark(at(3, 3), Mark::Flag), 9_500);
    game.apply(Move::Open(at(1, 4)), 10_000);
    let slips = slips(game.recording(), &mut |_| ());
    let found: Vec<_> = slips.iter().map(|&Slip { at, kind, .. }| (at, kind)).collect();
    assert_eq!(found, [(2, SlipKind::Hesitation), (3, SlipKind::Mistake), (4, SlipKind::NeedlessGuess)]);
    assert_eq!(slips[0].pattern, Pattern::Full);
}
