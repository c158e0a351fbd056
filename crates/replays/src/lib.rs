//! Reads a replay or a board from another Minesweeper program, whatever the file is called.

mod binary;
mod encoding;
mod patch;
mod recognise;

use minesweeper::formats::{Format, ImportError, Imported, MAX_BYTES, read_mbf, read_text};

/// Tells the format from the content, and reads it.
///
/// # Panics
/// ms_toollib panics on some damaged files, so call this where a panic can be
/// survived: in a worker or a child process.
pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    // A whole MBF is unmistakable, though it may start like anything else.
    let as_mbf = read_mbf(bytes);
    if as_mbf.is_ok() {
        as_mbf
    } else if let Some(format) = recognise::by_signature(bytes)? {
        binary::read(format, bytes)
    } else if let Some(text) = encoding::as_text(bytes) {
        read_text(&text)
    } else if let Some(format) = recognise::by_shape(bytes)? {
        binary::read(format, bytes)
    } else if recognise::is_early_mvf(bytes) {
        Err(ImportError::Version(Format::Mvf))
    } else {
        as_mbf
    }
}
