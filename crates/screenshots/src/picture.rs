//! Pixels, and squares of them at any scale.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Four bytes a pixel, row by row. Alpha is ignored.
    pub rgba: Vec<u8>,
}

/// In a picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

pub(crate) type Colour = [f32; 3];

impl Rect {
    pub fn square([x, y]: [f32; 2], side: f32) -> Self {
        Self { left: x - side / 2.0, top: y - side / 2.0, right: x + side / 2.0, bottom: y + side / 2.0 }
    }

    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }
}

impl Picture {
    pub(crate) fn bounds(&self) -> Rect {
        Rect { left: 0.0, top: 0.0, right: self.width as f32, bottom: self.height as f32 }
    }

    /// The part of `frame` that is in the picture, in whole pixels. None if there is none, or the bytes don't fit.
    pub(crate) fn clip(&self, frame: Option<Rect>) -> Option<Rect> {
        let whole = self.bounds();
        let frame = frame.unwrap_or(whole);
        let part = Rect {
            left: frame.left.max(0.0).floor(),
            top: frame.top.max(0.0).floor(),
            right: frame.right.min(whole.right).ceil(),
            bottom: frame.bottom.min(whole.bottom).ceil(),
        };
        let is_sound = self.rgba.len() as u64 == u64::from(self.width) * u64::from(self.height) * 4;
        (is_sound && part.width() > 0.0 && part.height() > 0.0).then_some(part)
    }

    /// Outside the picture, its nearest pixel.
    pub(crate) fn pixel(&self, x: i32, y: i32) -> Colour {
        let (x, y) = (x.clamp(0, self.width as i32 - 1), y.clamp(0, self.height as i32 - 1));
        let at = (y as usize * self.width as usize + x as usize) * 4;
        [0, 1, 2].map(|channel| f32::from(self.rgba[at + channel]))
    }

    /// `area` as `side` × `side` colours, each the mean of what it covers.
    pub(crate) fn sample(&self, area: Rect, side: usize) -> Vec<Colour> {
        let (columns, rows) = (shares(area.left, area.width(), side), shares(area.top, area.height(), side));
        let mean = |row: &[(i32, f32)], column: &[(i32, f32)]| {
            let mut sum = [0.0; 3];
            for &(y, down) in row {
                for &(x, across) in column {
                    let colour = self.pixel(x, y);
                    sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel] * down * across);
                }
            }
            sum
        };
        rows.iter().flat_map(|row| columns.iter().map(|column| mean(row, column))).collect()
    }
}

/// For each of `count` steps along a line, the pixels that it covers and the share of each.
fn shares(start: f32, length: f32, count: usize) -> Vec<Vec<(i32, f32)>> {
    let step = length / count as f32;
    // A step of less than a pixel still blends two.
    let width = step.max(1.0);
    let cover = |nth: usize| {
        let from = start + (nth as f32 + 0.5) * step - width / 2.0;
        let share = |pixel: i32| ((pixel as f32 + 1.0).min(from + width) - (pixel as f32).max(from)) / width;
        (from.floor() as i32..(from + width).ceil() as i32).map(|pixel| (pixel, share(pixel))).collect()
    };
    (0..count).map(cover).collect()
}

/// The root mean square of the channels' differences.
pub(crate) fn distance(one: Colour, other: Colour) -> f32 {
    ((0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>() / 3.0).sqrt()
}

pub(crate) fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

pub(crate) fn median_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel])))
}
