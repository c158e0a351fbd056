//! RMV, from Viennasweeper: the lengths of its sections, the sections, then the events.

use super::evf::{event_name, unsupported};
use super::reader::{Reader, Result};
use super::replay::{Ending, Event, Length, Replay, Stated};
use crate::error::{Format, ImportError};
use crate::mode::Mode;
use crate::playback::Program;
use crate::played::Played;
use minesweeper::Point;

const DAMAGED: ImportError = ImportError::Damaged(Format::Rmv);
const SIGNATURE: &[u8] = b"*rmv";
/// Real files have a few bytes besides the checksum after their last event. More are events after a false end.
const MOST_SPARE_BYTES: usize = 16;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn read(bytes: &[u8]) -> Result<Replay<'_>> {
    let mut file = Reader::new(Format::Rmv, bytes);
    file.take(SIGNATURE.len())?;
    let version @ (1 | 2) = file.u16()? else { return Err(ImportError::Version(Format::Rmv)) };
    file.take(if version == 1 { 0 } else { 2 })?; // The program and its version.
    if file.u32()? as usize > bytes.len() {
        return Err(ImportError::Cut(Format::Rmv));
    }
    // The file is whole, so if it runs out now, a length in it is wrong.
    sections(file, version).map_err(|error| if matches!(error, ImportError::Cut(_)) { DAMAGED } else { error })
}

fn sections(mut file: Reader<'_>, version: u16) -> Result<Replay<'_>> {
    let mut lengths = Reader::new(Format::Rmv, file.take(12)?);
    let (_events_length, checksum_length) = (file.u32()?, usize::from(file.u16()?));
    let mut section = || Ok(Reader::new(Format::Rmv, file.take(lengths.u16()?.into())?));
    // Version 1 starts with the result as text, and version 2 ends with extensions.
    let all = [section()?, section()?, section()?, section()?, section()?, section()?];
    let [mut players, mut board, mut flags, settings] = match all {
        [_, _, players, board, flags, settings] if version == 1 => [players, board, flags, settings],
        [_, players, board, flags, settings, _] => [players, board, flags, settings],
    };
    let player = if players.u16()? > 0 { players.counted()? } else { &[] };
    let played = Played::since_1970(board.u32()?.into());
    let layout = board.board(0)?;
    let (marks, mode, tile_pixels) = match (version, settings.rest) {
        (1, &[marks, _, mode, ..]) => (marks, mode, 16),
        (2, &[marks, _, mode, _, _, _, tile_pixels, ..]) => (marks, mode, tile_pixels),
        _ => return Err(DAMAGED),
    };

    let mut events = Vec::new();
    for _ in 0..if flags.rest.is_empty() { 0 } else { flags.u16()? } {
        let pixel = flags.array()?.map(|tile| i64::from(tile) * i64::from(tile_pixels));
        events.push(Event { ms: 0, name: "pf", pixel });
    }
    let mut stated = Stated::default();
    let (mouse, ending) = mouse_events(&mut file, version, &mut stated.numbers)?;
    if file.rest.len() > checksum_length + MOST_SPARE_BYTES {
        return Err(DAMAGED);
    }
    // The first press isn't recorded.
    events.extend(mouse.first().map(|first| Event { name: "lc", ..*first }));
    events.extend(mouse);
    let length = file.u24().map_or(Length::Unknown, Length::Stated);
    let program = Program { question_marks: marks != 0, tile_pixels: tile_pixels.into() };
    let (unsupported, mode) = (unsupported(mode.into()), Mode::from_number(mode.into()));
    Ok(Replay { layout, program, events, player, played, mode, ending, stated, length, unsupported })
}

/// Adds each tile that the file says was opened to `numbers`.
fn mouse_events(file: &mut Reader, version: u16, numbers: &mut Vec<(Point, u8)>) -> Result<(Vec<Event>, Ending)> {
    // Version 1 counts pixels from the window's corner.
    let [left, top] = if version == 1 { [12, 56] } else { [0, 0] };
    let mut events: Vec<Event> = Vec::new();
    loop {
        match (file.byte()?, events.last()) {
            (0, _) if version == 1 => _ = file.take(4)?, // A change of date.
            (code @ 1..=7, _) => {
                let (ms, _buttons) = (file.u24()?.into(), file.byte()?);
                let [x, y] = [file.u16()?, file.u16()?].map(|pixel| i64::from(pixel.cast_signed()));
                events.push(Event { ms, name: event_name(code).ok_or(DAMAGED)?, pixel: [x - left, y - top] });
            }
            (code @ 18..=26, _) => numbers.push((Point::new(file.byte()?.into(), file.byte()?.into()), code - 18)),
            (9..=14 | 27, _) => _ = file.take(2)?, // Another change of a tile.
            (15, _) => return Ok((events, Ending::Lost)),
            (16, _) => return Ok((events, Ending::Won)),
            (17, _) => return Ok((events, Ending::Unknown)),
            // A short move: the time since the last event, and a signed half byte for each axis.
            (28, Some(&Event { ms, pixel: [x, y], .. })) if version == 2 => {
                let (wait, step) = (i64::from(file.byte()?), file.byte()?.cast_signed());
                let pixel = [x + i64::from(step >> 4), y + i64::from(step << 4 >> 4)];
                events.push(Event { ms: ms + wait, name: "mv", pixel });
            }
            _ => return Err(DAMAGED),
        }
    }
}
