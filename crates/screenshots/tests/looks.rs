//! Boards in looks and fonts that the network has never seen, scaled, cropped and compressed.

#[path = "../examples/train/canvas.rs"]
mod canvas;

use canvas::{Canvas, Font, Rgb, line, square};
use fastrand::Rng;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use screenshots::{Cell, Edge, Edges, Picture, Reading, Rect, read};

const PITCH: f32 = 36.0;
const MARGIN: u32 = 70;

struct Look {
    name: &'static str,
    font: &'static [u8],
    page: Rgb,
    /// Each for the two squares of a chequerboard.
    closed: [Rgb; 2],
    open: [Rgb; 2],
    inks: [Rgb; 3],
    /// Of a tile's plate, and of its corners and its digit, in tiles.
    size: f32,
    corner: f32,
    digit: f32,
}

const LOOKS: [Look; 4] = [
    Look {
        name: "buttons",
        font: epaint_default_fonts::HACK_REGULAR,
        page: [250, 244, 230],
        closed: [[140, 90, 170]; 2],
        open: [[226, 214, 190]; 2],
        inks: [[20, 60, 160], [10, 110, 40], [180, 30, 30]],
        size: 0.9,
        corner: 0.3,
        digit: 0.5,
    },
    Look {
        name: "night",
        font: epaint_default_fonts::UBUNTU_LIGHT,
        page: [8, 10, 14],
        closed: [[70, 120, 130]; 2],
        open: [[36, 40, 50]; 2],
        inks: [[240, 240, 240]; 3],
        size: 0.94,
        corner: 0.05,
        digit: 0.55,
    },
    Look {
        name: "chequered",
        font: epaint_default_fonts::HACK_REGULAR,
        page: [60, 30, 30],
        closed: [[90, 160, 220], [80, 148, 210]],
        open: [[245, 235, 200], [232, 220, 184]],
        inks: [[200, 80, 0], [90, 0, 140], [0, 0, 0]],
        size: 1.02,
        corner: 0.0,
        digit: 0.62,
    },
    Look {
        name: "no lines",
        font: epaint_default_fonts::HACK_REGULAR,
        page: [255, 255, 255],
        closed: [[220, 70, 110]; 2],
        open: [[50, 45, 60]; 2],
        inks: [[255, 240, 200]; 3],
        size: 1.02,
        corner: 0.0,
        digit: 0.4,
    },
];

/// A game some way in, by rules that share nothing with the reader.
fn position(rng: &mut Rng, columns: usize, rows: usize) -> Vec<Vec<Cell>> {
    let around = |x: usize, y: usize| {
        (y.max(1) - 1..rows.min(y + 2)).flat_map(move |y| (x.max(1) - 1..columns.min(x + 2)).map(move |x| (x, y)))
    };
    let (middle, mut faces) = ((columns / 2, rows / 2), vec![vec![Cell::Closed; columns]; rows]);
    let mut mines: Vec<Vec<bool>> = (0..rows).map(|_| (0..columns).map(|_| rng.f32() < 0.19).collect()).collect();
    around(middle.0, middle.1).for_each(|(x, y)| mines[y][x] = false);
    let mut waiting = vec![middle];
    for _ in 0..8 * columns * rows {
        let (x, y) = (rng.usize(..columns), rng.usize(..rows));
        let is_reached = around(x, y).any(|(x, y)| matches!(faces[y][x], Cell::Number(_)));
        if is_reached && rng.f32() < 0.1 {
            if mines[y][x] { faces[y][x] = Cell::Flag } else { waiting.push((x, y)) }
        }
        while let Some((x, y)) = waiting.pop() {
            let count = around(x, y).filter(|&(x, y)| mines[y][x]).count() as u8;
            if std::mem::replace(&mut faces[y][x], Cell::Number(count)) == Cell::Closed && count == 0 {
                waiting.extend(around(x, y));
            }
        }
    }
    faces
}

fn draw(look: &Look, faces: &[Vec<Cell>]) -> RgbaImage {
    let font = Font::upright(look.font).unwrap();
    let side = |tiles: usize| tiles as u32 * PITCH as u32 + 2 * MARGIN;
    let mut canvas = Canvas::new(side(faces[0].len()), side(faces.len()), look.page);
    for (nth, letter) in "T=137".chars().enumerate().filter(|&(nth, _)| nth != 1) {
        canvas.place([90.0 + 15.0 * nth as f32, 25.0], 17.0);
        canvas.fill(&font.0[&letter], [128; 3]);
    }
    for (y, row) in faces.iter().enumerate() {
        for (x, &face) in row.iter().enumerate() {
            let centre = [x, y].map(|along| MARGIN as f32 + (along as f32 + 0.5) * PITCH);
            canvas.place(centre, PITCH);
            let plates = if matches!(face, Cell::Number(_)) { look.open } else { look.closed };
            canvas.fill(&square(look.size / 2.0, look.corner), plates[(x + y) % 2]);
            canvas.place(centre, PITCH * look.digit);
            match face {
                Cell::Number(number @ 1..) => {
                    canvas.fill(&font.0[&char::from(b'0' + number)], look.inks[usize::from(number - 1) % 3])
                }
                Cell::Flag => {
                    canvas.fill(&line(&[[-0.3, -0.5], [0.5, -0.18], [-0.3, 0.14]]), [255, 225, 60]);
                    canvas.stroke(&line(&[[-0.3, -0.5], [-0.3, 0.5]]), 0.12, [255; 3]);
                }
                _ => {}
            }
        }
    }
    canvas.into_image()
}

fn rows(reading: &Reading) -> Vec<Vec<Cell>> {
    reading.tiles.chunks(reading.size.width().into()).map(|row| row.iter().map(|tile| tile.face).collect()).collect()
}

#[test]
fn every_look_is_read_at_any_scale_and_quality() {
    for (seed, look) in (0..).zip(LOOKS.iter().cycle().take(16)) {
        let mut rng = Rng::with_seed(seed);
        let (columns, count) = (rng.usize(8..15), rng.usize(8..12));
        let faces = position(&mut rng, columns, count);
        let (image, scale) = (draw(look, &faces), 0.75 + 1.2 * rng.f32());
        let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale) as u32);
        let quality = rng.bool().then(|| rng.u8(60..95));
        let picture = canvas::picture(imageops::resize(&image, width, height, FilterType::Triangle), quality);
        let case = format!("{}, seed {seed}, scale {scale}, quality {quality:?}", look.name);
        let reading = read(&picture, None).expect(&case);
        assert_eq!((rows(&reading), reading.cut), (faces, Edges::NONE), "{case}");
        assert!((reading.area.left - MARGIN as f32 * scale).abs() < 0.15 * PITCH * scale, "{case}");
    }
}

#[test]
fn a_cropped_edge_is_cut_and_the_others_are_real() {
    for (seed, look) in (100..).zip(LOOKS.iter().cycle().take(8)) {
        let mut rng = Rng::with_seed(seed);
        let faces = position(&mut rng, 13, 11);
        // Up to half of the next tile shows.
        let [width, height] = [10.0, 8.0].map(|tiles| MARGIN + ((tiles + rng.f32() / 2.0) * PITCH) as u32);
        let piece = imageops::crop_imm(&draw(look, &faces), 0, 0, width, height).to_image();
        let reading = read(&canvas::picture(piece, Some(85)), None).expect(look.name);
        let expected: Vec<_> = faces[..8].iter().map(|row| row[..10].to_vec()).collect();
        let cut = Edges::NONE.with(Edge::Right, true).with(Edge::Bottom, true);
        assert_eq!((rows(&reading), reading.cut), (expected, cut), "{}, seed {seed}", look.name);
    }
}

#[test]
fn a_frame_chooses_the_tiles_and_cuts_the_board() {
    let faces = position(&mut Rng::with_seed(7), 12, 10);
    let at = |tiles: f32| MARGIN as f32 + tiles * PITCH;
    let frame = Rect { left: at(2.0), top: 0.0, right: at(10.0), bottom: at(11.0) };
    let reading = read(&canvas::picture(draw(&LOOKS[0], &faces), None), Some(frame)).unwrap();
    let expected: Vec<_> = faces.iter().map(|row| row[2..10].to_vec()).collect();
    assert_eq!((rows(&reading), reading.cut), (expected, Edges::NONE.with(Edge::Left, true).with(Edge::Right, true)));
}

#[test]
fn a_number_that_cannot_be_right_is_in_doubt() {
    let mut faces = position(&mut Rng::with_seed(3), 11, 11);
    // The middle is an opening, so it has no closed neighbour.
    faces[5][5] = Cell::Number(4);
    let reading = read(&canvas::picture(draw(&LOOKS[0], &faces), None), None).unwrap();
    assert!(reading.tiles[5 * 11 + 5].is_unsure);
    assert!(reading.tiles.iter().filter(|tile| tile.is_unsure).count() < 20);
}

#[test]
fn noise_and_broken_pictures_have_no_board() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..40 {
        let (width, height) = (rng.u32(..120), rng.u32(..120));
        let length = width * height * 4 + u32::from(rng.u8(..4) == 0);
        let picture = Picture { width, height, rgba: (0..length).map(|_| rng.u8(..)).collect() };
        let [left, top, right, bottom] = [0; 4].map(|_| rng.f32() * 300.0 - 100.0);
        assert_eq!(read(&picture, rng.bool().then_some(Rect { left, top, right, bottom })), None);
    }
}

#[test]
fn numbers_that_lie_far_apart_are_one_board_of_the_right_size() {
    let row = |text: &str| -> Vec<_> {
        text.bytes().map(|sign| if sign == b'#' { Cell::Closed } else { Cell::Number(sign - b'0') }).collect()
    };
    let faces = ["111000", "1#1000", "111000", "000000", "000000", "112222", "######", "######"].map(row);
    let reading = read(&canvas::picture(draw(&LOOKS[0], &faces), None), None).unwrap();
    assert_eq!((rows(&reading), reading.cut), (faces.to_vec(), Edges::NONE));
}
