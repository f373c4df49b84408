//! One word search with a set direction for each word.

use derive_setters::Setters;
use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::limits::{CLUE_CHARS, WORD_CHARS, check_length};
use puzzleforge_core::wordsearch::{WordSearch, cells_of, directed};
use puzzleforge_core::{Direction, Letter, Result, Word, WordList, grid_form};
use serde::{Deserialize, Serialize};

use crate::assets::Assets;
use crate::collection::Collection;
use crate::plan::words::offensive_words;
use crate::{Kind, Puzzle, Recipe};

/// What `generate_grid` makes. It reads from the `grid` command's JSON.
#[derive(Debug, Clone, PartialEq, Eq, Setters, Serialize, Deserialize)]
#[cfg_attr(
    feature = "openapi",
    derive(utoipa::ToSchema),
    schema(description = "A word search whose directions are given.")
)]
#[setters(strip_option)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[non_exhaustive]
pub struct GridConfig {
    /// The side of the grid.
    #[setters(skip)]
    pub grid_size: usize,
    /// The words, none of which may be left out.
    #[setters(skip)]
    pub words: Vec<GridWord>,
    /// Text whose letters are scattered over the grid in reading order, on no word's cell.
    #[setters(into)]
    pub hidden_message: Option<String>,
    /// The seed: by default 0, so that the same config gives the same grid.
    #[serde(default)]
    pub seed: u64,
}

/// A word and the way that it runs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GridWord {
    /// The word as it is typed.
    pub word: String,
    /// The way that it runs.
    pub direction: Direction,
}

impl GridConfig {
    /// A grid of that size for `(word, direction)` pairs.
    ///
    /// ```
    /// use puzzleforge::{Direction, GridConfig};
    ///
    /// let config = GridConfig::new(10, [("LOVE", Direction::Vertical)]).hidden_message("BE MINE");
    /// assert_eq!(config.words[0].word, "LOVE");
    /// ```
    pub fn new(grid_size: usize, words: impl IntoIterator<Item = (impl Into<String>, Direction)>) -> Self {
        let words = words.into_iter().map(|(word, direction)| GridWord { word: word.into(), direction }).collect();
        Self { grid_size, words, hidden_message: None, seed: 0 }
    }
}

/// A finished grid. It serialises as the `grid` command's JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(description = "A finished grid."))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Grid {
    /// Its rows.
    pub cells: Vec<Vec<GridCell>>,
    /// Where each word lies, in the config's order.
    pub word_placements: Vec<GridPlacement>,
    /// Where the message's letters lie, in reading order.
    pub hidden_message_cells: Vec<Cell>,
}

/// A cell of a [`Grid`], with its letter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GridCell {
    /// Its letter.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub letter: Letter,
    /// Its row, from 0.
    pub row: usize,
    /// Its column, from 0.
    pub col: usize,
}

/// Where a word lies in a [`Grid`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GridPlacement {
    /// Its letters in the grid.
    pub word: String,
    /// The way that it runs.
    pub direction: Direction,
    /// The place of each letter.
    pub cells: Vec<Cell>,
}

/// A place in a [`Grid`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Cell {
    /// Its row, from 0.
    pub row: usize,
    /// Its column, from 0.
    pub col: usize,
}

/// The grid, and the same puzzle as a book of one with its warnings.
pub fn grid_with_collection(config: &GridConfig, book: &Recipe, assets: &dyn Assets) -> Result<(Grid, Collection)> {
    let list = WordList { words: words_of(config)?, ..WordList::default() };
    let puzzle = puzzle_of(config, &list.words)?;
    let grid = grid_of(config, &puzzle);
    let mut card = Collection::card(Puzzle::WordSearch(puzzle), &book.clone().seed(config.seed), assets)?;
    let kind = card.design.phrases.get(Kind::WordSearch.definition().names.one);
    card.puzzles[0].set_title(card.design.title.as_deref().unwrap_or(kind).to_owned());
    card.warnings.extend(offensive_words(&[list], &Blocklist::built_in()));
    Ok((grid, card))
}

fn words_of(config: &GridConfig) -> Result<Vec<Word>> {
    let word = |GridWord { word, direction }: &GridWord| {
        check_length("the word", word, WORD_CHARS)?;
        Ok(Word { direction: Some(*direction), ..Word::new(word.trim()) })
    };
    config.words.iter().map(word).collect()
}

fn puzzle_of(config: &GridConfig, words: &[Word]) -> Result<WordSearch> {
    let message = config.hidden_message.as_deref().filter(|message| !grid_form(message).is_empty());
    check_length("the hidden message", message.unwrap_or_default(), CLUE_CHARS)?;
    directed::generate(words, config.grid_size, message, &Blocklist::built_in(), config.seed)
}

fn grid_of(config: &GridConfig, puzzle: &WordSearch) -> Grid {
    let cell = |[row, col]: [usize; 2]| Cell { row, col };
    let row_of = |(row, letters): (usize, &Vec<Option<Letter>>)| {
        letters.iter().flatten().cloned().enumerate().map(|(col, letter)| GridCell { letter, row, col }).collect()
    };
    let placements = puzzle.placements.iter().zip(&config.words);
    Grid {
        cells: puzzle.grid.iter().enumerate().map(row_of).collect(),
        word_placements: placements
            .map(|(placed, asked)| GridPlacement {
                word: placed.word.clone(),
                direction: asked.direction,
                cells: cells_of(placed).map(cell).collect(),
            })
            .collect(),
        hidden_message_cells: puzzle.message.iter().flat_map(|message| &message.cells).copied().map(cell).collect(),
    }
}
