//! Rows of signs, each in its column.

use super::lines::Line;
use super::signs::{self, BLANK, SEPARATORS};
use crate::error::ReadError;
use std::cmp::Reverse;
use std::ops::Range;

/// Markdown sets code in by this many spaces.
const INDENT: usize = 4;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub signs: Vec<char>,
}

impl Row {
    /// The columns that aren't blank.
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.signs.len()).filter(|&col| self.signs[col] != BLANK)
    }

    pub fn is_blank(&self) -> bool {
        self.columns().next().is_none()
    }
}

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Row>,
}

impl Table {
    /// Blank cells and blank lines are kept, since they may be tiles.
    pub fn of(lines: &[Line]) -> Result<Self, ReadError> {
        if let Some(sign) = lines.iter().flat_map(|line| line.text.chars()).find(|&sign| !signs::is_known(sign)) {
            return Err(ReadError::Letter(sign));
        }
        let is_between = |sign| sign == BLANK || SEPARATORS.contains(&sign);
        if lines
            .iter()
            .any(|line| line.text.contains(is_between) && line.text.split(is_between).any(|cell| cell == "-1"))
        {
            return Err(ReadError::Letter('-'));
        }
        let has_cells = lines.iter().any(|line| line.text.trim_matches(is_between).contains(SEPARATORS));
        let row = |line: &Line| Row {
            line: line.number,
            signs: if has_cells { cells(line.text) } else { line.text.trim_matches(SEPARATORS).chars().collect() },
        };
        let table = Self { rows: lines.iter().map(row).collect() };
        Ok(if has_cells { table } else { table.without_spacing() })
    }

    /// Takes out an indent, and the spaces that stand between every two columns.
    fn without_spacing(mut self) -> Self {
        let Range { start, end } = self.columns();
        let offsets = || self.rows.iter().flat_map(Row::columns).map(|col| col - start);
        let step =
            (2..=4).rev().find(|step| end > start + 1 && offsets().all(|offset| offset % step == 0)).unwrap_or(1);
        let first = start - start % INDENT / step * step;
        for row in &mut self.rows {
            row.signs = row.signs.iter().copied().skip(first).step_by(step).collect();
        }
        self
    }

    /// From the first column that has a tile to the last.
    pub fn columns(&self) -> Range<usize> {
        let start = self.rows.iter().filter_map(|row| row.columns().next()).min();
        let last = self.rows.iter().filter_map(|row| row.columns().next_back()).max();
        start.unwrap_or(0)..last.map_or(0, |last| last + 1)
    }

    pub fn without_blanks(&self) -> Self {
        let packed = |row: &Row| Row { line: row.line, signs: row.columns().map(|col| row.signs[col]).collect() };
        Self { rows: self.rows.iter().filter(|row| !row.is_blank()).map(packed).collect() }
    }

    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| &row.signs).copied()
    }

    pub fn has(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.signs().any(is_wanted)
    }

    pub fn replace(&mut self, old: char, new: char) {
        self.rows.iter_mut().flat_map(|row| &mut row.signs).filter(|sign| **sign == old).for_each(|sign| *sign = new);
    }

    /// The length that most rows have, so that the odd one out is blamed.
    pub fn width(&self) -> usize {
        let mut lengths: Vec<_> = self.rows.iter().enumerate().map(|(nth, row)| (row.signs.len(), nth)).collect();
        lengths.sort_unstable();
        let commonest = lengths.chunk_by(|a, b| a.0 == b.0).max_by_key(|same| (same.len(), Reverse(same[0].1)));
        commonest.map_or(0, |same| same[0].0)
    }

    pub fn check_width(&self, width: usize) -> Result<(), ReadError> {
        let odd = self.rows.iter().find(|row| row.signs.len() != width);
        odd.map_or(Ok(()), |row| Err(ReadError::Row { line: row.line, width }))
    }

    pub fn is_rectangle(&self) -> bool {
        self.check_width(self.width()).is_ok()
    }

    /// Whether a game could show empty tiles where `sign` is: none would touch a closed tile, and each number away
    /// from the edges would have room for its mines.
    pub fn may_be_empty(&self, sign: char) -> bool {
        let may_hide_mine = |other: &char| *other != sign && !other.is_ascii_digit();
        self.rows.iter().enumerate().all(|(row, Row { signs: line, .. })| {
            line.iter().enumerate().all(|(col, &here)| match here.to_digit(10) {
                Some(number) => {
                    let around = || self.around(col, row);
                    around().count() < 9 || around().filter(may_hide_mine).count() >= number as usize
                }
                None => here != sign || !self.around(col, row).any(signs::is_closed),
            })
        })
    }

    /// The signs of the 3 × 3 about a place.
    fn around(&self, col: usize, row: usize) -> impl Iterator<Item = char> {
        let rows = self.rows.iter().take(row + 2).skip(row.saturating_sub(1));
        rows.flat_map(move |row| row.signs.iter().take(col + 2).skip(col.saturating_sub(1))).copied()
    }
}

/// A sign for each cell of a table's row.
fn cells(text: &str) -> Vec<char> {
    let inside_borders = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let mut signs = Vec::new();
    for cell in inside_borders.unwrap_or(text).split(SEPARATORS).filter(|_| !text.is_empty()) {
        match cell.trim() {
            "" => signs.push(BLANK),
            // A spreadsheet may write 2 as 2.0.
            cell if matches!(cell.as_bytes(), [b'0'..=b'8', b'.', b'0']) => signs.extend(cell.chars().next()),
            cell => signs.extend(cell.chars().filter(|&sign| sign != BLANK)),
        }
    }
    signs
}
