use learning::Learner;
use minesweeper::journey::{Board, Chapter};
use records::Progress;

fn board(number: u8) -> Board {
    Board::new(number).unwrap()
}

fn next(learner: &Learner) -> Option<u8> {
    learner.next_board().map(Board::number)
}

#[test]
fn boards_are_reached_in_turn_and_keep_their_best_stars() {
    let mut learner = Learner::default();
    assert_eq!([1, 2].map(|number| learner.has_reached(board(number))), [true, false]);
    for number in 1..=8 {
        assert_eq!((next(&learner), learner.is_complete(board(1).chapter())), (Some(number), false));
        learner.win(board(number), 2, false);
    }
    learner.win(board(1), 1, false);
    learner.win(board(2), 3, true);
    assert_eq!([1, 2, 9].map(|number| learner.stars(board(number))), [2, 3, 0]);
    assert_eq!((next(&learner), learner.is_complete(board(1).chapter())), (Some(9), true));
}

#[test]
fn only_a_flawless_last_board_tests_out_and_skipped_chapters_come_back_at_the_end() {
    let mut learner = Learner::default();
    learner.win(board(24), 3, true);
    learner.win(board(25), 3, false);
    assert_eq!(next(&learner), Some(1));
    learner.win(board(25), 3, true);
    assert_eq!((next(&learner), learner.boards_done(), learner.has_reached(board(12))), (Some(26), 10, true));
    learner.win(board(100), 3, true);
    assert_eq!(next(&learner), Some(1));
    Chapter::all().for_each(|chapter| learner.win(chapter.last_board(), 3, true));
    assert_eq!((next(&learner), learner.boards_done()), (None, 100));
}

#[test]
fn finished_lessons_stand_for_their_boards_and_for_a_chapter_that_they_fill() {
    let done = ["numbers", "tight", "full", "chords", "1-1", "guessing"];
    let learner = Learner::from_settings(&done.map(|name| (format!("lesson-{name}"), "done".into())).into());
    assert_eq!(
        Vec::from_iter(Chapter::all().filter(|&chapter| learner.is_complete(chapter)).map(Chapter::number)),
        [1, 2]
    );
    assert_eq!((next(&learner), learner.stars(board(16)), learner.has_reached(board(91))), (Some(17), 3, true));
}
