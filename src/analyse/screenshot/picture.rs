//! A screenshot that the browser has decoded.

pub use crate::platform::picture::{new_canvas, pen_of};

use crate::platform::picture::{self, PictureError};
use crate::ui::Key;
use crate::ui::messages::analyse as say;
use screenshots::Rect;
use web_sys::{CanvasRenderingContext2d, File, ImageData};

const MOST_PIXELS: usize = 50_000_000;
/// A larger picture is scaled down to this many pixels on its long side.
pub const LONGEST_SIDE: u32 = 2600;

pub struct Picture(picture::Picture);

impl Picture {
    pub async fn decode(file: &File) -> Result<Self, Key> {
        picture::Picture::decode(file, MOST_PIXELS, LONGEST_SIDE).await.map(Self).map_err(|error| match error {
            PictureError::Unreadable => say::UNREADABLE,
            PictureError::NotAPicture => say::NOT_A_PICTURE,
            PictureError::TooLarge => say::PICTURE_TOO_LARGE,
            PictureError::NotDecoded => say::PICTURE_DAMAGED,
        })
    }

    pub fn size(&self) -> [f64; 2] {
        self.0.size()
    }

    pub fn whole(&self) -> Rect {
        let [right, bottom] = self.size().map(|side| side as f32);
        Rect { left: 0.0, top: 0.0, right, bottom }
    }

    pub fn pixels(&self) -> Option<ImageData> {
        let [width, height] = self.size();
        let pen = pen_of(&new_canvas(), [width, height])?;
        self.draw(&pen, self.whole(), [width, height]);
        pen.get_image_data(0.0, 0.0, width, height).ok()
    }

    pub fn draw(&self, pen: &CanvasRenderingContext2d, area: Rect, size: [f64; 2]) {
        self.0.draw(pen, [area.left, area.top, area.right, area.bottom].map(f64::from), size);
    }
}
