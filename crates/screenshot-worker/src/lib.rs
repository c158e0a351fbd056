//! The job of the screenshot reader's worker. A page that only sends it links none of the reader.

use screenshots::{Reading, Rect};
use serde::{Deserialize, Serialize};

jobs::jobs! { pub ScreenshotWorker = "screenshot-worker"; ReadPicture => Option<Reading> }

/// Reads the `ImageData` that is sent along. See [`screenshots::read`].
#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    pub frame: Option<Rect>,
}
