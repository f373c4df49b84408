//! Checking an interior against KDP's rules: our own display list as it is made, and any PDF in `pdf`.

mod pdf;

use std::collections::BTreeMap;

use serde::Serialize;

pub use self::pdf::check_pdf;
use crate::display::{Colour, Frame, Item, Paint, Point, Segment};
use crate::kdp::{self, BLEED, Binding, INCH, Paper, Trim};
use crate::{Design, Page, Printer};

/// Lengths this close to a limit, in points, are taken to be on it.
const SLACK: f32 = 0.02;
/// Pages this close in size, in points, are of one trim.
const TRIM_SLACK: f32 = 0.75;
/// 10% ink, less what 8-bit colour rounds away. Below `NO_INK` nothing is printed.
const PALEST: f32 = 0.095;
const NO_INK: f32 = 0.01;
const FEWEST_DPI: f32 = 299.5;
/// In a row, and at the end.
const MOST_BLANK_PAGES: [usize; 2] = [4, 10];
/// Past this many, a message only counts its pages.
const MOST_PAGES_NAMED: usize = 8;

/// One of KDP's rules for an interior.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "`Rule::wording` says what each is")]
pub enum Rule {
    PageSize,
    PageCount,
    OddPageCount,
    Gutter,
    Margin,
    EmbeddedFonts,
    TypeSize,
    SynthesisedBold,
    LineWidth,
    PaleGrey,
    ImageResolution,
    Transparency,
    Annotations,
    Bookmarks,
    Metadata,
    PlaceholderText,
    ProofFooter,
    BlankPages,
}

impl Rule {
    /// What the rule says, and how to keep it.
    fn wording(self) -> &'static str {
        match self {
            Self::PageSize => {
                "Every page must have the same trim, 4 to 8.5 in wide and 6 to 11.69 in tall: set the document to one"
            }
            Self::PageCount => "KDP limits the count of pages by trim, paper and binding: add or remove pages",
            Self::OddPageCount => "KDP rounds the count up to even with a blank page: add one yourself to choose where",
            Self::Gutter => "The inside margin grows with the count of pages: move the content away from the binding",
            Self::Margin => {
                "Content must keep 0.25 in from the cut edges, page numbers too: move it in, and print no crop marks"
            }
            Self::EmbeddedFonts => "All fonts must be embedded: export again with fonts embedded",
            Self::TypeSize => "Type must be 7 pt or more: enlarge it",
            Self::SynthesisedBold => "Bold must not be made by outlining letters: use a font with a real bold",
            Self::LineWidth => "Lines must be 0.75 pt or more: thicken them",
            Self::PaleGrey => "KDP advises 10% ink or more in a grey: darken them, or make them white",
            Self::ImageResolution => "Images must have 300 DPI or more: use a larger picture, or print it smaller",
            Self::Transparency => "Transparency is not allowed: flatten it when you export",
            Self::Annotations => "Links, comments and form fields are not allowed: remove them",
            Self::Bookmarks => "Bookmarks are not allowed: export without them",
            Self::Metadata => "KDP discourages metadata, but accepts it",
            Self::PlaceholderText => "Placeholder text is not allowed: replace it",
            Self::ProofFooter => "This is a proof: make the final book for upload",
            Self::BlankPages => "At most 4 blank pages may follow each other, or 10 at the end: remove some",
        }
    }
}

/// A rule that some pages do not keep.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Finding {
    /// The rule.
    pub rule: Rule,
    /// Whether KDP may refuse the book for it. If not, it is only advice.
    pub broken: bool,
    /// The pages, from 1. Empty for a rule about the whole file.
    pub pages: Vec<usize>,
    /// The pages, what was found, the rule and its cure.
    pub message: String,
}

/// What a check found.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Report {
    /// Whether no rule is broken.
    pub passed: bool,
    /// The count of pages.
    pub pages: usize,
    /// The first page's trim, if KDP prints it.
    pub trim: Option<Trim>,
    /// Whether the pages are larger than the trim by the bleed.
    pub bleed: bool,
    /// One for each rule that is not kept.
    pub findings: Vec<Finding>,
}

/// Is told what each page draws, and notes the rules that it breaks.
struct Inspector {
    report: Report,
    first_size: [f32; 2],
    /// For each rule, the first thing found and every page with such a thing.
    found: BTreeMap<Rule, (String, Vec<usize>)>,
    page: usize,
    size: [f32; 2],
    /// The last page that had ink on it.
    last_inked: usize,
}

impl Inspector {
    /// `has_bleed` is there if the file says so. Otherwise it has bleed if only that makes its size a trim.
    fn new(pages: usize, size: [f32; 2], has_bleed: Option<bool>, paper: Paper, binding: Binding) -> Self {
        let cut = |has_bleed: bool| if has_bleed { [size[0] - BLEED, size[1] - 2.0 * BLEED] } else { size };
        let ways = [false, true].into_iter().filter(|&way| has_bleed.is_none_or(|known| known == way));
        let found = [Trim::listed, Trim::custom]
            .into_iter()
            .find_map(|trim_of| ways.clone().find_map(|has_bleed| Some((trim_of(cut(has_bleed))?, has_bleed))));
        let report = Report {
            passed: true,
            pages,
            trim: found.map(|(trim, _)| trim),
            bleed: found.is_some_and(|(_, bleed)| bleed),
            findings: Vec::new(),
        };
        let mut inspector = Self { report, first_size: size, found: BTreeMap::new(), page: 0, size, last_inked: 0 };
        let trim = inspector.report.trim.unwrap_or(Trim::SIX_BY_NINE);
        if found.is_none() {
            inspector.note(Rule::PageSize, || format!("the pages are {}", inches(size)));
        }
        match trim.pages(paper, binding) {
            Err(problem) => inspector.note(Rule::PageCount, || problem.to_string()),
            Ok(allowed) if !allowed.contains(&pages.next_multiple_of(2)) => {
                inspector.note(Rule::PageCount, || {
                    format!("it has {pages} pages, not {} to {}", allowed.start(), allowed.end())
                });
            }
            Ok(_) if pages % 2 == 1 => inspector.note(Rule::OddPageCount, || format!("it has {pages} pages")),
            Ok(_) => {}
        }
        inspector
    }

    /// Notes a rule against the current page or, before the first, against the file.
    fn note(&mut self, rule: Rule, what: impl FnOnce() -> String) {
        let (_, pages) = self.found.entry(rule).or_insert_with(|| (what(), Vec::new()));
        if self.page > 0 && pages.last() != Some(&self.page) {
            pages.push(self.page);
        }
    }

    /// Checks the blank pages from the last that had ink up to that one.
    fn check_blanks(&mut self, last: usize, most: usize) {
        if last > self.last_inked + most {
            let (_, pages) =
                self.found.entry(Rule::BlankPages).or_insert((format!("more than {most} blank pages"), Vec::new()));
            pages.extend(self.last_inked + 1..=last);
        }
    }

    fn begin_page(&mut self, size: [f32; 2]) {
        (self.page, self.size) = (self.page + 1, size);
        let first = self.first_size;
        if (0..2).any(|axis| (size[axis] - first[axis]).abs() > TRIM_SLACK) {
            self.note(Rule::PageSize, || format!("{}, where the first page is {}", inches(size), inches(first)));
        }
    }

    /// Checks that ink keeps out of the margins. With bleed, art that runs off the page may cross them.
    fn place(&mut self, what: &str, bounds: Frame, is_art: bool) {
        self.check_blanks(self.page - 1, MOST_BLANK_PAGES[0]);
        self.last_inked = self.page;
        let [left, right] = [bounds.x, self.size[0] - bounds.right()];
        let (inside, outside) = if self.page % 2 == 1 { (left, right) } else { (right, left) };
        let outside = outside.min(bounds.y).min(self.size[1] - bounds.bottom());
        if is_art && self.report.bleed && outside <= TRIM_SLACK {
            return;
        }
        let margin = 0.25 * INCH + if self.report.bleed { BLEED } else { 0.0 };
        for (rule, gap, least, edge) in
            [(Rule::Gutter, inside, kdp::gutter(self.report.pages), "binding"), (Rule::Margin, outside, margin, "edge")]
        {
            if gap < least - SLACK {
                self.note(rule, || {
                    format!(
                        "{what} is {:.2} in from the {edge}, where {} in is the least",
                        gap.max(0.0) / INCH,
                        least / INCH
                    )
                });
            }
        }
    }

    fn ink(&mut self, share: f32) {
        if share < PALEST {
            self.note(Rule::PaleGrey, || format!("a {:.0}% grey", share * 100.0));
        }
    }

    fn text(&mut self, bounds: Frame, size: f32) {
        self.place("text", bounds, false);
        if size < kdp::SMALLEST_TYPE - SLACK {
            self.note(Rule::TypeSize, || format!("{size:.1} pt type"));
        }
    }

    /// A shape, or a line of that width. `ink` is from 0 for white to 1 for black.
    fn shape(&mut self, bounds: Frame, line_width: Option<f32>, ink: f32) {
        const LONG: f32 = 10.0;
        if ink < NO_INK {
            return;
        }
        self.ink(ink);
        self.place("a line or shape", bounds, true);
        // A long, thin fill is a line too.
        let thin_fill =
            Some(bounds.width.min(bounds.height)).filter(|&thin| thin > 0.0 && bounds.width.max(bounds.height) > LONG);
        if let Some(width) = line_width.or(thin_fill).filter(|&width| width < kdp::THINNEST_LINE - SLACK) {
            self.note(Rule::LineWidth, || format!("a {width:.2} pt line"));
        }
    }

    fn image(&mut self, bounds: Frame, dpi: f32) {
        self.place("an image", bounds, true);
        if dpi < FEWEST_DPI {
            self.note(Rule::ImageResolution, || format!("an image of {dpi:.0} DPI"));
        }
    }

    /// Checks the words of a page, with or without the spaces between them.
    fn words(&mut self, text: &str) {
        let letters = text.replace(|c: char| !c.is_alphabetic(), "").to_lowercase();
        if letters.contains("loremipsum") {
            self.note(Rule::PlaceholderText, || "“Lorem ipsum”".into());
        }
        if letters.contains("printformatreviewrequired") {
            self.note(Rule::ProofFooter, || "the footer asks for a review".into());
        }
    }

    fn finish(mut self) -> Report {
        self.check_blanks(self.page, MOST_BLANK_PAGES[1]);
        let finding = |(rule, (what, pages)): (Rule, (String, Vec<usize>))| {
            let named: Vec<String> = pages.iter().take(MOST_PAGES_NAMED).map(usize::to_string).collect();
            let place = match pages.len() {
                0 => String::new(),
                1 => format!("page {}: ", named[0]),
                2..=MOST_PAGES_NAMED => format!("pages {}: ", named.join(", ")),
                count => format!("pages {} and {} more: ", named.join(", "), count - MOST_PAGES_NAMED),
            };
            let broken = !matches!(rule, Rule::OddPageCount | Rule::ProofFooter | Rule::Metadata | Rule::PaleGrey);
            Finding { rule, broken, pages, message: format!("{place}{what}. {}", rule.wording()) }
        };
        let findings: Vec<Finding> = self.found.into_iter().map(finding).collect();
        Report { passed: findings.iter().all(|finding| !finding.broken), findings, ..self.report }
    }
}

fn inches([width, height]: [f32; 2]) -> String {
    format!("{:.3}×{:.3} in", width / INCH, height / INCH)
}

impl Printer<'_> {
    /// Checks pages before they become a PDF. The features that the display list cannot hold need no check.
    pub fn preflight(&self, pages: &[Page]) -> Report {
        const ASCENT: f32 = 0.75;
        const DESCENT: f32 = 0.22;
        let (&Design { bleed, paper, binding, .. }, size) =
            (self.design, pages.first().map_or([0.0; 2], |page| page.size));
        let mut inspector = Inspector::new(pages.len(), size, Some(bleed), paper, binding);
        let ink = |Colour(channels)| 1.0 - f32::from(channels.into_iter().min().unwrap_or(0)) / 255.0;
        for Page { size, origin, items, .. } in pages {
            inspector.begin_page(*size);
            let on_page = |[x, y]: Point| [x + origin[0], y + origin[1]];
            let mut text = String::new();
            for item in items {
                match item {
                    Item::Text { run, at: [x, y], size, .. } => {
                        inspector.text(
                            Frame::new(
                                on_page([*x, y - ASCENT * size]),
                                [run.width() * size, (ASCENT + DESCENT) * size],
                            ),
                            *size,
                        );
                        text.push_str(&run.text);
                    }
                    Item::Image { frame, artwork } => {
                        let bounds = Frame::new(on_page([frame.x, frame.y]), [frame.width, frame.height]);
                        inspector.image(
                            bounds,
                            INCH * (artwork.pixels[0] / frame.width).min(artwork.pixels[1] / frame.height),
                        );
                    }
                    Item::Path { segments, paint } => {
                        let bounds = Frame::around(segments.iter().flat_map(Segment::points).copied().map(on_page));
                        match *paint {
                            Paint::Fill(colour) => inspector.shape(bounds, None, ink(colour)),
                            Paint::Stroke { colour, width, .. } => {
                                inspector.shape(bounds.grown(width / 2.0), Some(width), ink(colour))
                            }
                        }
                    }
                }
            }
            inspector.words(&text);
        }
        inspector.finish()
    }
}

#[test]
fn four_blank_pages_may_follow_each_other_and_ten_at_the_end() {
    let passes = |blank: std::ops::RangeInclusive<usize>| {
        let mut inspector = Inspector::new(40, [468.0, 684.0], None, Paper::White, Binding::Paperback);
        for page in 1..=40 {
            inspector.begin_page([468.0, 684.0]);
            if !blank.contains(&page) {
                inspector.text(Frame::new([100.0; 2], [50.0; 2]), 12.0);
            }
        }
        inspector.finish().passed
    };
    assert_eq!([10..=13, 10..=14, 31..=40, 30..=40].map(passes), [true, false, true, false]);
}
