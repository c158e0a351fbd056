//! What each tile of the lattice looks like.

use crate::glyph::{self, Glyph, Guesses};
use crate::lattice::{Lattice, Place, Span};
use crate::network::{Network, Pixels};
use crate::picture::{Colour, Picture, distance, median_colour};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// A glyph that is less likely than this is in doubt.
pub const SURE: f32 = 0.85;
/// A tile is compared as a square of this many colours a side.
pub const SIDE: usize = 12;
/// A pixel differs by no more than this, so that a line drawn across a tile counts for little.
const MOST_DIFFERENCE: f32 = 32.0;

pub struct Seen {
    colours: Vec<Colour>,
    pub background: Colour,
    /// How far its pixels are from its background.
    pub texture: f32,
    pub glyph: Glyph,
    pub chance: f32,
    pub guesses: Guesses,
    /// Whether it is light or dark, were the board chequered.
    pub is_odd: bool,
}

pub struct Tiles<'a> {
    pub picture: &'a Picture,
    pub lattice: &'a Lattice,
    network: &'a Network,
    seen: BTreeMap<Place, Rc<Seen>>,
    /// Most tiles are copies, and comparing is far quicker than the network.
    guessed: Vec<(Pixels, Guesses)>,
}

impl<'a> Tiles<'a> {
    pub fn new(picture: &'a Picture, lattice: &'a Lattice, network: &'a Network) -> Self {
        Self { picture, lattice, network, seen: BTreeMap::new(), guessed: Vec::new() }
    }

    pub fn at(&mut self, place: Place) -> Rc<Seen> {
        if let Some(seen) = self.seen.get(&place) {
            return seen.clone();
        }
        let input = glyph::input(self.picture, self.lattice.window(place, 1.0));
        let is_faint = input.contrast < 0.4 * self.lattice.digit_contrast;
        let guesses = self.guess(place, input.pixels);
        let (glyph, chance) = match guesses[0] {
            // It is gloss or grain.
            (Glyph::Blank | Glyph::Flag | Glyph::Other, ..SURE) if is_faint => (Glyph::Blank, 1.0),
            best => best,
        };
        let colours = self.picture.sample(self.lattice.area(Span { first: place, last: place }), SIDE);
        let background = median_colour(&colours);
        let texture = mean(colours.iter().map(|&colour| distance(colour, background).min(MOST_DIFFERENCE)));
        let is_odd = (place[0] + place[1]) % 2 != 0;
        let seen = Rc::new(Seen { colours, background, texture, glyph, chance, guesses, is_odd });
        self.seen.insert(place, seen.clone());
        seen
    }

    fn guess(&mut self, place: Place, input: Pixels) -> Guesses {
        let is_copy = |other: &Pixels| other.iter().zip(&input).all(|(one, other)| (one - other).abs() < 0.15);
        if let Some((_, guesses)) = self.guessed.iter().rev().take(200).find(|(other, _)| is_copy(other)) {
            return *guesses;
        }
        let mut guesses = glyph::guess(self.network, &[input.view()]);
        if guesses[0].1 < 0.97 {
            let [near, far] =
                [0.86, 1.1].map(|scale| glyph::input(self.picture, self.lattice.window(place, scale)).pixels);
            guesses = glyph::guess(self.network, &[near.view(), input.view(), far.view()]);
        }
        self.guessed.push((input, guesses));
        guesses
    }
}

impl Seen {
    pub fn is_clear(&self) -> bool {
        self.chance >= SURE && self.glyph != Glyph::Other
    }

    pub fn is_digit(&self) -> bool {
        matches!(self.glyph, Glyph::Digit(_))
    }

    /// Over the pixels that `part` takes, by their column and row.
    pub fn difference(&self, other: &Self, part: impl Fn([usize; 2]) -> bool) -> f32 {
        let pixels = (0..SIDE * SIDE).filter(|at| part([at % SIDE, at / SIDE]));
        mean(pixels.map(|at| distance(self.colours[at], other.colours[at]).min(MOST_DIFFERENCE)))
    }

    /// As [`Self::difference`], but a change of shade over the whole tile counts for less, as on a board that is lit
    /// from one side.
    pub fn difference_in_pattern(&self, other: &Self, part: impl Fn([usize; 2]) -> bool) -> f32 {
        let shade = [0, 1, 2].map(|channel| self.background[channel] - other.background[channel]);
        let shaded = |at: usize| [0, 1, 2].map(|channel| other.colours[at][channel] + shade[channel]);
        let pixels = (0..SIDE * SIDE).filter(|at| part([at % SIDE, at / SIDE]));
        let pattern = mean(pixels.map(|at| distance(self.colours[at], shaded(at)).min(MOST_DIFFERENCE)));
        pattern + 0.3 * distance(self.background, other.background)
    }

    /// The mean colour at each step along `axis`, of the pixels that lie `across` it.
    pub fn profile(&self, axis: usize, across: Range<usize>) -> [Colour; SIDE] {
        let at = |along: usize, across: usize| if axis == 0 { across * SIDE + along } else { along * SIDE + across };
        let colour = |along| {
            [0, 1, 2].map(|channel| mean(across.clone().map(|across| self.colours[at(along, across)][channel])))
        };
        std::array::from_fn(colour)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.glyph == other.glyph
            && distance(self.background, other.background) < 6.0
            && self.difference(other, whole) < 1.5 + 0.25 * self.texture
    }
}

pub fn whole(_: [usize; 2]) -> bool {
    true
}

/// The part of a tile that a glyph leaves free.
pub fn rim(pixel: [usize; 2]) -> bool {
    pixel.iter().any(|&along| !(2..SIDE - 2).contains(&along))
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}
