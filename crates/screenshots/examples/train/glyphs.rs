//! Digits, flags and the rest, in random forms. Each is about 1 high, around the origin.

use crate::canvas::{Canvas, Font, Rgb, line, square};
use fastrand::Rng;
use screenshots::glyph::Glyph;
use std::f32::consts::PI;

pub fn between(rng: &mut Rng, least: f32, most: f32) -> f32 {
    least + rng.f32() * (most - least)
}

pub fn colour(rng: &mut Rng) -> Rgb {
    if rng.bool() { [rng.u8(20..); 3] } else { [0; 3].map(|_| rng.u8(..)) }
}

pub fn shade(colour: Rgb, by: f32) -> Rgb {
    colour.map(|channel| (f32::from(channel) + by) as u8)
}

/// Mostly clear against `background`, and at times faint, as a number that is done with.
pub fn contrasting(rng: &mut Rng, background: Rgb) -> Rgb {
    if rng.f32() < 0.05 {
        return shade(background, between(rng, 20.0, 45.0) * if background[1] > 128 { -1.0 } else { 1.0 });
    }
    let is_clear = |ink: &Rgb| (0..3).map(|at| u32::from(ink[at].abs_diff(background[at]))).sum::<u32>() > 150;
    std::iter::repeat_with(|| colour(rng)).find(is_clear).unwrap_or_default()
}

pub fn draw(canvas: &mut Canvas, rng: &mut Rng, glyph: Glyph, font: &Font, background: Rgb) {
    let ink = contrasting(rng, background);
    match glyph {
        Glyph::Blank => match rng.u8(..12) {
            0 => letter(canvas, rng, font, '?', ink),
            1 | 2 => mine_or_dot(canvas, rng, ink),
            _ => {}
        },
        Glyph::Digit(digit) if rng.f32() < 0.3 => block_digit(canvas, rng, digit, ink),
        Glyph::Digit(digit) => letter(canvas, rng, font, char::from(b'0' + digit), ink),
        Glyph::Flag => {
            let (pole, dull) = (contrasting(rng, background), colour(rng));
            match rng.u8(..5) {
                0 | 1 => flag(canvas, rng, ink, ink),
                2 | 3 => flag(canvas, rng, ink, pole),
                _ => flag(canvas, rng, [0, 1, 2].map(|at| ink[at].midpoint(dull[at])), pole),
            }
        }
        Glyph::Other => other(canvas, rng, font, background),
    }
}

fn letter(canvas: &mut Canvas, rng: &mut Rng, font: &Font, letter: char, ink: Rgb) {
    let (path, bolder) = (&font.0[&letter], between(rng, -0.12, 0.13).max(0.0));
    let slant = if rng.f32() < 0.1 { between(rng, -0.2, 0.05) } else { 0.0 };
    let shape = tiny_skia::Transform::from_row(between(rng, 0.72, 1.35) - bolder, 0.0, slant, 1.0 - bolder, 0.0, 0.0);
    canvas.transform = canvas.transform.pre_concat(shape);
    if rng.f32() < 0.1 {
        canvas.stroke(path, bolder + 0.12, colour(rng));
    }
    canvas.fill(path, ink);
    if bolder > 0.0 {
        canvas.stroke(path, bolder, ink);
    }
}

/// Of thick, straight strokes, as in a bitmap font.
fn block_digit(canvas: &mut Canvas, rng: &mut Rng, digit: u8, ink: Rgb) {
    // On a grid from -1 to 1, with corners cut at `c` and the waist at `w`.
    let (c, w) = (between(rng, 0.5, 1.0), between(rng, -0.15, 0.1));
    let d = 1.0 - c;
    let strokes: Vec<Vec<[f32; 2]>> = match (digit, rng.bool()) {
        (1, true) => vec![vec![[-0.8, -0.35], [0.0, -1.0], [0.0, 1.0]], vec![[-1.0, 1.0], [1.0, 1.0]]],
        (1, false) => vec![vec![[-0.5, -0.7], [0.2, -1.0], [0.2, 1.2]]],
        (2, true) => vec![vec![
            [-1.0, -0.45],
            [-1.0, -c],
            [-c, -1.0],
            [c, -1.0],
            [1.0, -c],
            [1.0, -0.35],
            [-1.0, 0.65],
            [-1.0, 1.0],
            [1.35, 1.0],
        ]],
        (2, false) => vec![vec![
            [-1.3, -1.0],
            [c, -1.0],
            [1.0, -c],
            [1.0, w - d],
            [c, w],
            [-c, w],
            [-1.0, w + d],
            [-1.0, 1.0],
            [1.3, 1.0],
        ]],
        (3, _) => vec![
            vec![[-1.3, -1.0], [c, -1.0], [1.0, -c], [1.0, w - d], [c, w], [-0.5, w]],
            vec![[c, w], [1.0, w + d], [1.0, c], [c, 1.0], [-1.3, 1.0]],
        ],
        (4, true) => {
            vec![vec![[-0.3 - d, -1.2], [-1.0, w + d / 2.0], [1.35, w + d / 2.0]], vec![[0.75, -1.2], [0.75, 1.2]]]
        }
        (4, false) => vec![vec![[1.35, 0.4], [-1.0, 0.4], [0.6, -1.0], [0.6, 1.2]]],
        (5, _) => {
            vec![vec![[1.3, -1.0], [-1.0, -1.0], [-1.0, w], [c, w], [1.0, w + d], [1.0, c], [c, 1.0], [-1.3, 1.0]]]
        }
        (6, _) => vec![vec![
            [1.1, -1.0],
            [-c, -1.0],
            [-1.0, -c],
            [-1.0, c],
            [-c, 1.0],
            [c, 1.0],
            [1.0, c],
            [1.0, w + d],
            [c, w],
            [-1.0, w],
        ]],
        (7, _) => vec![vec![[-1.3, -1.0], [1.0, -1.0], [1.0, -0.5], [between(rng, -0.4, 0.4), 1.2]]],
        _ => [[-1.0, w], [1.0, w]]
            .map(|[end, w]| {
                let (near, far) = (w + d * end, c * end);
                vec![
                    [0.0, w],
                    [c, w],
                    [1.0, near],
                    [1.0, far],
                    [c, end],
                    [-c, end],
                    [-1.0, far],
                    [-1.0, near],
                    [-c, w],
                    [0.1, w],
                ]
            })
            .into(),
    };
    let (thick, width) = (between(rng, 0.13, 0.24), between(rng, 0.6, 1.1));
    // Upright strokes are often the thicker.
    let stretch = between(rng, 1.0, 1.6);
    canvas.transform = canvas.transform.pre_scale(stretch, 1.0);
    for stroke in strokes {
        let points: Vec<_> =
            stroke.iter().map(|[x, y]| [x * (width / stretch - thick) / 2.0, y * (1.0 - thick) / 2.0]).collect();
        canvas.stroke(&line(&points), thick, ink);
    }
}

fn flag(canvas: &mut Canvas, rng: &mut Rng, cloth: Rgb, pole: Rgb) {
    let (size, side) = (between(rng, 0.8, 1.5), if rng.f32() < 0.4 { -1.0 } else { 1.0 });
    let lean = if rng.f32() < 0.25 { between(rng, -20.0, 20.0) } else { 0.0 };
    canvas.transform = canvas.transform.pre_scale(size * side, size).pre_rotate(lean);
    let has_base = rng.f32() < 0.55;
    let x = if has_base { between(rng, -0.3, 0.0) } else { between(rng, -0.42, -0.2) };
    // With a small cloth to the left and in one colour, it would be a 1.
    let least = if side < 0.0 && cloth == pole { 0.52 } else { 0.38 };
    let (top, reach) = (between(rng, -0.52, -0.42), between(rng, least, 0.6) - x * between(rng, 0.2, 1.0));
    let (foot, tip, dip) = (top + between(rng, least + 0.04, 0.68), x + reach, between(rng, -0.03, 0.13));
    let waist = (top + foot) / 2.0;
    let outline = match rng.u8(..6) {
        0..3 => line(&[[x, top], [tip, waist + between(rng, -0.08, 0.15)], [x, foot], [x, top]]),
        3 => line(&[[x, top], [tip, top], [tip - between(rng, 0.0, 0.25), waist], [tip, foot], [x, foot], [x, top]]),
        _ => {
            let fold = x + reach / 2.0;
            let (upper, lower) = (
                [[x, top], [fold, top], [fold + 0.1, top + dip], [tip, top + dip]],
                [[tip, foot + dip], [fold, foot + dip], [fold - 0.1, foot], [x, foot]],
            );
            line(&[&upper[..], &lower, &[[x, top]]].concat())
        }
    };
    let thick = between(rng, 0.06, 0.15);
    canvas.stroke(&line(&[[x, top], [x, 0.5]]), thick, pole);
    if rng.f32() < 0.1 {
        canvas.stroke(&outline, thick, cloth);
    } else {
        canvas.fill(&outline, cloth);
        canvas.stroke(&outline, thick * rng.f32(), if rng.f32() < 0.15 { pole } else { cloth });
    }
    if has_base {
        let (half, rise, x) = (between(rng, 0.15, 0.45), between(rng, 0.08, 0.32), x * between(rng, 0.3, 1.0));
        let step = 0.5 - rise * between(rng, 0.2, 0.8);
        let base = [
            [-half, 0.5],
            [-half, step],
            [-half / 3.0, 0.5 - rise],
            [half / 3.0, 0.5 - rise],
            [half, step],
            [half, 0.5],
        ];
        canvas.fill(&line(&base.map(|[along, y]| [x + along, y])), pole);
    }
}

fn mine_or_dot(canvas: &mut Canvas, rng: &mut Rng, ink: Rgb) {
    if rng.f32() < 0.35 {
        let radius = between(rng, 0.12, 0.4);
        let dot = square(radius, radius);
        return if rng.bool() { canvas.fill(&dot, ink) } else { canvas.stroke(&dot, between(rng, 0.06, 0.14), ink) };
    }
    let (radius, spikes, thick) = (between(rng, 0.33, 0.55), rng.u8(2..=5), between(rng, 0.07, 0.2));
    canvas.fill(&square(radius, radius), ink);
    let reach = radius * between(rng, 1.0, 1.5);
    for spike in 0..spikes {
        let (sine, cosine) = (PI * f32::from(spike) / f32::from(spikes)).sin_cos();
        canvas.stroke(&line(&[[-reach * cosine, -reach * sine], [reach * cosine, reach * sine]]), thick, ink);
    }
    if rng.bool() {
        canvas.transform = canvas.transform.pre_translate(-0.14, -0.14);
        canvas.fill(&square(0.1, 0.05), colour(rng));
    }
}

/// Letters, words, and shapes that cover the tile.
fn other(canvas: &mut Canvas, rng: &mut Rng, font: &Font, background: Rgb) {
    let (origin, ink) = (canvas.transform, contrasting(rng, background));
    let pick = |rng: &mut Rng, letters: &[u8]| char::from(letters[rng.usize(..letters.len())]);
    match rng.u8(..5) {
        0 => {
            let chosen = pick(rng, b"09CDEHKMNRUVWXYacdehkmnuvwxy#%&*+<>@");
            letter(canvas, rng, font, chosen, ink);
        }
        1 => {
            let (start, size) = (between(rng, -1.6, -0.3), between(rng, 0.5, 1.1));
            for nth in 0..4u8 {
                canvas.transform = origin.pre_scale(size, size).pre_translate(start + 0.8 * f32::from(nth), 0.0);
                let chosen = pick(rng, b"0123456789aehnorstAEMS");
                letter(canvas, rng, font, chosen, ink);
            }
        }
        2 => {
            let corner = between(rng, 0.0, 0.5);
            let gap = between(rng, 0.1, 0.25);
            for ring in 1..=(0.9 / gap) as u8 {
                canvas.transform = origin.pre_rotate(between(rng, -25.0, 25.0));
                canvas.stroke(&square(gap * f32::from(ring), corner), between(rng, 0.03, 0.09), ink);
            }
        }
        _ => {
            for _ in 0..rng.u8(1..=3) {
                let angle = between(rng, 0.0, 2.0 * PI);
                let (half, ink) = (between(rng, 0.5, 1.4), contrasting(rng, background));
                let away = half + between(rng, -0.25, 0.15);
                canvas.transform = origin.pre_translate(away * angle.cos(), away * angle.sin());
                canvas.fill(&square(half, between(rng, 0.0, 2.0)), ink);
            }
        }
    }
}
