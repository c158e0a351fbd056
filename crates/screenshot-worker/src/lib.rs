//! The job of the screenshot reader's worker. A page that only sends it links none of the reader.

use screenshots::{Reading, Rect};

jobs::jobs! {
    pub ScreenshotWorker = "screenshot-worker";

    /// Reads the `ImageData` that is sent along. See [`screenshots::read`].
    ReadPicture { frame: Option<Rect> } => Option<Reading>,
}
