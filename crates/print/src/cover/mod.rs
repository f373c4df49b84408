//! The wrap-around cover: back, spine and front on one page.

mod back;
mod cards;
mod fronts;
mod guide;
mod lettering;
mod painter;

use puzzleforge_core::{Diagnostic, Result, diagnostic, require};
use serde::{Deserialize, Serialize};

use self::painter::Painter;
use crate::canvas::Canvas;
use crate::display::{Colour, Frame, Item, Path};
use crate::kdp::{self, Binding, INCH};
use crate::text::{Font, Typefaces};
use crate::{Artwork, Design, Page, Printable, Printer, Style};

/// Text keeps this far from a cut or a fold, which may drift.
const SAFE: f32 = 0.25 * INCH;
const SPINE_SAFE: f32 = 0.0625 * INCH;
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
const BARCODE: [f32; 2] = [2.0 * INCH, 1.2 * INCH];
/// Cutting less than this off a picture takes no more than its bleed would.
const NOTICEABLE_CROP: f32 = 0.04;

/// The design of a cover that is made from the book's title and puzzles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CoverStyle {
    /// A huge title in condensed capitals, a bright band, a tilted puzzle and the count in a star.
    Poster,
    /// The title and the puzzles, centred on squared paper.
    Squares,
    /// The title circled in a field of letters.
    Letters,
    /// The title spelled in crossword squares.
    Tiles,
    /// A serif title in a double frame, and a puzzle in a ring of drawings.
    Elegant,
    /// A title at the left, a large count, and a puzzle that runs off the corner.
    Modern,
    /// Rays, round letters in many colours, a fan of puzzles, and drawings.
    Kids,
}

impl CoverStyle {
    fn typefaces(self, pages: Style) -> Typefaces {
        use Font::*;
        let [body, bold, title] = match self {
            Self::Squares => return pages.look().typefaces,
            Self::Poster => [Poppins, OswaldBold, OswaldBold],
            Self::Letters => [Poppins, PoppinsBold, Lilita],
            Self::Tiles => [Oswald, OswaldBold, PoppinsBlack],
            Self::Elegant => [Lora, LoraBold, DmSerif],
            Self::Modern => [Poppins, PoppinsBold, PoppinsBlack],
            Self::Kids => [AndikaBold, Lilita, Lilita],
        };
        Typefaces([body, bold, LoraItalic, PoppinsBold, PoppinsBold, title])
    }

    /// Whether this build has its fonts.
    #[doc(hidden)]
    pub fn is_built_in(self) -> bool {
        self.typefaces(Style::House).are_built_in()
    }
}

/// What the author has chosen for the cover.
#[derive(Debug, Clone, Default)]
pub struct CoverDesign {
    /// Its design, if not the one that goes with the pages.
    pub style: Option<CoverStyle>,
    /// A picture for the front or, if it is wide, for the whole wrap.
    pub artwork: Option<Artwork>,
    /// Whether the title and author are set over the picture.
    pub titles_artwork: bool,
    /// The ground, as red, green and blue.
    pub colour: Option<[u8; 3]>,
    /// The text for the back.
    pub blurb: Option<String>,
}

/// The parts of a cover.
struct Wrap {
    size: [f32; 2],
    /// What is left once it is cut, or folded over its boards.
    visible: Frame,
    /// The faces are without their hinges.
    back: Frame,
    spine: Frame,
    front: Frame,
    barcode: Frame,
    allows_spine_text: bool,
}

impl Wrap {
    fn new(design: &Design, pages: usize) -> Self {
        let ([width, height], more) = (design.trim.size(), design.binding.allowances());
        let (board, thickness) =
            ([width + more.face[0], height + more.face[1]], kdp::spine(pages, design.paper) + more.spine);
        let visible = Frame::new([more.edge; 2], [2.0 * board[0] + thickness, board[1]]);
        let (spine, back) = (visible.inset(board[0], board[0]), Frame { width: board[0] - more.hinge, ..visible });
        let above_foot = if design.binding == Binding::Hardcover { 1.5 * SAFE } else { SAFE };
        Self {
            size: [visible.width + 2.0 * more.edge, visible.height + 2.0 * more.edge],
            visible,
            back,
            spine,
            front: Frame { x: spine.right() + more.hinge, ..back },
            barcode: Frame::new([back.right() - SAFE - BARCODE[0], back.bottom() - above_foot - BARCODE[1]], BARCODE),
            allows_spine_text: pages.next_multiple_of(2) >= FEWEST_PAGES_FOR_SPINE_TEXT,
        }
    }

    /// The page from `left` to `right`, with its bleed above and below.
    fn strip(&self, left: f32, right: f32) -> Frame {
        Frame::new([left, 0.0], [right - left, self.size[1]])
    }

    /// All that lies right of the spine.
    fn front_strip(&self) -> Frame {
        self.strip(self.spine.right(), self.size[0])
    }
}

impl Printer<'_> {
    /// The cover of a book with those puzzles and that many pages, and the warnings about it.
    pub fn cover(&self, puzzles: &[&dyn Printable], pages: usize) -> Result<(Page, Vec<Diagnostic>)> {
        let (design, wrap, mut canvas) = (self.design, Wrap::new(self.design, pages), Canvas::new(&self.typesetter));
        let cover = &design.cover;
        require!(design.has_cover(), MissingKey: "a cover needs a title: give " [title]);
        let usual = Some(design.style.look().cover).filter(|style| style.is_built_in()).unwrap_or(CoverStyle::Squares);
        let style = cover.style.unwrap_or(usual);
        self.typesetter.typefaces.set(style.typefaces(design.style));
        let chosen = cover.colour.map(Colour).or(cover.artwork.as_ref().map(|artwork| artwork.colour));

        // A picture nearer the wrap's shape than the front's is for the whole wrap.
        let areas = [wrap.front_strip(), wrap.strip(0.0, wrap.size[0])];
        let placed = cover.artwork.as_ref().map(|artwork| {
            let is_wrap =
                artwork.pixels[0] / artwork.pixels[1] > (areas[0].width * areas[1].width).sqrt() / wrap.size[1];
            (artwork, is_wrap, areas[usize::from(is_wrap)])
        });
        let is_plain_back = placed.is_none_or(|(_, is_wrap, _)| !is_wrap);
        let mut painter = Painter::new(&mut canvas, design, &wrap, puzzles, style, chosen);
        match placed {
            None => painter.front()?,
            Some(_) if cover.titles_artwork => painter.title_band(),
            Some(_) => {}
        }
        // The back is drawn last, over whatever of the front runs on to it.
        if is_plain_back {
            painter.canvas.fill(Path::default().rect(wrap.strip(0.0, wrap.spine.right())), painter.ground);
            painter.back(cover.blurb.as_deref())?;
            painter.spine();
        }
        self.typesetter.check()?;

        let mut page = Page::plain(wrap.size, canvas.items);
        let mut warnings = Vec::new();
        if let Some((artwork, is_wrap, area)) = placed {
            // The picture fills its area, and what sticks out is cut off.
            let scale = (area.width / artwork.pixels[0]).max(area.height / artwork.pixels[1]);
            let size = artwork.pixels.map(|pixels| pixels * scale);
            page.items
                .insert(0, Item::Image { frame: Frame::centred_on(area.centre(), size), artwork: artwork.clone() });
            let [width, height] = [area.width, area.height].map(|points| (points / INCH * 300.0).ceil());
            let (dpi, lost) = (INCH / scale, 1.0 - area.width * area.height / (size[0] * size[1]));
            if dpi < 299.5 {
                warnings.push(diagnostic!(CoverArt("cover_art"): "the cover's artwork has {dpi:.0} DPI, and KDP asks for 300: use a picture of {width}×{height} pixels or more"));
            }
            if lost > NOTICEABLE_CROP {
                warnings.push(diagnostic!(CoverArt("cover_art"):
                    ((lost * 100.0).round()) "% of the cover's artwork is cut off, as its shape is not the cover's: make it {width}×{height} pixels"
                ));
            }
            if is_wrap && cover.blurb.is_some() {
                warnings.push(
                    diagnostic!(UnusedKey("blurb"): "the artwork is the whole wrap, so the blurb is not printed: set it in the picture"),
                );
            }
        }
        Ok((page, warnings))
    }
}
