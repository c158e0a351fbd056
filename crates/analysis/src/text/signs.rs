//! The signs that people write for tiles.

use screenshots::Cell;

/// A space, or a table's cell with nothing in it.
pub const BLANK: char = ' ';
/// What a table has between its cells.
pub const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// Some write one of these for an empty tile, and some for a closed one.
const SPECKS: &str = ".-·・";
const SQUARES: &str = "⬜⬛□■◻◼◽◾🔲🔳🟦🟩🟫█";

/// How chat programs copy their emoji.
const SHORT_CODES: [(&str, &str); 15] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":bomb:", "💣"),
    (":question:", "❓"),
    (":triangular_flag_on_post:", "🚩"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
];

/// The text with one kind of line end and of space, with ASCII for full-width signs, and without what can't be seen.
pub fn plain(text: &str) -> String {
    let text = SHORT_CODES.iter().fold(text.replace("\r\n", "\n"), |text, (code, sign)| text.replace(code, sign));
    let plain = |letter: char| match letter {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\t' | '\n' => Some(letter),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - 0xfee0),
        // Marks of byte order, width and direction, the parts of a keycap emoji, and DOS's end of file.
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1a}' => None,
        // A spreadsheet's quotes, and Markdown's escapes.
        '"' | '\\' => None,
        _ if letter.is_whitespace() => Some(BLANK),
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}

/// The tile that `sign` always stands for.
pub fn cell(sign: char) -> Option<Cell> {
    match sign {
        '0'..='8' => Some(Cell::Number(sign as u8 - b'0')),
        // A Java solver's `.mine` file has `m` for a closed tile with a mine, and `M` for a flagged one.
        '#' | '_' | '?' | 'H' | 'h' | 'X' | 'x' | '×' | 'm' | '❓' | '❔' => Some(Cell::Closed),
        'F' | 'f' | 'M' | '*' | '🚩' | '⚑' | '💣' => Some(Cell::Flag),
        _ => None,
    }
}

pub fn is_closed(sign: char) -> bool {
    cell(sign) == Some(Cell::Closed)
}

pub fn is_square(sign: char) -> bool {
    SQUARES.contains(sign)
}

/// Whether only the rest of the text can tell an empty tile from a closed one.
pub fn is_vague(sign: char) -> bool {
    is_square(sign) || SPECKS.contains(sign)
}

/// Whether it can be part of a row.
pub fn is_known(sign: char) -> bool {
    cell(sign).is_some() || is_vague(sign) || sign == BLANK || SEPARATORS.contains(&sign)
}
