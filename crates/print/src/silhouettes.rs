//! The built-in drawings that are bold enough to be made out on a coarse grid.

use std::sync::LazyLock;

use puzzleforge_core::silhouette::Silhouette;
use rustybuzz::ttf_parser::{Face, OutlineBuilder};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use crate::text::Font;

/// Each is drawn with its longer side this many pixels: eight for a cell of the largest grid.
const DRAWN_SIDE: f32 = 240.0;

/// One such drawing.
#[derive(Debug)]
pub struct Icon {
    /// What it shows.
    pub name: &'static str,
    /// The fewest cells along a side with which it can be made out.
    pub smallest: usize,
    glyph: &'static str,
}

/// All of them, or none if the fonts were not built in.
pub fn all() -> &'static [Icon] {
    static ALL: LazyLock<Vec<Icon>> = LazyLock::new(|| {
        let icon = |line: &'static str| {
            let mut fields = line.split(" | ");
            Some(Icon { name: fields.next()?, glyph: fields.next()?, smallest: fields.next()?.parse().ok()? })
        };
        let lines = include_str!("../silhouettes.txt").lines().filter(|line| !line.starts_with('#'));
        lines.filter(|_| Font::Emoji.is_built_in()).filter_map(icon).collect()
    });
    &ALL
}

fn icon_font() -> &'static [u8] {
    static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
        miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/Icons")))
            .expect("the build packed it")
    });
    &BYTES
}

impl Icon {
    /// Whether it is drawn in lines, of which a cell holds less than it does of a solid shape.
    pub fn is_thin(&self) -> bool {
        !self.glyph.starts_with("U+") && !self.glyph.ends_with("solid")
    }

    /// Its shape. A test sees that each has one.
    pub fn silhouette(&self) -> Option<Silhouette> {
        let (font, character) = match self.glyph.strip_prefix("U+") {
            Some(hex) => (icon_font(), char::from_u32(u32::from_str_radix(hex, 16).ok()?)?),
            None => (Font::Emoji.bytes(), self.glyph.chars().next()?),
        };
        let (face, mut tracer) = (Face::parse(font, 0).ok()?, Tracer(PathBuilder::new()));
        face.outline_glyph(face.glyph_index(character)?, &mut tracer)?;
        let path = tracer.0.finish()?;
        let (bounds, side) = (path.compute_tight_bounds()?, DRAWN_SIDE as u32 + 2);
        let (scale, mut mask) = (DRAWN_SIDE / bounds.width().max(bounds.height()), Mask::new(side, side)?);
        let upright =
            Transform::from_row(scale, 0.0, 0.0, -scale, 1.0 - bounds.left() * scale, 1.0 + bounds.bottom() * scale);
        mask.fill_path(&path, FillRule::Winding, false, upright);
        let silhouette = Silhouette::new(side as usize, &Vec::from_iter(mask.data().iter().map(|&cover| cover > 0)))?;
        Some(if self.glyph.ends_with("solid") { silhouette.without_holes() } else { silhouette })
    }
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[test]
fn each_icon_has_a_shape_and_a_name_of_its_own() {
    let lines = include_str!("../silhouettes.txt").lines().filter(|line| !line.starts_with('#')).count();
    let names = std::collections::BTreeSet::from_iter(all().iter().map(|icon| icon.name));
    assert_eq!(names.len(), if Font::Emoji.is_built_in() { lines } else { 0 });
    all().iter().for_each(|icon| assert!(icon.silhouette().is_some(), "{icon:?}"));
}
