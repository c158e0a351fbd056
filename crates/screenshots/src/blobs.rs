//! Patches of ink that have the size and shape of a digit, at every scale.

use crate::picture::{Picture, Rect};
use std::ops::RangeInclusive;

/// In the pixels of one scale. Each scale is half the last, so every larger digit falls in here at some scale.
const HEIGHTS: RangeInclusive<usize> = 7..=19;
/// Ink is judged against the pixels within this distance.
const RADIUS: usize = 7;
const LEAST_CONTRAST: f32 = 5.0;

/// In the picture's pixels.
#[derive(Clone, Copy)]
pub struct Blob {
    /// Of the box around it.
    pub centre: [f32; 2],
    /// Of its ink, which is exact to less than a pixel.
    pub centroid: [f32; 2],
    pub height: f32,
    /// Its width, height and area in the pixels of its scale, which copies of one glyph mostly share.
    pub shape: [usize; 3],
}

/// Brightness, row by row.
struct Plane {
    width: usize,
    values: Vec<f32>,
}

/// A list for each scale.
pub fn find(picture: &Picture, frame: Rect) -> Vec<Vec<Blob>> {
    let across = frame.left as i32..frame.right as i32;
    let pixels = (frame.top as i32..frame.bottom as i32).flat_map(|y| across.clone().map(move |x| picture.pixel(x, y)));
    let values = pixels.map(|[red, green, blue]| 0.3 * red + 0.55 * green + 0.15 * blue).collect();
    let (mut plane, mut scale, mut scales) = (Plane { width: across.len(), values }, 1.0, Vec::new());
    while plane.width.min(plane.height()) > 2 * RADIUS {
        let place = |[x, y]: [f32; 2]| [frame.left + x * scale, frame.top + y * scale];
        let in_picture = |blob: Blob| Blob {
            centre: place(blob.centre),
            centroid: place(blob.centroid),
            height: blob.height * scale,
            ..blob
        };
        scales.push(plane.blobs().into_iter().map(in_picture).collect());
        (plane, scale) = (plane.halved(), scale * 2.0);
    }
    scales
}

impl Plane {
    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    fn halved(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len() / 4);
        for rows in self.values.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let pairs = upper.chunks_exact(2).zip(lower.chunks_exact(2));
            values.extend(pairs.map(|(upper, lower)| (upper[0] + upper[1] + lower[0] + lower[1]) / 4.0));
        }
        Self { width: self.width / 2, values }
    }

    /// For each pixel 1 or -1 if it is clearly lighter or darker than those around it, and else 0.
    fn ink(&self) -> Vec<i8> {
        let (width, height) = (self.width, self.height());
        let row = |y: usize| &self.values[y * width..][..width];
        let mut ink = vec![0; self.values.len()];
        // Of the values and their squares: down each column within the radius, then along the row up to each pixel.
        let (mut columns, mut before) = (vec![[0.0f64; 2]; width], vec![[0.0f64; 2]; width + 1]);
        let add = |columns: &mut [[f64; 2]], y: usize, sign: f64| {
            for ([sum, squares], &value) in columns.iter_mut().zip(row(y)) {
                *sum += sign * f64::from(value);
                *squares += sign * f64::from(value * value);
            }
        };
        (0..RADIUS).for_each(|y| add(&mut columns, y, 1.0));
        for y in 0..height {
            if y + RADIUS < height {
                add(&mut columns, y + RADIUS, 1.0);
            }
            if y > RADIUS {
                add(&mut columns, y - RADIUS - 1, -1.0);
            }
            for x in 0..width {
                before[x + 1] = [before[x][0] + columns[x][0], before[x][1] + columns[x][1]];
            }
            let rows = (y + RADIUS + 1).min(height) - y.saturating_sub(RADIUS);
            for (x, value) in row(y).iter().enumerate() {
                let (from, to) = (x.saturating_sub(RADIUS), (x + RADIUS + 1).min(width));
                let share = 1.0 / (rows * (to - from)) as f32;
                let [mean, square] = [0, 1].map(|of| (before[to][of] - before[from][of]) as f32 * share);
                let off = value - mean;
                if off.abs() > LEAST_CONTRAST && off * off > 0.4 * (square - mean * mean) {
                    ink[y * width + x] = off.signum() as i8;
                }
            }
        }
        ink
    }

    fn blobs(&self) -> Vec<Blob> {
        let (mut ink, mut blobs, mut pixels) = (self.ink(), Vec::new(), Vec::new());
        let (width, height) = (self.width, self.height());
        for start in 0..ink.len() {
            let sign = std::mem::take(&mut ink[start]);
            if sign == 0 {
                continue;
            }
            pixels.clear();
            pixels.push([start % width, start / width]);
            let mut next = 0;
            while let Some(&[x, y]) = pixels.get(next) {
                next += 1;
                for y in y.saturating_sub(1)..(y + 2).min(height) {
                    for x in x.saturating_sub(1)..(x + 2).min(width) {
                        if ink[y * width + x] == sign {
                            ink[y * width + x] = 0;
                            pixels.push([x, y]);
                        }
                    }
                }
            }
            blobs.extend(Blob::of(&pixels));
        }
        blobs
    }
}

impl Blob {
    fn of(pixels: &[[usize; 2]]) -> Option<Self> {
        let along = |axis: usize| pixels.iter().map(move |pixel| pixel[axis]);
        let (least, most) = ([along(0).min()?, along(1).min()?], [along(0).max()?, along(1).max()?]);
        let [width, height] = [0, 1].map(|axis| most[axis] + 1 - least[axis]);
        (HEIGHTS.contains(&height) && width > 1 && width * 4 <= height * 5).then(|| Self {
            centre: [0, 1].map(|axis| (least[axis] + most[axis] + 1) as f32 / 2.0),
            centroid: [0, 1].map(|axis| along(axis).sum::<usize>() as f32 / pixels.len() as f32 + 0.5),
            height: height as f32,
            shape: [width, height, pixels.len()],
        })
    }
}
