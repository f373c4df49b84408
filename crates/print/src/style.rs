//! The styles of a book's pages: their type, and how their parts are laid out.

use serde::{Deserialize, Serialize};

use crate::CoverStyle;
use crate::text::{Font, Typefaces};

/// The look of the pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Style {
    /// Sans-serif type and a plain, rounded frame.
    #[default]
    House,
    /// Serif type, a rule under each title, and ruled grids.
    Classic,
    /// Titles on a shaded band, and bold letters in a heavy frame.
    Playful,
    /// Geometric type, titles at the left, open grids, and lists on a shaded panel.
    Modern,
    /// A display serif with an ornament, and a double frame.
    Elegant,
    /// Titles in capitals on a black bar, and lists above their grids.
    Magazine,
    /// Larger type in Atkinson Hyperlegible, which is made for low vision, with striped rows and boxes to tick.
    Senior,
    /// Large type in Andika, whose a and g are those that children write, with instructions for a child.
    EarlyReader,
}

/// How a page's title is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    Plain,
    ShortRule,
    Band,
    SideBar,
    Ornament,
    BlackBar,
    FullRule,
    Dots,
}

/// What stands around and between the letters of a grid that has no squares of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// A thin frame with round corners.
    Rounded,
    /// A line around every cell.
    Ruled,
    /// A thick frame with round corners, and bold letters.
    Heavy,
    /// A grey frame that hardly shows.
    Faint,
    /// Two thin frames.
    Double,
    /// A thick frame with square corners.
    Square,
    /// A frame, and shading behind every other row, which keeps the eye on its line.
    Striped,
    /// A tile for each letter.
    Tiles,
}

/// How a list of words is set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    Plain,
    AboveGrid,
    OnPanel,
    Ticked,
}

/// All that a style decides.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    pub typefaces: Typefaces,
    pub heading: Heading,
    pub framing: Framing,
    pub listing: Listing,
    /// The points by which titles, and then lists and clues, are larger than usual.
    pub larger_by: [f32; 2],
    /// Whether a page's number is in its outer corner.
    pub has_corner_folio: bool,
    /// The cover that goes with it.
    pub cover: CoverStyle,
}

impl Style {
    pub(crate) fn look(self) -> Look {
        use Font::*;
        let house = Look {
            typefaces: Typefaces([Sans, SansBold, SansItalic, Sans, SansBold, SansBold]),
            heading: Heading::Plain,
            framing: Framing::Rounded,
            listing: Listing::Plain,
            larger_by: [0.0; 2],
            has_corner_folio: false,
            cover: CoverStyle::Poster,
        };
        match self {
            Self::House => house,
            Self::Classic => Look {
                typefaces: Typefaces([Serif, SerifBold, SerifItalic, Sans, SansBold, SerifBold]),
                heading: Heading::ShortRule,
                framing: Framing::Ruled,
                cover: CoverStyle::Squares,
                ..house
            },
            Self::Playful => Look {
                heading: Heading::Band,
                framing: Framing::Heavy,
                larger_by: [3.0; 2],
                cover: CoverStyle::Letters,
                ..house
            },
            Self::Modern => Look {
                typefaces: Typefaces([Poppins, PoppinsBold, PoppinsItalic, Poppins, PoppinsBold, PoppinsBold]),
                heading: Heading::SideBar,
                framing: Framing::Faint,
                listing: Listing::OnPanel,
                larger_by: [6.0, -1.0],
                has_corner_folio: true,
                cover: CoverStyle::Modern,
            },
            Self::Elegant => Look {
                typefaces: Typefaces([Lora, LoraBold, LoraItalic, Lora, LoraBold, DmSerif]),
                heading: Heading::Ornament,
                framing: Framing::Double,
                larger_by: [7.0, 0.0],
                cover: CoverStyle::Elegant,
                ..house
            },
            Self::Magazine => Look {
                typefaces: Typefaces([Sans, SansBold, SansItalic, Sans, SansBold, OswaldBold]),
                heading: Heading::BlackBar,
                framing: Framing::Square,
                listing: Listing::AboveGrid,
                larger_by: [4.0, 0.0],
                has_corner_folio: true,
                cover: CoverStyle::Tiles,
            },
            Self::Senior => Look {
                typefaces: Typefaces([Atkinson, AtkinsonBold, Atkinson, AtkinsonBold, AtkinsonBold, AtkinsonBold]),
                heading: Heading::FullRule,
                framing: Framing::Striped,
                listing: Listing::Ticked,
                larger_by: [4.0, 3.0],
                has_corner_folio: true,
                ..house
            },
            Self::EarlyReader => Look {
                typefaces: Typefaces([Andika, AndikaBold, Andika, Andika, AndikaBold, AndikaBold]),
                heading: Heading::Dots,
                framing: Framing::Tiles,
                listing: Listing::Ticked,
                larger_by: [10.0, 6.0],
                cover: CoverStyle::Kids,
                ..house
            },
        }
    }

    /// How it frames a grid of letters.
    #[doc(hidden)]
    pub fn framing(self) -> Framing {
        self.look().framing
    }

    /// Whether this build has its fonts.
    #[doc(hidden)]
    pub fn is_built_in(self) -> bool {
        self.look().typefaces.are_built_in()
    }
}
