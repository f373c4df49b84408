//! A section of American or British crosswords, with or without themes.

use std::sync::Arc;

use puzzleforge_core::crossword::{Crossword, GridStyle, newspaper};
use puzzleforge_core::fill::{AMERICAN_SIZES, LATTICE_SIZES, Usage, suits_theme, theme_count};
use puzzleforge_core::{Diagnostic, Effort, Result, Word, WordList, diagnostic, refusal, require};

use super::plan::{GRID_STYLE, SIZE, check_full_grid};
use crate::Puzzle;
use crate::edit::Remake;
use crate::plan::words::{Clues, Room, WordKind, some_of};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

/// How many of a topic's long words a subject sets aside for each grid. Among so many, some are of one length.
const SUBJECT_WORDS: usize = 9;

#[derive(Hash, Clone)]
struct NewspaperSpec {
    style: GridStyle,
    size: usize,
    /// The words to take theme answers from, if it has a theme.
    theme: Option<Vec<Word>>,
    effort: Effort,
    wants_short_clues: bool,
}

impl Spec for NewspaperSpec {
    fn generate(&self, attempt: &Attempt) -> Result<Puzzle> {
        let &Self { style, size, effort, wants_short_clues, .. } = self;
        let (theme, wanted) = (self.theme.as_deref(), theme_count(size));
        require!(
            theme.is_none_or(|words| words.len() >= wanted),
            TooFewWords: "a {size}×{size} grid has {wanted} theme answers, and there are only " (theme.map_or(0, <[Word]>::len))
            " clued words of 3 to {size} letters from A to Z: give more, or use " [grid_style = "freeform"]
        );
        let draft = if let Some(Puzzle::Crossword(draft)) = attempt.draft { Some(draft) } else { None };
        let (setup, theme) = (attempt.setup(), theme.unwrap_or_default());
        let effort = if attempt.is_trial { Effort::Fast } else { effort };
        Ok(newspaper::generate(
            &newspaper::Spec { setup, style, size, theme, effort, wants_short_clues, draft },
            attempt.seed,
        )?
        .into())
    }

    fn draws_on_bank(&self) -> bool {
        true
    }
}

struct Themes<'a> {
    brief: &'a Brief<'a>,
    room: Room,
    spec: NewspaperSpec,
    /// How many puzzles one list, or one blend of topics, makes.
    count: usize,
}

impl WordKind for Themes<'_> {
    fn room(&self) -> &Room {
        &self.room
    }

    fn clues(&self) -> Clues {
        Clues::Needed
    }

    fn suits(&self, word: &Word) -> bool {
        let is_long = word.word.len() >= (self.spec.size / 2).min(7);
        word.clue.is_some() && suits_theme(word, self.spec.size) && (is_long || self.brief.section.subject.is_none())
    }

    fn takes_whole_lists(&self) -> bool {
        true
    }

    fn warnings(&self, lists: &[WordList]) -> Vec<Diagnostic> {
        let (size, words) = (self.spec.size, || lists.iter().flat_map(|list| &list.words));
        let (each, is_own) = (theme_count(size), !self.brief.section.names_topics());
        let count =
            if is_own && lists.len() > 1 { self.brief.section.count.unwrap_or(lists.len()) } else { self.count };
        let (usable, wanted) = (words().filter(|word| self.suits(word)).count(), count * each);
        let unusable = some_of(words().filter(|word| is_own && !self.suits(word))).map(|words| {
            diagnostic!(DroppedEntry: "{words} cannot be in the theme, whose answers have 3 to {size} letters from A to Z")
        });
        let spare = (is_own && usable > wanted).then(|| {
            diagnostic!(DroppedEntry:
                "each grid takes {each} of the {usable} words as its theme. To have them all in one grid, use " [grid_style = "freeform"]
            )
        });
        let scarce = (usable >= each && wanted > usable * Usage::most_in(count)).then(|| {
            diagnostic!(RepeatedWords: "{count} grids need {wanted} theme answers, so each of the {usable} words comes often")
        });
        [unusable, spare, scarce].into_iter().flatten().collect()
    }

    fn spec_of(&self, mut words: Vec<Word>) -> Arc<dyn Spec> {
        words.retain(|word| self.suits(word));
        Arc::new(NewspaperSpec { theme: Some(words), ..self.spec.clone() })
    }
}

pub(super) fn tasks(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
    let (section, style, size): (_, _, usize) = (brief.section, brief.get(&GRID_STYLE)?, brief.get(&SIZE)?);
    check_full_grid(brief, size, if style == GridStyle::British { LATTICE_SIZES } else { AMERICAN_SIZES })?;
    let effort = section.effort.or(planner.recipe.effort).unwrap_or_default();
    let spec = NewspaperSpec { style, size, theme: None, effort, wants_short_clues: planner.design.large_print };
    if !brief.has_words()? {
        return planner.tasks_alike(brief, size * size, spec);
    }
    let cells = [size * size; 2];
    let room = Room {
        cells,
        reserved: 0,
        letters_per_cell: size as f32,
        longest: size,
        subject_words: SUBJECT_WORDS,
        grid: None,
    };
    let themes = Themes { brief, room, spec, count: planner.count(brief)? };
    let mut tasks = planner.word_tasks(brief, &themes)?;
    // A built-in fact is full of the theme's words, and the page is full of clues.
    if section.names_topics() || section.subject.is_some() {
        tasks.iter_mut().for_each(|task| task.fact = None);
    }
    Ok(tasks)
}

/// Another grid around the same theme answers or, for a new word, the same grid with as few other changes as may be.
pub(super) fn remade(
    puzzle: &Crossword,
    &Remake { attempt, words, changed, is_large_print, .. }: &Remake,
) -> Result<Puzzle> {
    let theme = &Vec::from_iter(
        words.iter().zip(&puzzle.entries).filter(|(_, entry)| entry.theme).map(|(word, _)| word.clone()),
    );
    let (setup, style, size) = (attempt.setup(), puzzle.grid_style, puzzle.grid.len());
    let spec = newspaper::Spec {
        setup,
        style,
        size,
        theme,
        effort: Effort::Normal,
        wants_short_clues: is_large_print,
        draft: None,
    };
    if let Some(place) = changed {
        let (new, old) =
            (&words[place], puzzle.entries.get(place).ok_or_else(|| refusal!("that word is not in its grid"))?);
        require!(suits_theme(new, size), InvalidValue: "a full grid's answers have 3 to {size} letters from A to Z");
        let is_as_long = new.word.len() == old.word.len();
        if let Some(mended) =
            is_as_long.then(|| newspaper::with_answer(&spec, puzzle, place, new, attempt.seed)).flatten()
        {
            return Ok(mended?.into());
        }
        let cause = if is_as_long {
            "leaves no way to fill the answers that cross it"
        } else {
            "is not as long as the answer that it replaces"
        };
        require!(
            old.theme,
            NoFill: (new.word) " {cause}: try another word, or make the puzzle again with " [redo]
        );
    }
    Ok(newspaper::generate(&spec, attempt.seed)?.into())
}
