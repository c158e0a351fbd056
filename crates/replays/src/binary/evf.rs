//! EVF, from Metasweeper: a header, texts that end in a zero, a bit for each tile, then the events.

use super::reader::{Reader, Result};
use super::replay::{Ending, Event, Length, Replay, Stated};
use crate::error::{Feature, Format, ImportError};
use crate::imported::checked_layout;
use crate::mode::Mode;
use crate::playback::Program;
use crate::played::Played;

/// The mouse events of EVF, in order of their codes from 1. RMV has the first seven too.
pub const EVENTS: [&str; 12] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"];

const DAMAGED: ImportError = ImportError::Damaged(Format::Evf);

// Bits of the summary.
pub const WON: u8 = 0x80;
/// The game was won without help. No other game has it.
pub const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;
/// The specification says that this bit of the settings turns question marks off. But programs leave it clear in games
/// without them, so we read it as they set it.
pub const QUESTION_MARKS: u8 = 0x80;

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
    let program = Program { question_marks: settings & QUESTION_MARKS != 0, tile_pixels: file.byte()?.into() };
    let (mode, _bbbv) = (file.u16()?, file.u16()?);
    let length = match if version == 4 { file.u32()? } else { file.u24()? } {
        0 => Length::Unknown,
        ms if version == 4 => Length::Binding(ms),
        ms => Length::Stated(ms),
    };
    let Texts { writer, player, played } = texts(&mut file, version, summary & CONVERTED != 0)?;

    let bits = file.take((width * height).div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let layout = checked_layout(width, height, |col, row| is_mine(row * width + col))?;
    if layout.mine_count() != mines.into() {
        return Err(DAMAGED);
    }
    let events = if version == 4 { relative_events(&mut file)? } else { absolute_events(&mut file)? };
    let ending = if summary & WON != 0 { Ending::Won } else { Ending::Unknown };
    let (unsupported, mode) = (unsupported(mode), stated_mode(mode, summary, &String::from_utf8_lossy(writer)));
    Ok(Replay { layout, program, events, player, played, mode, ending, stated: Stated::default(), length, unsupported })
}

fn stated_mode(number: u16, summary: u8, writer: &str) -> Mode {
    let mode = Mode::from_number(number);
    // Our own files have not always had the bit, and say that a game is practice by its mode.
    let is_assisted = summary & (WON | FAIR) == WON && !Mode::is_our_program(writer);
    let exact = Mode::from_program(writer).unwrap_or(mode);
    if is_assisted || mode.is_practice() { Mode::Practice(exact.rules()) } else { exact }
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

struct Texts<'a> {
    /// The name of the program.
    writer: &'a [u8],
    player: &'a [u8],
    played: Option<Played>,
}

/// Takes all that stands between the game's length and the board.
fn texts<'a>(file: &mut Reader<'a>, version: u8, converted: bool) -> Result<Texts<'a>> {
    if version < 4 {
        let (writer, player) = (file.until(0)?, file.until(0)?);
        skip_texts(file, 2)?; // A contest and an id.
        let played = str::from_utf8(file.until(0)?).ok().and_then(Played::parse);
        skip_texts(file, if version < 2 { 2 } else { 3 })?; // The end, the country and, from version 2, the device.
        return Ok(Texts { writer, player, played });
    }
    let (_country, start, _end) = (file.take(2)?, file.array()?, file.take(8)?);
    let writer = file.until(0)?;
    skip_texts(file, if converted { 2 } else { 0 })?; // The converter and the encoding.
    let player = file.until(0)?;
    skip_texts(file, 2)?;
    skip_block(file)?; // The device.
    Ok(Texts { writer, player, played: Played::since_1970(i64::from_be_bytes(start)) })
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
