//! A recipe's way through the stages, and trying the settings that an error suggests.

use std::sync::Arc;

use puzzleforge_core::{Diagnostic, Result};

use crate::make::{Progress, Unwatched, make};
use crate::plan::{Ceiling, Plan, Sizing, draw_seed, resolve};
use crate::{Assets, Collection, Memo, Recipe, trial};

/// A fix for a recipe that could not be planned is tried to the end only in a book of up to this many puzzles. A
/// longer one is only planned again, so that a quick refusal stays quick.
const FEW_PUZZLES: usize = 24;

/// All that a recipe is made with.
pub struct Run<'a> {
    /// What happens to a grid of words whose size is not given.
    pub sizing: Sizing,
    /// Where its files and topics come from.
    pub assets: &'a dyn Assets,
    /// Its limits.
    pub ceiling: Ceiling,
    /// Who watches it.
    pub progress: &'a dyn Progress,
    /// Where puzzles are kept between runs, if anywhere.
    pub memo: Option<Arc<dyn Memo>>,
    /// Whether its puzzles are to go on pages.
    pub is_printed: bool,
    /// Whether they are to have a cover too.
    pub has_cover: bool,
}

/// Passes on only a cancelling, since a trial's progress is not the run's.
struct Quiet<'a>(&'a dyn Progress);

impl Progress for Quiet<'_> {
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

impl<'a> Run<'a> {
    /// A run that nobody watches, with the usual limits, whose puzzles need not print.
    pub fn new(sizing: Sizing, assets: &'a dyn Assets) -> Self {
        Self {
            sizing,
            assets,
            ceiling: Ceiling::NONE,
            progress: &Unwatched,
            memo: None,
            is_printed: false,
            has_cover: false,
        }
    }

    /// Checks a recipe, reads its files, and says which words go in which puzzle.
    pub fn plan(&self, recipe: &Recipe) -> Result<Plan> {
        let seed = recipe.seed.map_or_else(draw_seed, Ok)?;
        self.checked_plan(recipe, seed)
            .map_err(|error| error.map(|error| self.with_fixes(error, recipe, seed, FEW_PUZZLES)))
    }

    /// Makes every puzzle of a recipe.
    pub fn make(&self, recipe: &Recipe) -> Result<Collection> {
        self.make_and(recipe, Ok)
    }

    /// The same, and then something with them whose errors may have fixes too.
    pub fn make_and<T>(&self, recipe: &Recipe, finish: impl FnOnce(Collection) -> Result<T>) -> Result<T> {
        let plan = self.plan(recipe)?;
        let made = self.edited(&plan, self.progress).and_then(finish);
        made.map_err(|error| error.map(|error| self.with_fixes(error, recipe, plan.seed, usize::MAX)))
    }

    /// Tries the settings that a diagnostic suggests on a recipe with that seed.
    pub fn try_fixes(&self, diagnostic: Diagnostic, recipe: &Recipe, seed: u64) -> Diagnostic {
        self.with_fixes(diagnostic, recipe, seed, usize::MAX)
    }

    fn with_fixes(&self, mut diagnostic: Diagnostic, recipe: &Recipe, seed: u64, most_made: usize) -> Diagnostic {
        let Diagnostic { section, code, .. } = diagnostic;
        let prints = |collection: Collection| !self.is_printed || collection.prints_without(code, self.ceiling);
        diagnostic.try_fixes(|fix| {
            let plan = recipe.with_fix(fix, section).and_then(|recipe| self.checked_plan(&recipe, seed).ok());
            plan.is_some_and(|plan| {
                plan.puzzle_count() > most_made || self.edited(&plan, &Quiet(self.progress)).is_ok_and(prints)
            })
        });
        diagnostic
    }

    fn edited(&self, plan: &Plan, progress: &dyn Progress) -> Result<Collection> {
        make(plan, progress)?.edited(&plan.book, self.assets, progress)
    }

    fn checked_plan(&self, recipe: &Recipe, seed: u64) -> Result<Plan> {
        let plan = resolve(self, recipe, seed)?;
        if self.is_printed {
            trial::check_printable(&plan, self.has_cover)?;
        }
        Ok(plan)
    }
}
