//! A list of words, one pair to a line, as it is typed or as a spreadsheet or flash-card program gives it.

mod cells;
mod headings;

use crate::{MOST_CHARACTERS, MOST_PAIRS};
use cells::{Cell, HYPHEN, SEPARATORS, Separator, TAB, tidy};
use headings::is_heading;

/// Room for the largest deck.
pub const MOST_BYTES: usize = 1_000_000;
/// These two keep the work small, whatever is pasted.
const MOST_LINES: usize = 4 * MOST_PAIRS;
const MOST_LINE_BYTES: usize = 10_000;
/// A column's heading is looked for in so many lines.
const HEADING_LINES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    pub pairs: Vec<[String; 2]>,
    /// A line above the pairs, which can name the deck.
    pub title: Option<String>,
    /// The line that names the columns.
    pub heading: Option<String>,
    /// The other lines that hold no pair, with their numbers from 1.
    pub left_out: Vec<(usize, String)>,
    /// It is a table, of which only the first two columns are used.
    pub has_more_columns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    /// Over [`MOST_BYTES`].
    TooLarge,
    TooManyPairs(usize),
    /// A card on this line has over [`MOST_CHARACTERS`].
    TooLong {
        line: usize,
    },
}

struct Row {
    number: usize,
    line: String,
    separator: Separator,
    cells: Vec<Cell>,
    /// A line of dashes follows, as below a table's heading.
    is_underlined: bool,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| !cell.text.is_empty())
    }

    fn is_split(&self) -> bool {
        self.filled().count() >= 2
    }

    /// It stays whole where another separator shows that this one stands inside quotes.
    fn split_by(&mut self, separator: Separator) {
        let is_better = |other: &Separator| {
            let cells = other.split(&self.line);
            cells.len() > 1 && cells.iter().any(|cell| cell.is_quoted) && !cells.iter().any(Cell::has_stray_quote)
        };
        let cells = separator.split(&self.line);
        let cuts_quotes = cells.iter().any(Cell::has_stray_quote) && SEPARATORS.iter().any(is_better);
        (self.separator, self.cells) = (separator, cells);
        if cuts_quotes {
            self.cells = vec![Cell { text: tidy(&self.line), is_quoted: false, start: 0 }];
        }
    }

    fn text(&self) -> String {
        self.filled().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(", ")
    }
}

pub fn read(text: &str) -> Result<WordList, ListError> {
    if text.len() > MOST_BYTES {
        return Err(ListError::TooLarge);
    }
    let (mut rows, mut list) = (rows_of(text)?, WordList::default());
    let Some(separator) = split(&mut rows) else {
        // Lone words, to learn by sight: each pairs with itself.
        return with_pairs(list, rows.iter().map(|row| (row.number, [row.text(), row.text()])).collect());
    };
    let columns = columns_of(&rows, separator);
    list.has_more_columns = columns.as_ref().is_some_and(|columns| columns.len() > 2);
    let pairs: Vec<_> =
        rows.iter().map(|row| pair_of(row, columns.as_deref().filter(|_| row.separator == separator))).collect();

    let is_heading_at = |nth: usize| {
        let next = pairs.get(nth + 1).and_then(Option::as_ref);
        rows[nth].is_underlined || pairs[nth].as_ref().is_some_and(|pair| is_heading(pair, next))
    };
    let first = (0..rows.len()).find(|&nth| rows[nth].separator == separator && pairs[nth].is_some()).unwrap_or(0);
    let heading = (0..=first.min(HEADING_LINES)).rfind(|&nth| pairs[nth].is_some() && is_heading_at(nth));
    list.heading = heading.map(|nth| rows[nth].text());
    // A title may have a dash or comma in it. Above a heading or a spreadsheet's rows, that makes no pair of it.
    let is_sheet = separator == TAB && rows[first..].iter().all(|row| row.separator == TAB) && rows.len() > first + 2;
    let start = heading.map_or(if is_sheet { first } else { 0 }, |nth| nth + 1);

    let mut found = Vec::new();
    for (nth, (mut row, pair)) in rows.into_iter().zip(pairs).enumerate().filter(|(nth, _)| Some(*nth) != heading) {
        if let Some(pair) = pair.filter(|_| nth >= start) {
            found.push((row.number, pair));
            continue;
        }
        row.split_by(separator);
        if nth == 0 {
            list.title = Some(row.text().trim_matches(['#', ':', ' ']).chars().take(MOST_CHARACTERS).collect());
        } else {
            list.left_out.push((row.number, row.text()));
        }
    }
    with_pairs(list, found)
}

fn with_pairs(list: WordList, pairs: Vec<(usize, [String; 2])>) -> Result<WordList, ListError> {
    match pairs.iter().find(|(_, pair)| pair.iter().any(|text| text.chars().count() > MOST_CHARACTERS)) {
        Some(&(line, _)) => Err(ListError::TooLong { line }),
        None if pairs.len() > MOST_PAIRS => Err(ListError::TooManyPairs(pairs.len())),
        None => Ok(WordList { pairs: pairs.into_iter().map(|(_, pair)| pair).collect(), ..list }),
    }
}

/// The lines that say something, without the bullets or numbers of a list.
fn rows_of(text: &str) -> Result<Vec<Row>, ListError> {
    let mut rows: Vec<Row> = Vec::new();
    for (number, line) in cells::lines(text) {
        // Excel's `sep=;`, and Anki's `#separator:tab`.
        let is_directive = line.starts_with("sep=") || (line.starts_with('#') && line.contains(':') && rows.is_empty());
        if line.chars().all(|sign| " \t,;|-=:".contains(sign)) {
            rows.last_mut().into_iter().for_each(|above| above.is_underlined |= line.contains("--"));
        } else if line.len() > MOST_LINE_BYTES {
            return Err(ListError::TooLong { line: number });
        } else if !is_directive {
            rows.push(Row { number, line, separator: TAB, cells: Vec::new(), is_underlined: false });
        }
    }
    if rows.len() > MOST_LINES {
        return Err(ListError::TooManyPairs(rows.len()));
    }
    if 2 * rows.iter().filter(|row| without_bullet(&row.line).is_some()).count() > rows.len() {
        for row in &mut rows {
            row.line = without_bullet(&row.line).unwrap_or(&row.line).into();
        }
    }
    Ok(rows)
}

fn without_bullet(line: &str) -> Option<&str> {
    let (bullet, rest) = line.trim_start().split_once([' ', '\t'])?;
    let number = bullet.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u16>().is_ok());
    // In "1. - first" and "1.<tab>first", the number is a card.
    let is_pair = SEPARATORS
        .iter()
        .any(|separator| matches!(&separator.split(rest)[..], [first, _, ..] if !first.text.is_empty()));
    ((number && is_pair) || ["-", "*", "•", "–"].contains(&bullet)).then_some(rest)
}

/// Splits each row by the separator that splits the most, or else by its own. None if it is a list of lone words.
fn split(rows: &mut Vec<Row>) -> Option<Separator> {
    let mut count = |separator: Separator| {
        rows.iter_mut().for_each(|row| row.split_by(separator));
        rows.iter().filter(|row| row.is_split()).count()
    };
    let counts = SEPARATORS.into_iter().rev().map(|separator| (count(separator), separator));
    let (mut most, mut main) = counts.max_by_key(|(count, _)| *count)?;
    let with_hyphens = count(HYPHEN);
    split_each(rows, main);
    if 2 * rows.iter().filter(|row| row.is_split()).count() <= rows.len() && with_hyphens > most {
        (most, main) = (with_hyphens, HYPHEN);
        split_each(rows, main);
    }
    rows.retain(|row| row.filled().next().is_some());
    if most == 0 || 2 * rows.iter().filter(|row| row.cells.len() > 1).count() < rows.len() {
        rows.iter_mut().filter(|row| row.is_split()).for_each(|row| row.split_by(TAB));
        rows.retain(|row| row.filled().next().is_some());
        return None;
    }
    Some(main)
}

fn split_each(rows: &mut [Row], main: Separator) {
    for row in rows {
        // A row with an empty cell has the separator, and lacks its other half.
        for separator in [main].into_iter().chain(SEPARATORS).chain([main]) {
            row.split_by(separator);
            if row.cells.len() > 1 || row.cells[0].is_quoted {
                break;
            }
        }
    }
}

/// The columns that hold cards, if the rows are a table's. A column that numbers the rows isn't one.
fn columns_of(rows: &[Row], separator: Separator) -> Option<Vec<usize>> {
    let table: Vec<_> = rows.iter().filter(|row| row.separator == separator && row.is_split()).collect();
    let width = table.iter().map(|row| row.cells.len()).max()?;
    let is_even = table.len() > 1 && table.iter().all(|row| row.cells.len() == width);
    let texts = |column: usize| table.iter().map(move |row| row.cells.get(column).map_or("", |cell| &cell.text));
    let mut columns: Vec<_> = (0..width).filter(|&column| texts(column).any(|text| !text.is_empty())).collect();
    if columns.len() > 2 && texts(columns[0]).skip(1).all(|text| text.parse::<u32>().is_ok()) {
        columns.remove(0);
    }
    // Tabs are also typed several at a time, to line words up.
    let is_filled = |&column: &usize| 2 * texts(column).filter(|text| !text.is_empty()).count() > table.len();
    let is_lined_up = table.iter().all(|row| row.filled().count() == 2);
    (columns.len() >= 2 && !is_lined_up && (is_even || separator == TAB) && columns[..2].iter().all(is_filled))
        .then_some(columns)
}

fn pair_of(row: &Row, columns: Option<&[usize]>) -> Option<[String; 2]> {
    let pair = match (columns, &Vec::from_iter(row.filled())[..]) {
        (Some(columns), _) => [row.cells.get(columns[0])?, row.cells.get(columns[1])?].map(|cell| cell.text.clone()),
        (None, [first, second]) => [first.text.clone(), second.text.clone()],
        // Flash-card sites quote nothing, so the rest of the line is the second half.
        (None, [first, second, ..]) => [first.text.clone(), tidy(&row.line[second.start..])],
        (None, _) => return None,
    };
    pair.iter().all(|text| !text.is_empty()).then_some(pair)
}

/// A list that reads as these pairs again.
pub fn write(pairs: &[[String; 2]]) -> String {
    let cell = |text: &String| {
        let is_plain = text.chars().all(|sign| sign.is_alphanumeric() || " +?!".contains(sign));
        if is_plain { text.clone() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
    };
    let lines = pairs.iter().map(|[first, second]| format!("{}; {}\n", cell(first), cell(second)));
    let looks_headed = pairs.first().is_some_and(|first| is_heading(first, pairs.get(1)));
    looks_headed.then(|| "1; 2\n---\n".to_owned()).into_iter().chain(lines).collect()
}
