//! Makes `weights.bin` from tiles that it draws itself: `cargo run --profile measure -p screenshots --example train FOLDER…`.
//! The folders hold the fonts to draw with.

mod canvas;
mod descent;
mod glyphs;
mod tile;

use canvas::Font;
use fastrand::Rng;
use screenshots::glyph::{self, Glyph};
use screenshots::network::{Layer, Network};
use std::{env, error::Error, fs, path::Path};

const TILES: usize = 320_000;
const PASSES: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut families = Vec::new();
    for folder in env::args().skip(1) {
        let mut files = fs::read_dir(&folder)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
        files.sort();
        let fonts: Vec<_> = files.iter().filter_map(|file| Font::upright(&fs::read(file).ok()?)).collect();
        if fonts.is_empty() {
            return Err(format!("{folder} has no upright font").into());
        }
        families.push(fonts);
    }
    if families.is_empty() {
        return Err("name some folders of fonts".into());
    }

    let mut rng = Rng::with_seed(1);
    let mut draw = |_| {
        // A blank, a flag and the rest each come in more forms than a digit.
        let class = [0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 10, 10][rng.usize(..21)];
        let family = &families[rng.usize(..families.len())];
        let font = &family[rng.usize(..family.len())];
        let (picture, window) = tile::draw(&mut rng, Glyph::ALL[class], font);
        (glyph::input(&picture, window).pixels, class)
    };
    let samples = (0..TILES).map(&mut draw).collect();
    let network = descent::train(samples, PASSES, &mut rng);
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("weights.bin"), to_bytes(&network))?)
}

/// See [`Network::trained`].
fn to_bytes(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Layer { weights, biases, .. } in &network.layers {
        let scale = weights.iter().chain(biases).fold(0.0, |most, value| value.abs().max(most)) / 127.0;
        bytes.extend(scale.to_le_bytes());
        bytes.extend(weights.iter().chain(biases).map(|value| ((value / scale).round() as i8).cast_unsigned()));
    }
    bytes
}
