//! The formats that are text: which one a file is in, rows of tiles, and a saved board link.

use super::{ImportError, Imported, checked_layout, rawvf};
use crate::Layout;

/// A line that isn't blank, without the spaces around it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

/// Reads RAWVF, a board as rows of tiles, or a board link.
///
/// ```
/// use minesweeper::formats::{Imported, read_text};
///
/// let Ok(Imported::Board(board)) = read_text(".....\n.....\n...*.\n.....\n.*..*\n") else { panic!() };
/// assert_eq!(board.layout.mine_count(), 3);
/// ```
pub fn read_text(text: &str) -> Result<Imported, ImportError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text: text.trim() });
    let lines: Vec<_> = lines.filter(|line| !line.text.is_empty()).collect();

    if lines.is_empty() {
        Err(ImportError::Empty)
    } else if rawvf::recognises(&lines) {
        rawvf::read(&lines)
    } else if let Some(at) = text.to_ascii_lowercase().find(LINK_START) {
        read_link(&text[at + LINK_START.len()..])
    } else if 2 * lines.iter().filter(|line| row(line.text).is_some()).count() > lines.len() {
        Imported::board(read_rows(&lines)?)
    } else {
        Err(ImportError::Foreign)
    }
}

const LINK_START: &str = "#board=";

/// Words may follow the link, or a mail program may have wrapped it.
fn read_link(text: &str) -> Result<Imported, ImportError> {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let link = first_word.parse().or_else(|_| text.split_whitespace().collect::<String>().parse());
    link.map(Imported::Board).map_err(|_| ImportError::BadLink)
}

/// Which tiles of a row are mines, if `text` is a row.
pub(super) fn row(text: &str) -> Option<Vec<bool>> {
    let is_mine = |tile: char| match tile.to_ascii_lowercase() {
        '*' | 'x' | 'm' => Some(true),
        '.' | 'o' | '0'..='8' => Some(false),
        _ => None,
    };
    text.chars().filter(|tile| !tile.is_whitespace()).map(is_mine).collect()
}

pub(super) fn read_rows(lines: &[Line]) -> Result<Layout, ImportError> {
    let rows = lines.iter().map(|line| row(line.text).ok_or(ImportError::BadLine { line: line.number }));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    // The middle width is the usual one, so the odd row gets the blame even if it is the first.
    let mut widths: Vec<_> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => Err(ImportError::RaggedRow { line: lines[odd].number }),
        None => checked_layout(width, rows.len(), |col, row| rows[row][col]),
    }
}
