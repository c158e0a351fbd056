//! Reading a diagram from pasted rows, or from a `.mine` file.

mod lines;
mod meanings;
mod signs;
mod table;

use crate::diagram::Diagram;
use crate::error::{Answer, Question, ReadError};
use crate::link::LINK_NAME;
use lines::{Heading, Line};
use table::Table;

/// The longest text that is read: a board of 500 × 500 with a separator after each tile takes half of it.
pub const MAX_BYTES: usize = 1 << 20;

impl Diagram {
    /// Rows of tiles, under a line such as `6x5x3` if the total is known; or a position link. `answers` are the
    /// player's to each [`ReadError::Unclear`] so far.
    ///
    /// ```
    /// let diagram = analysis::Diagram::from_text("3x2x1\n01H\n01F\n", &[]).unwrap();
    /// assert_eq!(diagram.link(), "3x2.1.01_01F");
    /// ```
    pub fn from_text(text: &str, answers: &[Answer]) -> Result<Self, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLong);
        }
        if text.contains('\0') {
            return Err(ReadError::NotText);
        }
        let text = signs::plain(text);
        if let Some((_, link)) = text.split_once(&format!("#{LINK_NAME}")) {
            let link = link.split_whitespace().next().unwrap_or_default();
            return Self::from_link(link.trim_end_matches(['.', ',', '!', '?', ')', ']', '>', '`']));
        }
        let lines = lines::split(&text);
        let first = lines.iter().position(|line| !line.is_blank() && !line.is_words()).ok_or(ReadError::Empty)?;
        let start = lines[..first].iter().rposition(|line| line.is_words()).map_or(0, |words| words + 1);
        let as_rows = || bare_rows(&lines[start..], answers);
        let Some(heading) = lines[first].heading() else { return as_rows() };
        let below = &lines[first + 1..];
        let as_heading = || headed_rows(heading, below, answers);

        // A row such as `1x2x1` or `1 2 1` looks like a heading, but then the next row is as long as it is.
        let next_length = below.iter().find(|line| !line.is_blank()).map(|line| line.tile_count());
        let is_row_long = next_length == Some(lines[first].tile_count());
        if answers.contains(&Answer::IsSize(true))
            || (heading.is_of_file && next_length == Some(heading.width as usize))
        {
            return as_heading();
        }
        match (as_heading(), as_rows()) {
            (_, rows) if answers.contains(&Answer::IsSize(false)) => rows,
            (sized, rows) if is_readable(&sized) && is_readable(&rows) && is_row_long => {
                Err(ReadError::Unclear(Question::Heading { line: lines[first].number }))
            }
            (sized, _) if is_readable(&sized) || (heading.is_of_file && !is_row_long) => sized,
            (_, rows) if is_row_long || rows.is_ok() => rows,
            (sized, _) => sized,
        }
    }
}

fn is_readable(outcome: &Result<Diagram, ReadError>) -> bool {
    matches!(outcome, Ok(_) | Err(ReadError::Unclear(_)))
}

/// The lines up to the first with words. No row may come after that.
fn before_words<'a>(lines: &'a [Line<'a>]) -> Result<&'a [Line<'a>], ReadError> {
    let (rows, rest) = lines.split_at(lines.iter().position(|line| line.is_words()).unwrap_or(lines.len()));
    if rest.iter().any(|line| !line.is_blank() && !line.is_words()) {
        return Err(ReadError::Words { line: rest[0].number });
    }
    Ok(rows)
}

fn bare_rows(lines: &[Line], answers: &[Answer]) -> Result<Diagram, ReadError> {
    let table = meanings::settle(&Table::of(before_words(lines)?)?, None, answers)?;
    diagram([table.width(), table.rows.len()], None, &table)
}

fn headed_rows(heading: Heading, lines: &[Line], answers: &[Answer]) -> Result<Diagram, ReadError> {
    let size = minesweeper::Size::any(heading.width, heading.height).ok_or(ReadError::Size)?;
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let start = lines.iter().position(|line| !line.is_blank() && !line.is_words()).unwrap_or(0);
    let lines = &lines[lines[..start].iter().rposition(|line| line.is_words()).map_or(0, |words| words + 1)..];
    // What follows the rows of a file is a note on where it came from.
    let last_row = lines.iter().enumerate().filter(|(_, line)| !line.is_blank()).nth(height - 1);
    let lines = match last_row {
        Some((last, _)) if heading.is_of_file => &lines[..=last],
        _ => lines,
    };
    let table = Table::of(before_words(lines)?)?;
    if !table.has(|sign| sign != signs::BLANK) {
        return Err(ReadError::Tiles { found: 0, wanted: size.area() });
    }
    let read = |size| diagram(size, heading.mines, &meanings::settle(&table, Some(size), answers)?);
    // Outside a file, as many give the height first.
    read([width, height])
        .or_else(|error| if heading.is_of_file { Err(error) } else { read([height, width]).or(Err(error)) })
}

fn diagram([width, height]: [usize; 2], mines: Option<u32>, table: &Table) -> Result<Diagram, ReadError> {
    Diagram::checked(width as u32, height as u32, mines, table.signs().filter_map(signs::cell).collect())
}
