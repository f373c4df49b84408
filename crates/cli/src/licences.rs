//! The `licences` command.

use puzzleforge_core::Result;

use crate::terminal;

/// Ours, the fonts' and the crates', as `scripts/third_party.py` gathers them for a full build.
const CRATES_AND_FONTS: &str = include_str!("../licences.txt");

/// What comes from npm has its licences gathered as it is built.
pub fn print() -> Result<()> {
    terminal::print(CRATES_AND_FONTS)?;
    terminal::print(&puzzleforge_print::font_notices())?;
    #[cfg(feature = "topics")]
    terminal::print(puzzleforge_dictionary::LICENCES)?;
    let web_app = puzzleforge_web::FILES.iter().find(|(name, _)| *name == "licences.txt");
    web_app.map_or(Ok(()), |(_, text)| terminal::print(&String::from_utf8_lossy(text)))
}
