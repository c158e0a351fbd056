//! Effects over a board whose state has already changed. They have a canvas of their own, which is in the page only
//! while one runs. It covers no more than they reach, since a browser may copy all of it in every frame. Only for
//! later parts.

mod pen;
mod piece;
mod plan;

pub use plan::Cue;

use super::camera::SMALLEST_PLAYABLE;
use super::gestures::Xy;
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
    /// The top left and bottom right corners of what they reach, in tiles.
    corners: [Xy; 2],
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
        canvas.set_class_name("motion");
        dom::set_attribute(&canvas, "aria-hidden", "true");
        let layer = StoredValue::new_local(Layer {
            context: dom::context(&canvas, false),
            canvas,
            palette: dom::Palette::default(),
            shapes: Shapes::new(),
            pieces: Vec::new(),
            transposed: false,
            corners: [[0.0; 2]; 2],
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
        if !self.layer.read_value().pieces.is_empty() {
            // The next frame is left to the move's numbers, even if an earlier effect is still running.
            self.frame.request(move || self.run());
        }
    }

    pub fn stop(self) {
        self.frame.cancel();
        let mut layer = self.layer.write_value();
        layer.pieces.clear();
        if layer.canvas.is_connected() {
            layer.canvas.remove();
            // This frees its pixels.
            layer.canvas.set_width(0);
            self.view.with(|surface| surface.parts.canvas.set_class_name(""));
        }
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
        self.corners = piece::corners(&self.pieces);
    }

    /// Returns whether there is more to come.
    fn draw(&mut self, surface: &Surface) -> bool {
        let (now, camera) = (time::now(), surface.camera);
        self.pieces.retain(|piece| now < piece.start + piece.ms);
        if self.pieces.is_empty() || camera.transposed != self.transposed {
            return false;
        }
        let [room, port] = [&surface.parts.room, &surface.parts.port].map(|part| part.get_bounding_client_rect());
        let (port_size, side) = ([port.width(), port.height()], camera.side() as f64);
        // In device pixels from the port's top left: where the board's top left is, and the canvas's corners.
        let origin = surface.place_under([port.left(), port.top()]).map(|tiles| (-tiles * side).round());
        let [[left, top], [right, bottom]] = self.corners.map(|corner| {
            [0, 1].map(|axis| (origin[axis] + corner[axis] * side).clamp(0.0, port_size[axis] * camera.ratio).round())
        });
        let size = [right - left, bottom - top];
        let [x, y, width, height] = [left, top, size[0], size[1]].map(|pixels| pixels / camera.ratio);
        let bounds = [port.left() - room.left() + x, port.top() - room.top() + y, width, height];
        if std::mem::replace(&mut self.bounds, bounds) != bounds || !self.canvas.is_connected() {
            dom::set_box(&self.canvas, bounds, "px");
            self.canvas.set_width(size[0] as u32);
            self.canvas.set_height(size[1] as u32);
        }
        if !self.canvas.is_connected() {
            _ = surface.parts.room.append_child(&self.canvas);
            if self.pieces.iter().any(|piece| matches!(piece.shape, Shape::Fatal)) {
                surface.parts.canvas.set_class_name("shakes");
            }
        }
        _ = self.context.reset_transform();
        self.context.clear_rect(0.0, 0.0, size[0], size[1]);
        let mut pen = Pen::new(&self.context, &self.palette, side, [origin[0] - left, origin[1] - top]);
        for piece in self.pieces.iter().filter(|piece| piece.start <= now) {
            piece.draw(&mut pen, &self.shapes, (now - piece.start) / piece.ms);
        }
        true
    }
}
