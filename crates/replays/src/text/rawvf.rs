//! RAWVF, a replay as text: a header of named values, the board, then an event to a line.

use super::rows::{Line, read_rows, row};
use crate::error::{Feature, Format, ImportError};
use crate::imported::ImportedFile;
use crate::mode::Mode;
use crate::playback::{Playback, Program};
use crate::played::Played;
use minesweeper::{Layout, parse_whole_number};

const CUT: ImportError = ImportError::Cut(Format::Rawvf);
const DAMAGED: ImportError = ImportError::Damaged(Format::Rawvf);
/// The events that say that the game is over.
const RESULTS: [&str; 4] = ["won", "lost", "blast", "boom"];

pub fn recognises(lines: &[Line]) -> bool {
    let has = |name| Header(lines).get(name).is_some();
    has("RawVF_Version") || (has("Width") && (has("Board") || has("Events")))
}

pub fn read(lines: &[Line]) -> Result<ImportedFile, ImportError> {
    let (header, rest) = lines.split_at(first_row(lines)?);
    let header = Header(header);
    let height = match header.number("Height")? {
        Some(height) => height as usize,
        None => rest.iter().take_while(|line| row(line.text).is_some()).count(),
    };
    let (rows, events) = rest.split_at_checked(height).filter(|(_, events)| !events.is_empty()).ok_or(CUT)?;
    let question_marks = header.is_on("Marks") || header.is_on("QuestionMarks");
    let program = Program { question_marks, tile_pixels: header.number("SquareSize")?.unwrap_or(16) };
    let layout = header.check(read_rows(rows)?)?;
    let feature = header.unsupported();
    let playback = Playback::run(&layout, program, |playback| {
        playback.left_chords = header.is_on("SuperClick");
        let unplayed = play(playback, events)?;
        // If the player went on clicking, the game ended differently with the feature.
        let is_press = |line: &Line| is_event(line, &["lc", "rc", "mc", "sc"]);
        if feature.is_some() && unplayed.iter().any(is_press) { Err(DAMAGED) } else { Ok(()) }
    });
    let playback = match (playback, feature) {
        (Err(CUT | DAMAGED), Some(feature)) => return Err(ImportError::Unsupported(feature)),
        (playback, _) => playback?,
    };
    if !playback.timing().is_sound(stated_ms(&header, events)) {
        return Err(DAMAGED);
    }
    let played = header.get("Timestamp").and_then(|line| Played::parse(line.text));
    playback.finish(header.text("Player"), played, header.mode())
}

/// The format's own reference parser leaves out the `Board:` line.
fn first_row(lines: &[Line]) -> Result<usize, ImportError> {
    let after_title = lines.iter().position(|line| value(line, "Board").is_some()).map(|at| at + 1);
    let missing = if Header(lines).get("Events").is_some() { DAMAGED } else { CUT };
    after_title.or_else(|| lines.iter().position(|line| line.text.starts_with(['0', '*']))).ok_or(missing)
}

/// Returns the lines after the game's end. The format has no end mark of its
/// own, so a game that neither ends nor says that it was stopped is cut short.
fn play<'a>(playback: &mut Playback, events: &'a [Line<'a>]) -> Result<&'a [Line<'a>], ImportError> {
    for (index, line) in events.iter().enumerate() {
        let rest = &events[index + 1..];
        let bad = if rest.is_empty() { CUT } else { ImportError::BadLine { line: line.number } };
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
            (_, "nonstandard" | "defeat") => return Ok(rest),
            (_, "board:" | "reset") => return Err(ImportError::Unsupported(Feature::BoardChange)),
            (_, name) if RESULTS.contains(&name) => return Err(DAMAGED),
            _ => {}
        }
        if playback.status().is_over() {
            return Ok(rest);
        }
    }
    Err(CUT)
}

/// Whether the line is a time and one of these names.
fn is_event(line: &Line, names: &[&str]) -> bool {
    line.text.split_whitespace().nth(1).is_some_and(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
}

/// How long the game lasted, by the header or else by the line with the result.
fn stated_ms(header: &Header, events: &[Line]) -> Option<u32> {
    let line = header.get("Time").or_else(|| events.iter().copied().find(|line| is_event(line, &RESULTS)))?;
    milliseconds(line.text.split_whitespace().next()?)?.try_into().ok()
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

    /// Empty if it is absent.
    fn text(&self, name: &str) -> &'a str {
        self.get(name).map_or("", |line| line.text)
    }

    fn mode(&self) -> Mode {
        let mode = Mode::from_program(self.text("Program")).unwrap_or_else(|| Mode::from_name(self.text("Mode")));
        if self.unsupported().is_some() { Mode::Practice(mode.rules()) } else { mode }
    }

    fn is_on(&self, name: &str) -> bool {
        self.text(name).eq_ignore_ascii_case("on")
    }

    /// A setting that changes what the mouse does, and that isn't played back.
    fn unsupported(&self) -> Option<Feature> {
        let any_on = |names: &[&str]| names.iter().any(|name| self.is_on(name));
        if any_on(&["SuperFlag", "Autoflag", "Lawnmower"]) {
            Some(Feature::AutoFlags)
        } else if any_on(&["ElmarTechnique", "NonoMouse"]) {
            Some(Feature::OpenOnPress)
        } else {
            matches!(self.number("Lives"), Ok(Some(2..))).then_some(Feature::Cheats)
        }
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
