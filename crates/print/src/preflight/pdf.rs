//! Telling the inspector what any PDF draws. hayro interprets the pages.

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::{Array, Dict, Name, Stream};
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};
use hayro_interpret::kurbo::{Affine, BezPath, Rect, Shape};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, Paint, SoftMask, TransformExt, interpret_page,
};
use puzzleforge_core::guard::guarded;
use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Error, Result, refusal, require};

use super::{Inspector, NO_INK, Report, Rule};
use crate::display::Frame;
use crate::kdp::{BLEED, Binding, INCH, Paper};

/// hayro gives every glyph in thousandths of an em.
const GLYPH_UNITS: f64 = 1000.0;
/// Far more than any paperback. Past it, only the count is reported.
const MOST_PAGES_READ: usize = 2_000;
/// The end of a whole file has its `%%EOF` within this many bytes.
const TAIL_BYTES: usize = 2_048;

fn damaged(cause: &str) -> Error {
    refusal!("it is damaged ({cause}): export or download it again")
}

fn encrypted() -> Error {
    refusal!("it is encrypted, which KDP does not allow: export it again with no password or restrictions")
}

/// Checks an interior that is to be printed on that paper, and bound so.
pub fn check_pdf(bytes: Vec<u8>, paper: Paper, binding: Binding) -> Result<Report> {
    let holds = |bytes: &[u8], mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
    require!(holds(&bytes[..bytes.len().min(TAIL_BYTES)], b"%PDF-"), "it is not a PDF");
    // hayro mends a file that was cut short, and opens one with an empty password, without saying so.
    require!(holds(&bytes[bytes.len().saturating_sub(TAIL_BYTES)..], b"%%EOF"), "{}", damaged("its end is missing"));
    let names_encryption = |window: &[u8]| {
        matches!(window.strip_prefix(b"/Encrypt"), Some([b'<', b'<'] | [b' ' | b'\n' | b'\r', b'<' | b'0'..=b'9']))
    };
    require!(!bytes.windows(10).any(names_encryption), "{}", encrypted());
    let read = guarded(|| match Pdf::new(bytes) {
        Ok(pdf) => inspect(&pdf, paper, binding),
        Err(LoadPdfError::Decryption(_)) => Err(encrypted()),
        Err(LoadPdfError::Invalid) => Err(damaged("its structure cannot be read")),
    });
    read.unwrap_or_else(|| Err(damaged("a page cannot be read")))
}

fn inspect(pdf: &Pdf, paper: Paper, binding: Binding) -> Result<Report> {
    let pages = pdf.pages();
    let first = pages.first().ok_or_else(|| damaged("it has no pages"))?;
    let size: [f32; 2] = first.render_dimensions().into();
    let edges = first.raw().get::<Array>("TrimBox").map(|edges| Vec::from_iter(edges.iter::<f32>()));
    let is_cut =
        matches!(edges.as_deref(), Some([_, low, _, high]) if (size[1] - (high - low) - 2.0 * BLEED).abs() < 1.0);
    let mut inspector = Inspector::new(pages.len(), size, is_cut.then_some(true), paper, binding);
    check_catalogue(pdf, &mut inspector);
    let cache = InterpreterCache::new();
    for page in pages.iter().take(MOST_PAGES_READ) {
        let (width, height) = page.render_dimensions();
        inspector.begin_page([width, height]);
        let is_unreadable = page.raw().get::<Stream>("Contents").is_some_and(|contents| contents.decoded().is_err());
        require!(!is_unreadable, "{}", damaged(&format!("page {} cannot be read", inspector.page)));
        if page.raw().get::<Array>("Annots").is_some_and(|annotations| annotations.raw_iter().next().is_some()) {
            inspector.note(Rule::Annotations, || "an annotation".into());
        }
        check_resources(&page.resources().fonts, &page.resources().x_objects, &mut inspector, &mut Vec::new());

        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut context = Context::new(
            page.initial_transform(true).to_kurbo(),
            bounds,
            &cache,
            pdf.xref(),
            InterpreterSettings::default(),
        );
        let mut device = Marks { inspector: &mut inspector, clips: vec![bounds], text: String::new() };
        interpret_page(page, &mut context, &mut device);
        let text = device.text;
        inspector.words(&text);
    }
    Ok(inspector.finish())
}

fn check_catalogue(pdf: &Pdf, inspector: &mut Inspector) {
    // What libraries write when the author gave nothing. Every PDF also names the program that made it.
    const DEFAULTS: [&[u8]; 7] =
        [b"", b"\xFE\xFF", b"untitled", b"anonymous", b"unspecified", b"(anonymous)", b"(unspecified)"];
    let (root, about) = (pdf.xref().get::<Dict>(pdf.xref().root_id()).unwrap_or_default(), pdf.metadata());
    if root.get::<Dict>("Outlines").is_some_and(|outlines| outlines.contains_key("First")) {
        inspector.note(Rule::Bookmarks, || "it has bookmarks".into());
    }
    let is_given = |field: &Option<Box<[u8]>>| field.as_deref().is_some_and(|text| !DEFAULTS.contains(&text));
    if root.contains_key("Metadata")
        || [&about.title, &about.author, &about.subject, &about.keywords].into_iter().any(is_given)
    {
        inspector.note(Rule::Metadata, || "it has a title, author, keywords or XMP in its properties".into());
    }
}

/// Checks the fonts and images that a page, and the forms that it draws, refer to.
fn check_resources(fonts: &Dict, objects: &Dict, inspector: &mut Inspector, seen: &mut Vec<u32>) {
    const MOST_FORMS: usize = 1_000;
    for font in fonts.keys().filter_map(|name| fonts.get::<Dict>(&name)) {
        let face =
            font.get::<Array>("DescendantFonts").and_then(|faces| faces.iter::<Dict>().next()).unwrap_or(font.clone());
        let descriptor = face.get::<Dict>("FontDescriptor").unwrap_or_default();
        if !font.contains_key("CharProcs")
            && !["FontFile", "FontFile2", "FontFile3"].iter().any(|key| descriptor.contains_key(key))
        {
            let name = font.get::<Name>("BaseFont").map_or("a font".to_owned(), |name| excerpt(name.as_str()));
            inspector.note(Rule::EmbeddedFonts, || format!("{name} is not embedded"));
        }
    }
    for object in objects.keys().filter_map(|name| objects.get::<Stream>(&name)) {
        if object.dict().contains_key("SMask") {
            inspector.note(Rule::Transparency, || "an image with an alpha channel".into());
        }
        let id = object.obj_id().obj_number;
        if let Some(own) =
            object.dict().get::<Dict>("Resources").filter(|_| seen.len() < MOST_FORMS && !seen.contains(&id))
        {
            seen.push(id);
            let [fonts, objects] = ["Font", "XObject"].map(|key| own.get::<Dict>(key).unwrap_or_default());
            check_resources(&fonts, &objects, inspector, seen);
        }
    }
}

/// Receives one page's drawing.
struct Marks<'i> {
    inspector: &'i mut Inspector,
    /// The bounds of what can still be seen, inside each clip that is open.
    clips: Vec<Rect>,
    text: String,
}

impl Marks<'_> {
    fn visible(&self, bounds: Rect) -> Option<Frame> {
        let clip = *self.clips.last()?;
        let seen = clip.intersect(bounds);
        clip.overlaps(bounds)
            .then(|| Frame::new([seen.x0 as f32, seen.y0 as f32], [seen.width() as f32, seen.height() as f32]))
    }

    fn check_opaque(&mut self, opacity: f32, has_mask: bool, blend: BlendMode) {
        if opacity < 1.0 || has_mask || blend != BlendMode::Normal {
            self.inspector.note(Rule::Transparency, || "something is partly see-through, or blended".into());
        }
    }

    /// The share of ink in a paint. A pattern counts as black.
    fn ink_of(&mut self, props: &DrawProps) -> f32 {
        let [red, green, blue, alpha] =
            if let Paint::Color(colour) = &props.paint { colour.to_rgba().components() } else { [0.0, 0.0, 0.0, 1.0] };
        self.check_opaque(alpha, props.soft_mask.is_some(), props.blend_mode);
        1.0 - red.min(green).min(blue)
    }
}

/// How much a transform stretches its x axis, and its y axis.
fn scales(transform: Affine) -> [f64; 2] {
    let [a, b, c, d, ..] = transform.as_coeffs();
    [libm::hypot(a, b), libm::hypot(c, d)]
}

impl<'a> Device<'a> for Marks<'_> {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        let [across, down] = scales(props.transform);
        let width = match mode {
            DrawMode::Invisible => return,
            DrawMode::Fill(_) => None,
            DrawMode::Stroke(stroke) | DrawMode::FillAndStroke(_, stroke) => {
                Some(f64::from(stroke.line_width) * across.min(down))
            }
        };
        let (spread, ink) = (width.unwrap_or(0.0) / 2.0, self.ink_of(&props));
        if let Some(bounds) =
            self.visible((props.transform * path).bounding_box().inflate(spread, spread)).filter(|_| !path.is_empty())
        {
            self.inspector.shape(bounds, width.map(|width| width as f32), ink);
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        let ink = self.ink_of(&props);
        match mode {
            DrawMode::Invisible => return,
            DrawMode::FillAndStroke(..) => {
                self.inspector.note(Rule::SynthesisedBold, || "letters that are both filled and outlined".into())
            }
            DrawMode::Fill(_) | DrawMode::Stroke(_) => {}
        }
        for glyph in run.glyphs() {
            match glyph.as_unicode() {
                Some(BfString::Char(c)) => self.text.push(c),
                Some(BfString::String(text)) => self.text.push_str(&text),
                None => {}
            }
            let bounds = match &**glyph {
                Glyph::Outline(glyph) => glyph.outline().control_box(),
                Glyph::Type3(glyph) => {
                    Rect::new(0.0, 0.0, glyph.advance_width().unwrap_or(0.0).into(), 0.7 * GLYPH_UNITS)
                }
            };
            let transform = props.transform * glyph.transform();
            if let Some(bounds) = self.visible(transform.transform_rect_bbox(bounds)).filter(|_| !bounds.is_zero_area())
            {
                self.inspector.text(bounds, (scales(transform)[1] * GLYPH_UNITS) as f32);
                if ink >= NO_INK {
                    self.inspector.ink(ink);
                }
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.check_opaque(1.0, props.soft_mask.is_some(), props.blend_mode);
        let (pixels, [across, down]) =
            (Rect::new(0.0, 0.0, image.width().into(), image.height().into()), scales(props.transform));
        if let Some(bounds) = self.visible(props.transform.transform_rect_bbox(pixels)) {
            self.inspector.image(bounds, INCH / across.max(down) as f32);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.clips.push(self.clips.last().map_or(Rect::ZERO, |outer| outer.intersect(clip.path.bounding_box())));
    }

    fn pop_clip(&mut self) {
        self.clips.truncate((self.clips.len() - 1).max(1));
    }

    fn push_transparency_group(&mut self, opacity: f32, mask: Option<SoftMask<'a>>, blend: BlendMode) {
        self.check_opaque(opacity, mask.is_some(), blend);
    }

    fn pop_transparency_group(&mut self) {}
}
