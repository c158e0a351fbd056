//! The picture of each look, drawn once at the size in use and then copied.

use super::art::Artist;
use super::dom;
use super::look::Look;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// No tile is larger, in device pixels.
const LARGEST: usize = 512;

pub struct Sprites {
    side: usize,
    palette: dom::Palette,
    /// None where a canvas can't be read truly.
    pen: Option<CanvasRenderingContext2d>,
    pixels: Vec<(Look, Vec<u8>)>,
    canvases: Vec<(Look, HtmlCanvasElement)>,
}

impl Sprites {
    pub fn new() -> Self {
        let pen = dom::can_read_pixels().then(|| dom::scratch_canvas(LARGEST));
        Self { side: 0, palette: dom::Palette::default(), pen, pixels: Vec::new(), canvases: Vec::new() }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn resize(&mut self, side: usize) {
        self.side = side;
        self.pixels.clear();
        self.canvases.clear();
    }

    pub fn recolour(&mut self) {
        self.palette = dom::Palette::default();
        self.resize(self.side);
    }

    /// The pixels of `look`, row by row, if the browser gives them.
    pub fn pixels(&mut self, look: Look) -> Option<&[u8]> {
        let (side, pen) = (self.side, self.pen.as_ref()?);
        let at = self.pixels.iter().position(|(drawn, _)| *drawn == look).or_else(|| {
            Artist { side, pen, palette: &self.palette }.draw_tile(look);
            self.pixels.push((look, pen.get_image_data(0.0, 0.0, side as f64, side as f64).ok()?.data().0));
            Some(self.pixels.len() - 1)
        });
        Some(&self.pixels[at?].1)
    }

    pub fn canvas(&mut self, look: Look) -> Option<&HtmlCanvasElement> {
        let at = self.canvases.iter().position(|(drawn, _)| *drawn == look).or_else(|| {
            let pen = dom::scratch_canvas(self.side);
            Artist { side: self.side, pen: &pen, palette: &self.palette }.draw_tile(look);
            self.canvases.push((look, pen.canvas()?));
            Some(self.canvases.len() - 1)
        });
        Some(&self.canvases[at?].1)
    }
}
