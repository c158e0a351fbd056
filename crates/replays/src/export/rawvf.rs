//! RAWVF: a header of named values, the board, then an event to a line.

use super::events::{Event, Export};
use minesweeper::{Game, Layout, Measures, PathPoint, Point, Status};

pub fn write(export: Export, game: &Game, layout: &Layout) -> String {
    let Export { player, played, mode, .. } = export;
    let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mine_count());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let question_marks = export.has_question_marks();
    let events = export.events(question_marks);
    let time = seconds(events.last().map_or(0, |event| event.at.ms));
    let (marks, bbbv) = (if question_marks { "On" } else { "Off" }, Measures::of(game).bbbv);

    let mut text = format!("RawVF_Version: Rev5\nProgram: {}\nPlayer: {player}\n", mode.program());
    if let Some(ms) = played {
        text += &format!("Timestamp: {}\n", ms / 1000);
    }
    text += &format!("Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\n");
    text += &format!("Marks: {marks}\nMode: {}\nTime: {time}\nBBBV: {bbbv}\nBoard:\n", mode.name());
    for row in 0..height {
        text.extend((0..width).map(|col| if layout.is_mine(Point::new(col, row)) { '*' } else { '0' }));
        text += "\n";
    }
    text += "Events:\n";
    for Event { name, at } in events {
        let [x, y] = at.pixel();
        let [col, row] = [x, y].map(|pixel| pixel / PathPoint::TILE_PIXELS + 1);
        text += &format!("{} {name} {col} {row} ({x} {y})\n", seconds(at.ms));
    }
    text + &match game.status() {
        // The format's reference parser crashes on a time before this word.
        Status::Won => "won\n".into(),
        Status::Lost => format!("{time} boom\n"),
        Status::Ready | Status::Playing => format!("{time} nonstandard\n"),
    }
}

fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}
