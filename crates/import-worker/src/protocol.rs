//! What the history page and the import worker say to each other, and the limits of an import.

use minesweeper::{ExtraMeasures, PointerPath, Recording};
use records::Entry;
use replays::{Export, ExportError, ExportFormat, ImportError, ImportedFile, Mode};
use serde::{Deserialize, Serialize};

/// The most files in one import, and in one zip.
pub const MAX_FILES: usize = 20_000;
/// The most bytes in those files, unpacked: 2 GiB.
pub const MAX_TOTAL_BYTES: u64 = 2 << 30;

jobs::jobs! {
    pub Importer = "import-worker";

    /// Reads the file that comes with the job. The player's language is a hint for decoding names.
    ReadFile { language: String } => Result<Content, Refusal>,
    /// Reads one file of the zip or set that was last read, which comes with the job.
    Unzip { index: usize, language: String } => Result<Content, Refusal>,
    /// Gives the next bytes of the zip that is being written, if the game fits its format.
    AddToZip(Outgoing) => Option<Vec<u8>>,
    /// Gives the zip's last bytes.
    EndZip() => Option<Vec<u8>>,
    /// Gives a file's text, whatever its encoding, or None if it isn't text. The player's language is a hint.
    DecodeText { bytes: Vec<u8>, language: String } => Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Game {
        file: ImportedFile,
        /// A replay's. They are taken from its whole path, which is thinned when it is stored.
        extra: Option<ExtraMeasures>,
    },
    /// A zip, or a set of replays.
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
    /// A zip, a set or a backup inside a zip.
    Nested,
}

/// A game on its way to a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outgoing {
    pub file_name: String,
    pub entry: Entry,
    pub recording: Recording,
    pub path: Option<PointerPath>,
    pub format: ExportFormat,
}

impl Outgoing {
    pub fn write(&self) -> Result<Vec<u8>, ExportError> {
        let result = self.entry.mine_result().ok_or(ExportError::NoPlay)?;
        let player = self.entry.imported_player().unwrap_or_default();
        let (played, mode) = (Some(self.entry.at.ms), Mode::of(result));
        Export { recording: &self.recording, path: self.path.as_ref(), player, played, mode }.write(self.format)
    }
}

/// Whether a path leads to something that a system keeps out of sight, such as `.DS_Store`.
pub fn is_hidden(path: &str) -> bool {
    let is_dotted = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split(['/', '\\']).any(|part| is_dotted(part) || matches!(part, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
}
