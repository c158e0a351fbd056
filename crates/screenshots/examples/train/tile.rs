//! A tile in a random look, among parts of its neighbours, as a screenshot might have it.

use crate::canvas::{self, Canvas, Font, Rgb, line, square};
use crate::glyphs::{self, between, colour, contrasting, shade};
use fastrand::Rng;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use screenshots::glyph::Glyph;
use screenshots::{Picture, Rect};

/// With the window that the reader would take of it.
pub fn draw(rng: &mut Rng, glyph: Glyph, font: &Font) -> (Picture, Rect) {
    let is_pixel_art = rng.f32() < 0.25;
    let height = if is_pixel_art { rng.u32(8..=12) as f32 } else { between(rng, 7.5, 18.0) };
    let pitch = height / if rng.bool() { between(rng, 0.55, 0.76) } else { between(rng, 0.27, 0.6) };
    let side = (height * 2.5) as u32;
    let middle = side as f32 / 2.0;
    let background = colour(rng);
    let mut canvas = Canvas::new(side, side, background);
    canvas.is_smooth = !is_pixel_art;

    let (style, other) = (rng.u64(..), colour(rng));
    let [x, y] = [0; 2].map(|_| middle + between(rng, -0.06, 0.06) * pitch);
    for [column, row] in [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [0.0, 0.0]] {
        canvas.place([x + column * pitch, y + row * pitch], pitch);
        let is_alike = [column, row] == [0.0; 2] || rng.bool();
        let (style, colour) = if is_alike { (style, background) } else { (style / 2, other) };
        plate(&mut canvas, &mut Rng::with_seed(style), colour, height / pitch);
    }
    if rng.f32() < 0.5 {
        light(&mut canvas, rng, [x, y], pitch);
    }
    canvas.place([middle; 2], height);
    glyphs::draw(&mut canvas, rng, glyph, font, background);
    if rng.f32() < if glyph == Glyph::Blank { 0.14 } else { 0.02 } {
        canvas.place([middle; 2], height);
        scribble(&mut canvas, rng, if glyph == Glyph::Blank { 0.4 } else { 0.15 }, background);
    }

    let zoom = if is_pixel_art || rng.bool() { between(rng, 0.85, 2.0) } else { 1.0 };
    let (zoomed, filter) =
        ((side as f32 * zoom) as u32, [FilterType::Nearest, FilterType::Triangle, FilterType::CatmullRom]);
    let mut image = canvas.into_image();
    if rng.f32() < 0.12 {
        dither(&mut image, rng);
    }
    let mut image = imageops::resize(&image, zoomed, zoomed, filter[rng.usize(usize::from(zoom < 1.3)..3)]);
    let (noise, slope) =
        (between(rng, -12.0, 10.0).max(0.0), [0; 2].map(|_| rng.f32().powi(4) * between(rng, -40.0, 40.0)));
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let change = (slope[0] * x as f32 + slope[1] * y as f32) / zoomed as f32 + between(rng, -noise, noise);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = (f32::from(*channel) + change) as u8);
    }
    let picture = canvas::picture(image, (rng.f32() < 0.2).then(|| rng.u8(45..95)));
    let zoom = zoomed as f32 / side as f32;
    let window = height * zoom * between(rng, 1.3, 2.1);
    let centre = [0.09, 0.06].map(|slack| middle * zoom + between(rng, -slack, slack) * window);
    (picture, Rect::square(centre, window))
}

/// What a tile has behind its glyph, in units of a tile.
fn plate(canvas: &mut Canvas, rng: &mut Rng, face: Rgb, glyph_height: f32) {
    let edge = if rng.bool() { shade(face, between(rng, -110.0, 110.0)) } else { colour(rng) };
    let (width, whole) = (between(rng, 0.03, 0.13), square(0.5, 0.0));
    canvas.fill(&whole, face);
    match rng.u8(..9) {
        0 | 1 => canvas.stroke(&whole, width, edge),
        2 => {
            canvas.fill(&whole, edge);
            canvas.fill(&square(0.5 - width, between(rng, 0.0, 0.3)), face);
        }
        3 | 4 => {
            let (width, at) = (width + 0.03, 0.485 - width / 2.0);
            canvas.stroke(&line(&[[-at, 0.5], [-at, -at], [0.5, -at]]), width, shade(face, between(rng, 25.0, 80.0)));
            canvas.stroke(&line(&[[-at, at], [at, at], [at, -at]]), width, shade(face, -between(rng, 25.0, 90.0)));
        }
        5 => canvas.stroke(&square(between(rng, 0.36, 0.47), between(rng, 0.0, 0.3)), width / 2.0, edge),
        6 => canvas.stroke(&square((glyph_height * between(rng, 0.85, 1.3)).min(0.48), 1.0), width / 2.5, edge),
        7 => {
            canvas.stroke(
                &line(&[[-0.4, 0.4], [-0.4, -0.4], [0.4, -0.4]]),
                2.0 * width,
                shade(face, between(rng, -30.0, 40.0)),
            );
            canvas.stroke(&whole, width, shade(face, -90.0));
        }
        _ => {}
    }
}

/// Gloss, glow and shadow: soft spots of another shade.
fn light(canvas: &mut Canvas, rng: &mut Rng, centre: [f32; 2], pitch: f32) {
    let side = canvas.pixels.width() as usize;
    for _ in 0..rng.u8(1..=4) {
        let slack = if rng.f32() < 0.3 { 0.05 } else { 0.45 };
        let [x, y] = centre.map(|along| along + between(rng, -slack, slack) * pitch);
        let [wide, high] = [0; 2].map(|_| between(rng, 0.07, 0.5) * pitch);
        let (strength, turn) = (between(rng, -45.0, 55.0), between(rng, -1.0, 1.0) * rng.f32());
        let tint = [0; 3].map(|_| strength * between(rng, 0.5, 1.2));
        for (at, pixel) in canvas.pixels.data_mut().chunks_exact_mut(4).enumerate() {
            let (across, down) = ((at % side) as f32 - x, (at / side) as f32 - y);
            let share = (-((across + turn * down) / wide).powi(2) - (down / high).powi(2)).exp();
            pixel
                .iter_mut()
                .zip(tint)
                .for_each(|(channel, tint)| *channel = (f32::from(*channel) + share * tint) as u8);
        }
    }
}

/// As in a GIF, which has few colours.
fn dither(image: &mut RgbaImage, rng: &mut Rng) {
    let (steps, is_ordered) = ([0; 3].map(|_| between(rng, 16.0, 85.0)), rng.bool());
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let ordered = |x: u32, y: u32| [0.0, 0.5, 0.75, 0.25][(x % 2 + y % 2 * 2) as usize];
        let nudge = if is_ordered { ordered(x, y) + ordered(x / 2, y / 2) / 4.0 } else { rng.f32() };
        for (channel, step) in pixel.0.iter_mut().zip(steps) {
            *channel = ((f32::from(*channel) / step + nudge).floor() * step) as u8;
        }
    }
}

/// A line that the player has drawn across the board.
fn scribble(canvas: &mut Canvas, rng: &mut Rng, widest: f32, background: Rgb) {
    let bend = between(rng, -0.6, 0.6);
    let [from, to] = [0; 2].map(|_| bend + between(rng, -1.0, 1.0).powi(3));
    let (corner, way) = (between(rng, -0.5, 0.5), if rng.bool() { 1.4 } else { -1.4 });
    let points = match rng.u8(..4) {
        0 => [[from, way], [bend, corner], [if rng.bool() { 1.4 } else { -1.4 }, corner]],
        1 => [[from, way], [bend, 0.6 * way], [bend, corner]],
        _ => [[from, -1.4], [bend, corner], [to, 1.4]],
    };
    let points = if rng.bool() { points } else { points.map(|[x, y]| [y, x]) };
    canvas.stroke(&line(&points), between(rng, 0.08, widest), contrasting(rng, background));
}
