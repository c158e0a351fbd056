//! Telling a text's rows from its heading and from the words around it.

use super::signs::{self, BLANK, SEPARATORS};
use minesweeper::parse_whole_number;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// A first line that may give the board's size.
#[derive(Clone, Copy)]
pub struct Heading {
    pub width: u32,
    pub height: u32,
    pub mines: Option<u32>,
    /// It has the form of a `.mine` file's, `6x5x3`.
    pub is_of_file: bool,
}

/// The lines of a plain text, without the marks of a quotation or of code. A single line may have `/` between rows.
pub fn split(text: &str) -> Vec<Line<'_>> {
    let end = if text.trim().contains('\n') { '\n' } else { '/' };
    let lines = text.split(['\n', end]).map(|line| line.strip_prefix("> ").or(line.strip_prefix('>')).unwrap_or(line));
    let lines = (1..).zip(lines).filter(|(_, text)| !is_rule(text));
    lines.map(|(number, text)| Line { number, text: text.trim_matches('`') }).collect()
}

/// A code fence, or a table's line between its rows.
fn is_rule(text: &str) -> bool {
    let text = text.trim();
    let is_fence = ["```", "~~~"].iter().filter_map(|fence| text.strip_prefix(fence)).any(|language| {
        language.chars().all(|letter| letter.is_ascii_alphabetic())
            && (language.is_empty() || !language.chars().all(signs::is_known))
    });
    is_fence || (text.contains(['|', '+']) && text.contains("--") && text.chars().all(|sign| "|+-: ".contains(sign)))
}

impl Line<'_> {
    pub fn tile_count(self) -> usize {
        self.text.chars().filter(|&sign| sign != BLANK && !SEPARATORS.contains(&sign)).count()
    }

    pub fn is_blank(self) -> bool {
        self.tile_count() == 0
    }

    /// A letter that is no tile may be a slip in a row, and so may a word among a row's cells. Those are reported.
    pub fn is_words(self) -> bool {
        let strange = || self.text.chars().filter(|&letter| letter.is_alphabetic() && !signs::is_known(letter));
        let is_tile = |cell: &&str| cell.trim().chars().count() < 2;
        let cells = || self.text.trim_end_matches(SEPARATORS).split(SEPARATORS);
        let has_cells = cells().filter(is_tile).count() * 2 > cells().count();
        let is_packed = !self.text.trim().contains(BLANK) && self.tile_count() > 2 * strange().count();
        let is_row = has_cells || (is_packed && self.text.contains(|sign: char| sign.is_ascii_digit() || sign == '#'));
        !is_row && strange().next().is_some_and(|first| strange().any(|other| other != first))
    }

    /// `6x5x3`, `6x5`, `6 5 3` or `30x16/99`.
    pub fn heading(self) -> Option<Heading> {
        let is_cross = |sign| "xX×".contains(sign);
        let words = self.text.split(|sign| is_cross(sign) || " */".contains(sign) || SEPARATORS.contains(&sign));
        let numbers: Vec<_> = words.filter(|word| !word.is_empty()).map(parse_whole_number).collect::<Option<_>>()?;
        let crosses = self.text.matches(is_cross).count();
        match numbers[..] {
            [width, height] if crosses < 2 => Some(Heading { width, height, mines: None, is_of_file: false }),
            [width, height, mines] if crosses < 3 => {
                Some(Heading { width, height, mines: Some(mines), is_of_file: crosses == 2 })
            }
            _ => None,
        }
    }
}
