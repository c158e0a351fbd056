//! The import worker's jobs, and its work apart from the browser.

mod protocol;
mod read;
mod write;

pub use protocol::{AddToZip, Content, DecodeText, EndZip, Importer, Outgoing, ReadFile, Refusal, Unzip, Zipped};
pub use protocol::{MAX_FILES, MAX_TOTAL_BYTES, is_hidden};
pub use read::Reader;
pub use write::Writer;
