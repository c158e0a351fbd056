//! Gradient descent, by Adam.

use fastrand::Rng;
use ndarray::{Array, Array1, Array2, Axis, Dimension, Zip, concatenate};
use screenshots::network::{CLASSES, Layer, Network, Pixels, softmax};

const BATCH: usize = 48;
const RATE: f32 = 0.003;
/// The share of each answer that is spread over the other classes, so that the network is never quite sure.
const SMOOTHING: f32 = 0.01;

pub fn train(mut samples: Vec<(Pixels, usize)>, passes: usize, rng: &mut Rng) -> Network {
    let mut network = Network::zeroed();
    for Layer { weights, .. } in &mut network.layers {
        let range = (6.0 / weights.nrows() as f32).sqrt();
        weights.mapv_inplace(|_| (rng.f32() * 2.0 - 1.0) * range);
    }
    let moments = |layer: &Layer| (layer.weights.mapv(|_| [0.0; 2]), layer.biases.mapv(|_| [0.0; 2]));
    let mut moments: Vec<_> = network.layers.iter().map(moments).collect();
    let (steps, mut step) = ((passes * samples.len().div_ceil(BATCH)) as f32, 0.0);
    for pass in 1..=passes {
        rng.shuffle(&mut samples);
        let mut wrong = 0;
        for batch in samples.chunks(BATCH) {
            step += 1.0;
            let rate = RATE * f32::min(step / 500.0, 1.0 - step / steps);
            let (slopes, misses) = slopes(&network, batch);
            wrong += misses;
            for ((layer, slopes), moments) in network.layers.iter_mut().rev().zip(slopes).zip(moments.iter_mut().rev())
            {
                adam(&mut layer.weights, &slopes.0, &mut moments.0, rate);
                adam(&mut layer.biases, &slopes.1, &mut moments.1, rate);
            }
        }
        println!("pass {pass}: {:.2}% wrong", 100.0 * wrong as f32 / samples.len() as f32);
    }
    network
}

type Slopes = (Array2<f32>, Array1<f32>);

/// Of the cross-entropy by each layer's weights and biases, the last layer first; and how many answers were wrong.
fn slopes(network: &Network, batch: &[(Pixels, usize)]) -> (Vec<Slopes>, usize) {
    let inputs: Vec<_> = batch.iter().map(|(input, _)| input.view()).collect();
    let mut pixels = concatenate(Axis(0), &inputs).expect("inputs are alike");
    let mut trail = Vec::new();
    for layer in &network.layers {
        let windows = layer.windows(&pixels);
        let output = layer.apply(&windows);
        trail.push((std::mem::replace(&mut pixels, output), windows));
    }
    let (mut error, mut wrong) = (softmax(pixels), 0);
    for (mut row, &(_, class)) in error.rows_mut().into_iter().zip(batch) {
        wrong += usize::from(row.iter().any(|&chance| chance > row[class]));
        row -= SMOOTHING / CLASSES as f32;
        row[class] -= 1.0 - SMOOTHING;
    }

    let mut slopes = Vec::new();
    for (nth, (layer, (input, windows))) in network.layers.iter().zip(trail).enumerate().rev() {
        slopes.push((windows.t().dot(&error), error.sum_axis(Axis(0))));
        if nth == 0 {
            break;
        }
        let by_window = error.dot(&layer.weights.t());
        let (starts, length) = layer.window_rows(batch.len());
        let mut by_input = vec![0.0; input.len()];
        for (start, row) in
            starts.into_iter().zip(by_window.as_slice().expect("a product is contiguous").chunks(length))
        {
            by_input[start..].iter_mut().zip(row).for_each(|(sum, part)| *sum += part);
        }
        error = Array2::from_shape_vec(input.dim(), by_input).expect("it is as large as the input");
        error.zip_mut_with(&input, |error, &value| *error = if value > 0.0 { *error } else { 0.0 });
    }
    (slopes, wrong)
}

fn adam<D: Dimension>(values: &mut Array<f32, D>, slopes: &Array<f32, D>, moments: &mut Array<[f32; 2], D>, rate: f32) {
    Zip::from(values).and(slopes).and(moments).for_each(|value, &slope, [mean, square]| {
        // The small terms keep those of a dead unit from becoming subnormal, which is slow.
        *mean += 0.1 * (slope + 1e-12 - *mean);
        *square += 0.005 * (slope * slope + 1e-12 - *square);
        *value -= rate * (*mean / (square.sqrt() + 1e-4) + 0.03 * *value);
    });
}
