//! From a player's picture to a card's photo. Only its pixels are drawn, so its place and date stay behind.

use crate::cards::photos::DATA_URL;
use crate::platform::picture::{Picture, PictureError, new_canvas, pen_of};
use crate::ui::Message;
use crate::ui::messages::{decks as say, history};
use base64::{Engine, engine::general_purpose::STANDARD};
use decks::{Crop, Photo};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlCanvasElement};

// web-sys has no setter for it.
#[wasm_bindgen]
extern "C" {
    type Pen;
    #[wasm_bindgen(method, setter = imageSmoothingQuality)]
    fn set_smoothing_quality(this: &Pen, quality: &str);
}

/// Enough for a crop to zoom in.
const LONGEST_SIDE: u32 = 1600;
/// Tried in turn, until the photo is small enough.
const QUALITIES: [f64; 5] = [0.8, 0.65, 0.45, 0.25, 0.1];

pub async fn decode(file: &File) -> Result<Picture, Message> {
    Picture::decode(file, Photo::MOST_SOURCE_PIXELS, LONGEST_SIDE).await.map_err(|error| {
        let fault = match error {
            PictureError::Unreadable => history::UNREADABLE_FILE,
            PictureError::TooLarge => say::PICTURE_TOO_LARGE,
            PictureError::NotAPicture | PictureError::NotDecoded => say::NOT_A_PICTURE,
        };
        say::of_file(fault, file.name())
    })
}

pub fn draw(canvas: &HtmlCanvasElement, picture: &Picture, Crop { corner: [left, top], side, .. }: Crop) -> Option<()> {
    let size = [Photo::SIDE as f64; 2];
    let pen = pen_of(canvas, size)?;
    pen.unchecked_ref::<Pen>().set_smoothing_quality("high");
    picture.draw(&pen, [left, top, left + side, top + side], size);
    Some(())
}

/// `file` is the picture's, for the message.
pub fn cut(picture: &Picture, crop: Crop, file: &File) -> Result<Photo, Message> {
    let canvas = new_canvas();
    let encode = |quality: f64| {
        let url = canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into()).ok()?;
        STANDARD.decode(url.strip_prefix(DATA_URL)?).ok().filter(|bytes| bytes.len() <= Photo::MOST_BYTES)
    };
    let bytes = draw(&canvas, picture, crop).and_then(|()| QUALITIES.into_iter().find_map(encode));
    bytes.map(Photo).ok_or_else(|| say::of_file(say::NOT_A_PICTURE, file.name()))
}
