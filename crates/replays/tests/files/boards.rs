//! Boards to read, the same on every run.

use minesweeper::{Layout, Level, Point, Size};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use replays::{ImportError, Imported};

/// Mines at (3,2), (1,4) and (4,4).
pub const ROWS: &str = ".....\n.....\n...*.\n.....\n.*..*\n";

pub fn small_layout() -> Layout {
    "5x5.0.0.AAQEgA".parse::<minesweeper::BoardLink>().unwrap().layout
}

/// Layouts of any density with sides of up to `longest`, the same on every run.
pub fn layouts(count: u64, longest: u32) -> impl Iterator<Item = Layout> {
    (0..count).map(move |seed| {
        let mut rng = SmallRng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(5..=longest), rng.random_range(5..=longest)).unwrap();
        let level = Level::new(size, rng.random_range(1..=size.area() as u32 - 9)).unwrap();
        Layout::random(level, size.point(rng.random_range(0..size.area())), &mut rng)
    })
}

pub fn rows(layout: &Layout, safe: char) -> String {
    let size = layout.size();
    let tile = |col, row| if layout.is_mine(Point::new(col, row)) { '*' } else { safe };
    (0..size.height()).flat_map(|row| (0..size.width()).map(move |col| tile(col, row)).chain(['\n'])).collect()
}

pub fn board(result: Result<Imported, ImportError>) -> Layout {
    match result {
        Ok(Imported::Board(link)) => link.layout,
        other => panic!("not a board: {other:?}"),
    }
}

/// The same text as other editors and systems would save it.
pub fn variations(text: &str) -> [String; 8] {
    [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', " \t\n"),
        text.replace('\n', "\n\n  "),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}"),
        format!("\n \n{text}\n\n"),
    ]
}
