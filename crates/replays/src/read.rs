//! Which format a file is in.

use crate::binary::mbf::read_mbf;
use crate::binary::{avf, evf, mvf, rmv};
use crate::error::{Format, ImportError, MAX_BYTES};
use crate::imported::ImportedFile;
use crate::{encoding, text};

/// Tells the format from the content, and reads it. `language` is the player's, a hint for decoding names.
///
/// ```
/// let file = replays::read(b".....\n.....\n...*.\n.....\n.*..*\n", "en").unwrap();
/// assert!(matches!(file.content, replays::Imported::Board(board) if board.layout.mine_count() == 3));
/// ```
pub fn read(bytes: &[u8], language: &str) -> Result<ImportedFile, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    // The surest signs come first. A whole MBF is unmistakable, though it may start like anything else.
    let as_mbf = read_mbf(bytes).map(Into::into);
    if as_mbf.is_ok() {
        as_mbf
    } else if rmv::recognises(bytes) {
        rmv::read(bytes)?.play(Format::Rmv, language)
    } else if mvf::recognises(bytes) {
        mvf::read(bytes)?.play(Format::Mvf, language)
    } else if let Some(text) = encoding::as_text(bytes, language) {
        text::read(&text)
    } else if mvf::early::recognises(bytes) {
        mvf::early::read(bytes)?.play(Format::Mvf, language)
    } else if avf::recognises(bytes) {
        avf::read(bytes)?.play(Format::Avf, language)
    } else if evf::recognises(bytes) {
        evf::read(bytes)?.play(Format::Evf, language)
    } else {
        as_mbf
    }
}
