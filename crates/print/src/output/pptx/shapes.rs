//! A page's items as DrawingML: a text box for each line and for each letter of a grid, and a free form for each path.

use crate::canvas::Align;
use crate::display::{Colour, Frame, Item, Paint, Point, Segment};
use crate::output::outline;
use crate::output::xml::escaped;
use crate::text::{Font, Fonts, Run};
use crate::{Artwork, Page};

/// Office programs set a line 1.2 ems high, with its baseline this far down, whatever the font.
const LINE: f32 = 1.2;
const BASELINE: f32 = 0.96;

/// Points as English Metric Units.
pub(super) fn emus(points: f32) -> i64 {
    (f64::from(points) * 12_700.0).round() as i64
}

fn solid(Colour([red, green, blue]): Colour) -> String {
    format!(r#"<a:solidFill><a:srgbClr val="{red:02X}{green:02X}{blue:02X}"/></a:solidFill>"#)
}

/// The shapes of one slide, and the images that they show. Those are its relationships from the second on.
pub(super) struct Slide<'p> {
    pub xml: String,
    pub images: Vec<&'p Artwork>,
    origin: Point,
    last_id: usize,
}

impl<'p> Slide<'p> {
    pub fn of(page: &'p Page, fonts: &Fonts) -> Self {
        let origin = [page.origin[0] - page.trim.x, page.origin[1] - page.trim.y];
        let mut slide = Self { xml: String::new(), images: Vec::new(), origin, last_id: 1 };
        for item in &page.items {
            match item {
                Item::Image { frame, artwork } => slide.image(*frame, artwork),
                // As text, a drawing would come out as the reader's own coloured emoji.
                Item::Text { run, at, size, colour, align, .. } if run.face != Font::Emoji as usize => {
                    slide.text(run, *at, *size, *colour, *align, fonts);
                }
                _ => outline(item, fonts).into_iter().for_each(|(segments, paint)| slide.path(&segments, paint)),
            }
        }
        slide
    }

    fn name(&mut self, what: &str) -> String {
        self.last_id += 1;
        format!(r#"<p:cNvPr id="{0}" name="{what} {0}"/>"#, self.last_id)
    }

    fn place(&self, frame: Frame) -> String {
        let [x, y, width, height] =
            [frame.x + self.origin[0], frame.y + self.origin[1], frame.width, frame.height].map(emus);
        format!(r#"<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>"#)
    }

    fn image(&mut self, frame: Frame, artwork: &'p Artwork) {
        self.images.push(artwork);
        let (name, place, id) = (self.name("Picture"), self.place(frame), self.images.len() + 1);
        self.xml += &format!(
            r#"<p:pic><p:nvPicPr>{name}<p:cNvPicPr/><p:nvPr/></p:nvPicPr><p:blipFill><a:blip r:embed="rId{id}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>{place}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr></p:pic>"#
        );
    }

    fn text(&mut self, run: &Run, [mut x, baseline]: Point, size: f32, colour: Colour, align: Align, fonts: &Fonts) {
        let (face, family) = (fonts.face(run.face), escaped(&fonts.family(run.face)));
        let [is_bold, is_italic] = [face.shaper.weight().to_number() >= 600, face.shaper.is_italic()].map(u8::from);
        let font = format!(
            r#"<a:rPr sz="{}" b="{is_bold}" i="{is_italic}">{}<a:latin typeface="{family}"/><a:ea typeface="{family}"/><a:cs typeface="{family}"/></a:rPr>"#,
            (size * 100.0).round(),
            solid(colour)
        );
        let mut text_box = |text: &str, x: f32, width: f32, align: Align| {
            // The box is wider than its text, so that a stand-in font does not wrap.
            let spare = size * 0.6 + width * 0.12;
            let corner = [x - spare * [0.0, 0.5, 1.0][align as usize], baseline - BASELINE * size];
            let (name, place) = (self.name("Text"), self.place(Frame::new(corner, [width + spare, LINE * size])));
            self.xml += &format!(
                r#"<p:sp><p:nvSpPr>{name}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>{place}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr><p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0"/><a:p><a:pPr algn="{}"/><a:r>{font}<a:t>{}</a:t></a:r></a:p></p:txBody></p:sp>"#,
                ["l", "ctr", "r"][align as usize],
                escaped(text)
            );
        };
        if !run.is_spaced {
            return text_box(&run.text, x, run.width() * size, align);
        }
        for letter in run.glyphs.chunk_by(|a, b| a.text == b.text) {
            let own_width = |id| face.shaper.glyph_hor_advance(rustybuzz::ttf_parser::GlyphId(id)).unwrap_or(0);
            let width: f32 = letter.iter().map(|glyph| face.ems(own_width(glyph.id)) * size).sum();
            text_box(&run.text[letter[0].text.start as usize..letter[0].text.end as usize], x, width, Align::Centre);
            x += letter.iter().map(|glyph| glyph.advance * size).sum::<f32>();
        }
    }

    fn path(&mut self, segments: &[Segment], paint: Paint) {
        if segments.is_empty() {
            return;
        }
        let bounds = Frame::around(segments.iter().flat_map(Segment::points).copied());
        let step = |segment: &Segment| {
            let point = |&[x, y]: &Point| format!(r#"<a:pt x="{}" y="{}"/>"#, emus(x - bounds.x), emus(y - bounds.y));
            let name = match segment {
                Segment::Move(_) => "moveTo",
                Segment::Line(_) => "lnTo",
                Segment::Curve(_) => "cubicBezTo",
                Segment::Close => "close",
            };
            format!("<a:{name}>{}</a:{name}>", String::from_iter(segment.points().iter().map(point)))
        };
        let paint = match paint {
            Paint::Fill(colour) => solid(colour) + "<a:ln><a:noFill/></a:ln>",
            Paint::Stroke { colour, width, is_round } => {
                let (cap, join) = if is_round { ("rnd", "round") } else { ("sq", "miter") };
                format!(r#"<a:noFill/><a:ln w="{}" cap="{cap}">{}<a:{join}/></a:ln>"#, emus(width), solid(colour))
            }
        };
        let (name, place) = (self.name("Shape"), self.place(bounds));
        self.xml += &format!(
            r#"<p:sp><p:nvSpPr>{name}<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>{place}<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst><a:path w="{}" h="{}">{}</a:path></a:pathLst></a:custGeom>{paint}</p:spPr></p:sp>"#,
            emus(bounds.width).max(1),
            emus(bounds.height).max(1),
            String::from_iter(segments.iter().map(step))
        );
    }
}
