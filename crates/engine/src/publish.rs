//! From a collection to the bytes of its outputs, and the summary.

use std::path::{Path, PathBuf};

use puzzleforge_core::{Diagnostic, Result, diagnostic, refusal};
use puzzleforge_print::figure::View;
use puzzleforge_print::{Page, Printer, kdp};

use crate::collection::Collection;
use crate::export::html::{NO_WEB_APP, Player};
use crate::proof::broken_rules;
use crate::{Puzzle, Summary, export, saved};

const PNG_DPI: f32 = 300.0;

/// What an output holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The book's pages.
    Pdf,
    /// The same as slides, with text and shapes that can be edited.
    Pptx,
    /// The saved puzzles.
    Json,
    /// A drawing of each page or, if bare, of each grid and key.
    Svg,
    /// The same as pictures.
    Png,
    /// A page that plays the puzzles, made from the web player.
    Html(Player),
    /// Each puzzle in the ipuz format.
    Ipuz,
    /// Each puzzle in Across Lite's format.
    Puz,
    /// The wrap-around cover, as a PDF.
    Cover,
    /// The cover's folds and safe areas, as a PDF.
    CoverGuide,
}

/// A file to make, or a numbered series of them.
#[derive(Debug, Clone)]
pub struct Output {
    /// Its name.
    pub path: PathBuf,
    /// What it holds.
    pub format: Format,
    /// Whether a picture shows only the grid.
    pub is_bare: bool,
    /// Whether its pages are the answer keys by themselves.
    pub is_keys: bool,
}

impl Output {
    /// The output that a file name's ending asks for. `player` is there if the web app was built.
    pub fn new(path: &Path, is_bare: bool, player: Option<Player>) -> Result<Self> {
        let name = path.display();
        let format = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "pdf" => Format::Pdf,
            "pptx" => Format::Pptx,
            "json" => Format::Json,
            "svg" => Format::Svg,
            "png" => Format::Png,
            "html" => Format::Html(player.ok_or_else(|| refusal!(UnwritableFile: "{name}: {NO_WEB_APP}"))?),
            "ipuz" => Format::Ipuz,
            "puz" => Format::Puz,
            _ => {
                return Err(
                    refusal!(UnwritableFile: "{name}: " [out] " must end in one of .pdf, .pptx, .json, .svg, .png, .html, .ipuz, .puz"),
                );
            }
        };
        Ok(Self { path: path.to_owned(), format, is_bare, is_keys: false })
    }

    /// An output that is handed over under a name, and not written.
    pub fn named(name: &str, format: Format) -> Self {
        Self { path: name.into(), format, is_bare: false, is_keys: false }
    }

    /// Whether it may be a numbered series of files.
    pub fn is_series(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Png | Format::Ipuz | Format::Puz)
    }

    /// Whether the puzzles must be laid out on pages for it.
    pub fn needs_pages(&self) -> bool {
        match self.format {
            Format::Pdf | Format::Pptx | Format::Cover | Format::CoverGuide => true,
            Format::Svg | Format::Png => !self.is_bare,
            Format::Json | Format::Html(_) | Format::Ipuz | Format::Puz => false,
        }
    }

    /// The name of one file of a series: `page.png` alone, or `page-01.png` of several.
    fn numbered(&self, index: usize, count: usize, suffix: &str) -> PathBuf {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        let digits = count.max(1).ilog10() as usize + 1;
        name.push(if count > 1 { format!("-{:0digits$}{suffix}.", index + 1) } else { format!("{suffix}.") });
        name.push(self.path.extension().unwrap_or_default());
        self.path.with_file_name(name)
    }
}

/// Makes each output, and hands its name and bytes to `deliver`.
pub fn publish(
    collection: &Collection,
    outputs: &[Output],
    deliver: &mut dyn FnMut(&Path, Vec<u8>) -> Result<()>,
) -> Result<Summary> {
    let Collection { design, puzzles, .. } = collection;
    let printer = Printer::new(design);
    let mut summary = Summary::of(collection);
    let (contents, of_book) = (collection.contents(), || outputs.iter().filter(|output| !output.is_keys));
    let book = if of_book().any(Output::needs_pages) { printer.book(&contents)? } else { Vec::new() };
    let keys = if outputs.iter().any(|output| output.is_keys) { printer.keys(&contents)? } else { Vec::new() };
    if of_book().any(|output| matches!(output.format, Format::Pdf | Format::Pptx)) {
        (summary.pages, summary.minimum_paperback_24pages_met) = (Some(book.len()), book.len() >= kdp::FEWEST_PAGES);
    }
    if of_book().any(|output| matches!(output.format, Format::Pdf | Format::Cover)) {
        summary.warn(broken_rules(collection, &printer, &book)?);
    }

    for output in outputs {
        let pages = if output.is_keys { &keys } else { &book };
        let mut deliver = |path: &Path, bytes: Vec<u8>| {
            summary.outputs.push(path.display().to_string());
            deliver(path, bytes)
        };
        let picture = |page: &Page| picture(&printer, page, output.format);
        match output.format {
            Format::Json => deliver(&output.path, saved::write(collection)?)?,
            Format::Pdf => {
                let pdf = printer.pdf(pages)?;
                summary.bytes = summary.bytes.or((!output.is_keys).then_some(pdf.len()));
                deliver(&output.path, pdf)?;
            }
            Format::Pptx => deliver(&output.path, printer.pptx(pages)?)?,
            Format::Cover => {
                let (cover, warnings) = printer.cover(&collection.printables(), pages.len())?;
                deliver(&output.path, printer.pdf(&[cover])?)?;
                summary.warn(warnings);
            }
            Format::Html(player) => {
                // Puzzles that cannot be printed can still be played.
                let pdf = printer.book(&contents).and_then(|pages| printer.pdf(&pages));
                let title = design.title.as_deref().unwrap_or(puzzles[0].title());
                deliver(&output.path, export::html::write(player, title, puzzles, pdf.as_deref().ok())?)?;
                let no_button = |error| diagnostic!(DoesNotFitPage: (output.path.display()) " has no Print button: " { Diagnostic::message(&error) });
                summary.warn(pdf.err().map(Diagnostic::from).map(no_button));
            }
            Format::CoverGuide => deliver(&output.path, printer.pdf(&[printer.cover_guide(pages.len())])?)?,
            Format::Ipuz | Format::Puz => {
                let write = if output.format == Format::Ipuz { export::ipuz::write } else { export::puz };
                for (index, puzzle) in puzzles.iter().enumerate() {
                    let path = output.numbered(index, puzzles.len(), "");
                    deliver(&path, write(puzzle, design.author.as_deref()).map_err(|error| error.at(path.display()))?)?;
                }
            }
            Format::Svg | Format::Png if output.is_bare => {
                for (index, puzzle) in puzzles.iter().enumerate() {
                    for (view, suffix) in [(View::Puzzle, ""), (View::Key, "-key")] {
                        deliver(
                            &output.numbered(index, puzzles.len(), suffix),
                            picture(&printer.bare(puzzle, collection.design_of(index), view)?)?,
                        )?;
                    }
                }
            }
            Format::Svg | Format::Png => {
                for (index, page) in pages.iter().enumerate() {
                    deliver(&output.numbered(index, pages.len(), ""), picture(page)?)?;
                }
            }
        }
    }
    Ok(summary)
}

fn picture(printer: &Printer, page: &Page, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Svg => Ok(printer.svg(page).into_bytes()),
        Format::Pptx => printer.pptx(std::slice::from_ref(page)),
        Format::Png => printer.png(page, PNG_DPI),
        _ => printer.pdf(std::slice::from_ref(page)),
    }
}

/// The first puzzle of a collection, or its key, as SVG, PNG, a slide or else PDF: on its page or, if bare, by itself.
pub fn draw(card: &Collection, format: Format, view: View, is_bare: bool) -> Result<Vec<u8>> {
    let (printer, puzzle): (_, &Puzzle) = (Printer::new(&card.design), &card.puzzles[0]);
    picture(
        &printer,
        &if is_bare { printer.bare(puzzle, &card.design, view)? } else { printer.page(puzzle, view)? },
        format,
    )
}
