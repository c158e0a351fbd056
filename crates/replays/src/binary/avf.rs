//! AVF, from Minesweeper Arbiter: the board, a summary in brackets, the events, then lines of text.

use super::reader::{Reader, Result};
use super::replay::{Ending, Event, Length, Replay, Stated};
use crate::error::{Format, ImportError};
use crate::mode::Mode;
use crate::playback::Program;
use crate::played::Played;
use minesweeper::Size;

const CUT: ImportError = ImportError::Cut(Format::Avf);
const DAMAGED: ImportError = ImportError::Damaged(Format::Avf);
const TILE_PIXELS: u16 = 16;

/// There is no signature, only signs, one of which may be missing from a cut or damaged file.
pub fn recognises(bytes: &[u8]) -> bool {
    let mut file = Reader::new(Format::Avf, bytes);
    let Ok((width, height, mines)) = level(&mut file) else { return false };
    let on_board = |place: &[u8]| (1..=height).contains(&place[0].into()) && (1..=width).contains(&place[1].into());
    let has_mines = file.rest.chunks_exact(2).take(mines.into()).all(on_board);
    // The first byte is the version, from 0.35 to 0.52.
    let signs = [(35..=52).contains(&bytes[0]), has_mines, summary_at(file.rest).is_some()];
    signs.into_iter().filter(|&sign| sign).count() >= 2
}

pub fn read(bytes: &[u8]) -> Result<Replay<'_>> {
    let mut file = Reader::new(Format::Avf, bytes);
    let (width, height, mines) = level(&mut file)?;
    let layout = file.mines(width, height, mines, |[row, col]| [col.wrapping_sub(1), row.wrapping_sub(1)])?;
    let question_marks = match file.take(summary_at(file.rest).ok_or(CUT)?)? {
        [.., 17, _] => true,
        [.., 127, _] => false,
        _ => return Err(DAMAGED),
    };
    let summary = file.until(b']')?;
    if summary.contains(&0) {
        return Err(DAMAGED);
    }
    let length = stated_ms(summary).map_or(Length::Unknown, Length::Stated);
    let events = events(&mut file, layout.size())?;
    let program = Program { question_marks, tile_pixels: TILE_PIXELS.into() };
    Ok(Replay {
        layout,
        program,
        events,
        player: player(file.rest)?,
        played: played(summary),
        mode: Mode::Standard,
        // Arbiter saves only a finished game, and nothing else shows that events are missing.
        ending: Ending::WonOrLost,
        stated: Stated { bbbv: stated_bbbv(summary), ..Stated::default() },
        length,
        unsupported: None,
    })
}

/// The width, the height and the number of mines.
fn level(file: &mut Reader) -> Result<(usize, usize, u16)> {
    let [.., level] = file.array::<6>()?;
    match level {
        3 => Ok((8, 8, 10)),
        4 => Ok((16, 16, 40)),
        5 => Ok((30, 16, 99)),
        6 => Ok((usize::from(file.byte()?) + 1, usize::from(file.byte()?) + 1, file.u16()?)),
        _ => Err(DAMAGED),
    }
}

fn summary_at(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

/// The start is the summary's first field with a time of day. Before 0.47 it may lack the month and the year.
fn played(summary: &[u8]) -> Option<Played> {
    let start = summary.split(|&byte| byte == b'|').find(|field| field.contains(&b':'))?;
    Played::parse(str::from_utf8(start).ok()?)
}

/// The summary ends as in `B24T3.61`: the 3BV, then the time on a clock that starts at 1.
fn stated_ms(summary: &[u8]) -> Option<u32> {
    let time = str::from_utf8(summary.rsplit(|&byte| byte == b'T').next()?).ok()?;
    let seconds: f64 = time.replace(',', ".").parse().ok()?;
    Some(((seconds - 1.0) * 1000.0).round() as u32)
}

fn stated_bbbv(summary: &[u8]) -> Option<u32> {
    let end = str::from_utf8(summary.rsplit(|&byte| byte == b'B').next()?).ok()?;
    end.split_once('T')?.0.parse().ok()
}

fn events(file: &mut Reader, size: Size) -> Result<Vec<Event>> {
    // A few check bytes come first. On a wide board they can pass for a place far to the right, but not at time 0.
    let is_first = |Event { ms, pixel: [x, y], .. }| {
        let within = |pixel, side| pixel < i64::from(side * TILE_PIXELS);
        within(x, size.width()) && within(y, size.height()) && (x < 512 || ms == 0)
    };
    file.take(file.rest.array_windows().position(|&record| event(record).is_some_and(is_first)).ok_or(CUT)?)?;

    let mut events = Vec::new();
    loop {
        match file.array()? {
            // A record without seconds ends the list.
            [_, _, 0, _, _, _, 0, _] => return Ok(events),
            record => events.push(event(record).ok_or(DAMAGED)?),
        }
    }
}

fn event([code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low]: [u8; 8]) -> Option<Event> {
    let name = match code {
        1 => "mv",
        3 => "lc",
        11 => "sc",
        5 | 21 => "lr",
        9 => "rc",
        17 | 145 => "rr",
        33 => "mc",
        65 | 193 => "mr",
        _ => return None,
    };
    let number = |high, low| i64::from(u16::from_be_bytes([high, low]));
    let ms = (number(seconds_high, seconds_low) - 1) * 1000 + i64::from(hundredths) * 10;
    Some(Event { ms, name, pixel: [number(x_high, x_low), number(y_high, y_low)] })
}

/// The name follows the checksum and, from version 0.47, the lines `RealTime:` and `Skin:`.
fn player(end: &[u8]) -> Result<&[u8]> {
    const CHECKSUM: usize = "cs=".len() + 16;
    let checksum_end = end.windows(3).position(|start| start == b"cs=").map(|at| at + CHECKSUM);
    let text = end.get(checksum_end.unwrap_or(0)..).ok_or(CUT)?;
    let mut lines = text.split_inclusive(|&byte| byte == b'\r').skip(1).filter_map(|line| line.strip_suffix(b"\r"));
    let name = match lines.clone().position(|line| line.starts_with(b"Skin:")) {
        Some(skin) => lines.nth(skin + 1),
        // Check bytes before the checksum may look like a line end.
        None => lines
            .find(|line| !line.starts_with(b"RealTime:") && (checksum_end.is_some() || line.first() >= Some(&b' '))),
    };
    name.ok_or(CUT)
}
