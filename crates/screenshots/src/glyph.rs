//! What is drawn in the middle of a tile.

use crate::network::{CHANNELS, CLASSES, Network, Pixels, SIDE};
use crate::picture::{Picture, Rect, distance, median_colour};
use ndarray::{ArrayView2, Axis, concatenate};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Nothing, or what only a closed tile has: a question mark, a dot or a mine.
    Blank,
    Digit(u8),
    Flag,
    /// Something else, such as text or a button.
    Other,
}

impl Glyph {
    /// In the order of the network's classes.
    pub const ALL: [Self; CLASSES] = {
        use Glyph::{Blank, Digit, Flag, Other};
        [Blank, Digit(1), Digit(2), Digit(3), Digit(4), Digit(5), Digit(6), Digit(7), Digit(8), Flag, Other]
    };
}

/// Added to the ink's contrast, so that faint shading isn't brought up to the strength of a digit.
const EXTRA_CONTRAST: f32 = 20.0;

pub struct Input {
    /// What the network sees, which is the same in any colours: how far each pixel is from the background, and how
    /// far it is towards the ink.
    pub pixels: Pixels,
    /// Of the ink against the background.
    pub contrast: f32,
}

pub fn input(picture: &Picture, window: Rect) -> Input {
    let colours = picture.sample(window, SIDE);
    let background = median_colour(&colours);
    let middle = SIDE * 3 / 10..SIDE * 7 / 10;
    let inner = (0..colours.len()).filter(|at| middle.contains(&(at % SIDE)) && middle.contains(&(at / SIDE)));
    let by_contrast = |&one: &usize, &other: &usize| {
        distance(colours[one], background).total_cmp(&distance(colours[other], background))
    };
    let ink = inner.max_by(by_contrast).map_or(background, |at| colours[at]);
    let contrast = distance(ink, background).max(1.0);
    let pixels = Pixels::from_shape_fn((colours.len(), CHANNELS), |(at, channel)| {
        let along = |of: usize| (colours[at][of] - background[of]) * (ink[of] - background[of]) / 3.0 / contrast;
        let value = if channel == 0 { distance(colours[at], background) } else { (0..3).map(along).sum() };
        (value / (contrast + EXTRA_CONTRAST)).clamp(-1.5, 1.5)
    });
    Input { pixels, contrast }
}

/// The three likeliest glyphs with their chances, the best first.
pub(crate) type Guesses = [(Glyph, f32); 3];

/// By the mean chances over some views of one glyph.
pub(crate) fn guess(network: &Network, views: &[ArrayView2<f32>]) -> Guesses {
    let chances = network.chances(concatenate(Axis(0), views).expect("views are alike"));
    let mut all: Vec<_> = Glyph::ALL.into_iter().zip(chances.sum_axis(Axis(0)) / views.len() as f32).collect();
    all.sort_by(|one, other| other.1.total_cmp(&one.1));
    [all[0], all[1], all[2]]
}
