//! Writing a zip a file at a time. The page takes its bytes as they come, so its size doesn't matter to memory.

use crate::protocol::Outgoing;
use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{DateTime, ZipWriter};

#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Writer {
    zip: ZipWriter<StreamWriter<Output>>,
    output: Output,
}

impl Default for Writer {
    fn default() -> Self {
        let output = Output::default();
        Self { zip: ZipWriter::new_stream(output.clone()), output }
    }
}

impl Writer {
    /// Gives the zip's next bytes, or None if the game doesn't fit its format.
    pub fn add(&mut self, game: &Outgoing) -> Option<Vec<u8>> {
        let (content, at) = (game.write().ok()?, game.entry.at);
        let ((year, month, day), (hour, minute, second)) = (at.date().parts(), at.time());
        let modified = DateTime::from_date_and_time(year, month, day, hour as u8, minute as u8, second as u8);
        let options = SimpleFileOptions::default().last_modified_time(modified.unwrap_or_default());
        self.zip.start_file(&game.file_name, options).ok()?;
        self.zip.write_all(&content).ok()?;
        Some(self.output.0.take())
    }

    /// Gives its last bytes.
    pub fn finish(self) -> Option<Vec<u8>> {
        self.zip.finish().ok()?;
        Some(self.output.0.take())
    }
}
