//! Reading a file, or the files in a zip or a set one at a time: either may be far larger than the worker's memory.

use crate::protocol::{Content, MAX_FILES, MAX_TOTAL_BYTES, Refusal, Zipped, is_hidden};
use minesweeper::solver;
use records::backup;
use replays::{Imported, MAX_BYTES, Played, Set};
use std::io::{self, Read, Seek};
use zip::read::Config;
use zip::unstable::read::ZipIterable;
use zip::{DateTime, SUPPORTED_COMPRESSION_METHODS, ZipArchive, result::ZipError};

/// Folders and hidden files are no part of the limit on files, but they too take memory.
const MAX_ENTRIES: usize = 5 * MAX_FILES;

enum Archive<R> {
    Zip(ZipArchive<R>),
    Set(Set, R),
}

pub struct Reader<R> {
    /// The one that was last read.
    archive: Option<Archive<R>>,
}

impl<R> Default for Reader<R> {
    fn default() -> Self {
        Self { archive: None }
    }
}

impl<R: Read + Seek> Reader<R> {
    /// `language` is the player's, as a hint for decoding names.
    pub fn read(&mut self, mut file: R, language: &str) -> Result<Content, Refusal> {
        let bytes = read_start(&mut file).or(Err(Refusal::Unreadable))?;
        if !is_archive(&bytes) {
            return game(&bytes, None, language);
        }
        let files = match self.archive.insert(open(file, &bytes)?) {
            Archive::Zip(zip) => list(zip, language)?,
            Archive::Set(set, _) => {
                set.names().enumerate().map(|(index, name)| Zipped { index, path: name.into() }).collect()
            }
        };
        if files.len() > MAX_FILES { Err(Refusal::TooManyFiles) } else { Ok(Content::Zip(files)) }
    }

    /// `file` is the archive itself, for a reader that has taken over from one that crashed.
    pub fn unzip(&mut self, mut file: R, index: usize, language: &str) -> Result<Content, Refusal> {
        let archive = match &mut self.archive {
            Some(archive) => archive,
            none => {
                let start = read_start(&mut file).or(Err(Refusal::Unreadable))?;
                none.insert(open(file, &start)?)
            }
        };
        match archive {
            Archive::Zip(zip) => unzip(zip, index, language),
            Archive::Set(set, file) => game(&set.game(file, index).map_err(Refusal::Content)?, None, language),
        }
    }
}

fn open<R: Read + Seek>(mut file: R, start: &[u8]) -> Result<Archive<R>, Refusal> {
    if Set::recognises(start) {
        return Ok(Archive::Set(Set::open(&mut file, MAX_FILES + 1).map_err(Refusal::Content)?, file));
    }
    // This takes the count from the zip's end, without loading its directory.
    if ZipIterable::try_new(&mut file, Config::default()).map_err(refusal)?.len() > MAX_ENTRIES {
        return Err(Refusal::TooManyFiles);
    }
    ZipArchive::new(file).map(Archive::Zip).map_err(refusal)
}

fn list<R: Read + Seek>(zip: &mut ZipArchive<R>, language: &str) -> Result<Vec<Zipped>, Refusal> {
    let (mut names, mut total_bytes) = (Vec::new(), 0u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(refusal)?;
        total_bytes = total_bytes.saturating_add(entry.size());
        names.push(entry.name_raw().to_vec());
    }
    if total_bytes > MAX_TOTAL_BYTES {
        return Err(Refusal::TooManyBytes);
    }
    // Windows writes names in its own code page, and doesn't say which.
    let encoding = replays::encoding_of(&names.join(&b' '), language);
    let files = names.iter().enumerate().map(|(index, name)| Zipped { index, path: encoding.decode(name).0.into() });
    Ok(files.filter(|file| !file.path.ends_with(['/', '\\']) && !is_hidden(&file.path)).collect())
}

fn unzip<R: Read + Seek>(zip: &mut ZipArchive<R>, index: usize, language: &str) -> Result<Content, Refusal> {
    let listed = zip.by_index_data(index).map_err(refusal)?;
    if listed.encrypted() {
        return Err(Refusal::ZipEncrypted);
    }
    if !SUPPORTED_COMPRESSION_METHODS.contains(&listed.compression()) {
        return Err(Refusal::ZipUnsupported);
    }
    let entry = zip.by_index(index).map_err(refusal)?;
    let (stated, modified) = (entry.size(), entry.last_modified().and_then(played));
    // The limit on the total is checked against the stated sizes, so no more than that is unpacked.
    let bytes = read_start(entry.take(stated.saturating_add(1))).or(Err(Refusal::ZipDamaged))?;
    if bytes.len() as u64 > stated {
        Err(Refusal::ZipDamaged)
    } else if is_archive(&bytes) || backup::is_backup(&bytes[..bytes.len().min(backup::HEAD_BYTES)]) {
        Err(Refusal::Nested)
    } else {
        game(&bytes, modified, language)
    }
}

/// All of a replay or a board, and enough of anything larger to tell that it is too large.
fn read_start(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A zip starts with its first file, or with its end if it has none.
fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") || Set::recognises(bytes)
}

/// A zip that keeps no dates gives them as the first day of 1980.
fn played(at: DateTime) -> Option<Played> {
    let rest = [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i64::from);
    Played::local(at.year().into(), rest).filter(|_| at.year() > 1980)
}

/// A replay that has no date takes `modified`.
fn game(bytes: &[u8], modified: Option<Played>, language: &str) -> Result<Content, Refusal> {
    let mut file = replays::read(bytes, language).map_err(Refusal::Content)?;
    file.played = file.played.or(modified);
    let extra = match &file.content {
        Imported::Replay { recording, .. } => Some(solver::measure(recording, Some(&file.path))),
        Imported::Board(_) => None,
    };
    Ok(Content::Game { file, extra })
}

fn refusal(error: ZipError) -> Refusal {
    match error {
        ZipError::UnsupportedArchive(_) => Refusal::ZipUnsupported,
        _ => Refusal::ZipDamaged,
    }
}
