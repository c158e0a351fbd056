//! Built by `cargo xtask test engine` as a project outside the checkout, with the engine as a git dependency.

use minesweeper::{BoardLink, Game, Move, Point, Status};

fn main() {
    let link: BoardLink = "5x5.0.0.AAQEgA".parse().expect("a valid link");
    let mut game = Game::from_link(link);
    for (column, row) in [(4, 2), (3, 3), (4, 3), (0, 4), (2, 4), (3, 4)] {
        game.apply(Move::Open(Point::new(column, row)), 0);
    }
    assert_eq!(game.status(), Status::Won);
}
