//! A book's puzzles apart from its pages.

use std::path::{Path, PathBuf};

use puzzleforge_core::Error;
use puzzleforge_engine::{self as engine, Ceiling, Output, Run, Sizing, load, publish};

use crate::{Book, Diagnostic, Format, Puzzle, Recipe, Result, Summary};

/// A book's puzzles and its print settings. Making one lays no page out, so its puzzles need not fit a page.
///
/// ```
/// use puzzleforge::{Collection, Format, Kind, Recipe, Section};
///
/// let recipe = Recipe::default().section(Section::default().kind(Kind::Sudoku).count(4));
/// let json = Collection::make(&recipe)?.save()?;
///
/// let large = Collection::load_with(&json, |saved| saved.trim("8.5x11").keys_per_page(4))?;
/// assert_eq!(large.book()?.summary.pages, Some(4 + 1));
/// let files = large.export(Format::Ipuz, "sudoku")?;
/// assert_eq!(files[3].name, "sudoku-4.ipuz");
/// # Ok::<(), puzzleforge::Error>(())
/// ```
#[derive(Clone)]
pub struct Collection(pub(crate) engine::Collection);

/// One of the files of an export.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// A name to save it under.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

// Nothing changes a collection through a shared reference, so a panic cannot leave one half changed.
impl std::panic::UnwindSafe for Collection {}
impl std::panic::RefUnwindSafe for Collection {}

impl std::fmt::Debug for Collection {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Collection").field("puzzles", &self.puzzles()).finish_non_exhaustive()
    }
}

impl Collection {
    /// Makes a recipe's puzzles. A grid of words without a `size` grows until every word fits.
    ///
    /// # Errors
    ///
    /// If a section cannot be made.
    pub fn make(recipe: &Recipe) -> Result<Self> {
        Ok(Self(Run::new(Sizing::Growing, &recipe.files()).make(recipe)?))
    }

    /// Loads what [`save`](Self::save) or the command line wrote, and checks every puzzle.
    ///
    /// The fonts and artwork that it names are read from the disk. For a stranger's file, or for fonts that were
    /// given as bytes, set those with [`load_with`](Self::load_with).
    ///
    /// # Errors
    ///
    /// If it is damaged or from a later release, or a file that it names cannot be read.
    pub fn load(json: impl AsRef<[u8]>) -> Result<Self> {
        Self::load_with(json, |saved| saved)
    }

    /// The same, with the print settings that a function makes of the saved ones, and after any edits among them.
    ///
    /// # Errors
    ///
    /// As for [`load`](Self::load), and if a setting cannot be used.
    pub fn load_with(json: impl AsRef<[u8]>, settings: impl FnOnce(Recipe) -> Recipe) -> Result<Self> {
        const NAME: &str = "the saved puzzles";
        let saved = load(Path::new(NAME), &Recipe::default().attach(NAME, json.as_ref()).files())?;
        let settings = settings(saved.book().clone());
        Ok(Self(saved.with_settings(&settings, &settings.files(), &engine::Unwatched)?))
    }

    /// Reads .puz, .ipuz and .xd crosswords, to be printed with a recipe's settings. [`Recipe::attach`] gives a file
    /// as bytes.
    ///
    /// ```
    /// use puzzleforge::{Collection, Recipe};
    ///
    /// let xd = "Title: Tiny\n\n\nOX\nH#\n\n\nA1. Yoked beast ~ OX\nD1. I see! ~ OH\n";
    /// let book = Collection::import(["tiny.xd"], &Recipe::default().attach("tiny.xd", xd.as_bytes()))?;
    /// assert_eq!(book.puzzles()[0].title(), "Tiny");
    /// # Ok::<(), puzzleforge::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a file cannot be read, or has something that cannot be kept, such as a rebus.
    pub fn import(files: impl IntoIterator<Item = impl Into<PathBuf>>, settings: &Recipe) -> Result<Self> {
        let (paths, assets) = (Vec::from_iter(files.into_iter().map(Into::into)), settings.files());
        Ok(Self(engine::import(&paths, &assets)?.with_settings(settings, &assets, &engine::Unwatched)?))
    }

    /// Its puzzles, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0.puzzles
    }

    /// What is in it, and what the author should know before it is laid out.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.0)
    }

    /// Its puzzles and settings as JSON, which every later release can load.
    ///
    /// # Errors
    ///
    /// If the name of a font or picture is not Unicode.
    pub fn save(&self) -> Result<String> {
        let (json, _) = self.one_file(engine::Format::Json)?;
        Ok(String::from_utf8(json).map_err(|error| Error::Internal(error.to_string()))?)
    }

    /// Lays it out as a book.
    ///
    /// # Errors
    ///
    /// If a puzzle does not fit the page, or the book is `final` and breaks one of KDP's rules.
    pub fn book(&self) -> Result<Book> {
        Ok(self.with_fixes(self.clone().into_book())?)
    }

    /// Its wrap-around cover as a PDF, and the warnings about the book and the cover.
    ///
    /// # Errors
    ///
    /// As for [`book`](Self::book), and if it has neither a title nor artwork, or its blurb does not fit.
    pub fn cover(&self) -> Result<(Vec<u8>, Vec<Diagnostic>)> {
        let (pdf, summary) = self.with_fixes(self.one_file(engine::Format::Cover))?;
        Ok((pdf, summary.diagnostics))
    }

    /// Its answer keys by themselves, as a PDF. With [`Keys::None`](crate::Keys::None), the book has none of its own.
    ///
    /// # Errors
    ///
    /// If a key does not fit the page.
    pub fn keys(&self) -> Result<Vec<u8>> {
        let output = Output { is_keys: true, ..Output::named("", engine::Format::Pdf) };
        Ok(self.with_fixes(self.files(output))?.0.swap_remove(0).bytes)
    }

    /// The cover's folds and safe areas as a PDF, to design it elsewhere.
    ///
    /// # Errors
    ///
    /// If a puzzle does not fit the page.
    pub fn cover_guide(&self) -> Result<Vec<u8>> {
        Ok(self.with_fixes(self.one_file(engine::Format::CoverGuide))?.0)
    }

    /// It in a format, as files whose names begin with `stem`: one for a PDF, slides or a web page, one for each page for
    /// pictures, and one for each puzzle otherwise.
    ///
    /// # Errors
    ///
    /// If a puzzle does not fit the page, or the format cannot hold it.
    pub fn export(&self, format: Format, stem: &str) -> Result<Vec<File>> {
        Ok(self.with_fixes(self.files(format.output(stem)?))?.0)
    }

    pub(crate) fn into_book(self) -> puzzleforge_core::Result<Book> {
        let (pdf, summary) = self.one_file(engine::Format::Pdf)?;
        Ok(Book { pdf, summary, collection: self })
    }

    fn files(&self, output: Output) -> puzzleforge_core::Result<(Vec<File>, Summary)> {
        let mut files = Vec::new();
        let mut summary = publish(&self.0, &[output], &mut |name, bytes| {
            files.push(File { name: name.display().to_string(), bytes });
            Ok(())
        })?;
        summary.outputs.clear();
        Ok((files, summary))
    }

    fn one_file(&self, format: engine::Format) -> puzzleforge_core::Result<(Vec<u8>, Summary)> {
        self.files(Output::named("", format)).map(|(mut files, summary)| (files.swap_remove(0).bytes, summary))
    }

    fn with_fixes<T>(&self, result: puzzleforge_core::Result<T>) -> puzzleforge_core::Result<T> {
        result.map_err(|error| error.map(|error| self.0.try_fixes(error, Ceiling::NONE, &self.0.settings().files())))
    }
}
