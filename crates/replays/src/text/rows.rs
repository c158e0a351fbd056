//! A board as rows of tiles, perhaps under a heading.

use crate::error::ImportError;
use crate::imported::checked_layout;
use minesweeper::{Layout, parse_whole_number};

/// A line that isn't blank, without the spaces around it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

/// Reads rows that may stand under titles and a line that gives their size.
pub fn read_board(lines: &[Line]) -> Result<Layout, ImportError> {
    // In the programming exercise, a size of `0 0` ends the input.
    let end = lines.iter().position(|line| line.text.split_whitespace().eq(["0", "0"]));
    let lines = &lines[..end.filter(|&end| end > 0).unwrap_or(lines.len())];
    let width = usual_width(lines);
    let heading = lines.iter().take_while(|line| is_title(line.text, width) || size(line.text, width).is_some());
    let (heading, rows) = lines.split_at(heading.count());
    let layout = read_rows(rows)?;
    match heading.iter().find(|line| size(line.text, width).is_some_and(|size| !has_size(&layout, &size))) {
        Some(line) => Err(ImportError::WrongSize { line: line.number }),
        None => check_numbers(rows, &layout).map(|()| layout),
    }
}

/// A title has a word, and can't be a row with a slip in it, whose loss would give another board.
fn is_title(text: &str, width: usize) -> bool {
    let mut letters = text.chars().filter(|&sign| sign.is_alphabetic() && is_mine(sign).is_none());
    let has_word = letters.next().is_some_and(|first| letters.any(|letter| letter != first));
    has_word && (tiles(text).count() != width || 2 * tiles(text).filter_map(is_mine).count() < width)
}

/// Reads two sides and perhaps the number of mines, as in `30 16` or `30x16, 99`, unless that is a row.
fn size(text: &str, width: usize) -> Option<Vec<u32>> {
    let words = text.split([' ', '\t', ',', 'x', 'X', '×']).filter(|word| !word.is_empty());
    let numbers: Vec<_> = words.map(parse_whole_number).collect::<Option<_>>()?;
    let names_width = numbers.iter().take(2).any(|&side| side as usize == width);
    // On a board 5 wide, `12x21` and `x 5 x 5 x` are rows, but `10 5 12` is not.
    let is_row = row(text).is_some_and(|row| row.len() == width && (row.contains(&true) || !names_width));
    (matches!(numbers.len(), 2 | 3) && !is_row).then_some(numbers)
}

/// Programs differ on which side comes first.
fn has_size(layout: &Layout, size: &[u32]) -> bool {
    let (width, height, mines) = (layout.size().width().into(), layout.size().height().into(), layout.mine_count());
    [width, height, mines].starts_with(size) || [height, width, mines].starts_with(size)
}

/// Solvers write a closed tile as `x` too, and only the numbers tell such a position from a layout.
fn check_numbers(rows: &[Line], layout: &Layout) -> Result<(), ImportError> {
    let digits = rows.iter().flat_map(|line| tiles(line.text)).map(|tile| tile.to_digit(10));
    // Without other numbers, 0 is any safe tile.
    if digits.clone().flatten().all(|digit| digit == 0) {
        return Ok(());
    }
    let mut places = layout.size().points().zip(digits);
    match places.find(|&(point, digit)| digit.is_some_and(|digit| digit != layout.mines_around(point).into())) {
        Some((point, _)) => Err(ImportError::WrongNumber { line: rows[usize::from(point.row)].number }),
        None => Ok(()),
    }
}

fn tiles(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|tile| !tile.is_whitespace())
}

/// None if it is no tile.
fn is_mine(tile: char) -> Option<bool> {
    match tile.to_ascii_lowercase() {
        '*' | 'x' | 'm' => Some(true),
        '.' | 'o' | '0'..='8' => Some(false),
        _ => None,
    }
}

/// Which tiles of a row are mines, if `text` is a row.
pub fn row(text: &str) -> Option<Vec<bool>> {
    tiles(text).map(is_mine).collect()
}

/// The middle width, so that an odd row gets the blame even if it is the first.
fn usual_width(lines: &[Line]) -> usize {
    let mut widths: Vec<_> = lines.iter().filter_map(|line| Some(row(line.text)?.len())).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

pub fn read_rows(lines: &[Line]) -> Result<Layout, ImportError> {
    let rows = lines.iter().map(|line| row(line.text).ok_or(ImportError::BadLine { line: line.number }));
    let (rows, width) = (rows.collect::<Result<Vec<_>, _>>()?, usual_width(lines));
    match rows.iter().position(|row| row.len() != width) {
        Some(odd) => Err(ImportError::RaggedRow { line: lines[odd].number }),
        None => checked_layout(width, rows.len(), |col, row| rows[row][col]),
    }
}
