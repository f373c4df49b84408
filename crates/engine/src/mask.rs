//! From a `mask` to a silhouette: a built-in shape, or the user's PNG, JPEG or SVG.

use std::io::Cursor;
use std::path::Path;

use image::{ImageDecoder, ImageFormat, ImageReader};
use puzzleforge_core::limits::excerpt;
use puzzleforge_core::silhouette::Silhouette;
use puzzleforge_core::{Result, refusal, require};
use resvg::{tiny_skia, usvg};

use crate::assets::Assets;

const MOST_BYTES: usize = 10 << 20;
/// An SVG takes far more memory than its size once it is parsed, and a silhouette needs little.
const MOST_SVG_BYTES: usize = 1 << 20;
const MOST_PIXELS: u64 = 4096 * 4096;
/// An SVG is drawn with its longer side this many pixels, several for each cell of any grid that prints.
const DRAWN_SIDE: f32 = 600.0;

/// Each shape's SVG path, in a square of 100. They are plump, so that they read at 15 cells and have room for words.
const SHAPES: [(&str, &str); 13] = [
    (
        "bell",
        "M50 0C72 0 79 18 80 44 81 64 88 72 100 80v7H62C62 104 38 104 38 87H0v-7C12 72 19 64 20 44 21 18 28 0 50 0z",
    ),
    ("circle", "M0 50a50 50 0 1 0 100 0a50 50 0 1 0-100 0z"),
    ("diamond", "M50 0 100 50 50 100 0 50z"),
    ("egg", "M50 0C72 0 89 36 89 62 89 86 72 100 50 100S11 86 11 62C11 36 28 0 50 0z"),
    ("fish", "M0 50C14 8 56 8 74 40L100 20 94 50 100 80 74 60C56 92 14 92 0 50z"),
    (
        "heart",
        "M50 22C43 8 36 3 26 3 10 3 0 16 0 33 0 60 28 78 50 100 72 78 100 60 100 33 100 16 90 3 74 3 64 3 57 8 50 22z",
    ),
    ("hexagon", "M25 7h50l25 43-25 43H25L0 50z"),
    ("house", "M50 0 100 47H87V100H13V47H0z"),
    ("moon", "M72 5A50 50 0 1 0 72 95 47 47 0 0 1 72 5z"),
    ("pumpkin", "M43 0h17l-3 20C70 8 100 14 100 56 100 92 72 100 50 93 28 100 0 92 0 56 0 14 30 8 43 20z"),
    ("snowman", "M29 21a21 21 0 1 1 42 0q0 13-13 18v3a30 30 0 1 1-16 0v-3q-13-5-13-18z"),
    ("star", "M50 0 64 34 100 37 73 61 82 98 50 77 18 98 27 61 0 37 36 34z"),
    ("tree", "M50 0 78 33H67L90 60H77L100 87H60V100H40V87H0L23 60H10L33 33H22z"),
];

/// The names that `mask` knows.
pub fn built_in_masks() -> impl Iterator<Item = &'static str> {
    SHAPES.into_iter().map(|(name, _)| name)
}

/// Whether a mask's name is a file's.
pub(crate) fn is_file(mask: &str) -> bool {
    mask.contains(['.', '/', '\\'])
}

/// A built-in mask, or the one in a file.
pub fn load(mask: &str, assets: &dyn Assets) -> Result<Silhouette> {
    if is_file(mask) {
        return read(mask, false, assets);
    }
    let (_, path) = SHAPES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(mask)).ok_or_else(|| {
        let names = built_in_masks().collect::<Vec<_>>().join(", ");
        refusal!("there is no mask “{}”: give a .png or .svg file, or one of {names}", excerpt(mask))
    })?;
    from_svg(
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 120 120"><path d="{path}"/></svg>"#)
            .as_bytes(),
        false,
    )
}

/// A file's silhouette. With `keeps_lines`, a drawing in dark lines and light colours gives only its lines.
pub(crate) fn read(file: &str, keeps_lines: bool, assets: &dyn Assets) -> Result<Silhouette> {
    let bytes = assets.read(Path::new(file), "a mask", MOST_BYTES)?;
    image::guess_format(&bytes)
        .map_or_else(|_| from_svg(&bytes, keeps_lines), |format| from_pixels(&bytes, format, keeps_lines))
        .map_err(|error| error.at(assets.name_of(Path::new(file))))
}

fn from_pixels(bytes: &[u8], format: ImageFormat, keeps_lines: bool) -> Result<Silhouette> {
    let name = format.extensions_str().first().unwrap_or(&"picture").to_uppercase();
    require!(
        matches!(format, ImageFormat::Png | ImageFormat::Jpeg),
        "it is neither a PNG, a JPEG nor an SVG: save it as one of those"
    );
    let damaged = |error| refusal!("it is a damaged {name}: {error}");
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    require!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS,
        "it is {width}×{height} pixels, over the limit of 4096×4096 for a mask: scale it down"
    );
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = image::DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    silhouette(picture.width(), picture.into_rgba8().pixels().map(|pixel| pixel.0), keeps_lines)
}

fn from_svg(bytes: &[u8], keeps_lines: bool) -> Result<Silhouette> {
    draw_svg(bytes, DRAWN_SIDE).and_then(|(width, pixels)| silhouette(width, pixels.into_iter(), keeps_lines))
}

/// An SVG's width and its pixels, with its longer side that many.
pub(crate) fn draw_svg(bytes: &[u8], longer_side: f32) -> Result<(u32, Vec<[u8; 4]>)> {
    require!(
        bytes.len() <= MOST_SVG_BYTES,
        "it is no PNG, and is over the limit of 1 MiB for an SVG: save it as a PNG"
    );
    // By default an <image> would be read from wherever its address points.
    let image_href =
        usvg::ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree =
        usvg::Tree::from_data(bytes, &usvg::Options::default(), &usvg::Resolvers { image_href }).map_err(|error| {
            refusal!("it is neither a PNG nor an SVG that can be read ({error}): save it as one of those")
        })?;
    let scale = longer_side / tree.size().width().max(tree.size().height());
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| refusal!("it is empty: its picture has no size"))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    Ok((width, pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect()))
}

/// The part of a picture that differs from its ground: the colour all round its edge or, failing one, white.
fn silhouette(width: u32, pixels: impl Iterator<Item = [u8; 4]>, keeps_lines: bool) -> Result<Silhouette> {
    // Further apart in some channel than the noise of a scan or the grid of a JPEG.
    const DISTINCT: u8 = 40;
    const WHITE: [u8; 4] = [255; 4];
    let (pixels, row): (Vec<[u8; 4]>, usize) = (pixels.collect(), width as usize);
    let is_opaque = |pixel: &[u8; 4]| pixel[3] >= 128;
    let differs = |pixel: &[u8; 4], ground: [u8; 4]| {
        is_opaque(pixel) && (0..3).any(|channel| pixel[channel].abs_diff(ground[channel]) > DISTINCT)
    };
    let is_on_edge = |&at: &usize| at < row || at + row >= pixels.len() || (at + 1) % row <= 1;
    let has_own_ground =
        (0..pixels.len()).filter(is_on_edge).all(|at| is_opaque(&pixels[at]) && !differs(&pixels[at], pixels[0]));
    let stands_on = |ground: &[u8; 4]| pixels.iter().any(|pixel| differs(pixel, *ground));
    let ink: Vec<bool> =
        match pixels.first().copied().filter(|_| has_own_ground).into_iter().chain([WHITE]).find(stands_on) {
            Some(ground) => pixels.iter().map(|pixel| differs(pixel, ground)).collect(),
            // All that is left is white: a shape if the rest is clear, and otherwise nothing.
            None => pixels.iter().map(|pixel| is_opaque(pixel) && !has_own_ground).collect(),
        };
    let is_dark = |&[red, green, blue, _]: &[u8; 4]| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 900;
    let lines =
        Vec::from_iter(ink.iter().zip(&pixels).map(|(&is_inked, pixel)| keeps_lines && is_inked && is_dark(pixel)));
    let count = |marks: &[bool]| marks.iter().filter(|&&is_marked| is_marked).count();
    // Thinner lines than these would be lost on a grid, and the shape is then all that is left.
    let ink = if 6 * count(&lines) > count(&ink) { lines } else { ink };
    Silhouette::new(width as usize, &ink).ok_or_else(|| {
        refusal!(
            "the mask is empty: draw a dark shape on a white or clear ground. In an SVG, text and images do not count"
        )
    })
}
