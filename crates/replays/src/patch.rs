//! What ms_toollib skips in a file, or can't be trusted with.

use crate::encoding::decode;
use minesweeper::formats::{Format, ImportError};
use std::ops::Range;

/// A file that is fit for ms_toollib, and what was read from it on the way.
pub struct Patched {
    pub bytes: Vec<u8>,
    pub player: Option<String>,
    pub question_marks: bool,
}

pub fn patch(format: Format, bytes: &[u8]) -> Result<Patched, ImportError> {
    let (names, question_marks) = match format {
        Format::Avf | Format::Evf if has_endless_date(bytes) => return Err(ImportError::Damaged(format)),
        Format::Evf if bytes[0] == 4 => (evf_names(bytes), false),
        Format::Rmv => rmv_names_and_marks(bytes).ok_or(ImportError::Cut(format))?,
        _ => (Vec::new(), false),
    };
    // It refuses these files if a name isn't UTF-8, so it is shown none.
    let player = names.first().map(|name| decode(&bytes[name.clone()]).into_owned());
    let mut bytes = bytes.to_vec();
    names.into_iter().for_each(|name| bytes[name].fill(b'?'));
    Ok(Patched { bytes, player, question_marks })
}

/// It counts up to the year of a `day.month.year.hour:…` date, however large that is.
fn has_endless_date(bytes: &[u8]) -> bool {
    let number = |digits: &[u8]| str::from_utf8(digits).ok()?.parse::<u64>().ok();
    let starts_with_hour = |part: &[u8]| part.split(|&byte| byte == b':').next().and_then(number).is_some();
    let parts = bytes.split(|&byte| byte == b'.');
    parts.clone().zip(parts.skip(1)).any(|(year, time)| number(year) > Some(9999) && starts_with_hour(time))
}

/// Where EVF 4 keeps the player's name, and two more that the player chose.
fn evf_names(bytes: &[u8]) -> Vec<Range<usize>> {
    const TEXTS_START: usize = 34;
    let converted = bytes[1] & 0x08 != 0;
    let texts = bytes.get(TEXTS_START..).unwrap_or_default().split(|&byte| byte == 0);
    let ranges = texts.scan(TEXTS_START, |start, text| {
        let range = *start..*start + text.len();
        *start = range.end + 1;
        Some(range)
    });
    ranges.skip(if converted { 3 } else { 1 }).take(3).filter(|range| range.end <= bytes.len()).collect()
}

/// Where RMV keeps the player's name and details, and whether question marks were on.
/// None if the file is shorter than it says.
fn rmv_names_and_marks(bytes: &[u8]) -> Option<(Vec<Range<usize>>, bool)> {
    let number = |at: usize, length: usize| {
        Some(bytes.get(at..at + length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    };
    // The header lists the lengths of the sections, which follow it in the same order.
    let (file_length, players_at) = match bytes[5] {
        1 => (number(6, 4)?, 28 + number(10, 2)? + number(12, 2)?),
        _ => (number(8, 4)?, 30 + number(12, 2)?),
    };
    let settings_at = players_at + number(14, 2)? + number(16, 2)? + number(18, 2)?;
    let mut names = Vec::new();
    let mut at = players_at + 2;
    for _ in 0..number(players_at, 2)?.min(4) {
        let name = at + 1..at + 1 + number(at, 1)?;
        at = name.end;
        names.push(name);
    }
    (bytes.len() >= file_length.max(at)).then_some((names, number(settings_at, 1)? != 0))
}
