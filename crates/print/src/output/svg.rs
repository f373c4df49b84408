//! SVG. Letters are outlines, so no font is needed, and each run carries its text as a label.

use super::outlines::outline;
use super::xml::escaped;
use crate::display::{Colour, Frame, Item, Paint, Segment};
use crate::{Page, Printer};

impl Printer<'_> {
    /// One page as an SVG file.
    pub fn svg(&self, page: &Page) -> String {
        let ([width, height], [x, y]) = (page.size, page.origin);
        let ground = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\">\n\
             {}<g transform=\"translate({x} {y})\">\n",
            if page.is_clear { "" } else { &ground }
        );
        for item in &page.items {
            if let Some((segments, paint)) = outline(item, &self.typesetter.fonts) {
                let data: String = segments.into_iter().map(path_data).collect();
                let title = match item {
                    Item::Text { run, .. } => format!("<title>{}</title>", escaped(&run.text)),
                    _ => String::new(),
                };
                svg += &format!("<path {} d=\"{data}\">{title}</path>\n", attributes(paint));
            } else if let Item::Image { frame: Frame { x, y, width, height }, artwork } = item {
                let place = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
                svg += &format!("<image {place} preserveAspectRatio=\"none\" href=\"{}\"/>\n", artwork.preview());
            }
        }
        svg + "</g>\n</svg>\n"
    }
}

fn path_data(segment: Segment) -> String {
    match segment {
        Segment::Move([x, y]) => format!("M{x} {y}"),
        Segment::Line([x, y]) => format!("L{x} {y}"),
        Segment::Curve([[x1, y1], [x2, y2], [x, y]]) => format!("C{x1} {y1} {x2} {y2} {x} {y}"),
        Segment::Close => "Z".to_owned(),
    }
}

fn attributes(paint: Paint) -> String {
    let hex = |Colour([red, green, blue])| format!("#{red:02x}{green:02x}{blue:02x}");
    match paint {
        Paint::Fill(colour) => format!("fill=\"{}\"", hex(colour)),
        Paint::Stroke { colour, width, is_round } => {
            let (cap, join) = if is_round { ("round", "round") } else { ("square", "miter") };
            format!(
                "fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\" stroke-linecap=\"{cap}\" stroke-linejoin=\"{join}\"",
                hex(colour)
            )
        }
    }
}
