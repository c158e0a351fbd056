//! From text to lines, and from a line to its cells. A CSV reader won't do: a typed list has dashes, curly quotes, and
//! another separator on each line.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// Any of these signs.
    Sign(&'static str),
    /// A hyphen with a space beside it, or a longer dash, but not a minus between two numbers.
    Dash,
}

pub const TAB: Separator = Separator::Sign("\t");
/// Those that a card's own text is least likely to hold come first.
pub const SEPARATORS: [Separator; 7] = [
    TAB,
    Separator::Sign("|"),
    Separator::Dash,
    Separator::Sign(";；"),
    Separator::Sign("=＝→"),
    Separator::Sign(",，、"),
    Separator::Sign(":："),
];
/// It is more often part of a word, so it counts only where a list has no other separator.
pub const HYPHEN: Separator = Separator::Sign("-–—－");
const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('\'', "'"), ('“', "”"), ('„', "“”"), ('‘', "’"), ('«', "»"), ('「', "」")];
/// A spreadsheet's cell may hold line breaks, up to this many.
const MOST_BREAKS: usize = 10;

#[derive(Clone, Debug)]
pub struct Cell {
    pub text: String,
    pub is_quoted: bool,
    /// Where it starts in its line.
    pub start: usize,
}

impl Cell {
    /// As when a line is split inside its quotes.
    pub fn has_stray_quote(&self) -> bool {
        let is_at_an_end = |(open, closers): (char, &str)| {
            self.text.starts_with(open) || self.text.ends_with(|sign| closers.contains(sign))
        };
        !self.is_quoted && QUOTES.into_iter().any(is_at_an_end)
    }
}

impl Separator {
    /// Its length in bytes, if it stands at `at`.
    fn length_at(self, line: &str, at: usize) -> Option<usize> {
        let (before, rest) = line.split_at(at);
        let signs = if let Self::Sign(signs) = self { signs } else { "-–—－" };
        let sign = rest.chars().next().filter(|&sign| signs.contains(sign))?;
        if self != Self::Dash {
            return Some(sign.len_utf8());
        }
        // Two or three hyphens, or an arrow, are one dash.
        let after = rest[sign.len_utf8()..].strip_prefix("--").or(rest[sign.len_utf8()..].strip_prefix([sign, '>']));
        let after = after.unwrap_or(&rest[sign.len_utf8()..]);
        let is_digit = |sign: char| sign.is_ascii_digit();
        let is_minus = before.trim_end().ends_with(is_digit) && after.trim_start().starts_with(is_digit);
        let is_spaced = after.starts_with(' ') || sign != '-' || rest.len() - after.len() > 1;
        (is_spaced && !is_minus && !before.trim().is_empty()).then_some(rest.len() - after.len())
    }

    pub fn split(self, line: &str) -> Vec<Cell> {
        let (mut cells, mut start) = (Vec::new(), 0);
        loop {
            let quoted = self.quoted(line, start);
            let from = quoted.as_ref().map_or(start, |(_, end)| *end);
            let next =
                line[from..].char_indices().find_map(|(at, _)| Some((from + at, self.length_at(line, from + at)?)));
            let end = next.map_or(line.len(), |(at, _)| at);
            let text = tidy(quoted.as_ref().map_or(&line[start..end], |(text, _)| text));
            cells.push(Cell { text, is_quoted: quoted.is_some(), start });
            let Some((at, length)) = next else { return cells };
            start = at + length;
        }
    }

    /// The text and the end of the cell at `start`, if it is wholly in quotes. A doubled quote stands for one.
    fn quoted(self, line: &str, start: usize) -> Option<(String, usize)> {
        let cell = line[start..].trim_start_matches(' ');
        let (open, closers) = QUOTES.into_iter().find(|(open, _)| cell.starts_with(*open))?;
        let (mut text, mut signs) = (String::new(), cell[open.len_utf8()..].chars());
        loop {
            let sign = signs.next().filter(|&sign| sign != open || closers.contains(sign))?;
            if closers.contains(sign) {
                let end = line.len() - signs.as_str().trim_start_matches(' ').len();
                if end == line.len() || self.length_at(line, end).is_some() {
                    return Some((text, end));
                }
                // An apostrophe inside a word closes nothing.
                let is_apostrophe = "'’".contains(sign)
                    && text.ends_with(char::is_alphabetic)
                    && signs.as_str().starts_with(char::is_alphabetic);
                if !is_apostrophe && signs.next() != Some(sign) {
                    return None;
                }
            }
            text.push(sign);
        }
    }
}

pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each line with its number from 1. A quoted cell that goes on over several lines is kept in one.
pub fn lines(text: &str) -> Vec<(usize, String)> {
    let plain = |sign: char| match sign {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(sign),
        _ if sign.is_whitespace() => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{ad}' => None,
        _ => Some(sign).filter(|sign| !sign.is_control()),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(plain).collect();
    let (all, mut lines, mut at) = (Vec::from_iter(text.split('\n')), Vec::new(), 0);
    while at < all.len() {
        let last = at + breaks_in_cells(&all[at..]);
        lines.push((at + 1, all[at..=last].join(" ")));
        at = last + 1;
    }
    lines
}

/// How many more lines the first one's quoted cells take. A stray quote takes none.
fn breaks_in_cells(lines: &[&str]) -> usize {
    let is_edge = |sign: Option<char>| sign.is_none_or(|sign| "\t;,|".contains(sign));
    let mut is_open = false;
    for (nth, line) in lines.iter().enumerate().take(MOST_BREAKS + 1) {
        let (mut signs, mut before) = (line.chars().peekable(), None);
        while let Some(sign) = signs.next() {
            if sign == '"' && !is_open {
                is_open = is_edge(before);
            } else if sign == '"' && signs.next_if_eq(&'"').is_none() {
                if !is_edge(signs.peek().copied()) {
                    return 0;
                }
                is_open = false;
            }
            before = if sign == ' ' { before } else { Some(sign) };
        }
        if !is_open {
            return nth;
        }
    }
    0
}
