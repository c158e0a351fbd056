//! The few DOM calls that the board makes by hand.

use crate::platform::page;
use js_sys::{Number, Object};
use leptos::prelude::document;
use std::cell::RefCell;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

#[wasm_bindgen]
extern "C" {
    type ContextOptions;

    #[wasm_bindgen(method, setter = willReadFrequently)]
    fn set_will_read_frequently(this: &ContextOptions, will: bool);
}

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).expect("the tag is a valid one").unchecked_into()
}

pub fn copy(element: &HtmlElement) -> HtmlElement {
    element.clone_node().unwrap_throw().unchecked_into()
}

pub fn set_attribute(element: &HtmlElement, name: &str, value: &str) {
    _ = element.set_attribute(name, value);
}

/// `unit` is such as `"px"`.
pub fn set_length(element: &HtmlElement, property: &str, value: f64, unit: &str) {
    let value = Number::from(value).to_fixed(6).map(String::from).unwrap_or_default();
    _ = element.style().set_property(property, &(value + unit));
}

/// Places `element` by its left, top, width and height.
pub fn set_box(element: &HtmlElement, lengths: [f64; 4], unit: &str) {
    for (property, length) in ["left", "top", "width", "height"].into_iter().zip(lengths) {
        set_length(element, property, length, unit);
    }
}

pub fn context(canvas: &HtmlCanvasElement, is_read: bool) -> CanvasRenderingContext2d {
    let options: ContextOptions = Object::new().unchecked_into();
    options.set_will_read_frequently(is_read);
    let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
    context.expect("every canvas has a 2D context").unchecked_into()
}

/// A square canvas off the page.
pub fn scratch_canvas(side: usize) -> CanvasRenderingContext2d {
    let canvas: HtmlCanvasElement = create("canvas").unchecked_into();
    canvas.set_width(side as u32);
    canvas.set_height(side as u32);
    context(&canvas, true)
}

/// Against fingerprinting, Firefox and others may answer with noise when a canvas is read.
pub fn can_read_pixels() -> bool {
    const SIDE: usize = 16;
    let pen = scratch_canvas(SIDE);
    pen.set_fill_style_str("#4080c0");
    pen.fill_rect(0.0, 0.0, SIDE as f64, SIDE as f64);
    let read = pen.get_image_data(0.0, 0.0, SIDE as f64, SIDE as f64);
    read.is_ok_and(|read| read.data().chunks(4).all(|pixel| pixel == [0x40, 0x80, 0xc0, 0xff]))
}

pub fn put_pixels(context: &CanvasRenderingContext2d, pixels: &[u8], width: usize, [left, top]: [usize; 2]) {
    if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(pixels), width as u32) {
        _ = context.put_image_data(&image, left as f64, top as f64);
    }
}

/// The theme's tokens, each read once, since reading one makes the browser work out every style.
#[derive(Default)]
pub struct Palette(RefCell<Vec<(String, String)>>);

impl Palette {
    pub fn get(&self, token: &str) -> String {
        let mut known = self.0.borrow_mut();
        if let Some((_, value)) = known.iter().find(|(name, _)| name == token) {
            return value.clone();
        }
        let value = page::token(token);
        known.push((token.to_owned(), value.clone()));
        value
    }
}
