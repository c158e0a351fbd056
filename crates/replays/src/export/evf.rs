//! EVF 3: a header, texts that end in a zero, a bit for each tile, then the events.

use super::events::{Event, Export};
use crate::binary::evf::{EVENTS, FAIR, QUESTION_MARKS, WON};
use crate::error::ExportError;
use minesweeper::{Game, Layout, Measures, PathPoint, Status};

const VERSION: u8 = 3;
const END_WITHOUT_CHECKSUM: u8 = 255;

pub fn write(export: Export, game: &Game, layout: &Layout) -> Result<Vec<u8>, ExportError> {
    let Export { player, played, mode, .. } = export;
    let side = |side| u8::try_from(side).map_err(|_| ExportError::BoardTooLarge);
    let (width, height) = (side(layout.size().width())?, side(layout.size().height())?);
    // ms_toollib plays every file without question marks, so they are kept only if that makes no difference.
    let events = export.events(false);
    let question_marks = export.has_question_marks() && export.events(true) == events;
    let ms = events.last().map_or(0, |event| event.at.ms);

    let summary = match game.status() {
        Status::Won if mode.is_practice() => WON,
        Status::Won => WON | FAIR,
        _ => 0,
    };
    let mut bytes = vec![VERSION, summary, if question_marks { QUESTION_MARKS } else { 0 }, height, width];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    bytes.push(PathPoint::TILE_PIXELS as u8);
    bytes.extend(mode.number().to_be_bytes());
    bytes.extend((Measures::of(game).bbbv as u16).to_be_bytes());
    bytes.extend(three_bytes(ms)?);

    let microseconds = |after: u32| played.map_or(0, |start| (start + i64::from(after)) * 1000).to_string();
    // The empty ones are a contest, an id, a country and a device.
    for text in [mode.program().as_str(), player, "", "", &microseconds(0), &microseconds(ms), "", ""] {
        bytes.extend(text.bytes().chain([0]));
    }
    bytes.extend(layout.bits());
    for Event { name, at } in events {
        bytes.push(1 + EVENTS.iter().take_while(|&&other| other != name).count() as u8);
        bytes.extend(three_bytes(at.ms)?);
        bytes.extend(at.pixel().map(i16::to_be_bytes).as_flattened());
    }
    bytes.push(END_WITHOUT_CHECKSUM);
    Ok(bytes)
}

fn three_bytes(ms: u32) -> Result<[u8; 3], ExportError> {
    match ms.to_be_bytes() {
        [0, low @ ..] => Ok(low),
        _ => Err(ExportError::GameTooLong),
    }
}
