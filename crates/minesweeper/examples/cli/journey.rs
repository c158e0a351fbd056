//! `journey`

use crate::output::{layout_rows, position_rows, print};
use minesweeper::Game;
use minesweeper::journey::{Board, Idea, Stalls};
use minesweeper::solver::{Grade, Position};
use serde_json::json;

pub fn run() {
    for board in Board::all() {
        let link = board.link();
        let grade = Stalls::of(link.clone()).try_fold(Grade::OneNumber, |grade, stall| match stall.idea {
            Idea::Pattern(pattern) => Some(grade.max(pattern.grade())),
            _ => None,
        });
        print(&json!({
            "chapter": board.chapter().number(),
            "layout": layout_rows(&link.layout),
            "position": position_rows(&Position::of(&Game::from_link(link))),
            "grade": grade.map(Grade::number),
        }));
    }
}
