//! EVF, from Metasweeper: a header, texts that end in a zero, a bit for each tile, then the events.

use super::reader::{Reader, Result};
use super::replay::{Ending, Event, Length, Replay};
use crate::error::{Feature, Format, ImportError};
use crate::imported::checked_layout;
use crate::playback::Program;
use crate::played::Played;

/// The mouse events of EVF, in order of their codes from 1. RMV has the first seven too.
pub const EVENTS: [&str; 12] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

const DAMAGED: ImportError = ImportError::Damaged(Format::Evf);

/// There is no signature, only a header that makes sense.
pub fn recognises(bytes: &[u8]) -> bool {
    let (unused_bits, board) = match *bytes {
        [0..=2, summary, ref board @ ..] => (summary & 0x0f, board),
        [3..=9, summary, settings, ref board @ ..] => ((summary & 0x07) | (settings & 0x1f), board),
        _ => return false,
    };
    let &[height, width, high, low, tile_pixels, _mode @ (0 | 255), ..] = board else { return false };
    let area = u16::from(width) * u16::from(height);
    unused_bits == 0 && (1..area).contains(&u16::from_be_bytes([high, low])) && tile_pixels >= 5
}

pub fn read(bytes: &[u8]) -> Result<Replay<'_>> {
    let mut file = Reader::new(Format::Evf, bytes);
    let [version @ 0..=4, summary] = file.array()? else { return Err(ImportError::Version(Format::Evf)) };
    let settings = if version >= 3 { file.byte()? } else { 0 };
    let ([height, width], mines) = (file.array()?.map(usize::from), file.u16()?);
    let program = Program { question_marks: settings & 0x80 != 0, tile_pixels: file.byte()?.into() };
    let (mode, _bbbv) = (file.u16()?, file.u16()?);
    let length = match if version == 4 { file.u32()? } else { file.u24()? } {
        0 => Length::Unknown,
        ms if version == 4 => Length::Binding(ms),
        ms => Length::Stated(ms),
    };
    let (player, played) = player_and_date(&mut file, version, summary & 0x08 != 0)?;

    let bits = file.take((width * height).div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let layout = checked_layout(width, height, |col, row| is_mine(row * width + col))?;
    if layout.mine_count() != mines.into() {
        return Err(DAMAGED);
    }
    let events = if version == 4 { relative_events(&mut file)? } else { absolute_events(&mut file)? };
    let ending = if summary & 0x80 != 0 { Ending::Won } else { Ending::Unknown };
    Ok(Replay { layout, program, events, player, played, ending, length, unsupported: unsupported(mode) })
}

/// What a game mode needs. RMV numbers them alike.
pub fn unsupported(mode: u16) -> Option<Feature> {
    match mode {
        2 => Some(Feature::Cheats),
        11..=16 => Some(Feature::Recursion),
        _ => None,
    }
}

/// The event with this code.
pub fn event_name(code: u8) -> Option<&'static str> {
    EVENTS.get(usize::from(code).checked_sub(1)?).copied()
}

/// Takes all that stands between the game's length and the board.
fn player_and_date<'a>(file: &mut Reader<'a>, version: u8, converted: bool) -> Result<(&'a [u8], Option<Played>)> {
    if version < 4 {
        let (_program, player) = (file.until(0)?, file.until(0)?);
        skip_texts(file, 2)?; // A contest and an id.
        let played = str::from_utf8(file.until(0)?).ok().and_then(Played::parse);
        skip_texts(file, if version < 2 { 2 } else { 3 })?; // The end, the country and, from version 2, the device.
        return Ok((player, played));
    }
    let (_country, start, _end) = (file.take(2)?, file.array()?, file.take(8)?);
    skip_texts(file, if converted { 3 } else { 1 })?; // The program, then any converter and encoding.
    let player = file.until(0)?;
    skip_texts(file, 2)?;
    skip_block(file)?; // The device.
    Ok((player, Played::since_1970(i64::from_be_bytes(start))))
}

fn skip_texts(file: &mut Reader, count: u16) -> Result<()> {
    (0..count).try_for_each(|_| file.until(0).map(drop))
}

fn skip_block(file: &mut Reader) -> Result<()> {
    let length = file.u16()?;
    file.take(length.into()).map(drop)
}

/// Up to version 3, an event has its own time and place.
fn absolute_events(file: &mut Reader) -> Result<Vec<Event>> {
    const CHECKSUM: usize = 32;
    let mut events = Vec::new();
    loop {
        let name = match file.byte()? {
            0 => return file.take(CHECKSUM).map(|_| events),
            255 => return Ok(events),
            // A reserved code only passes time.
            code => event_name(code).unwrap_or("mv"),
        };
        events.push(Event { name, ms: file.u24()?.into(), pixel: [file.u16()?, file.u16()?].map(i64::from) });
    }
}

/// In version 4, an event has the change in time and place.
fn relative_events(file: &mut Reader) -> Result<Vec<Event>> {
    let metrics = file.u16()?;
    skip_texts(file, metrics)?;
    let (mut events, mut ms, mut pixel) = (Vec::new(), 0, [0u16; 2]);
    loop {
        match file.byte()? {
            0 => return skip_block(file).map(|()| events), // The checksum.
            81..=99 => ms += i64::from(file.byte()?),      // The game's state.
            100..=121 | 200 | 201 => return Err(ImportError::Unsupported(Feature::ExtraEvents)),
            255 => ms += i64::from(file.u16()?),
            code => {
                let name = event_name(code).ok_or(DAMAGED)?;
                ms += i64::from(file.byte()?);
                pixel = [pixel[0].wrapping_add(file.u16()?), pixel[1].wrapping_add(file.u16()?)];
                events.push(Event { ms, name, pixel: pixel.map(i64::from) });
            }
        }
    }
}
