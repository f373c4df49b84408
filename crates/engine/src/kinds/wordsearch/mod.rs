//! Word searches.

mod border;
mod figure;
pub(super) mod grid;
mod plan;

use std::hash::{DefaultHasher, Hash};

use puzzleforge_core::wordsearch::{self, Placement, WordSearch, cells_of};
use puzzleforge_core::{Difficulty, Result, Skipped, Word, require};
use puzzleforge_print::figure::Figure;
use puzzleforge_print::{Design, Names, Phrase, Show};
use serde_json::{Value, json};

use super::rating::{log_ratio, mean};
use super::{Answer, Content, Familiarity, LEVELS, NoAids, Puzzle, PuzzleKind};
use crate::Section;
use crate::edit::Remake;
use crate::export::ipuz;
use crate::keys::{Key, section};
use crate::plan::{Brief, Planner, Task};

pub(super) mod public {
    pub use puzzleforge_core::wordsearch::{Filler, Message, Placement, WordSearch};

    pub use super::grid::{Cell, Grid, GridCell, GridConfig, GridPlacement, GridWord};
}

impl PuzzleKind for WordSearch {
    const NAMES: Names = Names {
        one: Phrase::new("wordsearch", "Word Search"),
        several: Phrase::new("wordsearches", "Word Searches"),
        how_to_play: Phrase::new(
            "how_to_wordsearch",
            "Find each word of the list in the grid, and circle it. A word always runs in a straight \
                line, and may cross other words. Spaces and hyphens are left out of the grid. Each word is \
                hidden exactly once, and the line above the grid says which ways the words can run.",
        )
        .or_simply(
            "Look at a word in the list. Find its letters in a row. Draw a ring around them. Then find the next word!",
        ),
    };
    const PHRASES: &[Phrase] = figure::PHRASES;
    const ABOUT: &str = "Make a book of word searches";
    const EXAMPLES: &[&str] = &[
        "--words-file words.txt --title \"Garden Words\" --out garden.pdf",
        "--theme ocean --difficulty easy --mask fish --size 21",
        "--words-file spelling.txt --worksheet --count 30 --message \"Well done\"",
    ];
    const KEYS: &[&[Key]] = &[section::WORDS, plan::KEYS, section::READING];
    const BOOK_KEYS: &[&str] =
        &["effort", "strict", "block", "block_file", "allow_repeats", "case", "show", "sort_words", "pictures"];

    type Aids = NoAids;

    fn plan(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
        plan::tasks(planner, brief)
    }

    fn levels() -> [Section; LEVELS] {
        use Difficulty::{Easy, Hard, Medium};
        [
            (Easy, 7),
            (Easy, 8),
            (Easy, 10),
            (Medium, 11),
            (Medium, 12),
            (Hard, 12),
            (Hard, 14),
            (Hard, 16),
            (Hard, 18),
            (Hard, 21),
        ]
        .map(|(difficulty, side)| {
            Section::default().difficulty(difficulty).size(side).words_per_puzzle(side * 8 / 5 - 7)
        })
    }

    fn example(&self) -> Section {
        let words = [("cat", "It purrs"), ("dog", "It barks"), ("bird", "It sings")];
        Section::default().words(words).size(5).difficulty(Difficulty::Medium)
    }

    fn remade(&self, remake: &Remake) -> Result<Puzzle> {
        plan::remade(self, remake)
    }

    fn aids(&self) -> Result<NoAids> {
        Ok(NoAids {})
    }
}

impl Content for WordSearch {
    fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    fn cell_count(&self) -> usize {
        self.grid.iter().map(Vec::len).sum()
    }

    fn verify(&self) -> Result<()> {
        wordsearch::verify(self)
    }

    fn hash_identity(&self, hasher: &mut DefaultHasher) {
        self.grid.hash(hasher);
    }

    fn figure(&self) -> Result<Box<dyn Figure + '_>> {
        Ok(Box::new(figure::WordSearchFigure::new(self)))
    }

    fn rating(&self, _: Familiarity) -> f64 {
        let awkwardness = self.placements.iter().map(|placement| {
            let (is_diagonal, is_backward) = (placement.dr * placement.dc != 0, (placement.dc, placement.dr) < (0, 0));
            150.0 * f64::from(is_diagonal) + 200.0 * f64::from(is_backward)
        });
        1350.0 + 240.0 * log_ratio(self.cell_count() * self.placements.len(), 1600.0) + mean(awkwardness)
    }

    fn answers(&self) -> Vec<Answer<'_>> {
        let placements = self.placements.iter();
        placements
            .map(|Placement { word, display, clue, clue_source, .. }| Answer {
                word,
                display,
                clue: clue.as_deref(),
                clue_source: *clue_source,
            })
            .collect()
    }

    fn reword(&mut self, place: usize, word: Word) {
        let own = &mut self.placements[place];
        (own.display, own.clue, own.clue_source) = (word.display, word.clue, word.clue_source);
    }

    fn prints_clues(&self, design: &Design) -> bool {
        design.show == Show::Clues
    }

    fn suits(&self, design: &Design) -> Result<()> {
        require!(
            design.show != Show::Clues || self.placements.iter().all(|placement| placement.clue.is_some()),
            MissingClue: "it was saved without a clue for each word: make it again with " [show] " set to clues"
        );
        Ok(())
    }

    fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    fn fact(&self) -> Option<&str> {
        self.fact.as_deref()
    }

    fn set_fact(&mut self, fact: Option<String>) {
        self.fact = fact;
    }

    fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    fn ipuz(&self) -> Option<Value> {
        // A cell is its column and its row, from 1.
        let cells = |placement| cells_of(placement).map(|[row, col]| [col + 1, row + 1]).collect::<Vec<_>>();
        let words: Value = self
            .placements
            .iter()
            .map(|placement| (placement.word.clone(), json!({"cells": cells(placement)})))
            .collect();
        let mut fields = json!({"dimensions": ipuz::dimensions(&self.grid), "puzzle": self.grid, "solution": words});
        // By default 0 marks an empty cell, so a grid that holds the digit needs another mark.
        if self.grid.iter().flatten().flatten().any(|letter| &**letter == "0") {
            fields["empty"] = ":".into();
        }
        self.message.as_ref().inspect(|message| fields["answer"] = message.text.as_str().into());
        Some(fields)
    }
}
