//! MVF up to Clone 0.96: a standard board, the samples, the time, the name and a checksum.

use super::samples::{Sample, TILE_PIXELS, events, time};
use crate::binary::reader::{Reader, Result};
use crate::binary::replay::{Ending, Length, Replay, Stated};
use crate::error::{Format, ImportError};
use crate::mode::Mode;
use crate::playback::Program;

const CUT: ImportError = ImportError::Cut(Format::Mvf);
const NAME: usize = 100;

/// There is no signature: a file starts as MBF does, but goes on.
pub fn recognises(bytes: &[u8]) -> bool {
    const SHORTEST_GAME: usize = 30;
    let mut file = Reader::new(Format::Mvf, bytes);
    let is_standard = matches!(bytes, [8, 8, 0, 10, ..] | [16, 16, 0, 40, ..] | [30, 16, 0, 99, ..]);
    is_standard && file.board(0).is_ok() && file.rest.len() >= SHORTEST_GAME
}

pub fn read(bytes: &[u8]) -> Result<Replay<'_>> {
    let mut file = Reader::new(Format::Mvf, bytes);
    let (layout, [marks, _]) = (file.board(0)?, file.array()?);
    let (game, player) = split_name(file.rest).ok_or(CUT)?;
    let (records, length) = game.split_last_chunk::<3>().ok_or(CUT)?;
    let ms = time(&mut Reader::new(Format::Mvf, length))?;
    Ok(Replay {
        layout,
        program: Program { question_marks: marks != 0, tile_pixels: TILE_PIXELS },
        events: events(samples(records, ms.into())?.into_iter()),
        player,
        played: None,
        mode: Mode::Standard,
        ending: Ending::WonOrLost,
        stated: Stated::default(),
        length: Length::Binding(ms),
        unsupported: None,
    })
}

/// What comes before the name, and the name. Only the checksum tells the version.
fn split_name(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let before_checksum = match (bytes.split_last_chunk::<10>(), bytes.split_last_chunk::<22>()) {
        // Up to 0.76 it is ten digits, and up to 0.75 there is no name, which spaces would pad.
        (Some((before, digits)), _) if digits.iter().all(u8::is_ascii_digit) => {
            if !before.ends_with(b"   ") {
                return Some((before, &[]));
            }
            before
        }
        (_, Some((before, [0, .., 0]))) => before,
        _ => return None,
    };
    // A cut file may end like a checksum, but then has no text before that.
    let (game, name) = before_checksum.split_last_chunk::<NAME>()?;
    (!name.contains(&0)).then_some((game, name))
}

/// Nothing gives their number, and stale bytes follow them, so they end where the time does.
fn samples(records: &[u8], end_ms: i64) -> Result<Vec<Sample>> {
    const WRAP_MS: i64 = 256_000;
    const SLACK_MS: i64 = 1000;
    let (mut samples, mut last) = (Vec::new(), Sample::default());
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records.as_chunks().0 {
        // The seconds have one byte, so they wrap.
        let ms = last.ms + (i64::from(seconds) * 1000 + i64::from(hundredths) * 10 - last.ms).rem_euclid(WRAP_MS);
        if ms > end_ms {
            break;
        }
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|bytes| u16::from_be_bytes(bytes).into());
        last = Sample { ms, pixel, buttons: [1, 4, 2].map(|bit| buttons & bit != 0) };
        samples.push(last);
    }
    if end_ms - last.ms > SLACK_MS {
        return Err(ImportError::Damaged(Format::Mvf));
    }
    // The release that ends the game isn't always recorded.
    samples.push(Sample { ms: end_ms, buttons: [false; 3], ..last });
    Ok(samples)
}
