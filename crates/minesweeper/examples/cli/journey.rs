//! `journey`

use crate::{print, rows};
use minesweeper::Game;
use minesweeper::journey::{Board, Idea, Stalls};
use minesweeper::solver::Grade;
use serde_json::json;

pub fn run() {
    for board in Board::all() {
        let link = board.link();
        let (start, size) = (Game::from_link(link.clone()), link.layout.size());
        let grade = Stalls::of(link.clone()).try_fold(Grade::OneNumber, |grade, stall| match stall.idea {
            Idea::Pattern(pattern) => Some(grade.max(pattern.grade())),
            _ => None,
        });
        print(&json!({
            "chapter": board.chapter().number(),
            "layout": rows(size, |point| if link.layout.is_mine(point) { '*' } else { '.' }),
            "position": rows(size, |point| start.tile(point).number().map_or('#', |number| char::from(b'0' + number))),
            "grade": grade.map(Grade::number),
        }));
    }
}
