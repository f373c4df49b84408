//! Finding out that a book cannot be printed before its puzzles are searched for.

use puzzleforge_core::{Code, Diagnostic, Result};
use puzzleforge_print::Printer;

use crate::make::{collection_of, generate};
use crate::plan::{Attempt, Plan, Task};
use crate::proof::too_many_pages;

/// A quick search's free-form grid may be this many cells wider than a long one's.
const LOOSENESS: f32 = 2.0;

/// Refuses a letter that no font has, too many pages for a final book, a grid that is too large, and a cover that
/// cannot be made. It lays out one quick puzzle of each section.
pub(crate) fn check_printable(plan: &Plan, has_cover: bool) -> Result<()> {
    let (design, printer) = (&plan.design, Printer::new(&plan.design));
    let sections = Vec::from_iter(plan.tasks.chunk_by(|a, b| a.section == b.section));
    for task in &plan.tasks {
        let words = task.spec.words().iter().flat_map(|word| [&word.word, &word.display]);
        printer
            .check_letters(words.chain([&task.title]).chain(&task.fact).chain(&task.part.title).map(String::as_str))?;
    }
    let puzzle_pages: usize = sections.iter().map(|tasks| tasks.len().div_ceil(tasks[0].part.puzzles_per_page)).sum();
    let drawn_keys = plan.tasks.iter().filter(|task| !task.kind.definition().has_written_key).count();
    let fewest_pages = puzzle_pages * if design.blank_backs { 2 } else { 1 } + design.key_pages(drawn_keys);
    if plan.book.is_final && !design.worksheet && !plan.book.has_edits() {
        let (most, last) = (*design.trim.pages(design.paper, design.binding)?.end(), sections[sections.len() - 1]);
        if fewest_pages > most {
            let counts = [plan.tasks.len(), last.len()];
            return Err(too_many_pages(design, fewest_pages, true, counts).in_section(last[0].section).into());
        }
    }

    // A puzzle or two that are quick to make need no trial.
    let is_long = |tasks: &&&[Task]| {
        tasks.len() > 2
            || has_cover
            || tasks[0].spec.grid().is_some_and(|grid| grid.effort == puzzleforge_core::Effort::Best)
    };
    let mut trials = Vec::new();
    for task in sections.iter().filter(is_long).map(|tasks| &tasks[0]) {
        let Ok(puzzle) = generate(task, plan, Attempt { is_trial: true, ..plan.attempt(task) }) else { continue };
        let span = puzzle.content().figure()?.span();
        let may_shrink = match task.spec.grid().filter(|grid| grid.is_trimmed) {
            Some(grid) => span[0].max(span[1]) <= (grid.measure)(design)? as f32 + LOOSENESS,
            None => false,
        };
        match printer
            .book(&collection_of(plan, [(task, puzzle.clone())].into_iter()).contents())
            .map_err(Diagnostic::from)
        {
            Err(error) if !(may_shrink && error.code == Code::DoesNotFitPage) => return Err(error.into()),
            _ => trials.push(puzzle),
        }
    }
    if has_cover && !trials.is_empty() {
        printer.cover(&Vec::from_iter(trials.iter().map(|puzzle| puzzle as _)), fewest_pages)?;
    }
    Ok(())
}
