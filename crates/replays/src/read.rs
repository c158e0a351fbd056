//! Which format a file is in.

use crate::binary::{avf, evf, mvf, rmv};
use crate::encoding;
use crate::error::{Format, ImportError, MAX_BYTES};
use crate::imported::{Imported, ImportedFile};
use crate::mbf::read_mbf;
use crate::text::read_text_file;

/// Like [`read_file`], without a replay's path and date.
pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    read_file(bytes).map(|file| file.content)
}

/// Tells the format from the content, and reads it.
pub fn read_file(bytes: &[u8]) -> Result<ImportedFile, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    // The surest signs come first. A whole MBF is unmistakable, though it may start like anything else.
    let as_mbf = read_mbf(bytes).map(Into::into);
    if as_mbf.is_ok() {
        as_mbf
    } else if rmv::recognises(bytes) {
        rmv::read(bytes)?.play(Format::Rmv)
    } else if mvf::recognises(bytes) {
        mvf::read(bytes)?.play(Format::Mvf)
    } else if let Some(text) = encoding::as_text(bytes) {
        read_text_file(&text)
    } else if mvf::early::recognises(bytes) {
        mvf::early::read(bytes)?.play(Format::Mvf)
    } else if avf::recognises(bytes) {
        avf::read(bytes)?.play(Format::Avf)
    } else if evf::recognises(bytes) {
        evf::read(bytes)?.play(Format::Evf)
    } else {
        as_mbf
    }
}
