//! The few DOM calls that the board makes by hand.

use js_sys::{Object, Reflect};
use leptos::prelude::{document, window};
use std::cell::RefCell;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

pub fn create(tag: &str) -> HtmlElement {
    document().create_element(tag).expect("the tag is a valid one").unchecked_into()
}

pub fn set_attribute(element: &HtmlElement, name: &str, value: &str) {
    _ = element.set_attribute(name, value);
}

/// `unit` is such as `"px"`. CSS reads exponents, which saves formatting a float.
pub fn set_length(element: &HtmlElement, property: &str, value: f64, unit: &str) {
    _ = element.style().set_property(property, &format!("{}e-6{unit}", (value * 1e6).round() as i64));
}

/// Places `element` by its left, top, width and height.
pub fn set_box(element: &HtmlElement, lengths: [f64; 4], unit: &str) {
    for (property, length) in ["left", "top", "width", "height"].into_iter().zip(lengths) {
        set_length(element, property, length, unit);
    }
}

pub fn context(canvas: &HtmlCanvasElement, is_read: bool) -> CanvasRenderingContext2d {
    let options = Object::new();
    _ = Reflect::set(&options, &"willReadFrequently".into(), &is_read.into());
    let context = canvas.get_context_with_context_options("2d", &options).ok().flatten();
    context.expect("every canvas has a 2D context").unchecked_into()
}

/// A canvas off the page, large enough for one tile at any zoom.
pub fn scratch_canvas() -> CanvasRenderingContext2d {
    let canvas: HtmlCanvasElement = create("canvas").unchecked_into();
    canvas.set_width(512);
    canvas.set_height(512);
    context(&canvas, true)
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
        let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
        let value = style.and_then(|style| style.get_property_value(&["--", token].concat()).ok());
        let value = value.unwrap_or_default().trim().to_owned();
        known.push((token.to_owned(), value.clone()));
        value
    }
}
