use learning::{Diagram, Lesson, Until, look_alike};
use minesweeper::journey::{Board, Idea};
use minesweeper::solver::{self, Advice, Pattern, Position};
use minesweeper::{Game, Mark, Move, Point, Size};

/// Plays by the solver's advice until the board's lesson comes.
fn reach(board: Board, idea: Idea) -> (Game, Lesson) {
    let mut game = Game::from_link(board.link());
    loop {
        assert!(!game.status().is_over(), "{idea:?} is never taught");
        let position = Position::of(&game);
        let (lesson, tiles) = match solver::advise(&position, &[], None).unwrap() {
            Advice::Safe(run) | Advice::WrongFlag(_, run) => {
                (Lesson::on(idea, &position, &run), run.last_step().safe.clone())
            }
            Advice::Guess { tile, .. } => {
                let chances = solver::analyse(&position).unwrap().rounded().tiles;
                let is_due = Idea::of_guess(&position, &chances, tile) == idea;
                (is_due.then(|| Lesson::on_guess(&game, &chances, tile, true)), vec![tile])
            }
        };
        if let Some(lesson) = lesson {
            return (game, lesson);
        }
        tiles.into_iter().for_each(|tile| _ = game.apply(Move::Open(tile), 0));
    }
}

#[test]
fn each_lesson_comes_on_its_board_marks_only_the_truth_and_ends_with_the_players_move() {
    for (board, idea) in Board::all().filter_map(|board| Some((board, board.lesson()?))) {
        let ((mut game, mut lesson), layout, mut look_alikes) = (reach(board, idea), board.link().layout, 0);
        let left = game.safe_tiles_left();
        while let Some(page) = lesson.page().cloned() {
            assert!(page.mines.iter().all(|&mine| layout.is_mine(mine)), "{idea:?}");
            assert!(page.safe.iter().all(|&tile| !layout.is_mine(tile)), "{idea:?}");
            let moves = match page.until {
                Until::Next | Until::LookAlike(_) => {
                    look_alikes += usize::from(page.until != Until::Next);
                    lesson.turn_page(&game);
                    continue;
                }
                Until::MinesFlagged => page.mines.iter().map(|&mine| Move::Mark(mine, Mark::Flag)).collect(),
                Until::SafeTilesOpened if idea == Idea::Chords => vec![Move::Chord(page.ringed[0])],
                Until::SafeTilesOpened => page.safe.iter().copied().map(Move::Open).collect(),
                Until::Guessed(_) => vec![Move::Open(page.ringed[0])],
            };
            moves.into_iter().for_each(|action| _ = game.apply(action, 0));
            lesson.follow(&game);
            assert_ne!(lesson.page(), Some(&page), "{idea:?}");
        }
        assert!(game.safe_tiles_left() < left && look_alikes == look_alike(idea).iter().count(), "{idea:?}");
    }
}

#[test]
fn walls_and_corners_are_drawn_whole() {
    use Pattern::*;
    for (pattern, numbers, mines) in [(OneTwoOne, 3, 2), (OneTwoTwoOne, 4, 2), (OneThreeOneCorner, 3, 1)] {
        let (_, lesson) = reach(Board::teaching(Idea::Pattern(pattern)), Idea::Pattern(pattern));
        assert_eq!(lesson.page().map(|page| (page.ringed.len(), page.mines.len())), Some((numbers, mines)));
    }
}

#[test]
fn every_diagram_marks_what_its_numbers_prove() {
    for diagram in Board::all().filter_map(|board| look_alike(board.lesson()?)).flatten() {
        let Diagram { rows, mines_left } = diagram;
        let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
        let size = Size::any(rows[0].len() as u32, rows.len() as u32).unwrap();
        let letter = |tile: Point| rows[usize::from(tile.row)][usize::from(tile.col)];
        let closed: Vec<_> = size.points().filter(|&tile| b"#*s?".contains(&letter(tile))).collect();
        let is_mine = |way: u32, tile| match closed.iter().position(|&other| other == tile) {
            Some(nth) => way >> nth & 1 == 1,
            None => letter(tile) == b'F',
        };
        let fits = |&way: &u32| {
            let shows = |at| b'0' + size.neighbours(at).filter(|&tile| is_mine(way, tile)).count() as u8;
            size.points().all(|at| !letter(at).is_ascii_digit() || letter(at) == shows(at))
                && mines_left.is_none_or(|left| way.count_ones() == u32::from(left))
        };
        let ways: Vec<_> = (0..1 << closed.len()).filter(fits).collect();
        for &tile in closed.iter().filter(|&&tile| letter(tile) != b'#') {
            let can_be = [true, false].map(|mine| ways.iter().any(|&way| is_mine(way, tile) == mine));
            assert_eq!(can_be, [letter(tile) != b's', letter(tile) != b'*'], "{diagram:?} at {tile:?}");
        }
    }
}
