//! Reading lines of `{"position": […], "mines": 99}`.

use crate::output::print;
use minesweeper::solver::Position;
use minesweeper::{Point, Size};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::io::{self, BufRead, Read};

/// About four times the line for the largest board.
const LONGEST_LINE: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(expecting = "an object with a position and mines")]
struct Question {
    position: Vec<String>,
    mines: u32,
}

/// Prints what `answer` makes of each position on the standard input, or what is wrong with its line.
pub fn answer_each(answer: fn(&Position) -> Result<Value, String>) -> Result<(), String> {
    answer_json(|Question { position, mines }| answer(&read(&position, mines)?))
}

/// The same for lines of any shape.
pub fn answer_json<T: DeserializeOwned>(answer: impl Fn(T) -> Result<Value, String>) -> Result<(), String> {
    let answer = |line: &[u8]| answer(serde_json::from_slice(line).map_err(|error| error.to_string())?);
    answer_lines(io::stdin().lock(), answer).map_err(|error| format!("the input can't be read: {error}"))
}

fn answer_lines(mut input: impl BufRead, answer: impl Fn(&[u8]) -> Result<Value, String>) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            print(&json!({ "error": format!("a line may have at most {LONGEST_LINE} bytes") }));
        } else if !text.is_empty() {
            print(&answer(text).unwrap_or_else(|error| json!({ "error": error })));
        }
    }
}

pub fn read(rows: &[String], mines: u32) -> Result<Position, String> {
    let mut letters = rows.iter().flat_map(|row| row.chars());
    if let Some(letter) = letters.find(|letter| !matches!(letter, '0'..='8' | '#' | 'F' | 'f')) {
        return Err(format!("a position holds only 0 to 8, # and F, not {letter:?}"));
    }
    let number = |point| letter(rows, point).is_ascii_digit().then(|| letter(rows, point) - b'0');
    Ok(Position::from_fn(size(rows)?, mines, number))
}

/// The size of a board that has a byte for each tile.
pub fn size(rows: &[String]) -> Result<Size, String> {
    let width = rows.first().map_or(0, String::len);
    if rows.iter().any(|row| row.len() != width) {
        return Err("the rows differ in length".into());
    }
    let (least, most) = Size::SIDES.into_inner();
    Size::new(width as u32, rows.len() as u32).ok_or(format!("each side must be from {least} to {most}"))
}

pub fn letter(rows: &[String], point: Point) -> u8 {
    rows[usize::from(point.row)].as_bytes()[usize::from(point.col)]
}
