//! What blanks, dots and squares stand for. A closed tile that is taken for an empty one, or a blank tile that is
//! dropped, proves false safe tiles, so the player is asked unless the text itself settles it.

use super::signs::{self, BLANK};
use super::table::{Row, Table};
use crate::error::{Answer, Meaning, Question, ReadError};
use minesweeper::Size;

/// `table` as a rectangle of signs that are sure. `stated` is the width and height that a heading gives.
pub fn settle(table: &Table, stated: Option<[usize; 2]>, answers: &[Answer]) -> Result<Table, ReadError> {
    let mut table = settle_blanks(table, stated, answers)?;
    table.check_width(stated.map_or(table.width(), |[width, _]| width))?;
    loop {
        let first = |is_wanted: fn(char) -> bool| table.signs().find(|&sign| is_wanted(sign));
        let Some(sign) = first(signs::is_square).or(first(signs::is_vague)) else { return Ok(table) };
        let meaning = answer_on(sign, answers).or_else(|| meaning_of(sign, &table));
        table.replace(sign, sure_sign(meaning.ok_or(ReadError::Unclear(Question::Sign(sign)))?));
    }
}

fn answer_on(sign: char, answers: &[Answer]) -> Option<Meaning> {
    answers.iter().find_map(|answer| match *answer {
        Answer::Sign(asked, meaning) if asked == sign => Some(meaning),
        _ => None,
    })
}

fn sure_sign(meaning: Meaning) -> char {
    if meaning == Meaning::Empty { '0' } else { '#' }
}

fn meaning_of(sign: char, table: &Table) -> Option<Meaning> {
    if table.has(signs::is_closed) {
        return table.may_be_empty(sign).then_some(Meaning::Empty);
    }
    let is_only_square = signs::is_square(sign) && !table.has(|other| other != sign && signs::is_square(other));
    (is_only_square || table.has(|other| other == '0')).then_some(Meaning::Closed)
}

fn settle_blanks(table: &Table, stated: Option<[usize; 2]>, answers: &[Answer]) -> Result<Table, ReadError> {
    let packed = table.without_blanks();
    let (columns, height) = (table.columns(), packed.rows.len());
    // Blanks that only surround the tiles are left out. That is safe, since the edges of bare rows are cut.
    let inner = between_first_and_last(table);
    let has_gap =
        inner.iter().any(|row| row.signs.iter().take(columns.end).skip(columns.start).any(|&sign| sign == BLANK));
    let is_short = stated.is_some_and(|size| size != [packed.width(), height]) && table.has(|sign| sign == BLANK);
    // A row of blank tiles may have been trimmed to nothing.
    let has_blank_row = inner.iter().any(|row| row.is_blank()) && !table.has(|sign| sign == '0');
    if !has_gap && !is_short && !has_blank_row {
        return Ok(packed);
    }
    // Filling in ragged rows could take far more memory than the text does.
    if columns.len().max(inner.len()) > 4 * *Size::SIDES.end() as usize {
        return Err(ReadError::Size);
    }
    let fill = |row: &&Row| {
        let signs = columns.clone().map(|col| row.signs.get(col).copied().unwrap_or(BLANK));
        Row { line: row.line, signs: signs.collect() }
    };
    let filled = Table { rows: inner.iter().map(fill).collect() };
    let meaning = answer_on(BLANK, answers).or_else(|| meaning_of_blanks(table, &packed, &filled));
    match meaning.ok_or(ReadError::Unclear(Question::Sign(BLANK)))? {
        Meaning::Nothing => Ok(packed),
        meaning => {
            let mut whole = with_margins(table, filled, stated, meaning)?;
            whole.replace(BLANK, sure_sign(meaning));
            Ok(whole)
        }
    }
}

/// The rows from the first with a tile to the last, without the empty lines of a text that is double-spaced.
fn between_first_and_last(table: &Table) -> Vec<&Row> {
    let mut rows: Vec<_> = table.rows.iter().skip_while(|row| row.is_blank()).collect();
    while rows.pop_if(|row| row.is_blank()).is_some() {}
    if rows.iter().skip(1).step_by(2).all(|row| row.signs.is_empty()) {
        rows.retain(|row| !row.signs.is_empty());
    }
    rows
}

fn meaning_of_blanks(table: &Table, packed: &Table, filled: &Table) -> Option<Meaning> {
    let has_closed = table.has(|sign| signs::is_closed(sign) || signs::is_square(sign));
    let (has_zero, has_vague) = (table.has(|sign| sign == '0'), table.has(signs::is_vague));
    let has_both_signs = (has_zero && (has_closed || has_vague)) || (has_closed && table.has(|sign| sign == '.'));
    if has_both_signs {
        Some(Meaning::Nothing)
    } else if has_closed && filled.may_be_empty(BLANK) {
        Some(Meaning::Empty)
    } else if packed.is_rectangle() {
        is_only_spaced(table).then_some(Meaning::Nothing)
    } else {
        has_zero.then_some(Meaning::Closed)
    }
}

/// Whether the blanks look like layout: the same in every row, or even within each of rows that differ in length.
fn is_only_spaced(table: &Table) -> bool {
    let rows: Vec<_> = table.rows.iter().filter(|row| !row.is_blank()).collect();
    let is_even = |row: &&Row| {
        let columns: Vec<_> = row.columns().collect();
        columns.windows(3).all(|three| three[1] - three[0] == three[2] - three[1])
    };
    // Copying often changes the first line's indent.
    let is_flush = rows.windows(2).skip(1).all(|pair| pair[0].columns().next() == pair[1].columns().next());
    let is_ragged = rows.iter().any(|row| row.signs.len() != rows[0].signs.len());
    rows.iter().all(|row| row.columns().eq(rows[0].columns())) || (is_flush && is_ragged && rows.iter().all(is_even))
}

/// Adds the blank columns and rows that were typed around the tiles, on each side where they can be tiles too.
fn with_margins(
    table: &Table,
    mut filled: Table,
    stated: Option<[usize; 2]>,
    meaning: Meaning,
) -> Result<Table, ReadError> {
    let columns = table.columns();
    let typed = table.rows.iter().filter(|row| !row.is_blank()).map(|row| row.signs.len()).min().unwrap_or(0);
    let length = stated.map_or(typed, |[width, _]| width).max(columns.end);
    let is_full = |row: &&Row| row.is_blank() && row.signs.len() == typed.max(columns.end);
    let [above, below] = [table.rows.iter().take_while(|row| row.is_blank()).filter(is_full).count(), {
        table.rows.iter().rev().take_while(|row| row.is_blank()).filter(is_full).count()
    }];
    if length.max(above + below) > 4 * *Size::SIDES.end() as usize {
        return Err(ReadError::Size);
    }
    let may_touch = |sign: &char| meaning == Meaning::Closed || !signs::is_closed(*sign);
    let beside =
        |col: usize, count: usize| if filled.rows.iter().all(|row| may_touch(&row.signs[col])) { count } else { 0 };
    let (left, right) = (beside(0, columns.start), beside(columns.len() - 1, length - columns.end));
    for row in &mut filled.rows {
        row.signs = [vec![BLANK; left], std::mem::take(&mut row.signs), vec![BLANK; right]].concat();
    }
    let beyond = |row: &Row, count: usize| {
        let blank = Row { line: row.line, signs: vec![BLANK; row.signs.len()] };
        vec![blank; if row.signs.iter().all(may_touch) { count } else { 0 }]
    };
    let (above, below) = (beyond(&filled.rows[0], above), beyond(&filled.rows[filled.rows.len() - 1], below));
    Ok(Table { rows: [above, filled.rows, below].concat() })
}
