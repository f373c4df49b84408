//! A book's puzzles, made or loaded, with all that is needed to print them.

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzleforge_core::{Blame, ClueSource, Diagnostic, Result, diagnostic, message, require};
use puzzleforge_print::{Book, Chapter, Design, Printable};
use rustc_hash::FxHashSet;

use crate::assets::Assets;
use crate::part::Part;
use crate::plan::design_of;
use crate::repeats::Repeats;
use crate::{Ceiling, Puzzle, Recipe, TopicSummary, skips};

/// A book's puzzles and its settings.
#[derive(Clone)]
pub struct Collection {
    pub(crate) seed: u64,
    /// The print settings as they were given, for saving.
    pub(crate) book: Recipe,
    pub(crate) design: Design,
    pub(crate) parts: Vec<Part>,
    /// The design of each group of parts.
    pub(crate) designs: BTreeMap<usize, Arc<Design>>,
    /// Its puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// Where each belongs.
    pub(crate) places: Vec<Place>,
    pub(crate) origin: Origin,
    /// The author's own blocked words, which a puzzle that is made again must not spell either.
    pub(crate) blocked: Vec<String>,
    /// What the author should know so far.
    pub warnings: Vec<Diagnostic>,
    /// What found each topic's words.
    pub topics: Vec<TopicSummary>,
    /// Whether a model chose some of its words.
    pub(crate) has_model_words: bool,
    /// A grid size at which more of the skipped words fit.
    pub better_size: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub part: usize,
    /// The number that it had before any edits, from 1.
    pub number: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Recipe,
    Saved,
    /// One puzzle by itself, and not a book.
    Card,
}

impl Collection {
    /// Some verified puzzles, each in one of the parts, to be printed with a book's settings.
    pub(crate) fn of(puzzles: Vec<Puzzle>, parts: Vec<Part>, part_of: &[usize], book: &Recipe, design: Design) -> Self {
        Self {
            seed: book.seed.unwrap_or_default(),
            book: book.print_settings(),
            design,
            parts,
            designs: BTreeMap::new(),
            puzzles,
            places: (1..).zip(part_of).map(|(number, &part)| Place { part, number }).collect(),
            origin: Origin::Saved,
            blocked: Vec::new(),
            warnings: Vec::new(),
            topics: Vec::new(),
            has_model_words: false,
            better_size: None,
        }
    }

    /// One verified puzzle, to be printed by itself.
    pub fn card(puzzle: Puzzle, book: &Recipe, assets: &dyn Assets) -> Result<Self> {
        let card = Self::of(vec![puzzle], vec![Part::untitled(1)], &[0], book, design_of(book, assets)?);
        Self { origin: Origin::Card, ..card }.designed(assets)
    }

    /// The same, with each group's design worked out from the book's.
    pub(crate) fn designed(mut self, assets: &dyn Assets) -> Result<Self> {
        self.designs.clear();
        for (place, part) in self.parts.iter().enumerate().filter(|(_, part)| part.look != Default::default()) {
            let group = part.group.unwrap_or(place);
            if !self.designs.contains_key(&group) {
                self.designs.insert(group, Arc::new(part.look.applied_to(self.design.clone(), assets)?));
            }
        }
        for (index, puzzle) in self.puzzles.iter().enumerate() {
            let suits = puzzle.content().suits(self.design_of(index));
            suits.map_err(|error| error.at(format_args!("puzzle {}", index + 1))).for_key("show")?;
        }
        Ok(self)
    }

    /// The group of the puzzle at a place.
    pub(crate) fn group_of(&self, index: usize) -> usize {
        let part = self.places[index].part;
        self.parts[part].group.unwrap_or(part)
    }

    /// The design of the puzzle at a place.
    pub(crate) fn design_of(&self, index: usize) -> &Design {
        self.designs.get(&self.group_of(index)).map_or(&self.design, |own| own)
    }

    /// Keeps the puzzles at some places, in that order, and has the numbers in their titles follow.
    pub(crate) fn arrange(&mut self, order: &[usize]) {
        let mut old = Vec::from_iter(self.puzzles.drain(..).zip(self.places.drain(..)).map(Some));
        (self.puzzles, self.places) = order.iter().filter_map(|&index| old[index].take()).unzip();
        for ((number, puzzle), place) in (1..).zip(&mut self.puzzles).zip(&self.places) {
            let part = &self.parts[place.part];
            if let Some(title) = part.numbered(number).filter(|_| part.has_numbered(puzzle.title())) {
                puzzle.set_title(title);
            }
        }
    }

    /// The same, as the order that edits count in.
    pub(crate) fn arrange_anew(&mut self, order: &[usize]) {
        self.arrange(order);
        (1..).zip(&mut self.places).for_each(|(number, place)| place.number = number);
    }

    /// The number, from 1, that each puzzle had before any edits.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.places.iter().map(|place| place.number)
    }

    /// Whether it has what a cover needs.
    pub fn has_cover(&self) -> bool {
        self.is_book() && self.design.has_cover()
    }

    /// Whether a model wrote some of its words or clues.
    pub(crate) fn is_model_written(&self) -> bool {
        let by_model = |puzzle: &Puzzle| puzzle.has_clue_from([ClueSource::Theme, ClueSource::LanguageModel]);
        self.has_model_words || self.puzzles.iter().any(by_model)
    }

    /// Whether KDP's rules apply.
    pub(crate) fn is_book(&self) -> bool {
        !self.design.worksheet && self.origin != Origin::Card
    }

    pub(crate) fn printables(&self) -> Vec<&dyn Printable> {
        self.puzzles.iter().map(|puzzle| puzzle as _).collect()
    }

    /// What its pages are made from.
    pub(crate) fn contents(&self) -> Book<'_> {
        let chapters = self.parts.iter().enumerate().map(|(place, part)| {
            let section = part.group.unwrap_or(place);
            let design = self.designs.get(&section).map_or(&self.design, |own| own);
            Chapter { title: part.title.as_deref(), design, per_page: part.puzzles_per_page, section }
        });
        let mut explained = std::collections::BTreeSet::new();
        let is_first =
            |puzzle: &&Puzzle| self.design.front_matter.how_to_play && explained.insert(puzzle.names().how_to_play.key);
        Book {
            chapters: chapters.collect(),
            puzzles: self.printables().into_iter().zip(self.places.iter().map(|place| place.part)).collect(),
            examples: self.puzzles.iter().filter(is_first).filter_map(|puzzle| Some(puzzle.example()? as _)).collect(),
        }
    }

    /// The print settings that it was given.
    pub fn settings(&self) -> &Recipe {
        &self.book
    }

    /// The warnings about skipped words and repeats in the puzzles as they stand or, if the book is final, the error.
    pub(crate) fn review(&self) -> Result<Vec<Diagnostic>> {
        let (Self { book, puzzles, .. }, mut warnings) = (self, Vec::new());
        let mut short = puzzles.iter().filter(|puzzle| !puzzle.skipped().is_empty());
        if let Some(first) = short.next() {
            let (problem, more) = (skips::describe(first, 0), short.count());
            require!(
                !book.is_final,
                SkippedWords: "{problem}, which " [final] " does not allow. Make the book again with a larger size"
            );
            let others = (more > 0).then(|| message!(", and {more} more puzzles skipped words too"));
            warnings.push(diagnostic!(SkippedWords: { problem } { others }));
        }
        // A class set may have had too few layouts to go round, and is meant to have the same words.
        if book.worksheet {
            return Ok(warnings);
        }
        let mut seen = FxHashSet::default();
        if let Some(index) = puzzles.iter().position(|puzzle| !seen.insert(puzzle.fingerprint())) {
            require!(
                !book.is_final,
                NearCopies: "puzzle " (index + 1) " repeats an earlier one, which " [final] " does not allow: take it out"
            );
            warnings.push(diagnostic!(NearCopies: "puzzle " (index + 1) " repeats an earlier one"));
        }
        warnings.extend(Repeats::among(puzzles).report(book.allow_repeats || !book.is_final)?);
        Ok(warnings)
    }

    /// Tries the settings that a diagnostic suggests by laying the same puzzles out with each.
    pub fn try_fixes(&self, mut diagnostic: Diagnostic, ceiling: Ceiling, assets: &dyn Assets) -> Diagnostic {
        let code = diagnostic.code;
        diagnostic.try_fixes(|fix| {
            let Some(book) = self.book.with_fix(fix, None) else { return false };
            let fixed =
                design_of(&book, assets).and_then(|design| Self { book, design, ..self.clone() }.designed(assets));
            fixed.is_ok_and(|fixed| fixed.prints_without(code, ceiling))
        });
        diagnostic
    }
}
