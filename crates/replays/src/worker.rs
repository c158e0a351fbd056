//! What the history page and the import worker say to each other, and the limits of an import.

use crate::error::{ExportError, ImportError};
use crate::export::{Export, ExportFormat};
use crate::imported::ImportedFile;
use minesweeper::{ExtraMeasures, PointerPath, Recording};
use records::{Entry, MineResult, Origin};
use serde::{Deserialize, Serialize};

/// The most files in one import, and in one zip.
pub const MAX_FILES: usize = 20_000;
/// The most bytes in those files, unpacked: 2 GiB.
pub const MAX_TOTAL_BYTES: u64 = 2 << 30;

/// Each has one reply, whose type is given here.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Reads the file that comes with the request: `Result<Content, Refusal>`.
    Read,
    /// Reads one file of the zip that was last read, which comes with the request: `Result<Content, Refusal>`.
    Unzip { index: usize },
    /// Adds a game to the zip that is being written: `Option<Vec<u8>>`, the zip's next bytes, if the game fits.
    Zip(Box<Outgoing>),
    /// `Option<Vec<u8>>`, the zip's last bytes.
    EndZip,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Game {
        file: ImportedFile,
        /// A replay's. They are taken from its whole path, which is thinned when it is stored.
        extra: Option<ExtraMeasures>,
    },
    Zip(Vec<Zipped>),
}

/// A file in a zip.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Zipped {
    pub index: usize,
    pub path: String,
}

/// Why a file isn't imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Content(ImportError),
    /// The browser can't read it.
    Unreadable,
    TooManyFiles,
    TooManyBytes,
    ZipDamaged,
    ZipEncrypted,
    /// It is packed by a method other than Deflate, or split in parts.
    ZipUnsupported,
    /// A zip or a backup inside a zip.
    Nested,
}

/// A game on its way to a file.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outgoing {
    pub file_name: String,
    pub entry: Entry,
    pub recording: Recording,
    pub path: Option<PointerPath>,
    pub format: ExportFormat,
}

impl Outgoing {
    pub fn write(&self) -> Result<Vec<u8>, ExportError> {
        let player = match self.entry.mine_result() {
            Some(MineResult { origin: Origin::Imported { player }, .. }) => player,
            _ => "",
        };
        let played = Some(self.entry.at.ms);
        Export { recording: &self.recording, path: self.path.as_ref(), player, played }.write(self.format)
    }
}

/// Whether a path leads to something that a system keeps out of sight, such as `.DS_Store`.
pub fn is_hidden(path: &str) -> bool {
    let is_dotted = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split(['/', '\\']).any(|part| is_dotted(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}
