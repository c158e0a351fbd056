//! A picture that the browser has decoded.

use crate::platform::files;
use crate::ui::Key;
use crate::ui::messages::analyse as say;
use js_sys::Promise;
use leptos::prelude::{document, window};
use screenshots::Rect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap, ImageBitmapOptions, ImageData, ResizeQuality,
};

const MOST_PIXELS: usize = 50_000_000;
/// A larger picture is scaled down to this many pixels on its long side.
pub const LONGEST_SIDE: u32 = 2600;
/// A picture gives its size within so many bytes. A photo's notes and previews may come first.
const HEAD_BYTES: usize = 4 << 20;

pub struct Picture(ImageBitmap);

impl Drop for Picture {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Picture {
    /// The size is checked first, since decoding takes memory in proportion to it.
    pub async fn decode(file: &File) -> Result<Self, Key> {
        let head = files::read(file, 0.0, HEAD_BYTES).await.ok_or(say::UNREADABLE)?;
        let size = imagesize::blob_size(&head).or(Err(say::NOT_A_PICTURE))?;
        if size.width.saturating_mul(size.height) > MOST_PIXELS {
            return Err(say::PICTURE_TOO_LARGE);
        }
        let whole = Self::decoded(window().create_image_bitmap_with_blob(file)).await?;
        let longest = whole.0.width().max(whole.0.height());
        if longest <= LONGEST_SIDE {
            return Ok(whole);
        }
        let [width, height] =
            whole.size().map(|side| (side * f64::from(LONGEST_SIDE) / f64::from(longest)).round() as u32);
        let options = ImageBitmapOptions::new();
        options.set_resize_width(width.max(1));
        options.set_resize_height(height.max(1));
        options.set_resize_quality(ResizeQuality::High);
        Self::decoded(window().create_image_bitmap_with_image_bitmap_and_image_bitmap_options(&whole.0, &options)).await
    }

    async fn decoded(promise: Result<Promise, JsValue>) -> Result<Self, Key> {
        let bitmap = async { JsFuture::from(promise?).await }.await.or(Err(say::PICTURE_DAMAGED))?;
        Ok(Self(bitmap.unchecked_into()))
    }

    pub fn size(&self) -> [f64; 2] {
        [self.0.width().into(), self.0.height().into()]
    }

    pub fn whole(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.0.width() as f32, bottom: self.0.height() as f32 }
    }

    pub fn pixels(&self) -> Option<ImageData> {
        let [width, height] = self.size();
        let pen = pen_of(&new_canvas(), [width, height])?;
        self.draw(&pen, self.whole(), [width, height]);
        pen.get_image_data(0.0, 0.0, width, height).ok()
    }

    /// Draws `area` of it at this size, on white where it is transparent.
    pub fn draw(&self, pen: &CanvasRenderingContext2d, area: Rect, [width, height]: [f64; 2]) {
        let [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom].map(f64::from);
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
