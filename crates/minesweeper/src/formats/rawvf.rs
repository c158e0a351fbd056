//! RAWVF, a replay as text: a header of named values, the board, then an event to a line.

use super::text::{Line, read_rows, row};
use super::{Format, ImportError, Imported, Playback, Program};
use crate::{Layout, parse_whole_number};

const CUT: ImportError = ImportError::Cut(Format::Rawvf);
const DAMAGED: ImportError = ImportError::Damaged(Format::Rawvf);

pub(super) fn recognises(lines: &[Line]) -> bool {
    let header = Header(lines);
    header.get("RawVF_Version").is_some() || (header.get("Width").is_some() && header.get("Board").is_some())
}

pub(super) fn read(lines: &[Line]) -> Result<Imported, ImportError> {
    let board_at = lines.iter().position(|line| value(line, "Board").is_some()).ok_or(CUT)?;
    let (header, rest) = (Header(&lines[..board_at]), &lines[board_at + 1..]);
    let height = match header.number("Height")? {
        Some(height) => height as usize,
        None => rest.iter().take_while(|line| row(line.text).is_some()).count(),
    };
    let (rows, events) = rest.split_at_checked(height).filter(|(_, events)| !events.is_empty()).ok_or(CUT)?;
    let program = Program {
        question_marks: header.get("Marks").is_some_and(|line| line.text.eq_ignore_ascii_case("on")),
        tile_pixels: header.number("SquareSize")?.unwrap_or(16),
    };
    let layout = header.check(read_rows(rows)?)?;
    let playback = Playback::run(&layout, program, |playback| play(playback, events))?;
    playback.finish(header.get("Player").map_or("", |line| line.text))
}

/// The format has no end mark of its own, so a game that neither ends nor says that it was stopped is cut short.
fn play(playback: &mut Playback, events: &[Line]) -> Result<(), ImportError> {
    for (index, line) in events.iter().enumerate() {
        let bad = if index + 1 == events.len() { CUT } else { ImportError::BadLine { line: line.number } };
        let text = line.text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let timed = text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        let at = if timed { Some(words.next().and_then(milliseconds).ok_or(bad)?) } else { None };
        match (at, words.next().ok_or(bad)?) {
            (Some(at), name @ ("lc" | "lr" | "rc" | "rr" | "mc" | "mr" | "sc" | "mv")) => {
                let (x, y) = pixel(&text).ok_or(bad)?;
                playback.event(at, name, x, y);
            }
            (Some(at), "mt") => playback.event(at, "mt", 0, 0),
            (_, "nonstandard") => return Ok(()),
            (_, "won" | "blast" | "boom") => return Err(DAMAGED),
            _ => {}
        }
        if playback.status().is_over() {
            return Ok(());
        }
    }
    Err(CUT)
}

/// Reads seconds, with a decimal point or comma.
fn milliseconds(seconds: &str) -> Option<i64> {
    let ms = seconds.replace(',', ".").parse::<f64>().ok()? * 1000.0;
    (ms.abs() <= u32::MAX.into()).then_some(ms.round() as i64)
}

/// Reads the `(x y)` of an event.
fn pixel(event: &str) -> Option<(i64, i64)> {
    let (inside, _) = event.split_once('(')?.1.split_once(')')?;
    let (x, y) = inside.trim().split_once(char::is_whitespace)?;
    Some((x.parse().ok()?, y.trim().parse().ok()?))
}

/// What follows `name:`, if the line starts so.
fn value<'a>(line: &Line<'a>, name: &str) -> Option<Line<'a>> {
    let (key, text) = line.text.split_once(':')?;
    key.trim().eq_ignore_ascii_case(name).then(|| Line { text: text.trim(), ..*line })
}

struct Header<'a>(&'a [Line<'a>]);

impl<'a> Header<'a> {
    fn get(&self, name: &str) -> Option<Line<'a>> {
        self.0.iter().find_map(|line| value(line, name))
    }

    fn number(&self, name: &str) -> Result<Option<u32>, ImportError> {
        let number = |line: Line| parse_whole_number(line.text).ok_or(ImportError::BadLine { line: line.number });
        self.get(name).map(number).transpose()
    }

    /// Passes a layout that agrees with the header.
    fn check(&self, layout: Layout) -> Result<Layout, ImportError> {
        let agrees = self.number("Width")?.is_none_or(|width| width == layout.size().width().into())
            && self.number("Mines")?.is_none_or(|mines| mines == layout.mine_count());
        agrees.then_some(layout).ok_or(DAMAGED)
    }
}
