//! How far the board goes, and whether it ends there or is cut.

use crate::glyph::Glyph;
use crate::lattice::{Place, Span};
use crate::picture::{Colour, Rect, distance, median_colour};
use crate::reading::{Cell, Edges, Tile};
use crate::tiles::{SIDE, Seen, Tiles, mean, rim, whole};
use minesweeper::Size;
use std::ops::Range;
use std::rc::Rc;

const MOST_A_SIDE: i32 = 100;
/// Nobody crops a larger board to just one of these sizes, which are those of the big standard levels.
const WHOLE_BOARDS: [[usize; 2]; 4] = [[30, 16], [16, 30], [24, 20], [18, 14]];

pub struct Board {
    pub span: Span,
    pub size: Size,
    /// In reading order.
    pub tiles: Vec<Rc<Seen>>,
    pub cut: Edges,
}

/// One side of a span.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    /// -1 for the left or the top, else 1.
    outward: i32,
}

/// Top, right, bottom and left.
const SIDES: [Side; 4] = [
    Side { axis: 1, outward: -1 },
    Side { axis: 0, outward: 1 },
    Side { axis: 1, outward: 1 },
    Side { axis: 0, outward: -1 },
];

/// A tile of each look that the board is known to have.
#[derive(Default)]
struct Examples(Vec<Rc<Seen>>);

/// Starts from the digits, and adds each next row or column that is made of tiles.
pub fn find(tiles: &mut Tiles, frame: Rect) -> Board {
    let (mut span, mut examples) = (tiles.lattice.digits, Examples::default());
    for axis in 0..2 {
        span.last[axis] = span.last[axis].min(span.first[axis] + MOST_A_SIDE - 1);
    }
    for side in SIDES {
        // Its digits may be half out of the picture, or those of a clock that happen to be in line.
        let is_doubtful =
            side.room(tiles, span, frame) < -0.25 || share(side.line(span), |place| tiles.at(place).is_clear()) < 0.5;
        if is_doubtful && span.first[side.axis] < span.last[side.axis] {
            span = side.moved(span, -1);
        }
    }
    span.places().for_each(|place| examples.add(tiles.at(place)));
    while let Some(side) = next_side(tiles, span, frame, &examples) {
        span = side.moved(span, 1);
        side.line(span).places().for_each(|place| examples.add(tiles.at(place)));
    }
    let [top, right, bottom, left] = SIDES.map(|side| side.is_cut(tiles, span, &examples));
    // On a phone, a board that runs off three sides of the screen most likely runs under the bar on the fourth.
    let scrolls = tiles.picture.height * 10 > tiles.picture.width * 17 && left && right && (top || bottom);
    let (top, bottom) = (top || scrolls, bottom || scrolls);
    let size = Size::any(span.columns() as u32, span.rows() as u32).expect("a side has from 1 to 100 tiles");
    let tiles = span.places().map(|place| tiles.at(place)).collect();
    Board { span, size, tiles, cut: Edges([top, right, bottom, left]) }
}

/// What can be seen comes first, since a number in a corner doesn't tell on which side its mines are.
fn next_side(tiles: &mut Tiles, span: Span, frame: Rect, examples: &Examples) -> Option<Side> {
    let has_room = |side: &Side| {
        side.room(tiles, span, frame) >= 0.75 && span.last[side.axis] - span.first[side.axis] + 1 < MOST_A_SIDE
    };
    let sides: Vec<_> = SIDES.into_iter().filter(has_room).collect();
    let seen = sides.iter().copied().find(|side| side.goes_on(tiles, span, frame, examples));
    if seen.is_some() || examples.has_blank_unlike_digits() {
        return seen;
    }
    // The first closed tiles to be met have no example yet.
    sides.into_iter().find(|side| side.must_go_on(tiles, span))
}

impl Board {
    /// As places in `tiles`.
    pub fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        size.neighbours(size.point(at)).map(move |near| size.index(near))
    }

    pub fn unopened<'a>(&self, tiles: &'a [Tile], at: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.neighbours(at).filter(|&near| !matches!(tiles[near].face, Cell::Number(_)))
    }

    pub fn edges_at(&self, at: usize) -> Edges {
        Edges::at(self.size, self.size.point(at))
    }

    pub fn is_at_a_cut(&self, at: usize) -> bool {
        self.edges_at(at).iter().any(|edge| self.cut.has(edge))
    }
}

impl Side {
    fn moved(self, mut span: Span, by: i32) -> Span {
        (if self.outward < 0 { &mut span.first } else { &mut span.last })[self.axis] += by * self.outward;
        span
    }

    /// The outermost row or column.
    fn line(self, mut span: Span) -> Span {
        let at = if self.outward < 0 { span.first } else { span.last }[self.axis];
        (span.first[self.axis], span.last[self.axis]) = (at, at);
        span
    }

    fn step(self, mut place: Place, by: i32) -> Place {
        place[self.axis] += by * self.outward;
        place
    }

    /// How many tiles would fit between this side and that of `frame`.
    fn room(self, tiles: &Tiles, span: Span, frame: Rect) -> f32 {
        let side =
            |area: Rect| [[area.left, area.right], [area.top, area.bottom]][self.axis][usize::from(self.outward > 0)];
        (side(frame) - side(tiles.lattice.area(span))) * self.outward as f32 / tiles.lattice.pitch[self.axis]
    }

    fn goes_on(self, tiles: &mut Tiles, span: Span, frame: Rect, examples: &Examples) -> bool {
        let room = self.room(tiles, span, frame);
        let next = self.line(self.moved(span, 1));
        // The last tiles are often drawn short of the edge.
        let near = self.strip(0..SIDE - 2);
        let repeats = |tiles: &mut Tiles, place: Place| {
            let (seen, beyond) = (tiles.at(place), tiles.at(self.step(place, 1)));
            seen.texture > 4.0 && seen.difference_in_pattern(&beyond, whole) < 0.4 * seen.texture
        };
        let is_tile = |tiles: &mut Tiles, place: Place| {
            let seen = tiles.at(place);
            let seams = |tile: &Seen| seams(&tile.profile(1 - self.axis, 2..SIDE - 2));
            let is_as_plain = |known: &Seen| known.glyph != Glyph::Blank || seams(&seen) > 0.4 * seams(known) - 0.5;
            let is_known = || examples.nearest(&seen, is_as_plain, |pixel| near.contains(&pixel[self.axis])).is_some();
            let fits = seen.is_clear() && (seen.glyph != Glyph::Blank || is_known());
            (fits || (room > 1.75 && repeats(tiles, place))) && !self.clashes(tiles, place, seen.background)
        };
        share(next, |place| is_tile(tiles, place)) >= 0.6
            // Something may be drawn along this line.
            || (room > 2.75 && share(next, |place| repeats(tiles, self.step(place, 1))) >= 0.8)
    }

    /// An empty tile never touches a closed one, so a blank tile is followed by one of much the same colour.
    fn clashes(self, tiles: &mut Tiles, place: Place, colour: Colour) -> bool {
        let inner = tiles.at(self.step(place, -1));
        inner.glyph == Glyph::Blank && !tiles.at(place).is_digit() && distance(colour, inner.background) > 45.0
    }

    /// The pixels of a tile beyond this side that are so far from it.
    fn strip(self, depths: Range<usize>) -> Range<usize> {
        if self.outward > 0 { depths } else { SIDE - depths.end..SIDE - depths.start }
    }

    fn must_go_on(self, tiles: &mut Tiles, span: Span) -> bool {
        let next = self.line(self.moved(span, 1));
        self.lacks_mines(tiles, span) && share(next, |place| tiles.at(place).glyph != Glyph::Other) >= 0.6
    }

    /// Whether a number on this side is higher than the span has room for.
    fn lacks_mines(self, tiles: &mut Tiles, span: Span) -> bool {
        self.line(span).places().any(|place| {
            let Glyph::Digit(number) = tiles.at(place).glyph else { return false };
            let first = [0, 1].map(|axis| (place[axis] - 1).max(span.first[axis]));
            let last = [0, 1].map(|axis| (place[axis] + 1).min(span.last[axis]));
            Span { first, last }.places().filter(|&near| !tiles.at(near).is_digit()).count() < usize::from(number)
        })
    }

    /// An edge is real only if what lies just beyond it can be seen, and isn't the start of more tiles.
    fn is_cut(self, tiles: &mut Tiles, span: Span, examples: &Examples) -> bool {
        let room = self.room(tiles, span, tiles.picture.bounds());
        if room < 0.1 {
            return !(room > -0.1 && WHOLE_BOARDS.contains(&[span.columns(), span.rows()]));
        }
        let next = self.line(self.moved(span, 1));
        let starts_a_tile = |tiles: &mut Tiles, place: Place, strip: Range<usize>| {
            let seen = tiles.at(place);
            let profile = seen.profile(1 - self.axis, strip.clone());
            let (colour, seams) = (median_colour(&profile), seams(&profile));
            let difference = examples.nearest(&seen, |_| true, |pixel| strip.contains(&pixel[self.axis]));
            let fits = difference.is_some_and(|difference| difference < 2.0 * seams + 1.0);
            // A whole tile's worth of one colour was judged as a tile, and is a margin.
            let is_margin = room > 0.75 && seen.texture < 1.0;
            seams > 5.5 || (fits && !is_margin && !self.clashes(tiles, place, colour))
        };
        // The first pixel may still be the last tile's, since the lattice isn't exact.
        let visible = ((room * SIDE as f32) as usize).max(1);
        let strips = [2, 4].map(|depth| self.strip(usize::from(visible > 2)..visible.min(depth)));
        strips.iter().any(|strip| share(next, |place| starts_a_tile(tiles, place, strip.clone())) > 0.55)
    }
}

/// How much a profile changes. A frame or a margin is the same all along, and a line of tiles isn't.
fn seams(profile: &[Colour]) -> f32 {
    let colour = median_colour(profile);
    mean(profile.iter().map(|&step| distance(step, colour)))
}

fn share(line: Span, mut holds: impl FnMut(Place) -> bool) -> f32 {
    line.places().filter(|&place| holds(place)).count() as f32 / line.places().count() as f32
}

impl Examples {
    fn add(&mut self, seen: Rc<Seen>) {
        let is_new = !self.0.iter().any(|known| known.is_odd == seen.is_odd && known.is_like(&seen));
        if is_new && self.0.len() < 400 {
            self.0.push(seen);
        }
    }

    fn has_blank_unlike_digits(&self) -> bool {
        let is_like_a_digit =
            |blank: &Seen| self.0.iter().any(|known| known.is_digit() && known.difference(blank, rim) < 8.0);
        self.0.iter().any(|known| known.glyph == Glyph::Blank && !is_like_a_digit(known))
    }

    /// How little that part of `seen` differs from a known tile's, if it is like any. Beside a glyph, the rim tells.
    fn nearest(&self, seen: &Seen, among: impl Fn(&Seen) -> bool, part: impl Fn([usize; 2]) -> bool) -> Option<f32> {
        let difference = |known: &Rc<Seen>| {
            let (difference, most) = if known.glyph == Glyph::Blank {
                (
                    known.difference(seen, &part).min(known.difference_in_pattern(seen, &part) + 1.0),
                    3.5 + 0.35 * known.texture,
                )
            } else {
                (known.difference(seen, |pixel| part(pixel) && rim(pixel)), 4.0)
            };
            (difference < most).then_some(difference)
        };
        let alike = self.0.iter().filter(|known| known.is_odd == seen.is_odd && known.glyph != Glyph::Other);
        alike.filter(|known| among(known)).filter_map(difference).reduce(f32::min)
    }
}
