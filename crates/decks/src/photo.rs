//! A card's photo, and the square of a picture that it is cut from.

use records::{Id, Record, fnv_1a};

/// A small square JPEG. It is stored under a hash of its bytes, so decks and games in progress can share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo(pub Vec<u8>);

impl Photo {
    /// The most pixels in a picture that is added. A camera's "50 megapixels" is a little over fifty million.
    pub const MOST_SOURCE_PIXELS: usize = 52_000_000;
    /// In pixels.
    pub const SIDE: usize = 512;
    /// So that the largest board's photos are under 2 MB.
    pub const MOST_BYTES: usize = 72_000;

    pub fn id(&self) -> Id {
        Id(fnv_1a(self.0.iter().copied()))
    }

    /// The name for a photo from a file, unless a camera or app made it up. Such a name often holds the date.
    pub fn name_from(file_name: &str) -> Option<String> {
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
        let name: String = stem.trim().chars().take(crate::MOST_CHARACTERS).collect();
        let is_made_up = name.chars().filter(char::is_ascii_digit).count() >= 4 || name == "image";
        (!is_made_up && !name.is_empty()).then_some(name)
    }
}

impl Record for Photo {
    const PREFIX: &str = "photos/";
    const VERSION: u8 = 1;

    fn write(&self) -> Vec<u8> {
        [&[1], &self.0[..]].concat()
    }

    fn read(_: u8, bytes: &[u8]) -> Option<Self> {
        Some(Self(bytes.into()))
    }

    /// One from a stranger's file must not take much memory to show.
    fn is_sound(&self) -> bool {
        self.0.len() <= Self::MOST_BYTES
            && self.0.starts_with(&[0xff, 0xd8])
            && imagesize::blob_size(&self.0).is_ok_and(|size| size.width.max(size.height) <= Self::SIDE)
    }
}

/// A square within a picture, in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    /// The picture's width and height.
    pub whole: [f64; 2],
    /// Its top left corner.
    pub corner: [f64; 2],
    pub side: f64,
}

impl Crop {
    pub const MOST_ZOOM: f64 = 4.0;

    /// The largest square, in the middle.
    pub fn of(whole: [f64; 2]) -> Self {
        let side = whole[0].min(whole[1]);
        Self { whole, corner: whole.map(|length| (length - side) / 2.0), side }
    }

    /// 1 for the largest square.
    pub fn zoom(self) -> f64 {
        Self::of(self.whole).side / self.side
    }

    /// About the same middle, as far as the picture's edges allow.
    pub fn zoomed_to(self, zoom: f64) -> Self {
        let side = Self::of(self.whole).side / zoom.clamp(1.0, Self::MOST_ZOOM);
        Self { side, ..self }.moved([(self.side - side) / side / 2.0; 2])
    }

    /// By shares of its own side. It stops at the picture's edges.
    pub fn moved(self, by: [f64; 2]) -> Self {
        let along = |axis: usize| (self.corner[axis] + by[axis] * self.side).min(self.whole[axis] - self.side).max(0.0);
        Self { corner: [0, 1].map(along), ..self }
    }
}
