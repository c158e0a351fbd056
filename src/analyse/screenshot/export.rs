//! The answer as a picture to take back: the player's own, with the marks on show and their words below.

use super::backdrop;
use super::reader::Reader;
use crate::board::{BoardView, Overlay};
use crate::platform::picture::{new_canvas, pen_of};
use analysis::Diagram;
use js_sys::Promise;
use js_sys::futures::future_to_promise;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement};

const LEAST_WIDTH: f64 = 720.0;
/// What the style sheet gives an explanation's shapes. An SVG that is drawn as an image has to carry them itself.
const PROPERTIES: [&str; 8] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
];

/// All that the picture needs of the page, taken at one moment.
pub struct Export {
    board: HtmlCanvasElement,
    /// The explanation's shapes, as an SVG file.
    shapes: Option<String>,
    paragraphs: Vec<String>,
}

impl Export {
    /// None unless the diagram was read from a picture.
    pub fn of(
        reader: Reader,
        diagram: &Diagram,
        overlay: &Overlay,
        view: BoardView,
        paragraphs: Vec<String>,
    ) -> Option<Self> {
        let ((picture, area), board) = (reader.source()?, new_canvas());
        backdrop::draw(&board, &picture, area, diagram, overlay)?;
        let shapes = view.sheet()?.query_selector("svg").ok()?.and_then(|svg| standalone(&svg, &board).ok());
        Some(Self { board, shapes, paragraphs })
    }

    /// A promise of a PNG, which Safari's clipboard takes while the press is still fresh.
    pub fn png(self) -> Promise {
        future_to_promise(async move {
            let canvas = self.draw().await.ok_or(JsValue::NULL)?;
            Promise::new(&mut |resolve, reject| {
                _ = canvas.to_blob(&resolve).or_else(|error| reject.call1(&error, &error).map(drop))
            })
            .await
        })
    }

    async fn draw(&self) -> Option<HtmlCanvasElement> {
        let [board_width, board_height] = [self.board.width(), self.board.height()].map(f64::from);
        let (canvas, width) = (new_canvas(), board_width.max(LEAST_WIDTH));
        let em = (width / 36.0).round();
        let font = format!("500 {}px system-ui, sans-serif", em as u32);
        let ruler = pen_of(&canvas, [1.0, 1.0])?;
        ruler.set_font(&font);
        let lines: Vec<_> = self.paragraphs.iter().flat_map(|words| wrap(&ruler, words, width - 2.0 * em)).collect();

        let height = board_height + (lines.len() as f64 * 1.4 + 1.4) * em;
        let (pen, left) = (pen_of(&canvas, [width, height])?, ((width - board_width) / 2.0).floor());
        pen.set_fill_style_str("#f6f4ee");
        pen.fill_rect(0.0, 0.0, width, height);
        pen.draw_image_with_html_canvas_element(&self.board, left, 0.0).ok()?;
        if let Some(shapes) = &self.shapes {
            let image = HtmlImageElement::new().ok()?;
            image.set_src(&format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(shapes))));
            image.decode().await.ok()?;
            pen.draw_image_with_html_image_element(&image, left, 0.0).ok()?;
        }
        pen.set_font(&font);
        pen.set_fill_style_str("#1f2a2e");
        for (nth, line) in lines.iter().enumerate() {
            pen.fill_text(line, em, board_height + (nth as f64 * 1.4 + 1.7) * em).ok()?;
        }
        Some(canvas)
    }
}

fn standalone(svg: &Element, board: &HtmlCanvasElement) -> Result<String, JsValue> {
    let copy: Element = svg.clone_node_with_deep(true)?.unchecked_into();
    let (originals, copies) = (svg.query_selector_all("*")?, copy.query_selector_all("*")?);
    for (original, copy) in (0..originals.length()).filter_map(|nth| originals.get(nth).zip(copies.get(nth))) {
        let style = window().get_computed_style(original.unchecked_ref())?.ok_or(JsValue::NULL)?;
        for property in PROPERTIES {
            copy.unchecked_ref::<Element>().set_attribute(property, &style.get_property_value(property)?)?;
        }
    }
    copy.set_attribute("xmlns", "http://www.w3.org/2000/svg")?;
    copy.set_attribute("width", &board.width().to_string())?;
    copy.set_attribute("height", &board.height().to_string())?;
    Ok(copy.outer_html())
}

/// Breaks at spaces, and anywhere in Chinese and Japanese, which have none.
fn wrap(ruler: &CanvasRenderingContext2d, words: &str, width: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in words.split_inclusive(|letter| matches!(letter, ' ' | '\u{3000}'..='\u{9fff}')) {
        let line = lines.pop().unwrap_or_default();
        let longer = line.clone() + word;
        let fits = line.is_empty() || ruler.measure_text(longer.trim_end()).is_ok_and(|text| text.width() <= width);
        lines.extend(if fits { vec![longer] } else { vec![line, word.into()] });
    }
    lines
}
