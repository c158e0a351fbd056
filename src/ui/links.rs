//! The addresses by which one route leads to another. `session::address` and `cards::Target` have those of the games.

use analysis::{Diagram, LINK_NAME};
use learning::Lesson;
use records::Id;

pub fn analysis(diagram: &Diagram) -> String {
    position(&diagram.link())
}

/// `link` is a diagram's.
pub fn position(link: &str) -> String {
    format!("analyse/#{LINK_NAME}{link}")
}

pub fn lesson(lesson: Lesson) -> String {
    format!("learn/?lesson={}", lesson.name())
}

/// `series` is a pattern's name, `rated`, `run` or `mistakes`.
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
