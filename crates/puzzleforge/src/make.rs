//! From a plan to its puzzles: in parallel, all different, and the same with any number of threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::limits::excerpt;
use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Effort, Error, Puzzle, crossword, maze, refusal, sudoku, wordsearch};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::collection::{Collection, Part};
use crate::error::Blame;
use crate::plan::{Plan, Spec, Task};
use crate::{Result, skips};

/// How often a puzzle that repeats another is made again, before there are taken to be no more.
const MOST_REPEATS: usize = 60;
/// A search that keeps finding the same crossword has few others to find, and each try is slow.
const MOST_CROSSWORD_REPEATS: usize = 24;
/// A crossword that shares more than this of its crossings with a recent one looks like it, and is made again a few
/// times. Past that the list has no clearly different layouts left, and any that is not the same will do.
const LOOKALIKE: f32 = 0.7;
const MOST_LOOKALIKE_REPEATS: usize = 3;
const RECENT: usize = 40;

/// Watches a run, and may stop it.
pub trait Progress: Sync {
    /// Called as each puzzle is finished, from any thread.
    fn report(&self, _done: usize, _total: usize) {}

    /// Asked before each puzzle.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Lets a run go on in silence.
pub struct Unwatched;

impl Progress for Unwatched {}

/// Makes every puzzle of a plan.
pub fn make(plan: &Plan, progress: &dyn Progress) -> Result<Collection> {
    let (tasks, done) = (&plan.tasks, AtomicUsize::new(0));
    let mut puzzles: Vec<Option<Puzzle>> = vec![None; tasks.len()];
    let mut seen: FxHashSet<u64> = plan.avoided.iter().copied().collect();
    let mut waiting: Vec<usize> = (0..tasks.len()).collect();
    // Each round makes what is missing side by side, then accepts it in order, so threads cannot change the outcome.
    for repeats in 0.. {
        let first_failure = AtomicUsize::new(usize::MAX);
        let make_one = |&index: &usize| {
            if progress.is_cancelled() || first_failure.load(Ordering::Relaxed) < index {
                return Err(Error::Cancelled.into());
            }
            let puzzle = grown(&tasks[index], &plan.blocklist, repeats)
                .inspect_err(|_| _ = first_failure.fetch_min(index, Ordering::Relaxed))?;
            progress.report((done.fetch_add(1, Ordering::Relaxed) + 1).min(tasks.len()), tasks.len());
            Ok((puzzle.fingerprint(), puzzle))
        };
        let made: Vec<Result<(u64, Puzzle)>> = waiting.par_iter().with_max_len(1).map(make_one).collect();
        let mut rejected = Vec::new();
        for (&index, outcome) in waiting.iter().zip(made) {
            let (fingerprint, puzzle) = outcome?;
            let may_be_picky = repeats < MOST_LOOKALIKE_REPEATS;
            if (may_be_picky && has_lookalike(&puzzle, index, tasks, &puzzles)) || !seen.insert(fingerprint) {
                rejected.push(index);
            } else {
                puzzles[index] = Some(puzzle);
            }
        }
        let Some(&first) = rejected.first() else { break };
        let most =
            if matches!(tasks[first].spec, Spec::Crossword { .. }) { MOST_CROSSWORD_REPEATS } else { MOST_REPEATS };
        // Where a round of many tries finds nothing new, the next will not either.
        if repeats >= most
            || (repeats >= MOST_LOOKALIKE_REPEATS && rejected.len() == waiting.len() && rejected.len() > 4 * most)
        {
            return Err(too_few(first, tasks, &puzzles)).for_key("count").in_section(tasks[first].section);
        }
        waiting = rejected;
    }

    let puzzles: Vec<Puzzle> = puzzles.into_iter().flatten().collect();
    let warnings = [plan.warnings.clone(), skips::report(plan, &puzzles)?].concat();
    let part = |tasks: &[Task]| Part {
        title: tasks[0].chapter.clone(),
        count: tasks.len(),
        puzzles_per_page: tasks[0].per_page,
    };
    let parts = tasks.chunk_by(|a, b| (a.section, &a.chapter) == (b.section, &b.chapter)).map(part).collect();
    Ok(Collection { seed: plan.seed, book: plan.book.clone(), design: plan.design.clone(), parts, puzzles, warnings })
}

fn has_lookalike(puzzle: &Puzzle, index: usize, tasks: &[Task], accepted: &[Option<Puzzle>]) -> bool {
    let (Puzzle::Crossword(puzzle), Some(own)) = (puzzle, tasks[index].spec.words()) else { return false };
    let near = index.saturating_sub(RECENT / 2)..(index + RECENT / 2).min(tasks.len());
    near.filter(|&other| tasks[other].spec.words().is_some_and(|theirs| std::sync::Arc::ptr_eq(&theirs.words, &own.words)))
        .any(|other| matches!(&accepted[other], Some(Puzzle::Crossword(other)) if crossword::likeness(puzzle, other) > LOOKALIKE))
}

fn too_few(index: usize, tasks: &[Task], accepted: &[Option<Puzzle>]) -> Error {
    let in_section = || tasks.iter().zip(accepted).filter(|(task, _)| task.section == tasks[index].section);
    let (wanted, found) = (in_section().count(), in_section().filter(|(_, puzzle)| puzzle.is_some()).count());
    let more_variety = match tasks[index].spec {
        Spec::WordSearch { .. } => "raise --size",
        Spec::Crossword { .. } => "add more words",
        Spec::Maze { .. } => "raise --rows and --cols",
        Spec::Sudoku { .. } => "raise --size or use --symmetry none",
    };
    refusal!(
        "there are not enough distinct puzzles: only {found} different ones were found, of the {wanted} wanted. Lower --count, or {more_variety}"
    )
}

/// A task's puzzle, in a grid grown as far as it needs and may be.
fn grown(task: &Task, blocklist: &Blocklist, repeats: usize) -> Result<Puzzle> {
    let mut outcome = generate(task, blocklist, None, repeats);
    if let Some(words) = task.spec.words()
        && let Some(size) = skips::better_size(task, blocklist, outcome.as_ref().ok(), words.size + 1..=words.largest)
    {
        outcome = generate(task, blocklist, Some((size.side, words.effort)), repeats);
    }
    outcome.map_err(|error| error.at(format_args!("“{}”", excerpt(&task.title)))).in_section(task.section)
}

/// A task's puzzle. For a grid of words, `instead` gives another size and effort than the task's.
pub(crate) fn generate(
    task: &Task,
    blocklist: &Blocklist,
    instead: Option<(usize, Effort)>,
    repeats: usize,
) -> puzzleforge_core::Result<Puzzle> {
    let (seed, difficulty) = (derive_seed(task.seed, repeats as u64), task.difficulty);
    let mut puzzle = match &task.spec {
        Spec::WordSearch { words, message, filler, mask } => {
            let ((size, effort), message, mask) =
                (instead.unwrap_or((words.size, words.effort)), message.as_deref(), mask.as_deref());
            let spec = wordsearch::Spec {
                words: &words.words,
                size,
                difficulty,
                effort,
                message,
                filler: *filler,
                mask,
                blocklist,
            };
            let mut puzzle = wordsearch::generate(&spec, seed)?;
            puzzle.fact.clone_from(&words.fact);
            Puzzle::WordSearch(puzzle)
        }
        Spec::Crossword { words, draft, is_from_pool } => {
            let (size, effort) = instead.unwrap_or((words.size, words.effort));
            // Repeats that go on this long come of a tiny list, which needs no long search.
            let effort = if repeats > 2 * MOST_LOOKALIKE_REPEATS { Effort::Fast } else { effort };
            let mut puzzle = crossword::generate(
                &crossword::Spec { words: &words.words, size, effort, draft: draft.as_ref(), repeats },
                seed,
            )?;
            (puzzle.fact, puzzle.difficulty) = (words.fact.clone(), is_from_pool.then_some(difficulty));
            Puzzle::Crossword(puzzle)
        }
        &Spec::Maze { rows, cols, shape, texture, ref mask } => Puzzle::Maze(maze::generate(
            &maze::Spec { rows, cols, shape, texture, difficulty, mask: mask.as_deref() },
            seed,
        )?),
        &Spec::Sudoku { size, symmetry } => {
            Puzzle::Sudoku(sudoku::generate(&sudoku::Spec { size, difficulty, symmetry }, seed)?)
        }
    };
    puzzle.set_title(task.title.clone());
    Ok(puzzle)
}
