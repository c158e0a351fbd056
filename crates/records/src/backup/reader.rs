//! Reads a backup a piece at a time, so that its size costs no memory.

use super::{BackupError, END, HEAD_BYTES, MAX_BYTES, Stored, TITLE, VERSION, name};
use crate::{Store, stored::Checksum};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use minesweeper::parse_whole_number;

/// Whether a file that starts with `head` is a backup, even one cut inside its first word.
pub fn is_backup(head: &[u8]) -> bool {
    let (head, is_wide) = without_mark(&head[..head.len().min(HEAD_BYTES)]);
    let head: Vec<_> = ascii(head, is_wide).collect();
    let head = head.trim_ascii();
    let shared = head.len().min(TITLE.len());
    shared > 0 && head[..shared].eq_ignore_ascii_case(&TITLE.as_bytes()[..shared])
}

/// Everything in a backup, or nothing.
pub fn read(file: Vec<u8>) -> Result<Vec<Stored>, BackupError> {
    let mut reader = Reader::default();
    let items = reader.push(&file)?;
    reader.finish().map(|()| items)
}

/// The start of a file without its byte-order mark, and whether that was UTF-16's.
fn without_mark(head: &[u8]) -> (&[u8], bool) {
    match head {
        [0xef, 0xbb, 0xbf, rest @ ..] => (rest, false),
        [0xff, 0xfe, rest @ ..] | [0xfe, 0xff, rest @ ..] => (rest, true),
        _ => (head, false),
    }
}

/// Drops the zero bytes that UTF-16 adds to ASCII.
fn ascii(bytes: &[u8], is_wide: bool) -> impl Iterator<Item = u8> {
    bytes.iter().copied().filter(move |&byte| byte != 0 || !is_wide)
}

/// Its items can be trusted only once [`Reader::finish`] has succeeded.
#[derive(Default)]
pub struct Reader {
    length: usize,
    is_wide: bool,
    /// The line that hasn't ended yet, and how many have.
    text: Vec<u8>,
    lines: u32,
    follows_return: bool,
    /// The latest line that isn't blank. Only the last line of a file can be cut, so each waits for the next.
    held: Option<Line>,
    has_title: bool,
    sum: Checksum,
}

impl Reader {
    /// The items that `piece` completes. The first piece must have [`HEAD_BYTES`] bytes, or be the whole file.
    pub fn push(&mut self, mut piece: &[u8]) -> Result<Vec<Stored>, BackupError> {
        let is_first = self.length == 0;
        self.length += piece.len();
        if is_first {
            if !is_backup(piece) {
                return Err(BackupError::Foreign);
            }
            (piece, self.is_wide) = without_mark(piece);
        }
        if self.length > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let mut items = Vec::new();
        let narrowed: Option<Vec<_>> = self.is_wide.then(|| ascii(piece, true).collect());
        for run in narrowed.as_deref().unwrap_or(piece).split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
            match (run, std::mem::replace(&mut self.follows_return, run.ends_with(b"\r"))) {
                (b"\n", true) => {}
                ([text @ .., b'\n' | b'\r'], _) => {
                    self.text.extend_from_slice(text);
                    items.extend(self.end_line()?);
                }
                (text, _) => self.text.extend_from_slice(text),
            }
        }
        // A last line may have no line end, and the one before it must come out now.
        if !self.text.trim_ascii_start().is_empty() {
            items.extend(self.release()?);
        }
        Ok(items)
    }

    /// Whether the file was whole and its checksum right.
    pub fn finish(mut self) -> Result<(), BackupError> {
        self.end_line()?;
        let line = self.held.ok_or(BackupError::Foreign)?;
        if !self.has_title && line.version().is_some_and(|version| version > VERSION) {
            Err(BackupError::Newer)
        } else if !(self.has_title && line.is(END) && line.value().len() >= 8) {
            Err(BackupError::Cut)
        } else if line.value().eq_ignore_ascii_case(format!("{:08x}", self.sum.0).as_bytes()) {
            Ok(())
        } else {
            Err(BackupError::Damaged { line: line.number })
        }
    }

    fn end_line(&mut self) -> Result<Option<Stored>, BackupError> {
        self.lines += 1;
        let line = Line { number: self.lines, text: std::mem::take(&mut self.text) };
        if line.text.trim_ascii().is_empty() {
            return Ok(None);
        }
        let item = self.release()?;
        self.held = Some(line);
        Ok(item)
    }

    /// Reads the line that is held, now that it is known not to be the last.
    fn release(&mut self) -> Result<Option<Stored>, BackupError> {
        let Some(line) = self.held.take() else { return Ok(None) };
        let damaged = BackupError::Damaged { line: line.number };
        if std::mem::replace(&mut self.has_title, true) {
            return line.item(&mut self.sum).ok_or(damaged).map(Some);
        }
        match line.version() {
            Some(VERSION) => Ok(None),
            Some(version) if version > VERSION => Err(BackupError::Newer),
            _ => Err(damaged),
        }
    }
}

/// A line that isn't blank: a word, and what follows it.
struct Line {
    number: u32,
    text: Vec<u8>,
}

impl Line {
    fn split(&self) -> (&[u8], &[u8]) {
        let text = self.text.trim_ascii();
        text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()))
    }

    fn is(&self, word: &str) -> bool {
        self.split().0.eq_ignore_ascii_case(word.as_bytes())
    }

    fn value(&self) -> &[u8] {
        self.split().1.trim_ascii()
    }

    fn version(&self) -> Option<u32> {
        str::from_utf8(self.value()).ok().and_then(parse_whole_number).filter(|_| self.is(TITLE))
    }

    fn item(&self, sum: &mut Checksum) -> Option<Stored> {
        let store = Store::ALL.into_iter().find(|store| self.is(store.name()));
        let packed = URL_SAFE_NO_PAD.decode(self.value()).ok().filter(|_| self.is(name(store)))?;
        *sum = sum.over(name(store).as_bytes()).over(&packed);
        let (length, rest) = packed.split_first_chunk()?;
        let (key, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(Stored { store, key: str::from_utf8(key).ok()?.to_owned(), bytes: bytes.to_vec() })
    }
}
