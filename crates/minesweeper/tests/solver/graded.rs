use crate::checker::is_cleared_by_logic;
use crate::*;
use minesweeper::solver::{Grade, explain, graded};
use minesweeper::{Move, Status};

fn deal(level: Level, first: Point, grade: Grade, seed: u64) -> Layout {
    let layout = graded(level, first, grade, seed, &mut |_| ()).unwrap();
    assert_eq!(layout.level(), Some(level));
    assert!(level.size().around(first).points().all(|point| !layout.is_mine(point)));
    layout
}

#[test]
fn a_board_has_exactly_its_grade() {
    for (level, boards) in [(level(6, 5, 7), 8), (Level::EASY, 6), (level(9, 9, 22), 4), (Level::MEDIUM, 1)] {
        for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| (0..boards).map(move |seed| (grade, seed))) {
            let first = if seed % 2 == 0 { at(0, 0) } else { at(3, 1) };
            let positions = oracle::play(&deal(level, first, grade, seed), first).unwrap();
            assert_eq!(positions.iter().map(|&(_, grade)| grade).max(), Some(grade.number()), "{level:?}, seed {seed}");
            let has_mines_left = |(position, grade): &(Position, u8)| {
                let mut known = oracle::Known::new();
                let numbers: Vec<_> = level.size().points().filter(|&tile| position.number(tile).is_some()).collect();
                *grade == 4 && {
                    oracle::learn(position, &mut known, &numbers, false);
                    known.len() < position.mines() as usize
                }
            };
            assert_eq!(positions.iter().any(has_mines_left), grade == Grade::MineTotal);
        }
    }
}

#[test]
fn a_hard_board_asks_for_its_grade_more_than_once() {
    for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| [grade; 10]).zip(0..) {
        let first = at(15, 8);
        let mut game = Game::from_link(BoardLink { layout: deal(Level::HARD, first, grade, seed), first });
        let mut grades = Vec::new();
        while game.status() == Status::Playing {
            let explanation = explain(&Position::of(&game)).unwrap().unwrap();
            grades.push(explanation.grade());
            game.apply(Move::Open(explanation.steps.last().unwrap().safe[0]), 0);
        }
        assert_eq!(grades.iter().max(), Some(&grade));
        assert!(grades.iter().filter(|&&asked| asked == grade).count() > 1, "{grade:?}, seed {seed}");
    }
}

#[test]
fn large_narrow_and_dense_boards_of_each_grade_need_no_guess() {
    for level in [level(60, 60, 720), level(200, 5, 200), level(30, 16, 150)] {
        for grade in Grade::ALL {
            assert!(is_cleared_by_logic(&deal(level, at(2, 2), grade, 1), at(2, 2)), "{level:?}, {grade:?}");
        }
    }
}

#[test]
fn a_size_that_cannot_give_a_grade_says_so() {
    assert_eq!(graded(level(5, 5, 1), at(2, 2), Grade::SeveralNumbers, 1, &mut |_| ()), None);
}

#[test]
fn a_seed_gives_one_board() {
    let board = |seed| deal(Level::HARD, at(3, 3), Grade::SeveralNumbers, seed);
    assert_eq!(board(1), board(1));
    assert_ne!(board(1), board(2));
}

#[test]
fn mines_stay_evenly_spread_at_each_grade() {
    for grade in Grade::ALL {
        let layouts: Vec<_> = (0..100).map(|seed| deal(Level::HARD, at(3, 3), grade, seed)).collect();
        no_guess::assert_even(Level::HARD, at(3, 3), &layouts);
    }
}
