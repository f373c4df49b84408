//! From a plan to its puzzles: in parallel, all different, and the same with any number of threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Blame, Diagnostic, Error, Result, diagnostic};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::collection::{Collection, Origin};
use crate::plan::{Attempt, Plan, Task};
use crate::{Puzzle, memo, series, skips};

/// A puzzle that looks like a recent one is made again this often. Past that the list has no clearly different
/// layouts left, and any that is not the same will do.
pub(crate) const MOST_LOOKALIKE_REPEATS: usize = 8;
/// How many puzzles before and after count as recent: a class's worth.
const RECENT: usize = 35;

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
pub(crate) fn make(plan: &Plan, progress: &dyn Progress) -> Result<Collection> {
    let (tasks, done) = (&plan.tasks, AtomicUsize::new(0));
    let mut puzzles: Vec<Option<Puzzle>> = vec![None; tasks.len()];
    // A lone puzzle with nothing to avoid can repeat nothing, and a large one takes a while to fingerprint.
    let is_alone = tasks.len() == 1 && plan.avoided.is_empty();
    let mut seen: FxHashSet<u64> = plan.avoided.iter().copied().collect();
    let report = || progress.report((done.fetch_add(1, Ordering::Relaxed) + 1).min(tasks.len()), tasks.len());
    let mut first = 0;
    for section in tasks.chunk_by(|a, b| a.section == b.section) {
        if section[0].spec.draws_on_bank() {
            let made = series::make(section, plan, &mut seen, progress, &report)?;
            puzzles[first..].iter_mut().zip(made).for_each(|(place, puzzle)| *place = Some(puzzle));
        }
        first += section.len();
    }
    let mut waiting = Vec::from_iter((0..tasks.len()).filter(|&index| puzzles[index].is_none()));
    let mut warnings = plan.warnings.clone();
    // Each round makes what is missing side by side, then accepts it in order, so threads cannot change the outcome.
    for repeats in 0.. {
        let first_failure = AtomicUsize::new(usize::MAX);
        let make_one = |&index: &usize| {
            if progress.is_cancelled() || first_failure.load(Ordering::Relaxed) < index {
                return Err(Error::Cancelled);
            }
            let unlike = if repeats > 0 { siblings(index, tasks, &puzzles) } else { Vec::new() };
            let attempt = Attempt { repeats, unlike: &unlike, ..plan.attempt(&tasks[index]) };
            let puzzle = grown(&tasks[index], plan, attempt)
                .inspect_err(|_| _ = first_failure.fetch_min(index, Ordering::Relaxed))?;
            report();
            Ok((if is_alone { 0 } else { puzzle.fingerprint() }, puzzle))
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
        let most = tasks[first].spec.most_repeats();
        // Where a round of many tries finds nothing new, the next will not either.
        if repeats >= most
            || (repeats >= MOST_LOOKALIKE_REPEATS && rejected.len() == waiting.len() && rejected.len() > 4 * most)
        {
            let reuse = plan.design.worksheet.then(|| use_layouts_again(&rejected, tasks, &mut puzzles)).flatten();
            let section = || tasks.iter().zip(&puzzles).filter(|(task, _)| task.section == tasks[first].section);
            let found = section().filter(|(_, puzzle)| puzzle.is_some()).count();
            warnings.push(reuse.ok_or_else(|| too_few(&tasks[first], section().count(), found))?);
            break;
        }
        waiting = rejected;
    }

    let puzzles: Vec<Puzzle> = puzzles.into_iter().flatten().collect();
    let (skips, better_size) = skips::report(plan, &puzzles)?;
    let collection = collection_of(plan, tasks.iter().zip(puzzles));
    let mut collection = Collection { warnings: [warnings, skips].concat(), better_size, ..collection };
    collection.arrange_anew(&plan.order);
    Ok(collection)
}

/// Some of a plan's tasks' puzzles as a book, in that order.
pub(crate) fn collection_of<'a>(plan: &Plan, made: impl Iterator<Item = (&'a Task, Puzzle)>) -> Collection {
    let (mut puzzles, mut parts, mut part_of) = (Vec::new(), Vec::<crate::part::Part>::new(), Vec::new());
    for (Task { part, .. }, puzzle) in made {
        match parts.last_mut().filter(|last| (last.group, &last.title) == (part.group, &part.title)) {
            Some(last) => last.numbering = last.numbering.take().or_else(|| part.numbering.clone()),
            None => parts.push((**part).clone()),
        }
        part_of.push(parts.len() - 1);
        puzzles.push(puzzle);
    }
    Collection {
        seed: plan.seed,
        designs: plan.designs.clone(),
        origin: Origin::Recipe,
        blocked: plan.blocked.clone(),
        topics: plan.topics.clone(),
        has_model_words: plan.has_model_words,
        ..Collection::of(puzzles, parts, &part_of, &plan.book, plan.design.clone())
    }
}

fn have_same_words(one: &Task, other: &Task) -> bool {
    Arc::ptr_eq(&one.spec, &other.spec) && !one.spec.words().is_empty()
}

/// The recent puzzles of the same words as a task's.
fn siblings<'a>(index: usize, tasks: &[Task], accepted: &'a [Option<Puzzle>]) -> Vec<&'a Puzzle> {
    let near = index.saturating_sub(RECENT)..(index + RECENT).min(tasks.len());
    near.filter(|&other| have_same_words(&tasks[other], &tasks[index]))
        .filter_map(|other| accepted[other].as_ref())
        .collect()
}

fn has_lookalike(puzzle: &Puzzle, index: usize, tasks: &[Task], accepted: &[Option<Puzzle>]) -> bool {
    siblings(index, tasks, accepted).into_iter().any(|sibling| puzzle.content().looks_like(sibling))
}

/// Gives the sheets of a class set the layouts that were found, in turn, so that neighbours differ, and says so. `None`
/// unless each missing sheet has some of the same words to take from.
fn use_layouts_again(missing: &[usize], tasks: &[Task], puzzles: &mut [Option<Puzzle>]) -> Option<Diagnostic> {
    let mut copies = Vec::new();
    for alike in missing.chunk_by(|&a, &b| have_same_words(&tasks[a], &tasks[b])) {
        let sheets = (0..tasks.len()).filter(|&other| have_same_words(&tasks[other], &tasks[alike[0]]));
        let found: Vec<&Puzzle> = sheets.clone().filter_map(|sheet| puzzles[sheet].as_ref()).collect();
        found.first()?;
        copies.extend(sheets.zip(found.into_iter().cycle().cloned()));
    }
    for (index, mut copy) in copies {
        copy.set_title(tasks[index].title.clone());
        puzzles[index] = Some(copy);
    }
    let (wanted, found) = (tasks.len(), tasks.len() - missing.len());
    Some(
        diagnostic!(NearCopies: "the search found only {found} different layout" (if found == 1 { "" } else { "s" }) " of these words, so the {wanted} sheets repeat " (if found == 1 { "it" } else { "them" })),
    )
}

/// The error for a section that has only `found` different puzzles.
pub(crate) fn too_few(task: &Task, wanted: usize, found: usize) -> Error {
    let error = diagnostic!(TooFewPuzzles:
        "there are not enough distinct puzzles: only {found} different ones were found, of the {wanted} wanted. Lower "
        [count] ", or " { task.spec.more_variety() }
    );
    error.suggest("count", [found]).in_section(task.section).into()
}

/// A task's puzzle, in a grid grown as far as it needs and may be.
pub(crate) fn grown(task: &Task, plan: &Plan, attempt: Attempt) -> Result<Puzzle> {
    let mut outcome = generate(task, plan, attempt);
    if let Some(grid) = task.spec.grid()
        && let Some(size) = skips::better_size(task, plan, outcome.as_ref().ok(), grid.size + 1..=grid.largest)
    {
        outcome = generate(task, plan, Attempt { size: Some(size.side), ..attempt });
    }
    outcome.map_err(|error| error.at(format_args!("“{}”", excerpt(&task.title)))).in_section(task.section)
}

impl Plan {
    /// The first try at a task.
    pub(crate) fn attempt<'a>(&'a self, task: &'a Task) -> Attempt<'a> {
        Attempt { message: task.message.as_deref(), ..Attempt::new(task.seed, task.difficulty, &self.blocklist) }
    }
}

/// A task's puzzle. Each repeat has a seed of its own.
pub(crate) fn generate(task: &Task, plan: &Plan, attempt: Attempt) -> Result<Puzzle> {
    let attempt = Attempt { seed: derive_seed(attempt.seed, attempt.repeats as u64), ..attempt };
    let mut puzzle = match &plan.memo {
        None => task.spec.generate(&attempt)?,
        Some(kept) => {
            let Attempt { seed, difficulty, blocklist, message, size, is_trial, repeats, unlike, usage, draft } =
                attempt;
            let others = Vec::from_iter(unlike.iter().chain(&draft).map(|other| other.fingerprint()));
            let key = memo::key_of((
                task.kind, &task.spec, seed, difficulty, blocklist, message, size, is_trial, repeats, others, usage,
            ));
            let make = || task.spec.generate(&attempt).inspect(|puzzle| kept.put(key, puzzle));
            kept.get(key).map_or_else(make, Ok)?
        }
    };
    puzzle.set_title(task.title.clone());
    puzzle.content_mut().set_fact(task.fact.clone());
    Ok(puzzle)
}
