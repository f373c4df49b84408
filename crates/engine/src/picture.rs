//! From the name of a picture to the picture: a built-in drawing or theme, or the user's PNG, JPEG or SVG.

use std::path::Path;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Blame, Code, Result, refusal, require};
use puzzleforge_print::{Artwork, Picture, drawings};

use crate::recipe::nearest;
use crate::{Assets, mask};

const MOST_BYTES: usize = 100 << 20;
/// Pictures in one key, and the pixels that they have together.
const MOST_NAMED: usize = 200;
const MOST_PIXELS: usize = 120_000_000;
/// An SVG is drawn with its longer side this many pixels: 300 DPI on the largest page.
const DRAWN_SIDE: f32 = 3_520.0;

/// A file's picture.
pub fn artwork(path: &Path, assets: &dyn Assets) -> Result<Artwork> {
    let bytes = assets.read(path, "a picture", MOST_BYTES)?;
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let artwork = match is_svg {
        true => mask::draw_svg(&bytes, DRAWN_SIDE).and_then(|(width, pixels)| Artwork::of_pixels(width, &pixels)),
        false => Artwork::new(bytes),
    };
    artwork.map_err(|error| error.at(assets.name_of(path))).with_code(Code::UnreadableFile)
}

/// The pictures that some names stand for. Names of drawings may have commas between them.
pub(crate) fn load(names: &[String], assets: &dyn Assets) -> Result<Vec<Picture>> {
    require!(names.len() <= MOST_NAMED, OverLimit: "there are more than the limit of {MOST_NAMED} pictures");
    let (mut pictures, mut pixels) = (Vec::new(), 0);
    for name in names {
        if mask::is_file(name) {
            let artwork = artwork(Path::new(name), assets)?;
            pixels += artwork.pixel_count();
            require!(pixels <= MOST_PIXELS, OverLimit: "the pictures are over the limit of 120 million pixels in all: scale them down");
            pictures.push(Picture::Image(artwork));
            continue;
        }
        for name in name.split(',').take(MOST_NAMED).map(str::trim) {
            let named = drawings::named(name);
            if named.is_empty() {
                let known = drawings::all().iter().flat_map(|drawing| drawing.names.iter().chain(&drawing.themes));
                let help = nearest(name, known.copied()).map(|right| format!(" Did you mean “{right}”?"));
                return Err(refusal!(InvalidValue:
                    "there is no drawing or theme “" (excerpt(name)) "”: give another, an emoji, or a .png, .jpg or .svg file." { help }
                ));
            }
            pictures.extend(named);
        }
    }
    Ok(pictures)
}
