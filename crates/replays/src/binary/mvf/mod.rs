//! MVF, from Minesweeper Clone, which records the state of the mouse rather than its events.

pub mod early;
mod samples;
mod shuffle;

use super::reader::{Reader, Result};
use super::replay::{Ending, Length, Replay, Stated};
use crate::error::{Feature, Format, ImportError};
use crate::mode::Mode;
use crate::playback::Program;
use crate::played::Played;
use samples::{Sample, TILE_PIXELS, events, time};
use shuffle::Shuffle;

const CLASSIC_MODE: u8 = 1;
const CHEAT_MODE: u8 = 4;

/// From 0.97 on, a file starts with the program's name.
pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x11Mines")
}

pub fn read(bytes: &[u8]) -> Result<Replay<'_>> {
    let mut file = Reader::new(Format::Mvf, bytes);
    // The last digit of the copyright years gives the version.
    let is_097 = match file.array::<28>()? {
        [.., b'5' | b'8'] => true,
        [.., b'6' | b'7'] => false,
        _ => return Err(ImportError::Version(Format::Mvf)),
    };
    file.take(if is_097 { 46 } else { 43 })?; // The author and the version's name.
    let ([month, day], year, [hour, minute, second, _level, mode]) = (file.array()?, file.u16()?, file.array()?);
    let played = Played::local(year.into(), [month, day, hour, minute, second].map(i64::from));
    let (ms, ending, stated) = if is_097 {
        let (ms, bbbv, solved, _clicks) = (time(&mut file)?, file.u16()?, file.u16()?, file.take(6)?);
        let stated = Stated { bbbv: Some(bbbv.into()), ..Stated::default() };
        (ms, if solved == bbbv { Ending::Won } else { Ending::WonOrLost }, stated)
    } else {
        (file.u24()?, Ending::WonOrLost, Stated::default())
    };
    let program = Program { question_marks: file.byte()? != 0, tile_pixels: TILE_PIXELS };
    let (layout, player) = (file.board(1)?, file.counted()?);

    let size = if is_097 { 5 } else { 6 };
    let (shuffle, count) = (Shuffle::new(file.u16()?, size), file.u24()? as usize);
    let samples = file.take(count * size)?.chunks(size).map(|record| sample(shuffle.undo(record), is_097));
    let unsupported = (mode == CHEAT_MODE).then_some(Feature::Cheats);
    Ok(Replay {
        layout,
        program,
        events: events(samples),
        player,
        played,
        // The other modes are of a chosen density, a known board and cheating.
        mode: if mode == CLASSIC_MODE { Mode::Standard } else { Mode::PRACTICE },
        ending,
        stated,
        length: Length::Stated(ms),
        unsupported,
    })
}

fn sample(bits: i64, is_097: bool) -> Sample {
    let field = |from: u32, length: u32| bits >> from & ((1 << length) - 1);
    let buttons = [2, 0, 1].map(|bit| field(bit, 1) == 1);
    if is_097 {
        Sample { buttons, pixel: [field(12, 9), field(3, 9)], ms: field(28, 10) * 1000 + field(21, 7) * 10 }
    } else {
        Sample { buttons, pixel: [field(14, 11) - 32, field(3, 11) - 32], ms: field(25, 22) }
    }
}
