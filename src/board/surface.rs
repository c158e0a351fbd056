//! The board on the page: its size, scroll, zoom and focus, with the canvas and the grid kept in step.

use super::camera::{BORDER, Camera};
use super::gestures::Xy;
use super::grid::{CELL_PX, Grid};
use super::look::{Overlay, Scene};
use super::painter::Painter;
use super::{TileSource, dom, zoom};
use crate::platform::page;
use crate::ui::settings;
use leptos::prelude::*;
use minesweeper::{Face, Point, Rect, Size};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The elements, from the outside in.
#[derive(Clone)]
pub struct Parts {
    /// All the room that the page gives.
    pub room: HtmlElement,
    /// It scrolls, and has the role `grid`.
    pub port: HtmlElement,
    /// As large as the whole board, so its border is only where the board ends.
    pub sheet: HtmlElement,
    pub canvas: HtmlElement,
    pub cells: HtmlElement,
}

pub struct Surface {
    pub camera: Camera,
    pub tiles: TileSource,
    overlay: Signal<Overlay>,
    pub parts: Parts,
    painter: Painter,
    grid: Grid,
    pressed: Option<Rect>,
    /// The size of the tiles when the board was last arranged.
    arranged_for: Option<Size>,
    /// Where its room began then, from the top of the window.
    top: f64,
}

impl Surface {
    pub fn new(parts: Parts, tiles: TileSource, overlay: Signal<Overlay>) -> Self {
        let (painter, grid) = (Painter::new(parts.canvas.clone().unchecked_into()), Grid::new(parts.cells.clone()));
        Self {
            camera: Camera::default(),
            tiles,
            overlay,
            parts,
            painter,
            grid,
            pressed: None,
            arranged_for: None,
            top: 0.0,
        }
    }

    /// Makes sure that the board is arranged for the tiles on show, which may have changed this instant.
    pub fn catch_up(&mut self) {
        if self.arranged_for != Some(self.tiles.size()) {
            self.arrange(true);
        }
    }

    /// Sizes the board for its room. It keeps its place and, unless `refit`, its tiles grow no larger.
    pub fn arrange(&mut self, refit: bool) {
        let (old, size) = (self.camera, self.tiles.size());
        let is_new = self.arranged_for.replace(size) != Some(size);
        let room = self.parts.room.get_bounding_client_rect();
        self.camera.space = [room.width(), room.height()];
        self.camera.ratio = window().device_pixel_ratio();
        let may_transpose = self.tiles.with(|tiles| tiles.may_transpose());
        self.camera.show(size, may_transpose && page::matches("(orientation: portrait) and (max-width: 700px)"));
        let is_turned = old.transposed != self.camera.transposed;
        let keeps_scroll = !refit && old.space[0] == self.camera.space[0] && old.ratio == self.camera.ratio;
        // A hint or a result has taken room, and not a bar that has come above the board.
        let has_same_top = std::mem::replace(&mut self.top, room.top()) == room.top();
        let is_lower = !is_new && old.space[0] == self.camera.space[0] && old.space[1] > self.camera.space[1];
        let lost_room = is_lower && (has_same_top || !refit);
        if lost_room || !keeps_scroll {
            let fitted = if lost_room { self.camera.fitted_again(!refit) } else { self.camera.fitted() };
            self.camera.set_zoom(zoom::wanted(size).unwrap_or(fitted));
        }
        self.lay_out();

        let last_move = self.tiles.with(|tiles| tiles.last_move());
        let focus = self.camera.flip(if is_new { last_move.unwrap_or_default() } else { old.flip(self.grid.focus()) });
        let [across, down] = old.anchor();
        if is_new {
            self.centre_on([focus.col, focus.row].map(f64::from));
        } else if !keeps_scroll && (!lost_room || old.zoom != self.camera.zoom) {
            self.hold(if is_turned { [down, across] } else { [across, down] });
        }
        if !refit && old.space[1] > self.camera.space[1] {
            // The last move stays in sight when a result takes some of the room.
            self.read_scroll();
            self.reveal(self.camera.flip(last_move.unwrap_or_default()));
        }
        let had_focus = self.has_focus();
        self.grid.set_focus(focus);
        if had_focus {
            self.take_focus();
        }
        self.read_scroll();
        self.grid.frame(self.camera.size, self.camera.in_view(0.0));
        self.draw();
    }

    fn lay_out(&self) {
        let Parts { port, sheet, cells, .. } = &self.parts;
        let (tiles, tile, overflows) = (self.camera.tiles(), self.camera.tile(), self.camera.overflows());
        for (axis, [length, overflow, count]) in
            [["width", "overflow-x", "aria-colcount"], ["height", "overflow-y", "aria-rowcount"]]
                .into_iter()
                .enumerate()
        {
            dom::set_length(sheet, length, tiles[axis] * tile, "px");
            // One axis's scroll bar can take room that the other needs.
            let scrolls = if overflows[axis] {
                "scroll"
            } else if overflows[1 - axis] {
                "auto"
            } else {
                "hidden"
            };
            _ = port.style().set_property(overflow, scrolls);
            dom::set_attribute(port, count, &(tiles[axis] as u32).to_string());
        }
        dom::set_length(cells, "scale", tile / CELL_PX, "");
    }

    pub fn read_scroll(&mut self) {
        let port = &self.parts.port;
        self.camera.port = [port.client_width().into(), port.client_height().into()];
        self.camera.scroll = page::scroll_of(port);
    }

    pub fn scroll_to(&mut self, [left, top]: Xy) {
        self.parts.port.scroll_to_with_x_and_y(left, top);
        self.read_scroll();
    }

    /// `place` is in tiles.
    pub fn centre_on(&mut self, place: Xy) {
        self.hold(place.map(|place| (0.5, place)));
    }

    /// For each axis, scrolls a place to a share of the way through the port.
    fn hold(&mut self, anchor: [(f64, f64); 2]) {
        self.read_scroll();
        let (tile, port) = (self.camera.tile(), self.camera.port);
        self.scroll_to([0, 1].map(|axis| anchor[axis].1 * tile + BORDER - port[axis] * anchor[axis].0));
    }

    /// Zooms, and scrolls so that what was at `from` in the window is then at `to`.
    pub fn zoom(&mut self, zoom: f64, from: Xy, to: Xy) {
        let (place, old_tile) = (self.place_under(from), self.camera.tile());
        self.camera.set_zoom(zoom);
        if self.camera.tile() != old_tile {
            self.lay_out();
        }
        self.read_scroll();
        let now_there = self.place_under(to);
        self.scroll_to(
            [0, 1].map(|axis| self.camera.scroll[axis] + (place[axis] - now_there[axis]) * self.camera.tile()),
        );
    }

    /// The middle of the board's port, in the window.
    pub fn middle(&self) -> Xy {
        let port = self.parts.port.get_bounding_client_rect();
        [port.left() + port.width() / 2.0, port.top() + port.height() / 2.0]
    }

    /// In tiles, from the top left of the board as the screen has it.
    pub fn place_under(&self, [x, y]: Xy) -> Xy {
        let origin = self.parts.cells.get_bounding_client_rect();
        [x - origin.left(), y - origin.top()].map(|length| length / self.camera.tile())
    }

    /// The tile, as the screen has it, that shows at this place in the window.
    pub fn spot_under(&self, at: Xy) -> Option<Point> {
        let (port, place) = (self.parts.port.get_bounding_client_rect(), self.place_under(at));
        let inside = [at[0] - port.left(), at[1] - port.top()];
        let shows = |axis: usize| {
            (0.0..self.camera.port[axis]).contains(&inside[axis])
                && (0.0..self.camera.tiles()[axis]).contains(&place[axis])
        };
        (shows(0) && shows(1)).then(|| Point::new(place[0] as u16, place[1] as u16))
    }

    /// What the player sees at `spot`, if that is on the board.
    pub fn face_at(&mut self, spot: Point) -> Option<Face> {
        let mut face = None;
        self.with_scene(&mut |scene, _, _| face = scene.camera.size.contains(spot).then(|| scene.look(spot).face));
        face
    }

    pub fn focus(&self) -> Point {
        self.grid.focus()
    }

    /// Whether `spot` has a cell, even without the focus.
    pub fn is_in_window(&self, spot: Point) -> bool {
        self.grid.is_in_window(spot)
    }

    /// Makes `spot` the tab stop.
    pub fn set_focus(&mut self, spot: Point) {
        self.grid.set_focus(spot);
        // Outside the window, its cell may be new.
        if !self.grid.is_in_window(spot) {
            self.with_scene(&mut |scene, _, grid| grid.name_cells(scene));
        }
    }

    /// Makes `spot` the tab stop, and gives it the focus.
    pub fn focus_on(&mut self, spot: Point) {
        self.set_focus(spot);
        self.take_focus();
    }

    pub fn has_focus(&self) -> bool {
        self.parts.port.contains(document().active_element().as_deref())
    }

    pub fn take_focus(&self) {
        if let Some(cell) = self.grid.focused_cell() {
            page::focus(cell);
        }
    }

    pub fn reveal(&mut self, spot: Point) {
        self.scroll_to(self.camera.scroll_to_show(spot));
    }

    /// Gives the cells that are now in view their elements.
    pub fn settle(&mut self) {
        self.grid.frame(self.camera.size, self.camera.in_view(0.0));
        self.with_scene(&mut |scene, _, grid| grid.name_cells(scene));
    }

    /// Makes `spot`, or the 3 × 3 around it, look pressed.
    pub fn press(&mut self, pressed: Option<(Point, bool)>) {
        let pressed = pressed.filter(|(spot, _)| self.camera.size.contains(*spot));
        let area = pressed.map(|(spot, around)| if around { self.camera.size.around(spot) } else { Rect::of(spot) });
        if std::mem::replace(&mut self.pressed, area) != area {
            self.with_scene(&mut |scene, painter, _| painter.paint(scene, true));
        }
    }

    /// After a change of theme or language.
    pub fn restyle(&mut self) {
        self.painter.recolour();
        self.grid.forget_names();
        self.draw();
    }

    pub fn draw(&mut self) {
        self.with_scene(&mut |scene, painter, grid| {
            painter.paint(scene, true);
            grid.name_cells(scene);
        });
    }

    pub fn draw_moved(&mut self) {
        self.with_scene(&mut |scene, painter, _| painter.paint(scene, false));
    }

    pub fn with_scene(&mut self, draw: &mut dyn FnMut(&Scene, &mut Painter, &mut Grid)) {
        let (overlay, dim_finished) = (self.overlay.get(), settings::DIM_FINISHED.is_on());
        self.tiles.with(|tiles| {
            let scene = Scene { tiles, overlay: &overlay, camera: &self.camera, pressed: self.pressed, dim_finished };
            draw(&scene, &mut self.painter, &mut self.grid);
        });
    }
}
