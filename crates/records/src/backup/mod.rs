//! One text file of everything stored. Records travel as their bytes, so those
//! that this release can't read are kept too.

mod reader;

pub use reader::{Reader, is_backup, read};

use crate::{Store, stored::Checksum};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

/// The size of the largest backup, written or read: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;
/// How much of a file [`is_backup`] needs.
pub const HEAD_BYTES: usize = 1024;

const TITLE: &str = "flip-and-flag-backup";
const VERSION: u32 = 1;
const SETTINGS: &str = "settings";
const END: &str = "end";

/// A record or a setting, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    /// None for a setting.
    pub store: Option<Store>,
    pub key: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    Foreign,
    /// It is longer than [`MAX_BYTES`].
    TooLarge,
    /// A later release wrote it.
    Newer,
    Cut,
    /// The line, counted from 1, that can't be read or whose checksum is wrong.
    Damaged {
        line: u32,
    },
}

/// Writes a backup an item at a time.
pub struct Writer {
    text: String,
    /// The length of what [`Writer::take`] has taken.
    taken: usize,
    sum: Checksum,
}

impl Default for Writer {
    fn default() -> Self {
        Self { text: format!("{TITLE} {VERSION}\n"), taken: 0, sum: Checksum::default() }
    }
}

impl Writer {
    /// Fails rather than write a backup that [`read`] would refuse.
    pub fn push(&mut self, item: &Stored) -> Result<(), BackupError> {
        let name = name(item.store);
        let packed = [&(item.key.len() as u32).to_le_bytes(), item.key.as_bytes(), &item.bytes].concat();
        let encoded = URL_SAFE_NO_PAD.encode(&packed);
        // The margin holds this line's name and the last line.
        if self.taken + self.text.len() + encoded.len() + 32 > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        self.sum = self.sum.over(name.as_bytes()).over(&packed);
        [name, " ", &encoded, "\n"].into_iter().for_each(|part| self.text.push_str(part));
        Ok(())
    }

    /// The text so far, which the writer then no longer holds.
    pub fn take(&mut self) -> String {
        self.taken += self.text.len();
        std::mem::take(&mut self.text)
    }

    /// The text that hasn't been taken, with the last line.
    pub fn finish(self) -> String {
        self.text + &format!("{END} {:08x}\n", self.sum.0)
    }
}

fn name(store: Option<Store>) -> &'static str {
    store.map_or(SETTINGS, Store::name)
}
