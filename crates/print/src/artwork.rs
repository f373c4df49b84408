//! A picture of the user's, for a cover or a page.

use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, metadata::Orientation};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use puzzleforge_core::{Result, refusal, require};

use crate::display::Colour;

/// A wrap for the largest trim at 400 DPI.
const MOST_PIXELS: u64 = 40_000_000;
/// A picture in an SVG file is no larger than this, which keeps a preview light.
const PREVIEW_SIDE: u32 = 1_400;

/// A PNG or JPEG, decoded and without transparency.
#[derive(Debug, Clone)]
pub struct Artwork {
    pub(crate) image: Image,
    pub(crate) rgb: Arc<RgbImage>,
    /// A small copy as a `data:` address, once it has been asked for.
    preview: Arc<OnceLock<String>>,
    pub(crate) pixels: [f32; 2],
    /// Its average colour, for the parts of the cover that it does not reach.
    pub(crate) colour: Colour,
}

#[derive(Clone, Hash)]
struct Opaque(Arc<RgbImage>);

impl CustomImage for Opaque {
    fn color_channel(&self) -> &[u8] {
        self.0.as_raw()
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}

impl Artwork {
    /// Decodes a file. Clear parts become white, since KDP does not allow transparency.
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        let unreadable = |error: &dyn std::fmt::Display| refusal!("it is not a PNG or JPEG that can be read: {error}");
        let format = image::guess_format(&bytes).map_err(|error| unreadable(&error))?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(&bytes), format).into_decoder().map_err(|error| unreadable(&error))?;
        let (width, height) = decoder.dimensions();
        require!(
            u64::from(width) * u64::from(height) <= MOST_PIXELS,
            "it is {width}×{height} pixels, over the limit of 40 million for a picture: scale it down to 300 DPI"
        );
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut picture = DynamicImage::from_decoder(decoder).map_err(|error| unreadable(&error))?;
        picture.apply_orientation(orientation);

        let rgba = picture.into_rgba8();
        let artwork = Self::of_pixels(rgba.width(), rgba.as_raw().as_chunks().0)?;
        // An upright JPEG goes in as it is, which keeps the file small and loses nothing.
        Ok(match (format, orientation) {
            (ImageFormat::Jpeg, Orientation::NoTransforms) => {
                Self { image: Image::from_jpeg(bytes.into(), false).map_err(|error| unreadable(&error))?, ..artwork }
            }
            _ => artwork,
        })
    }

    /// A picture of rows of that many pixels, each red, green, blue and alpha.
    pub fn of_pixels(width: u32, pixels: &[[u8; 4]]) -> Result<Self> {
        let on_white = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|value| 255 - (u32::from(255 - value) * u32::from(alpha) / 255) as u8)
        };
        let height = (pixels.len() as u32).checked_div(width).ok_or_else(|| refusal!("it has no size"))?;
        let rgb = RgbImage::from_raw(width, height, pixels.iter().flat_map(on_white).collect());
        let rgb = Arc::new(rgb.expect("there are three bytes for each pixel"));
        let sum = |channel: usize| rgb.iter().skip(channel).step_by(3).map(|&value| u64::from(value)).sum::<u64>();
        Ok(Self {
            image: Image::from_custom(Opaque(Arc::clone(&rgb)), false)
                .map_err(|error| refusal!("it cannot be printed: {error}"))?,
            colour: Colour([0, 1, 2].map(|channel| (sum(channel) / pixels.len().max(1) as u64) as u8)),
            rgb,
            preview: Arc::default(),
            pixels: [width as f32, height as f32],
        })
    }

    /// How many pixels it has.
    pub fn pixel_count(&self) -> usize {
        self.rgb.len() / 3
    }

    /// A small copy as a `data:` address.
    pub(crate) fn preview(&self) -> &str {
        self.preview.get_or_init(|| {
            let (width, height) = self.rgb.dimensions();
            let step = width.max(height).div_ceil(PREVIEW_SIDE).max(1);
            let small = image::imageops::thumbnail(&*self.rgb, width.div_ceil(step), height.div_ceil(step));
            format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(encoded(&small, ImageFormat::Jpeg)))
        })
    }
}

/// A picture as a PNG or JPEG file.
pub(crate) fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).expect("both formats hold RGB, and memory takes any write");
    file.into_inner()
}
