//! Shapes and letters as pixels. The tests draw with this too.

use image::{DynamicImage, RgbaImage, codecs::jpeg::JpegEncoder};
use screenshots::Picture;
use std::collections::BTreeMap;
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub type Rgb = [u8; 3];

/// Outlines that are 1 high, each around the origin.
pub struct Font(pub BTreeMap<char, Path>);

pub struct Canvas {
    pub pixels: Pixmap,
    pub transform: Transform,
    pub is_smooth: bool,
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}

impl Font {
    /// None for an italic, a hairline or a file that is no font.
    pub fn upright(bytes: &[u8]) -> Option<Self> {
        let face = ttf_parser::Face::parse(bytes, 0)
            .ok()
            .filter(|face| !face.is_italic() && face.weight().to_number() >= 300)?;
        let outline = |letter: char| {
            let mut outline = Outline(PathBuilder::new());
            face.outline_glyph(face.glyph_index(letter)?, &mut outline)?;
            let path = outline.0.finish()?;
            let bounds = path.bounds();
            let centre = Transform::from_translate(
                -(bounds.left() + bounds.right()) / 2.0,
                -(bounds.top() + bounds.bottom()) / 2.0,
            );
            Some((letter, path.transform(centre.post_scale(1.0 / bounds.height(), 1.0 / bounds.height()))?))
        };
        ('!'..='z').map(outline).collect::<Option<_>>().map(Self)
    }
}

impl Canvas {
    pub fn new(width: u32, height: u32, [red, green, blue]: Rgb) -> Self {
        let mut pixels = Pixmap::new(width, height).expect("a canvas has an area");
        pixels.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        Self { pixels, transform: Transform::identity(), is_smooth: true }
    }

    /// What follows is drawn around that pixel, in units of that many pixels.
    pub fn place(&mut self, [x, y]: [f32; 2], unit: f32) {
        self.transform = Transform::from_row(unit, 0.0, 0.0, unit, x, y);
    }

    fn paint(&self, [red, green, blue]: Rgb) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    }

    pub fn fill(&mut self, path: &Path, colour: Rgb) {
        self.pixels.fill_path(path, &self.paint(colour), FillRule::Winding, self.transform, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Rgb) {
        let stroke = Stroke { width, miter_limit: 1.5, ..Stroke::default() };
        self.pixels.stroke_path(path, &self.paint(colour), &stroke, self.transform, None);
    }

    pub fn into_image(self) -> RgbaImage {
        RgbaImage::from_raw(self.pixels.width(), self.pixels.height(), self.pixels.take()).expect("it has every pixel")
    }
}

/// Straight from each point to the next.
pub fn line(points: &[[f32; 2]]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish().expect("it has two points")
}

/// Around the origin. With corners as large as `half` it is a circle.
pub fn square(half: f32, corner: f32) -> Path {
    let (mut path, straight) = (PathBuilder::new(), half - corner.min(half));
    let bend = straight + 0.55 * (half - straight);
    path.move_to(straight, -half);
    for turn in 0..4 {
        let [one, other, end, next] = [[bend, -half], [half, -bend], [half, -straight], [half, straight]]
            .map(|point| (0..turn).fold(point, |[x, y], _| [-y, x]));
        path.cubic_to(one[0], one[1], other[0], other[1], end[0], end[1]);
        path.line_to(next[0], next[1]);
    }
    path.close();
    path.finish().expect("it has an area")
}

/// As it is after being saved as a JPEG of that quality, if any.
pub fn picture(mut image: RgbaImage, quality: Option<u8>) -> Picture {
    if let Some(quality) = quality {
        let mut file = Vec::new();
        let opaque = DynamicImage::from(image).into_rgb8();
        JpegEncoder::new_with_quality(&mut file, quality).encode_image(&opaque).expect("it is small enough");
        image = image::load_from_memory(&file).expect("it was just written").into_rgba8();
    }
    Picture { width: image.width(), height: image.height(), rgba: image.into_raw() }
}
