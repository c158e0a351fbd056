//! A screenshot that the browser has decoded, as the reader takes it.

use crate::platform::picture::{Picture, PictureError, new_canvas, pen_of};
use crate::ui::Key;
use crate::ui::messages::analyse as say;
use web_sys::{File, ImageData};

const MOST_PIXELS: usize = 50_000_000;
/// A larger picture is scaled down to this many pixels on its long side.
pub const LONGEST_SIDE: u32 = 2600;

pub async fn decode(file: &File) -> Result<Picture, Key> {
    Picture::decode(file, MOST_PIXELS, LONGEST_SIDE).await.map_err(|error| match error {
        PictureError::Unreadable => say::UNREADABLE,
        PictureError::NotAPicture => say::NOT_A_PICTURE,
        PictureError::TooLarge => say::PICTURE_TOO_LARGE,
        PictureError::NotDecoded => say::PICTURE_DAMAGED,
    })
}

pub fn pixels(picture: &Picture) -> Option<ImageData> {
    let size @ [width, height] = picture.size();
    let pen = pen_of(&new_canvas(), size)?;
    picture.draw(&pen, [0.0, 0.0, width, height], size);
    pen.get_image_data(0.0, 0.0, width, height).ok()
}
