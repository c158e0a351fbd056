//! Other Minesweeper programs' replays and boards, read and written. A file is known by its content, not its name.

mod binary;
mod encoding;
mod error;
mod export;
mod imported;
mod mode;
mod playback;
mod played;
mod read;
mod text;

pub use binary::evfs::Set;
pub use binary::mbf::{read_mbf, to_mbf};
pub use encoding::{as_text, encoding_of};
pub use error::{ExportError, Feature, Format, ImportError, MAX_BYTES};
pub use export::{Export, ExportFormat};
pub use imported::{Imported, ImportedFile};
pub use mode::Mode;
pub use played::Played;
pub use read::read;
