//! The formats that are text: which one a file is in, a saved board link, and MBF in hex.

mod game_id;
mod rawvf;
mod rows;

use crate::binary::mbf::read_mbf;
use crate::error::ImportError;
use crate::imported::{Imported, ImportedFile};
use rows::{Line, read_board, row};

/// Reads RAWVF, a board as rows of tiles or as MBF in hex, a board link, or a game ID.
pub fn read(text: &str) -> Result<ImportedFile, ImportError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).zip(1..).map(|(text, number)| Line { number, text: text.trim() });
    let lines: Vec<_> = lines.filter(|line| !line.text.is_empty()).collect();

    if lines.is_empty() {
        Err(ImportError::Empty)
    } else if rawvf::recognises(&lines) {
        rawvf::read(&lines)
    } else if let Some(at) = text.to_ascii_lowercase().find(LINK_START) {
        read_link(&text[at + LINK_START.len()..]).map(Into::into)
    } else if let Some(board) = text.split_whitespace().find_map(game_id::read) {
        board.map(|board| Imported::Board(board).into())
    } else {
        let mostly_rows = 2 * lines.iter().filter(|line| row(line.text).is_some()).count() > lines.len();
        match read_hex(&text) {
            Err(ImportError::Foreign) if mostly_rows => Imported::board(read_board(&lines)?),
            result => result,
        }
        .map(Into::into)
    }
}

const LINK_START: &str = "#board=";

/// Words may follow the link, or a mail program may have wrapped it.
fn read_link(text: &str) -> Result<Imported, ImportError> {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let link = first_word.parse().or_else(|_| text.split_whitespace().collect::<String>().parse());
    link.map(Imported::Board).map_err(|_| ImportError::BadLink)
}

/// Reads MBF as board editors show it: each byte as two hex digits.
fn read_hex(text: &str) -> Result<Imported, ImportError> {
    let byte = |word: &str| u8::from_str_radix(word, 16).ok().filter(|_| word.len() == 2);
    let mut words: Vec<_> = text.split([' ', '\t', '\n', '\r', ',']).filter(|word| !word.is_empty()).collect();
    // Half a byte at the end is a cut.
    words.pop_if(|word| matches!(word.as_bytes(), [digit] if digit.is_ascii_hexdigit()));
    read_mbf(&words.into_iter().map(byte).collect::<Option<Vec<_>>>().ok_or(ImportError::Foreign)?)
}
