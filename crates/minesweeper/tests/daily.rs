//! The daily puzzle never changes, and never needs a guess.

use minesweeper::{BoardLink, Game, Level, Point, Status, daily};
use std::collections::BTreeSet;

#[test]
fn published_boards_never_change() {
    let boards = [
        ((2026, 12, 25), "16x16.0.5.IUgwIDBEhIECCQFAABAAAAiAIoAAoAZEYBEAAAEBAUA"),
        ((2027, 1, 1), "16x16.9.12.QAACAgCAgIAhCUIkACkQAFAwkSQABIgHJQIAAIQACAA"),
        ((2028, 2, 29), "16x16.4.3.AgoLIEAIAAEAAQAAJAQIEV4EkCoAAAMAgAE0AIlgAAA"),
        ((1, 1, 1), "16x16.4.11.CggEoEABBgGgcAEAEAAQBIEEAoAgOACIAFJQEAAQIAE"),
        ((9999, 12, 31), "16x16.6.3.AACsAGAaAAAASASAYBgBIJAIIFASgAgYgmJBAAAAAgE"),
    ];
    for ((year, month, day), link) in boards {
        assert_eq!(daily::board(year, month, day).to_string(), link);
    }
}

fn a_year_of_boards() -> impl Iterator<Item = BoardLink> {
    (1..=12).flat_map(|month| (1..=28).map(move |day| daily::board(2027, month, day)))
}

#[test]
fn each_day_has_a_medium_board_of_its_own_that_starts_on_an_empty_tile() {
    let mut seen = BTreeSet::new();
    for link in a_year_of_boards() {
        assert_eq!(link.layout.level(), Some(Level::MEDIUM));
        assert_eq!(link.layout.mines_around(link.first), 0);
        assert!(seen.insert(link.layout.bits().to_vec()));
        assert_eq!(Game::from_link(link).status(), Status::Playing);
    }
}

#[test]
fn another_solver_clears_every_board_without_guessing() {
    for BoardLink { layout, first } in a_year_of_boards() {
        let value = |point| if layout.is_mine(point) { -1 } else { i32::from(layout.mines_around(point)) };
        let rows: Vec<Vec<i32>> = (0..16).map(|row| (0..16).map(|col| value(Point::new(col, row))).collect()).collect();
        assert!(ms_toollib::is_solvable(&rows, first.row.into(), first.col.into()));
    }
}
