//! A small convolutional network. `examples/train` makes its weights.

use ndarray::{Array1, Array2};

/// The input is a square of this many pixels a side.
pub const SIDE: usize = 20;
pub const CHANNELS: usize = 2;
pub const CLASSES: usize = 11;
/// Each layer's kernel, stride and channels out. The last two see all that is left, so they are dense.
const SHAPE: [(usize, usize, usize); 5] = [(4, 2, 24), (3, 1, 32), (3, 2, 48), (3, 1, 64), (1, 1, CLASSES)];

/// A row for each pixel of each picture in a batch, and a column for each channel.
pub type Pixels = Array2<f32>;

pub struct Layer {
    /// Of its input.
    side: usize,
    channels: usize,
    kernel: usize,
    stride: usize,
    pub weights: Array2<f32>,
    pub biases: Array1<f32>,
}

pub struct Network {
    pub layers: Vec<Layer>,
}

impl Layer {
    /// Where each row of each window starts among the values of `pictures` inputs, and the length of such a row.
    pub fn window_rows(&self, pictures: usize) -> (Vec<usize>, usize) {
        let corners = || (0..=self.side - self.kernel).step_by(self.stride);
        let mut starts = Vec::new();
        for picture in 0..pictures {
            for (top, left) in corners().flat_map(|top| corners().map(move |left| (top, left))) {
                starts.extend(
                    (top..top + self.kernel).map(|y| ((picture * self.side + y) * self.side + left) * self.channels),
                );
            }
        }
        (starts, self.kernel * self.channels)
    }

    /// A row for each window of the input, so that the convolution is one product of matrices.
    pub fn windows(&self, input: &Pixels) -> Array2<f32> {
        let (starts, length) = self.window_rows(input.nrows() / self.side.pow(2));
        let values = input.as_slice().expect("a product is contiguous");
        let mut rows = Vec::with_capacity(starts.len() * length);
        for &start in &starts {
            rows.extend_from_slice(&values[start..start + length]);
        }
        Array2::from_shape_vec((starts.len() / self.kernel, self.weights.nrows()), rows).expect("windows are whole")
    }

    pub fn apply(&self, windows: &Array2<f32>) -> Pixels {
        let sums = windows.dot(&self.weights) + &self.biases;
        if self.biases.len() == CLASSES { sums } else { sums.mapv_into(|sum| sum.max(0.0)) }
    }
}

impl Network {
    pub fn zeroed() -> Self {
        let (mut side, mut channels) = (SIDE, CHANNELS);
        let layer = |(kernel, stride, out): (usize, usize, usize)| {
            let (weights, biases) = (Array2::zeros((kernel * kernel * channels, out)), Array1::zeros(out));
            let layer = Layer { side, channels, kernel, stride, weights, biases };
            (side, channels) = ((side - kernel) / stride + 1, out);
            layer
        };
        Self { layers: SHAPE.map(layer).into() }
    }

    /// The file has, for each layer, a scale as an `f32`, then its weights and biases as multiples of that in `i8`.
    pub fn trained() -> Self {
        let (mut network, mut bytes) = (Self::zeroed(), &include_bytes!("../weights.bin")[..]);
        for Layer { weights, biases, .. } in &mut network.layers {
            let (scale, rest) = bytes.split_first_chunk().expect("the file has every layer");
            for (value, byte) in weights.iter_mut().chain(biases.iter_mut()).zip(rest) {
                *value = f32::from(byte.cast_signed()) * f32::from_le_bytes(*scale);
            }
            bytes = &rest[weights.len() + biases.len()..];
        }
        network
    }

    pub fn chances(&self, input: Pixels) -> Array2<f32> {
        softmax(self.layers.iter().fold(input, |pixels, layer| layer.apply(&layer.windows(&pixels))))
    }
}

/// Of each row.
pub fn softmax(mut scores: Array2<f32>) -> Array2<f32> {
    for mut row in scores.rows_mut() {
        let most = row.fold(f32::MIN, |most, &score| most.max(score));
        row.mapv_inplace(|score| (score - most).exp());
        row /= row.sum();
    }
    scores
}
