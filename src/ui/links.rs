//! The addresses by which one route leads to another. `session::address` and `card_session::Target` have the games'.

use analysis::{Diagram, LINK_NAME};
use minesweeper::journey::{Board, Idea};
use minesweeper::solver::Pattern;
use records::Id;

pub fn analysis(diagram: &Diagram) -> String {
    position(&diagram.link())
}

/// `link` is a diagram's.
pub fn position(link: &str) -> String {
    format!("analyse/#{LINK_NAME}{link}")
}

pub fn journey_board(board: Board) -> String {
    format!("learn/?board={}", board.number())
}

/// The board of the journey that teaches it.
pub fn lesson(pattern: Pattern) -> String {
    journey_board(Board::teaching(Idea::Pattern(pattern)))
}

/// `name` is `easy`, `medium` or `hard`.
pub fn level(name: &str) -> String {
    format!("minesweeper/?level={name}")
}

/// `series` is a pattern's name, `rated`, `run`, `dense` or `mistakes`.
pub fn puzzles(series: &str) -> String {
    format!("learn/?puzzle={series}")
}

/// The position before a game's losing move, to try again.
pub fn find_safe_move(id: Id) -> String {
    format!("learn/?game={id}")
}

pub fn review(id: Id) -> String {
    format!("history/?game={id}")
}
