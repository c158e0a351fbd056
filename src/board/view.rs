//! A handle on a board, by which its listeners and its page move about on it.

use super::camera::{Camera, SMALLEST_PLAYABLE};
use super::gestures::Xy;
use super::grid::Grid;
use super::surface::Surface;
use super::zoom;
use crate::platform::scope::{Frame, Timer};
use crate::platform::subscription::Lasting;
use crate::ui::Action;
use leptos::prelude::*;
use minesweeper::Point;
use std::cell::RefCell;
use web_sys::{Element, HtmlElement};

/// The grid follows once the board has been still for this long.
const SETTLE_MS: u32 = 100;
const ZOOM_STEP: f64 = 1.25;

/// Make it while a component is set up.
#[derive(Clone, Copy)]
pub struct BoardView {
    surface: StoredValue<RefCell<Option<Surface>>, LocalStorage>,
    pub(super) camera: RwSignal<Camera>,
    /// Where in the window a pointer over the board last was.
    pub(super) pointer: StoredValue<Option<Xy>>,
    /// How the board was seen before "Whole board".
    before_whole: StoredValue<Option<Camera>>,
    next_frame: Frame,
    settling: Timer,
    is_shown: RwSignal<bool>,
    is_transposed: Lasting<bool>,
    pub(super) shows_chances: Lasting<bool>,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            surface: StoredValue::new_local(RefCell::default()),
            camera: RwSignal::default(),
            pointer: StoredValue::default(),
            before_whole: StoredValue::default(),
            next_frame: Frame::default(),
            settling: Timer::default(),
            is_shown: RwSignal::new(false),
            is_transposed: Lasting::new(false),
            shows_chances: Lasting::new(false),
        }
    }
}

impl BoardView {
    pub(super) fn attach(self, surface: Option<Surface>) {
        self.is_shown.try_set(surface.is_some());
        self.surface.try_with_value(|place| place.replace(surface));
    }

    /// Whether the board is on the page yet. Reading it in an effect follows it.
    pub fn is_shown(self) -> bool {
        self.is_shown.get()
    }

    /// None before the board is on the page, and for an event that the surface itself has set off.
    pub(super) fn with<T>(self, act: impl FnOnce(&mut Surface) -> T) -> Option<T> {
        let (mut act, mut outcome) = (Some(act), None);
        self.with_erased(&mut |surface| outcome = act.take().map(|act| act(surface)));
        outcome
    }

    fn with_erased(self, act: &mut dyn FnMut(&mut Surface)) {
        let Some(place) = self.surface.try_read_value() else { return };
        let Ok(mut surface) = place.try_borrow_mut() else { return };
        let Some(surface) = surface.as_mut() else { return };
        untrack(|| {
            surface.catch_up();
            act(surface);
        });
        self.camera.maybe_update(|camera| std::mem::replace(camera, surface.camera) != surface.camera);
        self.is_transposed.set(surface.camera.transposed);
    }

    /// Call it after a scroll, a zoom or a move of the focus.
    pub(super) fn moved(self) {
        self.next_frame.request(move || _ = self.with(Surface::draw_moved));
        self.settle_soon();
    }

    pub(super) fn settle_soon(self) {
        self.settling.set(SETTLE_MS, move || _ = self.with(Surface::settle));
    }

    /// Zooms by `factor`, and moves what is at `from` in the window to `to`.
    pub(super) fn zoom_about(self, factor: f64, from: Xy, to: Xy) {
        self.with(|surface| {
            surface.zoom(surface.camera.zoom * factor, from, to);
            if factor != 1.0 {
                let is_fitted = surface.camera.tile() == surface.camera.fitted() && zoom::is_set_to_fit();
                zoom::remember(surface.tiles.size(), Some(surface.camera.zoom).filter(|_| !is_fitted));
            }
        });
        self.moved();
    }

    fn zoom_by(self, factor: f64) {
        if let Some(middle) = self.with(|surface| surface.middle()) {
            self.zoom_about(factor, middle, middle);
        }
    }

    pub fn zoom_in(self) {
        self.zoom_by(ZOOM_STEP);
    }

    pub fn zoom_out(self) {
        self.zoom_by(1.0 / ZOOM_STEP);
    }

    /// Shows the whole board or, if it shows already, goes back to where the player was, else to the usual tile size.
    pub fn zoom_whole(self) {
        let camera = self.camera.get_untracked();
        if camera.overflows() != [false; 2] {
            self.before_whole.set_value(Some(camera));
            return self.zoom_by(camera.whole().min(camera.fitted()) / camera.zoom);
        }
        let before = self.before_whole.write_value().take().filter(|before| before.size == camera.size);
        self.zoom_by(before.map_or(camera.fitted(), |before| before.zoom) / camera.zoom);
        if let Some(before) = before {
            self.with(|surface| surface.centre_on(before.place_at(0.5)));
        }
    }

    /// Scrolls `point` into view.
    pub fn reveal(self, point: Point) {
        self.with(|surface| surface.reveal(surface.camera.flip(point)));
        self.moved();
    }

    /// Scrolls `point` into view and makes it the board's tab stop, with the focus too if `take_focus`.
    pub fn go_to(self, point: Point, take_focus: bool) {
        self.reveal(point);
        self.with(|surface| {
            surface.set_focus(surface.camera.flip(point));
            if take_focus {
                surface.take_focus();
            }
        });
    }

    /// The element that is as large as the whole board, for a page that draws over the tiles.
    pub fn sheet(self) -> Option<HtmlElement> {
        self.with(|surface| surface.parts.sheet.clone())
    }

    pub fn has_focus(self) -> bool {
        self.with(|surface| surface.has_focus()).unwrap_or(false)
    }

    pub fn take_focus(self) {
        self.with(|surface| surface.take_focus());
    }

    /// For a button that goes when it is pressed: the focus passes to the board rather than to nothing.
    pub fn then_focus(self, action: impl Fn() + 'static) -> Action {
        Action::from(move || {
            self.take_focus();
            action();
        })
    }

    /// Moves the focus to the next number that has a closed neighbour.
    pub fn next_unfinished(self) {
        let next = self
            .with(|surface| surface.tiles.with(|tiles| tiles.next_unfinished(surface.camera.flip(surface.focus()))));
        if let Some(point) = next.flatten() {
            self.go_to(point, true);
        }
    }

    /// A place in the window as a column and a row of the tiles, with fractions. It may be off the board.
    pub fn place_under(self, at: Xy) -> Option<Xy> {
        let (place, is_transposed) = self.with(|surface| (surface.place_under(at), surface.camera.transposed))?;
        Some(if is_transposed { [place[1], place[0]] } else { place })
    }

    /// The tile at a place in the window, if one shows there that is large enough to aim at.
    pub fn tile_at(self, at: Xy) -> Option<Point> {
        let spot =
            self.with(|surface| surface.spot_under(at).filter(|_| surface.camera.tile() >= SMALLEST_PLAYABLE))??;
        Some(self.flip(spot))
    }

    /// Reading it in an effect follows the scrolling.
    pub fn is_in_view(self, point: Point) -> bool {
        self.camera.with(|camera| camera.in_view(0.0).contains(camera.flip(point)))
    }

    /// Whether the closed tiles have their chances written on them. Reading it in an effect follows it.
    pub fn shows_chances(self) -> bool {
        self.shows_chances.get()
    }

    /// The tile that `cell` of the grid stands for.
    pub fn tile_of(self, cell: &Element) -> Option<Point> {
        Grid::spot_of(cell).map(|spot| self.flip(spot))
    }

    /// Where `point` is drawn. Reading it in an effect follows a turn of the screen.
    pub fn on_screen(self, point: Point) -> Point {
        self.is_transposed.get();
        self.flip(point)
    }

    /// From a tile's own place to the screen's, or back.
    pub(super) fn flip(self, point: Point) -> Point {
        self.camera.read_untracked().flip(point)
    }
}
