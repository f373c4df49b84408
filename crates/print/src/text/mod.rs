//! Text: choosing a font for each letter, shaping, and breaking into lines.

mod built_in;
mod fonts;
mod quotes;
mod shaping;
mod wrapping;

pub(crate) use built_in::Font;
pub use built_in::font_notices;
pub use fonts::{FontFile, Role};
pub(crate) use fonts::{Fonts, Typefaces};
pub use quotes::curled;
pub(crate) use shaping::{Glyph, Run, Typesetter};
pub(crate) use wrapping::paragraphs;
