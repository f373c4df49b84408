//! A puzzle and its place in the book.

use super::sheet::Target;
use crate::figure::View;
use crate::{Book, Chapter, Design, Printable};

#[derive(Clone, Copy)]
pub(super) struct PlacedPuzzle<'a> {
    pub puzzle: &'a dyn Printable,
    pub chapter: Chapter<'a>,
    /// Its chapter's place.
    pub chapter_index: usize,
    /// From 0, through the whole book.
    pub index: usize,
    /// How many puzzles the book has.
    pub total: usize,
    /// Whether the book has other kinds of puzzle too.
    pub is_mixed: bool,
    /// Whether both the puzzle and its key are printed, so that each can give the other's page number.
    pub has_cross_reference: bool,
}

impl<'a> PlacedPuzzle<'a> {
    pub fn alone(puzzle: &'a dyn Printable, design: &'a Design) -> Self {
        let chapter = Chapter { title: None, design, per_page: 1, section: 0 };
        Self { puzzle, chapter, chapter_index: 0, index: 0, total: 1, is_mixed: false, has_cross_reference: false }
    }

    /// Its own page or its key's, as a place to refer to.
    pub fn target(self, view: View) -> Target {
        if view == View::Key { Target::Key(self.index) } else { Target::Puzzle(self.index) }
    }

    /// Its chapter's own title, or the name of its kind.
    pub fn chapter_title(self) -> &'a str {
        self.chapter.title.unwrap_or(self.chapter.design.phrases.get(self.puzzle.names().several))
    }
}

pub(super) fn all<'a>(book: &Book<'a>, has_cross_reference: bool) -> Vec<PlacedPuzzle<'a>> {
    let (total, first) = (book.puzzles.len(), book.puzzles.first().map(|(puzzle, _)| puzzle.names()));
    let is_mixed = book.puzzles.iter().any(|(puzzle, _)| Some(puzzle.names()) != first);
    // Chapters of one kind that follow each other under one title are listed, and opened, as one.
    let (mut firsts, mut last) = (vec![None; book.chapters.len()], None);
    let place = |(index, &(puzzle, own)): (usize, &(&'a dyn Printable, usize))| {
        let (chapter, kind) = (book.chapters[own], puzzle.names().one.key);
        let continued = last.filter(|&(heading, _)| heading == (chapter.title, kind)).map(|(_, first)| first);
        let chapter_index = *firsts[own].get_or_insert(continued.unwrap_or(own));
        last = Some(((chapter.title, kind), chapter_index));
        PlacedPuzzle { puzzle, chapter, chapter_index, index, total, is_mixed, has_cross_reference }
    };
    book.puzzles.iter().enumerate().map(place).collect()
}

/// The puzzles in groups, by what `key` makes of each, in the order in which each group begins.
pub(super) fn grouped<'a, K: Ord>(
    puzzles: &[PlacedPuzzle<'a>],
    key: impl Fn(&PlacedPuzzle) -> K,
) -> Vec<Vec<PlacedPuzzle<'a>>> {
    let mut groups = std::collections::BTreeMap::<K, Vec<PlacedPuzzle>>::new();
    puzzles.iter().for_each(|placed| groups.entry(key(placed)).or_default().push(*placed));
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|group| group[0].index);
    groups
}
