mod tiles;

use crate::oracle::{self, Known, claims, follows};
use crate::*;
use minesweeper::solver::{self, Explanation, Frame, Grade, Impossible, Topic, explain};
use minesweeper::{Move, Status};

/// Panics unless each step follows from what it cites, and no step or number of one is needless.
pub fn check_steps(position: &Position, explanation: &Explanation) {
    let steps = &explanation.steps;
    let mut known = Known::new();
    for (index, step) in steps.iter().enumerate() {
        let holds = |numbers: &[Point]| {
            claims(&step.mines, &step.safe).all(|claim| follows(position, &known, numbers, step.total, claim))
        };
        assert!(holds(&step.numbers), "{position:?} {step:?}");
        for dropped in 0..step.numbers.len() {
            assert!(
                !holds(&[&step.numbers[..dropped], &step.numbers[dropped + 1..]].concat()),
                "{position:?} {step:?}"
            );
        }
        let grade = if step.total { 4 } else { step.numbers.len().min(3) as u8 };
        assert_eq!(step.pattern.grade().number(), grade);
        assert_eq!(step.safe.is_empty(), index + 1 < steps.len());
        frames::check(position, &known, step);
        known.extend(claims(&step.mines, &[]));
    }
    assert_eq!(steps.iter().map(|step| step.pattern.grade()).max(), Some(explanation.grade()));
    let goal = steps[steps.len() - 1].safe[0];
    for dropped in 0..steps.len() {
        let others = steps[..dropped].iter().chain(&steps[dropped + 1..]);
        assert!(!oracle::reach(position, others, goal), "step {dropped} is needless in {position:?}");
    }
}

/// Checks the explanation of `position` and its grade, and returns it.
fn checked(position: &Position) -> Option<Explanation> {
    let explanation = explain(position).unwrap();
    let grade = explanation.as_ref().map(|explanation| explanation.grade().number());
    assert_eq!(grade, oracle::easiest(position).map(|(grade, _)| grade), "{position:?}");
    explanation.inspect(|explanation| check_steps(position, explanation))
}

#[test]
fn scattered_numbers_are_explained_at_the_lowest_grade() {
    let (mut rng, mut seen) = (rng(1), [0; 5]);
    for _ in 0..1500 {
        let level = level(rng.random_range(5..=6), 5, rng.random_range(4..=12));
        let (layout, share) = (Layout::random(level, at(0, 0), &mut rng), rng.random_range(0.3..0.9));
        let position = showing(&layout, |point| layout.mines_around(point) > 0 && rng.random_bool(share));
        seen[checked(&position).map_or(0, |explanation| explanation.grade().number().into())] += 1;
    }
    assert!(seen.iter().all(|&count| count >= 20), "none, then each grade: {seen:?}");
}

#[test]
fn hard_positions_from_play_are_explained_with_every_kind_of_frame() {
    let mut kinds = std::collections::HashSet::new();
    for (grade, seed) in [Grade::SeveralNumbers, Grade::MineTotal].into_iter().flat_map(|grade| [grade; 150]).zip(0..) {
        let explanation = checked(&solver::puzzle(Topic::Grade(grade), seed).position).unwrap();
        kinds.extend(explanation.steps.iter().flat_map(|step| &step.frames).map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 10, "all but the summary");
}

#[test]
fn explanations_alone_clear_a_hard_board_with_few_numbers_at_once() {
    let mut game =
        linked("30x16.15.8.WhBlcgYAEnALAAAIAiCBAyAEQQAIAVgAQAUISRACY3BgCGRQAAIBi0AGAQGkIAEAUBBEUoIAQISECSQI");
    let mut hardest = Grade::OneNumber;
    while game.status() == Status::Playing {
        let explanation = explain(&Position::of(&game)).unwrap().unwrap();
        assert!(explanation.most_numbers_at_once() <= 4);
        hardest = hardest.max(explanation.grade());
        game.apply(Move::Open(explanation.steps.last().unwrap().safe[0]), 0);
    }
    assert_eq!((game.status(), hardest), (Status::Won, Grade::MineTotal));
}

#[test]
fn a_chain_with_too_many_cases_is_summarised_and_still_follows() {
    let position = position("######## #3343#32 ######## 4####44# ########", 18);
    let steps = explain(&position).unwrap().unwrap().steps;
    let last = steps.last().unwrap();
    assert_eq!(last.frames, [Frame::Summary { numbers: last.numbers.clone() }]);
    assert!(oracle::reach(&position, steps.iter(), last.safe[0]));
}

#[test]
fn a_position_that_no_layout_fits_is_refused_even_if_a_tile_looks_safe() {
    assert_eq!(explain(&position("0#### ##### ##### ##### ####4", 5)), Err(Impossible));
    assert_eq!(explain(&position("0#### ##### ##### ##### ####3", 2)), Err(Impossible));
}

#[test]
fn a_won_or_unopened_board_has_nothing_to_explain() {
    assert_eq!(explain(&position("#1000 11000 00000 00000 00000", 1)), Ok(None));
    assert_eq!(explain(&position("##### ##### ##### ##### #####", 3)), Ok(None));
}

#[test]
fn the_largest_board_is_counted_from_its_mines_left() {
    // Lone mines all over, and four tiles in a corner of which the total clears the innermost.
    let size = Size::new(500, 500).unwrap();
    let is_lone = |Point { col, row }| col % 5 == 4 && row % 5 == 4;
    let layout = Layout::from_fn(size, |point| is_lone(point) || [at(1, 1), at(2, 2)].contains(&point)).unwrap();
    let position = showing(&layout, |point| point.col > 1 || point.row > 1);
    let steps = explain(&position).unwrap().unwrap().steps;
    let last = steps.last().unwrap();
    let proved: usize = steps.iter().map(|step| step.mines.len()).sum();
    assert!(last.total && last.safe.iter().all(|&tile| !layout.is_mine(tile)));
    assert_eq!(last.frames[0], Frame::MinesLeft(10_002 - proved as i32));
    assert!(proved >= 10_000);
}

#[test]
fn an_explanation_survives_being_sent_to_a_page() {
    let puzzle = solver::puzzle(Topic::Grade(Grade::MineTotal), 1);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&puzzle).unwrap()), Ok(puzzle));
}
