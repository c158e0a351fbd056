use crate::*;
use minesweeper::solver::{dense, rounds};
use minesweeper::{Move, Status};

/// The grade of each round of a real game, by the oracle, unless it needs a guess.
fn grades(layout: &Layout, first: Point) -> Option<Vec<u8>> {
    let (mut game, mut grades) = (Game::from_link(BoardLink { layout: layout.clone(), first }), Vec::new());
    while game.status() != Status::Won {
        let (grade, safe) = oracle::easiest(&Position::of(&game))?;
        grades.push(grade);
        for tile in safe {
            game.apply(Move::Open(tile), 0);
        }
    }
    Some(grades)
}

/// Checks that the board is dense.
pub fn hard_rounds(layout: &Layout, first: Point) -> usize {
    let grades = grades(layout, first).unwrap();
    let hard = grades.iter().filter(|&&grade| grade > 1).count();
    assert!(hard > 0 && 2 * hard >= grades.len(), "{grades:?}");
    hard
}

fn deal(level: Level, first: Point, seed: u64) -> Layout {
    let layout = dense(level, first, seed).unwrap();
    assert_eq!(layout.level(), Some(level));
    assert!(level.size().around(first).points().all(|point| !layout.is_mine(point)));
    layout
}

#[test]
fn rounds_have_the_grades_of_their_positions() {
    let (mut rng, level, mut cleared) = (rng(1), level(6, 6, 8), 0);
    for _ in 0..60 {
        let first = any_point(level.size(), &mut rng);
        let layout = Layout::random(level, first, &mut rng);
        let found = rounds(&layout, first).map(|rounds| rounds.iter().map(|grade| grade.number()).collect());
        assert_eq!(found, grades(&layout, first));
        cleared += usize::from(found.is_some());
    }
    assert!((10..50).contains(&cleared));
}

#[test]
fn a_board_of_8_by_8_with_20_mines_has_a_median_of_ten_hard_rounds_or_more() {
    let level = level(8, 8, 20);
    let count = |seed| {
        let first = any_point(level.size(), &mut rng(seed));
        hard_rounds(&deal(level, first, seed), first)
    };
    let mut counts: Vec<_> = (0..7).map(count).collect();
    counts.sort_unstable();
    assert!(counts[3] >= 10, "{counts:?}");
}

#[test]
fn other_levels_have_dense_boards_too() {
    for level in [level(5, 5, 6), level(12, 5, 15), Level::EASY] {
        hard_rounds(&deal(level, at(0, 0), 1), at(0, 0));
    }
}

#[test]
fn a_seed_gives_one_board() {
    let board = |seed| deal(level(8, 8, 20), at(3, 3), seed);
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn a_level_that_the_first_open_always_wins_has_none() {
    assert_eq!(dense(level(5, 5, 16), at(2, 2), 1), None);
}
