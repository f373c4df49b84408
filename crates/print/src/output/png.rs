//! PNG, in greys, with its resolution recorded so that other programs place it at its true size.

use puzzleforge_core::{Error, Result};
use tiny_skia::{FillRule, LineCap, LineJoin, PathBuilder, Pixmap, Stroke, Transform};

use super::outlines::outline;
use crate::display::{Colour, Frame, Item, Paint, Segment};
use crate::kdp::INCH;
use crate::{Artwork, Page, Printer};

const INCHES_PER_METRE: f32 = 39.370_08;

impl Printer<'_> {
    /// One page as a PNG file, at that many dots an inch.
    pub fn png(&self, page: &Page, dpi: f32) -> Result<Vec<u8>> {
        let failed = |error: &dyn std::fmt::Display| Error::Internal(format!("the PNG could not be made: {error}"));
        let [width, height] = page.size.map(|points| (points * dpi / INCH).round() as u32);
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| failed(&"the page has no size"))?;
        pixmap.fill(if page.is_clear { tiny_skia::Color::TRANSPARENT } else { tiny_skia::Color::WHITE });
        let transform = Transform::from_scale(dpi / INCH, dpi / INCH).pre_translate(page.origin[0], page.origin[1]);
        for item in &page.items {
            if let Some((segments, paint)) = outline(item, &self.typesetter.fonts) {
                draw(&mut pixmap, &segments, paint, transform);
            } else if let Item::Image { frame, artwork } = item {
                draw_image(&mut pixmap, artwork, *frame, transform);
            }
        }

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        let per_metre = (dpi * INCHES_PER_METRE).round() as u32;
        encoder.set_color(if page.is_clear { png::ColorType::GrayscaleAlpha } else { png::ColorType::Grayscale });
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
        let pixels = pixmap.pixels().iter();
        let greys: Vec<u8> = match page.is_clear {
            true => pixels.flat_map(|pixel| [pixel.demultiply().green(), pixel.alpha()]).collect(),
            false => pixels.map(|pixel| pixel.green()).collect(),
        };
        let mut writer = encoder.write_header().map_err(|error| failed(&error))?;
        writer.write_image_data(&greys).and_then(|()| writer.finish()).map_err(|error| failed(&error))?;
        Ok(bytes)
    }
}

fn draw_image(pixmap: &mut Pixmap, artwork: &Artwork, frame: Frame, transform: Transform) {
    let [width, height] = [frame.width, frame.height].map(|side| (side * transform.sx).round().max(1.0) as u32);
    let greys = image::imageops::grayscale(&*artwork.rgb);
    let greys = image::imageops::resize(&greys, width, height, image::imageops::FilterType::Triangle);
    let Some(mut picture) = Pixmap::new(width, height) else { return };
    for (pixel, &grey) in picture.data_mut().as_chunks_mut().0.iter_mut().zip(greys.iter()) {
        *pixel = [grey, grey, grey, u8::MAX];
    }
    let Transform { tx, ty, .. } = transform.pre_translate(frame.x, frame.y);
    pixmap.draw_pixmap(tx as i32, ty as i32, picture.as_ref(), &Default::default(), Transform::identity(), None);
}

fn draw(pixmap: &mut Pixmap, segments: &[Segment], paint: Paint, transform: Transform) {
    let mut builder = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move([x, y]) => builder.move_to(x, y),
            Segment::Line([x, y]) => builder.line_to(x, y),
            Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => builder.cubic_to(x1, y1, x2, y2, x, y),
            Segment::Close => builder.close(),
        }
    }
    let Some(path) = builder.finish() else { return };
    let (Paint::Fill(Colour([red, green, blue])) | Paint::Stroke { colour: Colour([red, green, blue]), .. }) = paint;
    let mut ink = tiny_skia::Paint::default();
    ink.set_color_rgba8(red, green, blue, u8::MAX);
    match paint {
        Paint::Fill(_) => pixmap.fill_path(&path, &ink, FillRule::Winding, transform, None),
        Paint::Stroke { width, is_round, .. } => {
            let (line_cap, line_join) =
                if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
            pixmap.stroke_path(
                &path,
                &ink,
                &Stroke { width, line_cap, line_join, ..Stroke::default() },
                transform,
                None,
            );
        }
    }
}
