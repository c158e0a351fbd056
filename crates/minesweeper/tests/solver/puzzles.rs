use crate::explanations::check_steps;
use crate::*;
use minesweeper::solver::{Grade, Pattern, Puzzle, Topic, explain, puzzle};

fn checked(topic: Topic, seed: u64) -> Puzzle {
    let puzzle = puzzle(topic, seed);
    let Puzzle { position, explanation, safe } = &puzzle;
    assert_eq!(*safe, oracle::safe_tiles(position, 4));
    assert_eq!(oracle::easiest(position).unwrap().0, explanation.grade().number());
    assert_eq!(explain(position).unwrap().as_ref(), Some(explanation));
    check_steps(position, explanation);
    let mut beside_closed = closed(position).into_iter().flat_map(|tile| position.size().neighbours(tile));
    assert!(beside_closed.all(|tile| position.number(tile) != Some(0)), "play would have spread");
    puzzle
}

#[test]
fn a_puzzle_has_its_pattern_and_lists_every_safe_tile() {
    for pattern in Pattern::ALL {
        (0..5).for_each(|seed| assert_eq!(checked(Topic::Pattern(pattern), seed).explanation.pattern, pattern));
    }
}

#[test]
fn a_puzzle_has_its_grade_and_lists_every_safe_tile() {
    for grade in Grade::ALL {
        (10..20).for_each(|seed| assert_eq!(checked(Topic::Grade(grade), seed).explanation.grade(), grade));
    }
}

#[test]
fn a_seed_gives_one_puzzle() {
    let topic = Topic::Pattern(Pattern::Chain);
    assert_eq!(puzzle(topic, 1), puzzle(topic, 1));
    assert_ne!(puzzle(topic, 1), puzzle(topic, 2));
}
