use learning::{Exercise, Reply, Symmetry};
use minesweeper::solver::{Chance, Position};
use minesweeper::{Game, Mark, Move, Point, solver};

fn exercise(position: Position) -> Exercise {
    let tiles = solver::analyse(&position).unwrap().rounded().tiles;
    Exercise::new(position, tiles)
}

/// Opens to `00000 00111 001## 112## #####`, with mines at (3,2), (1,4) and (4,4).
fn corner() -> Game {
    Game::from_link("5x5.0.0.AAQEgA".parse().unwrap())
}

#[test]
fn any_provably_safe_tile_is_right_and_a_lucky_guess_is_not() {
    let reply = |col, row| exercise(Position::of(&corner())).open(Point::new(col, row));
    assert_eq!([reply(4, 2), reply(3, 3), reply(2, 4)], [Some(Reply::Solved); 3]);
    assert_eq!(
        (reply(3, 2), reply(0, 4), reply(0, 0)),
        (Some(Reply::Mine), Some(Reply::Risky(Chance { permille: 333 })), None)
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
        let mut turned = exercise(Position::of(&game)).with_flags_of(&game).turned(symmetry);
        assert_ne!(turned.position, Position::of(&game));
        let mut flagged = exercise(turned.position.clone());
        flagged.toggle_flag(symmetry.point(size, mine));
        assert_eq!(turned, flagged);
        assert_eq!(turned.open(symmetry.point(size, safe)), Some(Reply::Solved));
    }
}
