//! One text file of everything stored. Records travel as their bytes, so those
//! that this release can't read are kept too.

use crate::{Shelf, stored::Checksum};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use minesweeper::parse_whole_number;

/// The size of the largest backup, written or read: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;
/// How much of a file [`is_backup`] needs.
pub const HEAD_BYTES: usize = 1024;

const TITLE: &str = "flip-and-flag-backup";
const VERSION: u32 = 1;
const SETTINGS: &str = "settings";
const END: &str = "end";

/// A record or a setting, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// None for a setting.
    pub shelf: Option<Shelf>,
    pub key: String,
    pub bytes: Vec<u8>,
}

impl Stored {
    /// Whether a merge adds it, given which records are there. Nothing is
    /// replaced, and a game that has ended since the backup stays ended.
    pub fn is_missing(&self, has: impl Fn(Shelf, &str) -> bool) -> bool {
        self.shelf.is_some_and(|shelf| {
            let ended = matches!(shelf, Shelf::Saves | Shelf::Clocks) && has(Shelf::Results, &self.key);
            !ended && !has(shelf, &self.key)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    Foreign,
    /// It is longer than [`MAX_BYTES`].
    TooLarge,
    /// A later release wrote it.
    Newer,
    Cut,
    /// The line, counted from 1, that can't be read or whose checksum is wrong.
    Damaged {
        line: u32,
    },
}

/// Writes a backup an item at a time.
pub struct Writer {
    text: String,
    sum: Checksum,
}

impl Default for Writer {
    fn default() -> Self {
        Self { text: format!("{TITLE} {VERSION}\n"), sum: Checksum::default() }
    }
}

impl Writer {
    /// Fails rather than write a backup that [`read`] would refuse.
    pub fn push(&mut self, item: &Stored) -> Result<(), BackupError> {
        let name = name(item.shelf);
        let packed = [&(item.key.len() as u32).to_le_bytes(), item.key.as_bytes(), &item.bytes].concat();
        let encoded = URL_SAFE_NO_PAD.encode(&packed);
        // The margin holds this line's name and the last line.
        if self.text.len() + encoded.len() + 32 > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        self.sum = self.sum.over(name.as_bytes()).over(&packed);
        [name, " ", &encoded, "\n"].into_iter().for_each(|part| self.text.push_str(part));
        Ok(())
    }

    pub fn finish(self) -> String {
        self.text + &format!("{END} {:08x}\n", self.sum.0)
    }
}

fn name(shelf: Option<Shelf>) -> &'static str {
    shelf.map_or(SETTINGS, Shelf::name)
}

/// Whether a file that starts with `head` is a backup, even one cut inside its first word.
pub fn is_backup(head: &[u8]) -> bool {
    let head = to_ascii(head[..head.len().min(HEAD_BYTES)].to_vec());
    let head = head.trim_ascii();
    let shared = head.len().min(TITLE.len());
    shared > 0 && head[..shared].eq_ignore_ascii_case(&TITLE.as_bytes()[..shared])
}

/// Everything in a backup, or nothing.
pub fn read(file: Vec<u8>) -> Result<Vec<Stored>, BackupError> {
    if !is_backup(&file) {
        return Err(BackupError::Foreign);
    }
    if file.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    let file = to_ascii(file);
    let line_end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let mut lines = file.split(|&byte| byte == line_end).zip(1..).filter_map(Line::new).peekable();
    let mut items = Vec::new();
    let mut sum = Checksum::default();
    let mut titled = false;
    while let Some(line) = lines.next() {
        let is_last = lines.peek().is_none();
        let damaged = BackupError::Damaged { line: line.number };
        if !titled {
            match str::from_utf8(line.value).ok().and_then(parse_whole_number).filter(|_| line.is(TITLE)) {
                Some(VERSION) => titled = true,
                Some(version) if version > VERSION => return Err(BackupError::Newer),
                _ if is_last => break,
                _ => return Err(damaged),
            }
        } else if line.is(END) && line.value.len() >= 8 {
            let intact = is_last && line.value.eq_ignore_ascii_case(format!("{:08x}", sum.0).as_bytes());
            return if intact { Ok(items) } else { Err(damaged) };
        } else if !is_last {
            items.push(line.item(&mut sum).ok_or(damaged)?);
        }
    }
    Err(BackupError::Cut)
}

/// Drops a byte-order mark, and the zero bytes that UTF-16 adds to ASCII.
fn to_ascii(mut file: Vec<u8>) -> Vec<u8> {
    match file[..] {
        [0xef, 0xbb, 0xbf, ..] => file[..3].fill(b' '),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            file[..2].fill(0);
            file.retain(|&byte| byte != 0);
        }
        _ => {}
    }
    file
}

/// A line that isn't blank: a word, and what follows it.
struct Line<'a> {
    number: u32,
    word: &'a [u8],
    value: &'a [u8],
}

impl<'a> Line<'a> {
    fn new((text, number): (&'a [u8], u32)) -> Option<Self> {
        let text = text.trim_ascii();
        let (word, value) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
        (!text.is_empty()).then_some(Self { number, word, value: value.trim_ascii() })
    }

    fn is(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word.as_bytes())
    }

    fn item(&self, sum: &mut Checksum) -> Option<Stored> {
        let shelf = Shelf::ALL.into_iter().find(|shelf| self.is(shelf.name()));
        let packed = URL_SAFE_NO_PAD.decode(str::from_utf8(self.value).ok()?).ok().filter(|_| self.is(name(shelf)))?;
        *sum = sum.over(name(shelf).as_bytes()).over(&packed);
        let (length, rest) = packed.split_first_chunk()?;
        let (key, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(Stored { shelf, key: str::from_utf8(key).ok()?.to_owned(), bytes: bytes.to_vec() })
    }
}
