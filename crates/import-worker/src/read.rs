//! Reading a file, or the files in a zip one at a time: a zip may be far larger than the worker's memory.

use minesweeper::ExtraMeasures;
use records::backup;
use replays::worker::{Content, MAX_FILES, MAX_TOTAL_BYTES, Refusal, Zipped, is_hidden};
use replays::{Imported, MAX_BYTES, Played};
use std::io::{self, Read, Seek};
use zip::read::Config;
use zip::unstable::read::ZipIterable;
use zip::{DateTime, SUPPORTED_COMPRESSION_METHODS, ZipArchive, result::ZipError};

pub struct Reader<R> {
    /// The zip that was last read.
    zip: Option<ZipArchive<R>>,
}

impl<R> Default for Reader<R> {
    fn default() -> Self {
        Self { zip: None }
    }
}

impl<R: Read + Seek> Reader<R> {
    pub fn read(&mut self, mut file: R) -> Result<Content, Refusal> {
        let bytes = read_start(&mut file).or(Err(Refusal::Unreadable))?;
        if !is_zip(&bytes) {
            return game(&bytes, None);
        }
        let zip = self.zip.insert(open(file)?);
        let (mut files, mut total_bytes) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(refusal)?;
            let path = entry.name().map_or_else(|_| String::from_utf8_lossy(entry.name_raw()).into(), String::from);
            total_bytes = total_bytes.saturating_add(entry.size());
            if !entry.is_dir() && !is_hidden(&path) {
                files.push(Zipped { index, path });
            }
        }
        if total_bytes > MAX_TOTAL_BYTES { Err(Refusal::TooManyBytes) } else { Ok(Content::Zip(files)) }
    }

    /// `file` is the zip itself, for a reader that has taken over from one that crashed.
    pub fn unzip(&mut self, file: R, index: usize) -> Result<Content, Refusal> {
        let zip = match &mut self.zip {
            Some(zip) => zip,
            none => none.insert(open(file)?),
        };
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
        } else if is_zip(&bytes) || backup::is_backup(&bytes[..bytes.len().min(backup::HEAD_BYTES)]) {
            Err(Refusal::Nested)
        } else {
            game(&bytes, modified)
        }
    }
}

/// All of a replay or a board, and enough of anything larger to tell that it is too large.
fn read_start(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A zip starts with its first file, or with its end if it has none.
fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A zip that keeps no dates gives them as the first day of 1980.
fn played(at: DateTime) -> Option<Played> {
    let rest = [at.month(), at.day(), at.hour(), at.minute(), at.second()].map(i64::from);
    Played::local(at.year().into(), rest).filter(|_| at.year() > 1980)
}

/// A replay that has no date takes `modified`.
fn game(bytes: &[u8], modified: Option<Played>) -> Result<Content, Refusal> {
    let mut file = replays::read_file(bytes).map_err(Refusal::Content)?;
    file.played = file.played.or(modified);
    let extra = match &file.content {
        Imported::Replay { recording, .. } => Some(ExtraMeasures::of(recording, Some(&file.path))),
        Imported::Board(_) => None,
    };
    Ok(Content::Game { file, extra })
}

fn open<R: Read + Seek>(mut file: R) -> Result<ZipArchive<R>, Refusal> {
    // This takes the count from the zip's end, without loading its directory.
    if ZipIterable::try_new(&mut file, Config::default()).map_err(refusal)?.len() > MAX_FILES {
        return Err(Refusal::TooManyFiles);
    }
    ZipArchive::new(file).map_err(refusal)
}

fn refusal(error: ZipError) -> Refusal {
    match error {
        ZipError::UnsupportedArchive(_) => Refusal::ZipUnsupported,
        _ => Refusal::ZipDamaged,
    }
}
