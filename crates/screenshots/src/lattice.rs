//! Where the tiles are, going by the digits, since not every look has lines.

use crate::blobs::{self, Blob};
use crate::glyph::{self, Glyph};
use crate::network::Network;
use crate::picture::{Picture, Rect, distance, median};
use std::collections::BTreeMap;

/// A column and a row, from any one tile.
pub type Place = [i32; 2];

/// The tiles from `first` to `last`, both included.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: Place,
    pub last: Place,
}

pub struct Lattice {
    /// The middle of a digit in the tile at [0, 0].
    origin: [f32; 2],
    /// From there to the middle of the tile.
    offset: [f32; 2],
    pub pitch: [f32; 2],
    digit_height: f32,
    pub digit_contrast: f32,
    /// Around the digits that it was found by.
    pub digits: Span,
}

#[derive(Clone, Copy)]
struct Digit {
    blob: Blob,
    value: u8,
    contrast: f32,
}

/// Bounds the work on a picture that is all text or noise.
const MOST_BLOBS: usize = 4000;
const MOST_SHAPES: usize = 300;

impl Span {
    pub fn columns(self) -> usize {
        (self.last[0] - self.first[0] + 1) as usize
    }

    pub fn rows(self) -> usize {
        (self.last[1] - self.first[1] + 1) as usize
    }

    /// In reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.first[1]..=self.last[1])
            .flat_map(move |row| (self.first[0]..=self.last[0]).map(move |column| [column, row]))
    }
}

impl Lattice {
    pub fn find(picture: &Picture, frame: Rect, network: &Network) -> Option<Self> {
        let scales = blobs::find(picture, frame).into_iter().map(|blobs| digits(picture, network, &blobs));
        let group = scales.filter_map(|digits| largest_group(&digits)).max_by_key(|group| weight(group))?;
        let mut lattice = Self::through(&group);
        lattice.offset = [0, 1].map(|axis| lattice.offset_to_lines(picture, axis));
        Some(lattice)
    }

    /// By least squares. Each digit is compared with those of its own value, since a 1 is seldom where a 4 is.
    fn through(group: &[(Place, Digit)]) -> Self {
        let sums = [0, 1].map(|axis| {
            let (mut products, mut squares) = (0.0, 0.0);
            for value in 1..=8 {
                let alike = || group.iter().filter(move |(_, digit)| digit.value == value);
                let count = alike().count() as f32;
                let mean_step = alike().map(|(place, _)| place[axis] as f32).sum::<f32>() / count;
                let mean_at = alike().map(|(_, digit)| digit.blob.centroid[axis]).sum::<f32>() / count;
                for (place, digit) in alike() {
                    products += (place[axis] as f32 - mean_step) * (digit.blob.centroid[axis] - mean_at);
                    squares += (place[axis] as f32 - mean_step).powi(2);
                }
            }
            (products, squares)
        });
        // Where the digits say little, tiles are square, and as far apart as the first two.
        let [(from, one), (to, other)] = [group[0], group[1]];
        let rough = apart(one.blob.centre, other.blob.centre) / apart(from.map(|n| n as f32), to.map(|n| n as f32));
        let square = (sums[0].0 + sums[1].0 + 0.1 * rough) / (sums[0].1 + sums[1].1 + 0.1);
        let pitch = sums.map(|(products, squares)| (products + 20.0 * square) / (squares + 20.0));
        let origin = [0, 1].map(|axis| {
            median(group.iter().map(|(place, digit)| digit.blob.centre[axis] - place[axis] as f32 * pitch[axis]))
        });
        let steps = |axis: usize| group.iter().map(move |(place, _)| place[axis]);
        let digits = Span {
            first: [0, 1].map(|axis| steps(axis).fold(0, i32::min)),
            last: [0, 1].map(|axis| steps(axis).fold(0, i32::max)),
        };
        let digit_height = median(group.iter().map(|(_, digit)| digit.blob.height));
        let digit_contrast = median(group.iter().map(|(_, digit)| digit.contrast));
        Self { origin, offset: [0.0; 2], pitch, digit_height, digit_contrast, digits }
    }

    /// Digits may be off centre. Tiles meet where the changes of colour on both sides mirror each other best.
    fn offset_to_lines(&self, picture: &Picture, axis: usize) -> f32 {
        const STEPS: i32 = 32;
        const REACH: i32 = 4;
        let pitch = self.pitch[axis];
        let change = |step: i32| -> f32 {
            let at_tile = |place: Place| -> f32 {
                let colour = |step: f32, aside: f32| {
                    let mut at = self.digit_centre(place);
                    at[axis] += (0.5 + step / STEPS as f32) * pitch;
                    at[1 - axis] += aside * pitch;
                    picture.sample(Rect::square(at, 1.0), 1)[0]
                };
                let across = |aside| distance(colour(step as f32 - 0.5, aside), colour(step as f32 + 0.5, aside));
                // A line runs the whole length of a tile, and a glyph doesn't.
                [-0.2, 0.0, 0.2].map(across).into_iter().fold(f32::MAX, f32::min)
            };
            self.digits.places().take(300).map(at_tile).sum()
        };
        let changes: Vec<_> = (-2 * REACH..=2 * REACH).map(change).collect();
        let symmetry = |step: &i32| -> f32 {
            let at = |off: i32| changes[(2 * REACH + step + off) as usize];
            (-REACH..=REACH).map(|off| at(off).min(at(-off))).sum::<f32>() * (1.0 - 0.1 * step.abs() as f32)
                - step.abs() as f32
        };
        let best = (-REACH..=REACH).max_by(|one, other| symmetry(one).total_cmp(&symmetry(other)));
        best.unwrap_or(0) as f32 / STEPS as f32 * pitch
    }

    fn digit_centre(&self, place: Place) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + place[axis] as f32 * self.pitch[axis])
    }

    /// The part of a tile that has its glyph.
    pub fn window(&self, place: Place, scale: f32) -> Rect {
        Rect::square(self.digit_centre(place), scale * (1.8 * self.digit_height).min(self.pitch[1]))
    }

    pub fn area(&self, span: Span) -> Rect {
        let side = |place: Place, axis: usize, half: f32| {
            self.digit_centre(place)[axis] + self.offset[axis] + half * self.pitch[axis]
        };
        Rect {
            left: side(span.first, 0, -0.5),
            top: side(span.first, 1, -0.5),
            right: side(span.last, 0, 0.5),
            bottom: side(span.last, 1, 0.5),
        }
    }
}

fn apart(one: [f32; 2], other: [f32; 2]) -> f32 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

fn are_as_high(one: &Blob, other: &Blob) -> bool {
    (one.height - other.height).abs() <= 0.2 * one.height
}

/// How far `other` is from `one`, if it could be the digit in the next tile along `axis`.
fn step(one: &Blob, other: &Blob, axis: usize) -> Option<f32> {
    let [along, aside] = [axis, 1 - axis].map(|axis| (other.centre[axis] - one.centre[axis]).abs());
    let fits = aside < 0.25 * one.height && (1.15..4.6).contains(&(along / one.height)) && are_as_high(one, other);
    fits.then_some(along)
}

fn digits(picture: &Picture, network: &Network, blobs: &[Blob]) -> Vec<Digit> {
    let blobs = &blobs[..blobs.len().min(MOST_BLOBS)];
    let is_in_a_word = |blob: &Blob| {
        let is_beside = |other: &Blob| {
            let [across, down] = [0, 1].map(|axis| (other.centre[axis] - blob.centre[axis]).abs() / blob.height);
            (0.45..1.0).contains(&across) && down < 0.15 && are_as_high(blob, other) && other.shape[0] > 3
        };
        blobs.iter().filter(|other| is_beside(other)).count() > 1
    };
    let has_neighbour = |blob: &Blob| blobs.iter().any(|other| step(blob, other, 0).or(step(blob, other, 1)).is_some());
    let mut by_shape = BTreeMap::<_, Vec<Blob>>::new();
    for blob in blobs.iter().filter(|blob| has_neighbour(blob) && !is_in_a_word(blob)) {
        by_shape.entry(blob.shape).or_default().push(*blob);
    }
    let mut shapes: Vec<_> = by_shape.into_values().collect();
    shapes.sort_by_key(|alike| std::cmp::Reverse(alike.len()));
    let mut digits = Vec::new();
    for alike in shapes.iter().take(MOST_SHAPES) {
        let sample = alike[alike.len() / 2];
        let input = glyph::input(picture, Rect::square(sample.centre, 1.65 * sample.height));
        if let (Glyph::Digit(value), 0.7..) = glyph::guess(network, &[input.pixels.view()])[0] {
            digits.extend(alike.iter().map(|&blob| Digit { blob, value, contrast: input.contrast }));
        }
    }
    digits
}

/// The most digits that lie on one lattice, each with its place.
fn largest_group(digits: &[Digit]) -> Option<Vec<(Place, Digit)>> {
    let nearest =
        |digit: &Digit, axis| digits.iter().filter_map(|other| step(&digit.blob, &other.blob, axis)).reduce(f32::min);
    let mut steps: Vec<_> = digits.iter().flat_map(|digit| [0, 1].map(|axis| nearest(digit, axis))).flatten().collect();
    let mut groups = Vec::new();
    // The commonest steps are the likeliest pitches.
    for _ in 0..3 {
        let is_near = |one: f32, other: f32| (one - other).abs() < 0.08 * one;
        let near = |pitch: f32| steps.iter().copied().filter(move |&step| is_near(pitch, step));
        let Some(common) = steps.iter().copied().max_by_key(|&step| near(step).count()) else { break };
        let pitch = near(common).sum::<f32>() / near(common).count() as f32;
        // Twice the pitch would join digits that are far apart, and leave out those between.
        steps.retain(|&step| ![1.0, 2.0, 3.0].iter().any(|times| is_near(times * common, step)));
        let mut left = digits.to_vec();
        while let Some(first) = left.pop() {
            groups.push(group_from(first, &mut left, pitch));
        }
    }
    // A row of figures isn't a board.
    let is_flat = |group: &[(Place, Digit)], axis: usize| group.iter().all(|(place, _)| place[axis] == 0);
    groups.into_iter().filter(|group| group.len() >= 3 && !is_flat(group, 1)).rev().max_by_key(|group| weight(group))
}

/// The dashes between some programs' tiles pass for 1s, so other digits count first.
fn weight(group: &[(Place, Digit)]) -> (usize, usize) {
    (group.iter().filter(|(_, digit)| digit.value > 1).count(), group.len())
}

/// Takes from `left` the digits that can be reached from `first` by short, whole steps.
fn group_from(first: Digit, left: &mut Vec<Digit>, pitch: f32) -> Vec<(Place, Digit)> {
    let (mut group, mut next) = (vec![([0, 0], first)], 0);
    while let Some(&(place, from)) = group.get(next) {
        next += 1;
        left.retain(|&digit| {
            let steps = [0, 1].map(|axis| (digit.blob.centre[axis] - from.blob.centre[axis]) / pitch);
            let to = [0, 1].map(|axis| place[axis] + steps[axis].round() as i32);
            let joins = steps.iter().all(|step| step.abs() < 2.5 && (step - step.round()).abs() < 0.14)
                && to != place
                && are_as_high(&from.blob, &digit.blob);
            group.extend(joins.then_some((to, digit)));
            !joins
        });
    }
    group
}
