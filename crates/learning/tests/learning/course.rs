use learning::{Action, COURSE, Exercise, Goal, Lesson, Reply, Subject, Symmetry};
use minesweeper::solver::{Chance, Position};
use minesweeper::{Face, Game, Mark, Move, Point, solver};

fn exercise(position: Position, goal: Goal, flags: Vec<Point>) -> Exercise {
    let tiles = solver::analyse(&position).unwrap().rounded().tiles;
    Exercise::new(position, tiles, goal, flags)
}

fn round(lesson: Lesson, nth: usize) -> Exercise {
    exercise(lesson.position(nth), lesson.goal(), lesson.flags(nth)).over(lesson.layout(nth))
}

/// Opens to `00000 00111 001## 112## #####`, with mines at (3,2), (1,4) and (4,4).
fn corner() -> Game {
    Game::from_link("5x5.0.0.AAQEgA".parse().unwrap())
}

#[test]
fn every_pattern_has_a_lesson_that_shows_it_in_each_round() {
    for pattern in minesweeper::solver::Pattern::ALL {
        let lesson = Lesson::named(pattern.name()).unwrap();
        assert_eq!(lesson.subject, Subject::Pattern(pattern));
        for nth in 0..Lesson::ROUNDS {
            let exercise = round(lesson, nth);
            let explanation = match lesson.goal() {
                Goal::FlagMines => solver::explain_tile(&exercise.position, exercise.mine_to_flag().unwrap()),
                _ => solver::explain(&exercise.position),
            };
            assert_eq!(explanation.unwrap().unwrap().pattern, pattern, "round {nth}");
        }
    }
}

#[test]
fn each_round_looks_new_could_arise_in_play_and_is_solved_without_opening_a_mine() {
    for lesson in COURSE {
        for nth in 0..Lesson::ROUNDS {
            let (position, layout, size) = (lesson.position(nth), lesson.layout(nth), lesson.layout(nth).size());
            assert!((0..nth).all(|earlier| lesson.position(earlier) != position), "{} {nth}", lesson.name());
            let mut beside_empty =
                size.points().filter(|&at| position.number(at) == Some(0)).flat_map(|at| size.neighbours(at));
            assert!(beside_empty.all(|tile| position.number(tile).is_some()), "{}", lesson.name());

            let action = match lesson.goal() {
                Goal::FlagMines => Action::Flag,
                Goal::Chord => Action::Chord,
                _ => Action::Open,
            };
            let mut exercise = round(lesson, nth);
            assert!(size.points().any(|tile| exercise.act(action, tile) == Reply::Solved), "{}", lesson.name());
            assert!(layout.mines().all(|mine| !matches!(exercise.face(mine), Face::Open(_))));
        }
    }
}

#[test]
fn the_guessing_lesson_has_no_safe_tile_and_takes_only_the_least_risk() {
    let mut exercise = round(Lesson::named("guessing").unwrap(), 0);
    assert_eq!(solver::explain(&exercise.position), Ok(None));
    assert!(matches!(exercise.act(Action::Open, Point::new(0, 0)), Reply::Risky(_)));
    assert_eq!(exercise.act(Action::Open, Point::new(0, 2)), Reply::Solved);
}

#[test]
fn any_provably_safe_tile_is_right_and_a_lucky_guess_is_not() {
    let reply =
        |col, row| exercise(Position::of(&corner()), Goal::SafeTile, vec![]).act(Action::Open, Point::new(col, row));
    assert_eq!([reply(4, 2), reply(3, 3), reply(2, 4)], [Reply::Solved; 3]);
    assert_eq!(
        (reply(3, 2), reply(0, 4), reply(0, 0)),
        (Reply::Mine, Reply::Risky(Chance { permille: 333 }), Reply::Noted)
    );
}

#[test]
fn a_disguised_position_keeps_its_answers_and_only_its_right_flags() {
    let mut game = corner();
    let (mine, safe) = (Point::new(3, 2), Point::new(4, 2));
    game.apply(Move::Mark(mine, Mark::Flag), 1);
    game.apply(Move::Mark(safe, Mark::Flag), 2);
    for nth in 0..7 {
        let (symmetry, size) = (Symmetry::disguise(game.size(), nth), game.size());
        let mut turned = exercise(Position::of(&game), Goal::SafeTile, vec![]).with_flags_of(&game).turned(symmetry);
        assert_ne!(turned.position, Position::of(&game));
        assert_eq!(turned, exercise(turned.position.clone(), Goal::SafeTile, vec![symmetry.point(size, mine)]));
        assert_eq!(turned.act(Action::Open, symmetry.point(size, safe)), Reply::Solved);
    }
}
