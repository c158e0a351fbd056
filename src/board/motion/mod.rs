//! Effects over a board whose state has already changed. They have a canvas of their own, which is in the page only
//! while one runs and covers only what is in view. Only for later parts.

mod pen;
mod piece;
mod plan;

pub use plan::Cue;

use super::camera::SMALLEST_PLAYABLE;
use super::surface::Surface;
use super::{BoardView, dom};
use crate::platform::scope::Frame;
use crate::platform::time;
use crate::ui::appearance;
use leptos::prelude::*;
use minesweeper::Point;
use pen::{Pen, Shapes};
use piece::{Piece, Shape};
use plan::{Plan, Seen};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

struct Layer {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    palette: dom::Palette,
    shapes: Shapes,
    pieces: Vec<Piece>,
    /// How the board lay when the pieces were planned.
    transposed: bool,
    /// The canvas's left, top, width and height in the board's room.
    bounds: [f64; 4],
}

/// Make it while a component is set up.
#[derive(Clone, Copy)]
pub struct Motion {
    view: BoardView,
    layer: StoredValue<Layer, LocalStorage>,
    frame: Frame,
}

impl Motion {
    pub fn new(view: BoardView) -> Self {
        let canvas: HtmlCanvasElement = dom::create("canvas").unchecked_into();
        dom::set_attribute(&canvas, "aria-hidden", "true");
        let layer = StoredValue::new_local(Layer {
            context: dom::context(&canvas, false),
            canvas,
            palette: dom::Palette::default(),
            shapes: Shapes::new(),
            pieces: Vec::new(),
            transposed: false,
            bounds: [0.0; 4],
        });
        Effect::new(move || {
            appearance::track_colours();
            layer.write_value().palette = dom::Palette::default();
        });
        Self { view, layer, frame: Frame::default() }
    }

    /// Call it once the move at `point` has changed the tiles and before the board is drawn, since it works from the
    /// difference.
    pub fn play(self, cue: Cue, point: Point) {
        if matches!(cue, Cue::Loss | Cue::Win) {
            self.stop();
        }
        self.view.with(|surface| self.layer.write_value().add(surface, cue, point));
        if !self.frame.is_pending() && !self.layer.read_value().pieces.is_empty() {
            // The next frame is left to the move's numbers.
            self.frame.request(move || self.run());
        }
    }

    pub fn stop(self) {
        self.frame.cancel();
        let mut layer = self.layer.write_value();
        layer.pieces.clear();
        layer.canvas.remove();
        layer.canvas.set_class_name("motion");
        // This frees its pixels.
        layer.canvas.set_width(0);
    }

    fn run(self) {
        self.frame.request(move || match self.view.with(|surface| self.layer.write_value().draw(surface)) {
            Some(true) => self.run(),
            _ => self.stop(),
        });
    }
}

impl Layer {
    fn add(&mut self, surface: &mut Surface, cue: Cue, point: Point) {
        let camera = surface.camera;
        if camera.tile() < SMALLEST_PLAYABLE {
            return;
        }
        let (area, mut tiles) = (camera.in_view(0.5), Vec::new());
        surface.with_scene(&mut |scene, painter, _| {
            tiles.extend(area.points().map(|spot| {
                let now = scene.look(spot).face;
                Seen { place: plan::middle(spot), before: painter.face_at(spot).unwrap_or(now), now }
            }));
        });
        // A flag that is still being planted mustn't hide what has taken its place.
        let is_changed = |place| tiles.iter().any(|tile| tile.place == place && tile.before != tile.now);
        self.pieces.retain(|piece| !matches!(piece.shape, Shape::Flag) || !is_changed(piece.place));
        let plan = Plan { pieces: &mut self.pieces, now: time::now(), from: plan::middle(camera.flip(point)), area };
        plan.add(cue, tiles);
        self.transposed = camera.transposed;
        self.canvas.set_class_name(if cue == Cue::Loss { "motion shakes" } else { "motion" });
    }

    /// Returns whether there is more to come.
    fn draw(&mut self, surface: &Surface) -> bool {
        let (now, camera) = (time::now(), surface.camera);
        self.pieces.retain(|piece| now < piece.start + piece.ms);
        if self.pieces.is_empty() || camera.transposed != self.transposed {
            return false;
        }
        let [room, port] = [&surface.parts.room, &surface.parts.port].map(|part| part.get_bounding_client_rect());
        let corner = surface.place_under([port.left(), port.top()]);
        let bounds = [port.left() - room.left(), port.top() - room.top(), port.width(), port.height()];
        if std::mem::replace(&mut self.bounds, bounds) != bounds || !self.canvas.is_connected() {
            dom::set_box(&self.canvas, bounds, "px");
            self.canvas.set_width((port.width() * camera.ratio).round() as u32);
            self.canvas.set_height((port.height() * camera.ratio).round() as u32);
        }
        if !self.canvas.is_connected() {
            _ = surface.parts.room.prepend_with_node_1(&self.canvas);
        }
        _ = self.context.reset_transform();
        self.context.clear_rect(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into());
        let mut pen = Pen::new(&self.context, &self.palette, camera.side(), corner);
        for piece in self.pieces.iter().filter(|piece| piece.start <= now) {
            piece.draw(&mut pen, &self.shapes, (now - piece.start) / piece.ms);
        }
        true
    }
}
