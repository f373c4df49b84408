//! PDF, with subset fonts and none of the metadata, tags or transparency that KDP objects to.

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::GlyphId;
use krilla::{Document, SerializeSettings};
use puzzleforge_core::{Error, Result, refusal};

use crate::display::{Colour, Item, Paint, Segment};
use crate::text::Glyph;
use crate::{Page, Printer};

impl Printer<'_> {
    /// The pages as a PDF file.
    pub fn pdf(&self, pages: &[Page]) -> Result<Vec<u8>> {
        let mut document =
            Document::new_with(SerializeSettings { xmp_metadata: false, enable_tagging: false, ..Default::default() });
        for Page { size: [width, height], trim, origin, items, .. } in pages {
            let settings =
                PageSettings::from_wh(*width, *height).ok_or_else(|| Error::Internal("a page has no size".into()))?;
            let trim_box = Rect::from_xywh(trim.x, trim.y, trim.width, trim.height).filter(|_| trim.height < *height);
            let mut page = document.start_page_with(settings.with_trim_box(trim_box));
            let mut surface = page.surface();
            surface.push_transform(&Transform::from_translate(origin[0], origin[1]));
            items.iter().for_each(|item| self.draw_item(&mut surface, item));
            surface.pop();
        }
        document.finish().map_err(|error| match self.design.fonts.is_empty() {
            true => Error::Internal(format!("the PDF could not be written: {error}")),
            false => refusal!(UnreadableFile: "the PDF could not be written, most likely because a " [font] " file is damaged: {error}"),
        })
    }

    fn draw_item(&self, surface: &mut Surface, item: &Item) {
        match item {
            Item::Text { run, at: [x, y], size, colour, reads_down, .. } => {
                set_paint(surface, Paint::Fill(*colour));
                if *reads_down {
                    surface.push_transform(&Transform::from_row(0.0, 1.0, -1.0, 0.0, x + y, y - x));
                }
                let font = self.typesetter.fonts.face(run.face).embedded.clone();
                surface.draw_glyphs(Point::from_xy(*x, *y), &run.glyphs, font, &run.text, *size, false);
                if *reads_down {
                    surface.pop();
                }
            }
            Item::Image { frame, artwork } => {
                surface.push_transform(&Transform::from_translate(frame.x, frame.y));
                Size::from_wh(frame.width, frame.height)
                    .inspect(|&size| surface.draw_image(artwork.image.clone(), size));
                surface.pop();
            }
            Item::Path { segments, paint } => {
                let mut builder = PathBuilder::new();
                for segment in segments {
                    match *segment {
                        Segment::Move([x, y]) => builder.move_to(x, y),
                        Segment::Line([x, y]) => builder.line_to(x, y),
                        Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => builder.cubic_to(x1, y1, x2, y2, x, y),
                        Segment::Close => builder.close(),
                    }
                }
                set_paint(surface, *paint);
                builder.finish().inspect(|path| surface.draw_path(path));
            }
        }
    }
}

fn set_paint(surface: &mut Surface, paint: Paint) {
    let ink = |Colour([red, green, blue])| match red == green && green == blue {
        true => luma::Color::new(red).into(),
        false => rgb::Color::new(red, green, blue).into(),
    };
    let (fill, stroke) = match paint {
        Paint::Fill(colour) => (Some(Fill { paint: ink(colour), ..Fill::default() }), None),
        Paint::Stroke { colour, width, is_round } => {
            let (line_cap, line_join) =
                if is_round { (LineCap::Round, LineJoin::Round) } else { (LineCap::Square, LineJoin::Miter) };
            (None, Some(Stroke { paint: ink(colour), width, line_cap, line_join, ..Stroke::default() }))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
}

impl krilla::text::Glyph for Glyph {
    fn glyph_id(&self) -> GlyphId {
        GlyphId::new(self.id.into())
    }

    fn text_range(&self) -> std::ops::Range<usize> {
        self.text.start as usize..self.text.end as usize
    }

    fn x_advance(&self, size: f32) -> f32 {
        self.advance * size
    }

    fn x_offset(&self, size: f32) -> f32 {
        self.offset[0] * size
    }

    fn y_offset(&self, size: f32) -> f32 {
        self.offset[1] * size
    }

    fn y_advance(&self, _: f32) -> f32 {
        0.0
    }

    fn location(&self) -> Option<krilla::surface::Location> {
        None
    }
}
