//! The description of a book, which flags, TOML files and library calls all build.

mod file;
mod other_keys;
#[cfg(feature = "openapi")]
mod schema;
mod section;
mod starter;
mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use derive_setters::Setters;
use puzzleforge_core::{Effort, Fix, Result, refusal};
use puzzleforge_print::kdp::{Binding, Paper};
use puzzleforge_print::{Case, CoverStyle, Keys, Show, Style, WordPictures};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use self::file::nearest;
pub use self::file::{RecipeFile, recipe_toml};
pub use self::section::Section;
pub use self::starter::starter_recipe;
pub(crate) use self::values::one_or_many;
pub use self::values::{List, Lists, Ramp, TextPage, Word, first_of};
use crate::keys::{self, Takes};
use crate::{Files, mask};

/// A book: its sections, and how it is set.
///
/// Each field has a setter of the same name. It reads and writes as the TOML and JSON of a recipe.
///
/// ```
/// use puzzleforge::{Kind, Recipe, Section};
///
/// let recipe = Recipe::default()
///     .title("Rainy Day Puzzles")
///     .trim("8.5x11")
///     .keys_per_page(4)
///     .section(Section::default().kind(Kind::Maze).count(20));
/// assert_eq!(recipe.sections.len(), 1);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Setters, Serialize, Deserialize)]
#[cfg_attr(
    feature = "openapi",
    derive(utoipa::ToSchema),
    schema(description = "A book: its sections, and how it is set.")
)]
#[setters(strip_option)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Recipe {
    /// The book's title. It also heads a worksheet or a lone puzzle that has no title of its own.
    #[setters(into)]
    pub title: Option<String>,
    /// A second line for the title page and the cover, or for the top of a worksheet.
    #[setters(into)]
    pub subtitle: Option<String>,
    /// The author, for the title page, the copyright page and the cover, or for the top of a worksheet.
    #[setters(into)]
    pub author: Option<String>,
    /// The text at the foot of each page, where `{page}` is its number.
    #[setters(into)]
    pub footer: Option<String>,
    /// The page size: `6x9` (the default), `8.5x11`, any other from `4x6` to `8.5x11.69`, `letter` or `a4`.
    #[setters(into)]
    pub trim: Option<String>,
    /// The paper, which sets the spine's width and the most pages.
    pub paper: Option<Paper>,
    /// The binding, which sets the trims, the count of pages and the cover's size.
    pub binding: Option<Binding>,
    /// Makes the pages larger than the trim, to be cut down.
    pub bleed: bool,
    /// The look of the pages.
    pub style: Option<Style>,
    /// Has the sections take turns, a page each.
    pub interleave: bool,
    /// The case of grids and lists of words. By default a grid is in capitals, and a list is as it was typed.
    pub case: Option<Case>,
    /// What a word search lists.
    pub show: Option<Show>,
    /// Lists a word search's words in alphabetical order.
    pub sort_words: bool,
    /// Prints each word's built-in drawing beside it, or as its clue.
    pub pictures: Option<WordPictures>,
    /// Pictures for the puzzles' pages, taken in turn: files, names of built-in drawings or themes, or `auto`.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub illustration: Vec<String>,
    /// Built-in drawings to repeat around each page, or one picture with a clear middle.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub border: Vec<String>,
    /// Where the answer keys stand.
    pub keys: Option<Keys>,
    /// Answer keys on a page: 1 (the default), 2, 4 or 6.
    pub keys_per_page: Option<usize>,
    /// Ready for upload: a bare page number for a footer, an even count of pages, and an error for a skipped word, a
    /// broken KDP rule or two puzzles of nearly the same words. Its key is `final`.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// Lets a final book have puzzles of nearly the same words.
    pub allow_repeats: bool,
    /// Letters of 18 pt or more, and of 12 pt or more in the keys, on 8.5×11 unless told.
    pub large_print: bool,
    /// For a class: one puzzle on Letter paper unless told, with name and date lines.
    pub worksheet: bool,
    /// Lists each puzzle's answers under its clues.
    pub word_bank: bool,
    /// Makes a grid's black squares grey, to save ink.
    #[serde(alias = "gray_blocks")]
    pub grey_blocks: bool,
    /// Leaves the back of each puzzle's page blank, against ink showing through.
    pub blank_backs: bool,
    /// Fonts to use before the built-in ones. Its key is `font`.
    #[serde(rename = "font", deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub fonts: Vec<PathBuf>,
    /// Adds a title page.
    pub title_page: bool,
    /// Adds a copyright page.
    pub copyright_page: bool,
    /// The year on the copyright page.
    pub year: Option<u16>,
    /// The ISBN on the copyright page. Its check digit is verified.
    #[setters(into)]
    pub isbn: Option<String>,
    /// Adds a table of contents.
    pub contents: bool,
    /// Adds the rules of each kind in the book.
    pub how_to_play: bool,
    /// Opens each section, and the answer keys, with a right-hand title page.
    pub section_openers: bool,
    /// Pages of the author's own text. Its key is `page`.
    #[serde(rename = "page")]
    #[setters(skip)]
    pub text_pages: Vec<TextPage>,
    /// Replacements for printed phrases, by name.
    pub phrases: BTreeMap<String, String>,
    /// The cover's design. By default it is the one that goes with the style.
    pub cover_style: Option<CoverStyle>,
    /// A PNG, JPEG or SVG for the cover's front or, if it is wide, for the whole wrap.
    #[setters(into)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub cover_art: Option<PathBuf>,
    /// Sets the title and author over the cover's artwork, for a picture that lacks them.
    pub cover_title: bool,
    /// The cover's ground, such as `#183e6e`.
    #[setters(into)]
    #[serde(alias = "cover_color")]
    pub cover_colour: Option<String>,
    /// The text for the back cover.
    #[setters(into)]
    pub blurb: Option<String>,

    /// The seed. By default it is drawn at random, and reported in the summary.
    pub seed: Option<u64>,
    /// How long each search may work, for sections that do not say.
    pub effort: Option<Effort>,
    /// Makes a skipped word an error.
    pub strict: bool,
    /// The saved puzzles of earlier books, whose words are drawn last and whose puzzles are not repeated.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub avoid: Vec<PathBuf>,
    /// More words that must not appear in a word search by accident.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub block: Vec<String>,
    /// A word list of such words.
    #[setters(into)]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    pub block_file: Option<PathBuf>,
    /// The numbers of the puzzles to leave out. Here and in the next three, a puzzle has the number, from 1, that it
    /// would have with no edits.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Numbers))]
    #[setters(skip)]
    pub drop: Vec<usize>,
    /// Puzzles to move, each as `N:TO`. Its key is `move`.
    #[serde(rename = "move", deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub moves: Vec<String>,
    /// The numbers of the puzzles to make again. A number that comes twice gives yet another puzzle.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Numbers))]
    #[setters(skip)]
    pub redo: Vec<usize>,
    /// Words to replace, each as `N:OLD=NEW` or `N:OLD=NEW=CLUE`.
    #[serde(deserialize_with = "values::one_or_many")]
    #[cfg_attr(feature = "openapi", schema(value_type = schema::Texts))]
    #[setters(skip)]
    pub replace: Vec<String>,
    /// The sections, in order. Its key is `section`.
    #[serde(rename = "section")]
    #[setters(skip)]
    pub sections: Vec<Section>,

    /// The files that are given as bytes, by name.
    #[serde(skip)]
    #[setters(skip)]
    pub(crate) attached: BTreeMap<PathBuf, Arc<[u8]>>,
}

impl Recipe {
    /// Adds a section after those that it has.
    ///
    /// ```
    /// use puzzleforge::{Kind, Recipe, Section};
    ///
    /// let recipe = Recipe::default().section(Section::default().kind(Kind::Sudoku));
    /// assert_eq!(recipe.sections[0].kind, Some(Kind::Sudoku));
    /// ```
    #[must_use]
    pub fn section(mut self, section: Section) -> Self {
        self.sections.push(section);
        self
    }

    /// Sets the fonts to use before the built-in ones.
    #[must_use]
    pub fn fonts(self, files: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { fonts: files.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the pictures for the puzzles' pages.
    #[must_use]
    pub fn illustration(self, pictures: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { illustration: pictures.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the drawings, or the picture, around each page.
    #[must_use]
    pub fn border(self, pictures: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { border: pictures.into_iter().map(Into::into).collect(), ..self }
    }

    /// Leaves a puzzle out. Every other stays as it was, whether the book is being made or loaded.
    ///
    /// ```
    /// use puzzleforge::{Collection, Kind, Recipe, Section};
    ///
    /// let proof = Collection::make(&Recipe::default().section(Section::default().kind(Kind::Maze).count(5)))?;
    /// let mended = Collection::load_with(proof.save()?, |book| book.drop_puzzle(5).redo_puzzle(2))?;
    /// assert_eq!(mended.puzzles()[2..], proof.puzzles()[2..4]);
    /// assert_ne!(mended.puzzles()[1], proof.puzzles()[1]);
    /// # Ok::<(), puzzleforge::Error>(())
    /// ```
    #[must_use]
    pub fn drop_puzzle(mut self, number: usize) -> Self {
        self.drop.push(number);
        self
    }

    /// Puts a puzzle in the place that another has.
    #[must_use]
    pub fn move_puzzle(mut self, number: usize, to: usize) -> Self {
        self.moves.push(format!("{number}:{to}"));
        self
    }

    /// Makes a puzzle again, from the same words.
    #[must_use]
    pub fn redo_puzzle(mut self, number: usize) -> Self {
        self.redo.push(number);
        self
    }

    /// Replaces one of a puzzle's words with plain text or a `(word, clue)` pair.
    #[must_use]
    pub fn replace_word(mut self, number: usize, old: &str, new: impl Into<Word>) -> Self {
        let Word { word, clue, .. } = new.into();
        self.replace.push(format!("{number}:{old}={word}{}", clue.map(|clue| format!("={clue}")).unwrap_or_default()));
        self
    }

    /// Sets the pages of the author's own text.
    #[must_use]
    pub fn text_pages(self, pages: impl IntoIterator<Item = impl Into<TextPage>>) -> Self {
        Self { text_pages: pages.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets the saved puzzles of earlier books.
    #[must_use]
    pub fn avoid(self, files: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { avoid: files.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets more words that must not appear in a word search by accident.
    ///
    /// ```
    /// let recipe = puzzleforge::Recipe::default().block(["homework", "test"]);
    /// assert_eq!(recipe.block[1], "test");
    /// ```
    #[must_use]
    pub fn block(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { block: words.into_iter().map(Into::into).collect(), ..self }
    }

    /// Gives a file as bytes. Any key that names it, such as `cover_art` or a section's `mask`, then reads those.
    ///
    /// ```
    /// use puzzleforge::{Recipe, Section, build_word_search_book};
    ///
    /// let recipe = Recipe::default().attach("pond.txt", &b"otter\nheron\nnewt"[..]);
    /// let book = build_word_search_book(&Section::default().words_file("pond.txt").count(1), &recipe)?;
    /// assert_eq!(book.summary.puzzles[0].placed, 3);
    /// # Ok::<(), puzzleforge::Error>(())
    /// ```
    #[must_use]
    pub fn attach(mut self, name: impl Into<PathBuf>, bytes: impl Into<Arc<[u8]>>) -> Self {
        self.attached.insert(name.into(), bytes.into());
        self
    }

    /// Adds a font from its bytes, after those that it has. A saved book holds only the name.
    #[must_use]
    pub fn font_bytes(mut self, name: impl Into<PathBuf>, bytes: impl Into<Arc<[u8]>>) -> Self {
        let name = name.into();
        if !self.fonts.contains(&name) {
            self.fonts.push(name.clone());
        }
        self.attach(name, bytes)
    }

    /// The recipe with a diagnostic's fix: a key of the whole book, or else of the section that the diagnostic names.
    /// `None` if it has no such section, or the key cannot take that value.
    pub fn with_fix(&self, fix: &Fix, section: Option<usize>) -> Option<Self> {
        let change = [(fix.key.clone(), fix.value.clone())];
        if keys::BOOK.iter().any(|key| key.name == fix.key) {
            let book = overlay(&self.without_sections(), change).ok()?;
            return Some(Self { sections: self.sections.clone(), attached: self.attached.clone(), ..book });
        }
        let mut fixed = self.clone();
        let section = fixed.sections.get_mut(section?)?;
        *section = overlay(section, change).ok()?;
        Some(fixed)
    }

    /// The machine's files, and those that are attached.
    #[doc(hidden)]
    pub fn files(&self) -> Files {
        Files::holding(self.attached.clone())
    }

    /// Has each path that it reads go through a function.
    #[doc(hidden)]
    pub fn map_paths(&mut self, mut map: impl FnMut(&Path) -> PathBuf) {
        let book = self.fonts.iter_mut().chain(&mut self.avoid).chain(&mut self.block_file).chain(&mut self.cover_art);
        book.for_each(|path| *path = map(path));
        let mut map_text = |path: &mut String| *path = map(Path::new(path)).to_string_lossy().into_owned();
        let pages = self.text_pages.iter_mut().filter_map(|page| page.picture.as_mut());
        let pictures = self.illustration.iter_mut().chain(&mut self.border).chain(pages);
        pictures.filter(|name| mask::is_file(name)).for_each(&mut map_text);
        for section in &mut self.sections {
            section.mask.iter_mut().filter(|name| mask::is_file(name)).for_each(&mut map_text);
            for (name, value) in &mut section.other_keys {
                let takes = section.kind.and_then(|kind| kind.definition().key(name)).map(|key| key.takes);
                let values =
                    if let Value::Array(values) = value { &mut values[..] } else { std::slice::from_mut(value) };
                for value in values {
                    match (takes, value) {
                        (Some(Takes::File), Value::String(path)) => map_text(path),
                        (Some(Takes::Mask | Takes::Pictures), Value::String(name)) if mask::is_file(name) => {
                            map_text(name)
                        }
                        _ => {}
                    }
                }
            }
        }
        let files =
            self.sections.iter_mut().flat_map(|section| section.words_file.iter_mut().chain(&mut section.clues_file));
        files.for_each(|path| *path = map(path));
    }

    pub(crate) fn without_sections(&self) -> Self {
        Self { sections: Vec::new(), ..self.clone() }
    }

    /// The keys that shape pages, without those that only matter to making puzzles.
    pub(crate) fn print_settings(&self) -> Self {
        let (avoid, block, drop, moves, redo, replace) = Default::default();
        Self {
            seed: None,
            effort: None,
            strict: false,
            avoid,
            block,
            block_file: None,
            drop,
            moves,
            redo,
            replace,
            ..self.without_sections()
        }
    }
}

/// A recipe or a section, with some keys in place of its own.
pub fn overlay<T: Serialize + DeserializeOwned>(
    base: &T,
    keys: impl IntoIterator<Item = (String, Value)>,
) -> Result<T> {
    let merge = || {
        let mut merged = serde_json::to_value(base)?;
        keys.into_iter().for_each(|(key, value)| merged[key] = value);
        serde_json::from_value(merged)
    };
    merge().map_err(|error| refusal!(InvalidValue: "a value cannot be used: {error}"))
}

/// The keys of a recipe or section that are not at their defaults, with their values.
pub(crate) fn keys_set(value: &impl Serialize) -> serde_json::Map<String, Value> {
    let Ok(Value::Object(mut keys)) = serde_json::to_value(value) else { return serde_json::Map::new() };
    keys.retain(|_, value| match value {
        Value::Array(items) => !items.is_empty(),
        Value::Object(items) => !items.is_empty(),
        _ => !matches!(value, Value::Null | Value::Bool(false)),
    });
    keys
}
