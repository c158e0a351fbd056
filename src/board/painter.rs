//! The canvas. It covers only the tiles in view, and repaints only those whose look has changed.

use super::dom;
use super::look::{Look, Scene};
use super::sprites::Sprites;
use minesweeper::{Face, Point, Rect};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    sprites: Sprites,
    /// What the canvas shows, in reading order. Empty if all of it needs painting.
    painted: Vec<Look>,
    place: Option<(Rect, f64)>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        Self {
            context: dom::context(&canvas, false),
            canvas,
            sprites: Sprites::new(),
            painted: Vec::new(),
            place: None,
        }
    }

    pub fn recolour(&mut self) {
        self.sprites.recolour();
        self.painted.clear();
    }

    /// The face last painted at `spot`, which a move may since have changed.
    pub fn face_at(&self, spot: Point) -> Option<Face> {
        let (area, _) = self.place?;
        let (Point { col, row }, width) = (area.relative(spot)?, usize::from(area.right - area.left) + 1);
        self.painted.get(usize::from(row) * width + usize::from(col)).map(|look| look.face)
    }

    /// Paints what scrolling or zooming has brought into view, and with `changed` whatever else differs.
    pub fn paint(&mut self, scene: &Scene, changed: bool) {
        let (area, side) = (scene.camera.painted_area(), scene.camera.side());
        let is_same_area = self.place.is_some_and(|(old, _)| old == area) && side == self.sprites.side();
        self.put_in_place(area, scene.camera.tile(), side);
        if is_same_area && !changed {
            return;
        }
        let looks = scene.looks(area);
        let width = usize::from(area.right - area.left) + 1;
        let mut strip = Vec::new();
        for (row, line) in looks.chunks(width).enumerate() {
            let differs = |col: &usize| self.painted.get(row * width + col) != Some(&line[*col]);
            let Some(first) = (0..width).find(differs) else { continue };
            let last = (first..width).rfind(differs).unwrap_or(first);
            let (changed, corner) = (&line[first..=last], [first * side, row * side]);
            match self.fill_strip(&mut strip, changed) {
                Some(()) => dom::put_pixels(&self.context, &strip, changed.len() * side, corner),
                None => self.draw_each(changed, corner),
            }
        }
        self.painted = looks;
    }

    fn put_in_place(&mut self, area: Rect, tile: f64, side: usize) {
        if self.place == Some((area, tile)) && side == self.sprites.side() {
            return;
        }
        self.place = Some((area, tile));
        let [width, height] = [area.right - area.left + 1, area.bottom - area.top + 1];
        dom::set_box(&self.canvas, [area.left, area.top, width, height].map(|tiles| f64::from(tiles) * tile), "px");
        let pixels = [width, height].map(|tiles| u32::from(tiles) * side as u32);
        if side != self.sprites.side() {
            self.sprites.resize(side);
            self.painted.clear();
        }
        if pixels != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(pixels[0]);
            self.canvas.set_height(pixels[1]);
            self.painted.clear();
        }
    }

    /// Lays the tiles' pictures side by side. When zoomed out, that is far quicker than a `drawImage` for each.
    fn fill_strip(&mut self, strip: &mut Vec<u8>, looks: &[Look]) -> Option<()> {
        let side = self.sprites.side();
        let (tile_bytes, line_bytes) = (side * 4, looks.len() * side * 4);
        strip.resize(line_bytes * side, 0);
        for (col, &look) in looks.iter().enumerate() {
            let sprite = self.sprites.pixels(look)?;
            for line in 0..side {
                let (from, to) = (line * tile_bytes, line * line_bytes + col * tile_bytes);
                strip[to..to + tile_bytes].copy_from_slice(&sprite[from..from + tile_bytes]);
            }
        }
        Some(())
    }

    /// For a browser that doesn't give the pixels.
    fn draw_each(&mut self, looks: &[Look], [mut left, top]: [usize; 2]) {
        let side = self.sprites.side();
        self.context.set_image_smoothing_enabled(false);
        // A tile of one pixel can be stretched over all that are like it.
        for run in looks.chunk_by(|look, next| side == 1 && look == next) {
            let [x, y, width, height] = [left, top, run.len() * side, side].map(|length| length as f64);
            if let Some(sprite) = self.sprites.canvas(run[0]) {
                _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(sprite, x, y, width, height);
            }
            left += run.len() * side;
        }
    }
}
