//! Other Minesweeper programs' replays and boards, read and written. A file is known by its content, not its name.

mod binary;
mod encoding;
mod error;
mod export;
mod imported;
mod mbf;
mod playback;
mod played;
mod read;
mod text;
mod timing;
pub mod worker;

pub use error::{ExportError, Feature, Format, ImportError, MAX_BYTES};
pub use export::{Export, ExportFormat};
pub use imported::{Imported, ImportedFile};
pub use mbf::{read_mbf, to_mbf};
pub use playback::{Playback, Program};
pub use played::Played;
pub use read::{read, read_file};
pub use text::read_text;
