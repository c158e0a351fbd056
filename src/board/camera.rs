//! Which tiles are in view, and how large. Lengths are CSS pixels, and rows
//! and columns are the screen's, which differ from the game's when transposed.

use super::gestures::Xy;
use minesweeper::{Level, Point, Rect, Size};

/// The board's border, as in `board.css`.
pub const BORDER: f64 = 3.0;
const FITTED: [f64; 2] = [24.0, 64.0];
/// A fitted tile may be this small where that saves scrolling.
const TIGHT: f64 = 22.0;
/// A finished board is shown whole down to this tile size, since nobody aims at it.
const SMALLEST_FINISHED: f64 = 14.0;
/// Kept free on each side of a fitted board, where tiles can spare it.
const MARGIN: f64 = 8.0;
const LARGEST: f64 = 96.0;
/// A tile of fewer CSS pixels than this can't be aimed at.
pub const SMALLEST_PLAYABLE: f64 = 12.0;
/// A tile of fewer device pixels than this is drawn as one flat colour.
const SMALLEST_PICTURE: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub size: Size,
    pub transposed: bool,
    /// Whether fitted tiles may be larger than a game's.
    pub fills: bool,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The tile size asked for; see [`Camera::tile`].
    pub zoom: f64,
    /// The room that the page gives the board.
    pub space: Xy,
    /// The part of that room that shows the board, and how far it is scrolled.
    pub port: Xy,
    pub scroll: Xy,
}

impl Default for Camera {
    fn default() -> Self {
        let nothing = [0.0; 2];
        let size = Level::EASY.size();
        Self {
            size,
            transposed: false,
            fills: false,
            ratio: 1.0,
            zoom: FITTED[0],
            space: nothing,
            port: nothing,
            scroll: nothing,
        }
    }
}

impl Camera {
    /// Turns a wide board on its side for an upright phone.
    pub fn show(&mut self, size: Size, upright: bool) {
        self.transposed = upright && size.width() > size.height();
        self.size = if self.transposed { size.transposed() } else { size };
    }

    /// From the game's place to the screen's, or back.
    pub fn flip(&self, point: Point) -> Point {
        if self.transposed { Point::new(point.row, point.col) } else { point }
    }

    pub fn tiles(&self) -> Xy {
        [self.size.width().into(), self.size.height().into()]
    }

    /// The side of a tile's picture in device pixels.
    pub fn side(&self) -> usize {
        let side = self.zoom * self.ratio;
        if side < SMALLEST_PICTURE { 1 } else { side.round() as usize }
    }

    /// The tile size. It is a whole number of device pixels wherever there is a picture to keep sharp.
    pub fn tile(&self) -> f64 {
        if self.side() == 1 { self.zoom } else { self.side() as f64 / self.ratio }
    }

    /// The largest tile size that shows the whole board.
    pub fn whole(&self) -> f64 {
        let [across, down] = [0, 1].map(|axis| (self.space[axis] - 2.0 * BORDER) / self.tiles()[axis]);
        let side = (across.min(down) * self.ratio).max(0.1);
        if side < SMALLEST_PICTURE { side / self.ratio } else { (side + 0.001).floor() / self.ratio }
    }

    /// The whole board if tiles stay large enough to hit, else its whole width if they do.
    pub fn fitted(&self) -> f64 {
        let whole_in = |space| Self { space, ..*self }.whole();
        let usual = (FITTED[0] * self.ratio - 0.001).ceil() / self.ratio;
        let tight = [self.whole(), whole_in([self.space[0], f64::MAX])].into_iter().find(|&tile| tile >= TIGHT);
        let least = tight.map_or(usual, |tile| tile.min(usual));
        whole_in([self.space[0] - 2.0 * MARGIN, self.space[1]])
            .min(if self.fills { LARGEST } else { FITTED[1] })
            .max(least)
    }

    /// The tile size once a hint or a result has taken room from it. In play, tiles that are already small
    /// stay as they are, so that none moves from under a finger.
    pub fn fitted_again(&self, is_over: bool) -> f64 {
        match is_over {
            true if self.whole() >= SMALLEST_FINISHED => self.zoom.min(self.whole()),
            false if self.zoom > FITTED[0] + 0.5 => self.fitted(),
            _ => self.zoom,
        }
    }

    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = zoom.min(LARGEST).max(self.whole().min(16.0));
    }

    pub fn overflows(&self) -> [bool; 2] {
        [0, 1].map(|axis| self.tiles()[axis] * self.tile() + 2.0 * BORDER > self.space[axis] + 0.5)
    }

    /// The place on the board, in tiles, at this share of the way across and down the port.
    pub fn place_at(&self, share: f64) -> Xy {
        [0, 1].map(|axis| (self.scroll[axis] + self.port[axis] * share - BORDER) / self.tile())
    }

    /// How far through its range each axis is scrolled, and the place at that share of the port. Holding that
    /// place there through a resize keeps a view of an edge at the edge, and one of the middle in the middle.
    pub fn anchor(&self) -> [(f64, f64); 2] {
        [0, 1].map(|axis| {
            let range = self.tiles()[axis] * self.tile() + 2.0 * BORDER - self.port[axis];
            let share = (self.scroll[axis] / range.max(1.0)).min(1.0);
            (share, self.place_at(share)[axis])
        })
    }

    /// The tiles whose centres are in view, or within `margin` tiles of it.
    pub fn in_view(&self, margin: f64) -> Rect {
        let (start, end) = (self.place_at(0.0), self.place_at(1.0));
        let within = |axis: usize, place: f64| place.min(self.tiles()[axis] - 1.0) as u16;
        let [left, top] = [0, 1].map(|axis| within(axis, start[axis] + 0.5 - margin));
        let [right, bottom] = [0, 1].map(|axis| within(axis, end[axis] - 0.5 + margin));
        Rect { left, top, right: right.max(left), bottom: bottom.max(top) }
    }

    /// The tiles to paint: those in view and a few more, in a rectangle that scrolling moves but doesn't resize.
    pub fn painted_area(&self) -> Rect {
        if self.side() == 1 {
            return self.size.rect();
        }
        let span = |axis: usize| {
            let count = ((self.port[axis] / self.tile()).ceil() + 3.0).min(self.tiles()[axis]);
            let first = (self.place_at(0.0)[axis] - 1.0).min(self.tiles()[axis] - count) as u16;
            (first, first + count as u16 - 1)
        };
        let ((left, right), (top, bottom)) = (span(0), span(1));
        Rect { left, top, right, bottom }
    }

    /// The nearest scroll that shows `point` and its neighbours. One from far away has it in the middle.
    pub fn scroll_to_show(&self, point: Point) -> Xy {
        let (tile, place) = (self.tile(), [point.col, point.row].map(f64::from));
        [0, 1].map(|axis| {
            let margin = tile.min((self.port[axis] - tile) / 2.0 - BORDER);
            let (start, end) = (place[axis] * tile - margin, (place[axis] + 1.0) * tile + margin + 2.0 * BORDER);
            let nearest = self.scroll[axis].min(start).max(end - self.port[axis]);
            let is_far = (nearest - self.scroll[axis]).abs() > self.port[axis];
            if is_far { (start + end - self.port[axis]) / 2.0 } else { nearest }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(level: Level, space: Xy, ratio: f64) -> Camera {
        let mut camera = Camera { space, port: space, ratio, ..Camera::default() };
        camera.show(level.size(), space[0] < space[1]);
        camera.set_zoom(camera.fitted());
        camera
    }

    fn huge() -> Level {
        Level::parse("500", "500", "1").unwrap()
    }

    #[test]
    fn hard_is_sixteen_across_on_an_upright_phone() {
        let camera = fitted(Level::HARD, [390.0, 500.0], 3.0);
        assert_eq!((camera.size.width(), camera.tile(), camera.overflows()), (16, 24.0, [false, true]));
        assert_eq!(camera.flip(Point::new(29, 2)), Point::new(2, 29));
    }

    #[test]
    fn tiles_give_up_a_pixel_or_two_to_save_scrolling() {
        for (space, tile, overflows) in [
            ([390.0, 700.0], 23.0, [false; 2]),
            ([360.0, 500.0], 22.0, [false, true]),
            ([320.0, 500.0], 24.0, [true; 2]),
        ] {
            let camera = fitted(Level::HARD, space, 1.0);
            assert_eq!((camera.tile(), camera.overflows()), (tile, overflows));
        }
    }

    #[test]
    fn a_hint_leaves_small_tiles_alone_and_a_result_leaves_the_board_whole() {
        let with_height = |height| Camera { space: [390.0, height], ..fitted(Level::HARD, [390.0, 730.0], 1.0) };
        assert_eq!(with_height(680.0).fitted_again(false), 24.0);
        assert_eq!(with_height(520.0).fitted_again(true), 17.0);
        assert_eq!(with_height(300.0).fitted_again(true), 24.0);
    }

    #[test]
    fn a_board_too_small_to_play_is_turned_like_any_other() {
        let mut camera = Camera::default();
        camera.show(Size::any(6, 2).unwrap(), true);
        assert!(camera.size.contains(camera.flip(Point::new(5, 1))));
        assert_eq!(camera.tiles(), [2.0, 6.0]);
    }

    #[test]
    fn tiles_are_whole_device_pixels_and_at_least_24_px_at_any_ratio() {
        for ratio in [0.67, 1.0, 1.1, 1.25, 2.625] {
            for level in [Level::EASY, huge()] {
                let camera = fitted(level, [1000.0, 433.0], ratio);
                assert!(camera.tile() >= 24.0 && (camera.tile() * ratio - camera.side() as f64).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn zooming_out_ends_at_the_whole_board() {
        let mut camera = fitted(huge(), [390.0, 500.0], 1.0);
        camera.set_zoom(0.0);
        assert_eq!((camera.overflows(), camera.in_view(0.0)), ([false; 2], huge().size().rect()));
    }

    #[test]
    fn every_tile_in_view_is_painted_and_little_more() {
        let mut camera = fitted(huge(), [1000.0, 700.0], 1.0);
        for scroll in (0..=11_006).step_by(7) {
            camera.scroll = [scroll.into(); 2];
            let (seen, painted) = (camera.in_view(0.5), camera.painted_area());
            assert!(painted.left <= seen.left && seen.right <= painted.right && painted.right < 500);
            assert_eq!(painted.right - painted.left, 44);
        }
    }
}
