//! A picture that the browser has decoded, upright whichever way the camera was held.

use super::files;
use js_sys::Promise;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap, ImageBitmapOptions, ResizeQuality};

/// A picture gives its size within so many bytes. A photo's notes and previews may come first.
const HEAD_BYTES: usize = 4 << 20;

pub struct Picture(ImageBitmap);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    Unreadable,
    NotAPicture,
    TooLarge,
    /// It is damaged, or of a kind that this browser doesn't know.
    NotDecoded,
}

impl Drop for Picture {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Picture {
    /// Scaled down to `longest_side`. The size is checked first, since decoding takes memory in proportion to it.
    pub async fn decode(file: &File, most_pixels: usize, longest_side: u32) -> Result<Self, PictureError> {
        let head = files::read(file, 0.0, HEAD_BYTES).await.ok_or(PictureError::Unreadable)?;
        let size = imagesize::blob_size(&head).or(Err(PictureError::NotAPicture))?;
        if size.width.saturating_mul(size.height) > most_pixels {
            return Err(PictureError::TooLarge);
        }
        let whole = Self::decoded(window().create_image_bitmap_with_blob(file)).await?;
        let longest = whole.0.width().max(whole.0.height());
        if longest <= longest_side {
            return Ok(whole);
        }
        let [width, height] =
            whole.size().map(|side| (side * f64::from(longest_side) / f64::from(longest)).round() as u32);
        let options = ImageBitmapOptions::new();
        options.set_resize_width(width.max(1));
        options.set_resize_height(height.max(1));
        options.set_resize_quality(ResizeQuality::High);
        Self::decoded(window().create_image_bitmap_with_image_bitmap_and_image_bitmap_options(&whole.0, &options)).await
    }

    async fn decoded(promise: Result<Promise, JsValue>) -> Result<Self, PictureError> {
        let bitmap = async { promise?.await }.await.or(Err(PictureError::NotDecoded))?;
        Ok(Self(bitmap.unchecked_into()))
    }

    pub fn size(&self) -> [f64; 2] {
        [self.0.width().into(), self.0.height().into()]
    }

    /// Draws an area of it at this size, on white where it is transparent.
    pub fn draw(
        &self,
        pen: &CanvasRenderingContext2d,
        [left, top, right, bottom]: [f64; 4],
        [width, height]: [f64; 2],
    ) {
        pen.set_fill_style_str("#fff");
        pen.fill_rect(0.0, 0.0, width, height);
        _ = pen.draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.0,
            left,
            top,
            right - left,
            bottom - top,
            0.0,
            0.0,
            width,
            height,
        );
    }
}

pub fn new_canvas() -> HtmlCanvasElement {
    document().create_element("canvas").expect("the tag is a valid one").unchecked_into()
}

/// Clears `canvas`, and gives it this size.
pub fn pen_of(canvas: &HtmlCanvasElement, [width, height]: [f64; 2]) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
