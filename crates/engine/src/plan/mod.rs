//! From a recipe to a plan. All that touches the world happens here: reading files and drawing the seed.

mod avoid;
mod design;
mod look;
mod spec;
mod tasks;
mod unused;
pub(crate) mod words;

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::limits;
use puzzleforge_core::{Blame, Diagnostic, Difficulty, Error, Result, require};
use puzzleforge_print::Design;

use self::avoid::Earlier;
pub(crate) use self::design::design_of;
pub(crate) use self::look::{Look, NO_FONTS};
pub(crate) use self::spec::{Attempt, GridSize, Spec};
pub(crate) use self::tasks::Brief;
pub use self::unused::{kinds_of, unused_keys};
pub use self::words::{read_subject, read_words, subject_counts};
use crate::assets::Assets;
use crate::memo::Memo;
use crate::part::{Part, interleaved};
use crate::{Kind, Recipe, Run, Section, TopicSummary};

/// Everything that a book's puzzles depend on.
pub struct Plan {
    pub(crate) seed: u64,
    pub(crate) book: Recipe,
    pub(crate) design: Design,
    /// Each section's design.
    pub(crate) designs: BTreeMap<usize, Arc<Design>>,
    /// Section by section.
    pub(crate) tasks: Vec<Task>,
    /// The tasks' places, in the order of the book.
    pub(crate) order: Vec<usize>,
    /// The author's own blocked words, and all of them.
    pub(crate) blocked: Vec<String>,
    pub(crate) blocklist: Arc<Blocklist>,
    /// The fingerprints of earlier books' puzzles.
    pub(crate) avoided: Vec<u64>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) topics: Vec<TopicSummary>,
    /// Whether a model chose some of its words.
    pub(crate) has_model_words: bool,
    /// Where puzzles are kept between runs, if anywhere.
    pub(crate) memo: Option<Arc<dyn Memo>>,
}

/// What happens to a grid of words whose size is not given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sizing {
    /// It has the default size, unless the recipe is for worksheets.
    Fixed,
    /// It is sized to its words, and grows until every word fits.
    Growing,
}

/// Limits below the usual ones, for a machine that works for strangers.
#[derive(Debug, Clone, Copy)]
pub struct Ceiling {
    /// The most pages in a book.
    pub pages: usize,
    /// The most cells along a side of any grid.
    pub side: usize,
}

impl Ceiling {
    /// No limits but the usual ones.
    pub const NONE: Self = Self { pages: usize::MAX, side: usize::MAX };

    /// Refuses a book of too many pages.
    pub fn check_pages(self, pages: usize) -> Result<()> {
        require!(
            pages <= self.pages,
            OverLimit: "{pages} pages are over the limit of " (self.pages) " for one book here: lower " [count]
            ", or raise " [keys_per_page]
        );
        Ok(())
    }
}

impl Plan {
    /// The seed that was given or drawn.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many puzzles it has.
    pub fn puzzle_count(&self) -> usize {
        self.tasks.len()
    }
}

/// One puzzle to make.
#[derive(Clone)]
pub(crate) struct Task {
    /// Its section's place in the recipe.
    pub section: usize,
    pub kind: Kind,
    /// The part that it is in.
    pub part: Arc<Part>,
    /// Its title, which is empty until it is numbered if its part does that.
    pub title: String,
    pub fact: Option<String>,
    /// A message to hide in it.
    pub message: Option<String>,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub is_strict: bool,
    pub spec: Arc<dyn Spec>,
}

/// What each section's tasks are made with.
pub(crate) struct Planner<'a> {
    pub recipe: &'a Recipe,
    pub blocklist: &'a Blocklist,
    run: &'a Run<'a>,
    pub design: &'a Design,
    /// The earlier books, and the words of this one so far.
    earlier: Earlier,
    warnings: Vec<Diagnostic>,
    /// The section in hand.
    section: usize,
    topics: Vec<TopicSummary>,
    pub has_model_words: bool,
    /// How many puzzles and cells the sections so far have.
    totals: [usize; 2],
    /// How many pages their puzzles take at the least, without the keys.
    puzzle_pages: usize,
    /// How many of their keys are drawings.
    drawn_keys: usize,
    designs: BTreeMap<usize, Arc<Design>>,
    files: words::WordFiles,
}

impl Planner<'_> {
    /// Counts a section's puzzles against the limits of one run.
    fn reserve(&mut self, brief: &Brief, count: usize, cells_each: usize) -> Result<()> {
        self.totals = [self.totals[0] + count, self.totals[1] + count * cells_each];
        self.puzzle_pages += count.div_ceil(brief.part.puzzles_per_page) * if self.design.blank_backs { 2 } else { 1 };
        self.drawn_keys += if brief.kind.definition().has_written_key { 0 } else { count };
        self.run.ceiling.check_pages(self.puzzle_pages + self.design.key_pages(self.drawn_keys))?;
        check_totals(self.totals)
    }

    /// Reading a list, and dealing a puzzle's words, each take long enough to ask first whether to go on.
    pub fn check_cancelled(&self) -> Result<()> {
        if self.run.progress.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    pub fn assets(&self) -> &dyn Assets {
        self.run.assets
    }

    /// Adds a warning about the section in hand, unless it has been given.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warnings.iter().all(|given| given.message() != warning.message()) {
            self.warnings.push(warning.in_section(self.section));
        }
    }
}

pub(crate) fn check_totals([puzzles, cells]: [usize; 2]) -> Result<()> {
    let (most_puzzles, millions) = (limits::RUN_PUZZLES, limits::RUN_CELLS / 1_000_000);
    require!(
        puzzles <= most_puzzles,
        OverLimit: "{puzzles} puzzles are over the limit of {most_puzzles} for one run: lower " [count]
    );
    require!(
        cells <= limits::RUN_CELLS,
        OverLimit: "{cells} cells are over the limit of {millions} million for one run: lower " [count] " or the size"
    );
    Ok(())
}

/// Checks a recipe, reads its files, and says which words go in which puzzle.
pub(crate) fn resolve(run: &Run, recipe: &Recipe, seed: u64) -> Result<Plan> {
    require!(
        !recipe.sections.is_empty(),
        MissingKey("section"): "the recipe has no puzzles: add a [[section]] with a kind"
    );
    let design = design_of(recipe, run.assets)?;
    let blocked = blocked_words(recipe, run.assets).for_key("block_file")?;
    let blocklist = Blocklist::with(&blocked).for_key("block_file")?;
    let mut planner = Planner {
        recipe,
        blocklist: &blocklist,
        run,
        design: &design,
        earlier: Earlier::read(&recipe.avoid, run.assets).for_key("avoid")?,
        warnings: Vec::new(),
        section: 0,
        topics: Vec::new(),
        has_model_words: false,
        totals: [0; 2],
        puzzle_pages: 0,
        drawn_keys: 0,
        designs: BTreeMap::new(),
        files: words::WordFiles::default(),
    };
    let (mut tasks, own_seed) = (Vec::new(), planner.earlier.seed_after(seed));
    for (index, section) in recipe.sections.iter().enumerate() {
        planner.section = index;
        tasks.extend(planner.tasks_of(section, own_seed).in_section(index)?);
    }
    let Planner { mut earlier, mut warnings, topics, has_model_words, designs, .. } = planner;
    let order = match recipe.interleave {
        true => interleaved(tasks.iter().map(|task| (task.section, task.part.puzzles_per_page))),
        false => (0..tasks.len()).collect(),
    };
    earlier.repeats.reorder(&order);
    for (number, &place) in (1..).zip(&order) {
        let Task { title, part, .. } = &mut tasks[place];
        if title.is_empty() {
            *title = part.numbered(number).unwrap_or_default();
        }
    }
    // A class is meant to have the same words.
    if !recipe.worksheet {
        warnings.extend(earlier.repeats.report(recipe.allow_repeats || !recipe.is_final)?);
    }
    let book = recipe.without_sections();
    warnings.extend(unused_keys(recipe, &kinds_of(recipe)));
    let (avoided, memo) = (earlier.fingerprints, run.memo.clone());
    Ok(Plan {
        seed,
        book,
        design,
        designs,
        tasks,
        order,
        blocked,
        blocklist,
        avoided,
        warnings,
        topics,
        has_model_words,
        memo,
    })
}

/// A random seed, short enough to type again and to survive a trip through JavaScript's numbers.
pub fn draw_seed() -> Result<u64> {
    Ok(getrandom::u32().map_err(|error| Error::Internal(format!("no seed could be drawn: {error}")))?.into())
}

fn blocked_words(recipe: &Recipe, assets: &dyn Assets) -> Result<Vec<String>> {
    let mut words: Vec<String> = recipe.block.iter().flat_map(|words| words.split(',')).map(str::to_owned).collect();
    if let Some(path) = &recipe.block_file {
        let lists =
            words::read_lists(&Section::default().words_file(path), false, assets, &mut words::WordFiles::default())?
                .lists;
        words.extend(lists.into_iter().flat_map(|list| list.words).map(|word| word.word));
    }
    // With --fold-accents the grid holds a blocked word's plain spelling.
    let folded: Vec<String> = words.iter().map(|word| puzzleforge_words::fold_accents(word)).collect();
    Ok(std::collections::BTreeSet::from_iter([words, folded].concat()).into_iter().collect())
}
