//! All that the pages know of a book and its puzzles.

use puzzleforge_core::{Difficulty, Result};

use crate::figure::Figure;
use crate::{Design, Phrase};

/// What a kind of puzzle is called on a page, and how it is explained.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Names {
    /// One puzzle.
    pub one: Phrase,
    /// More than one.
    pub several: Phrase,
    /// Its rules, in a paragraph.
    pub how_to_play: Phrase,
}

/// A verified puzzle of any kind.
pub trait Printable {
    /// What its kind is called.
    fn names(&self) -> Names;

    /// The heading of its page.
    fn title(&self) -> &str;

    /// Its difficulty, where it has one.
    fn difficulty(&self) -> Option<Difficulty>;

    /// A sentence to print under it.
    fn fact(&self) -> Option<&str>;

    /// Whether it is made of words.
    fn has_words(&self) -> bool;

    /// The credit that its clues call for.
    fn credit(&self) -> Option<Phrase>;

    /// Its key, if that is a sentence. At the back of a book these are listed, and not drawn.
    fn written_key(&self) -> Option<String>;

    /// A little help, to be listed apart from the keys.
    fn hint(&self) -> Option<String>;

    /// How it is drawn.
    fn figure(&self) -> Result<Box<dyn Figure + '_>>;
}

/// Puzzles under one title. They need not follow each other.
#[derive(Clone, Copy)]
pub struct Chapter<'a> {
    /// Its title, for the contents, its opener and the tops of its pages.
    pub title: Option<&'a str>,
    /// The book's design, with whatever it has of its own.
    pub design: &'a Design,
    /// Puzzles on a page. More than one leaves no room for words or clues.
    pub per_page: usize,
    /// The section that it is part of, whose pages are all laid out alike.
    pub section: usize,
}

/// What a book holds.
#[derive(Clone, Default)]
pub struct Book<'a> {
    /// Its chapters.
    pub chapters: Vec<Chapter<'a>>,
    /// Its puzzles in order, all verified, each with its chapter's place.
    pub puzzles: Vec<(&'a dyn Printable, usize)>,
    /// A small puzzle of each kind, to show beside its rules.
    pub examples: Vec<&'a dyn Printable>,
}
