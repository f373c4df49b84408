//! Words that were left out: finding a size that fits them, and saying so.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Diagnostic, Message, Result, SkipReason, Skipped, diagnostic, letters_of, message};
use rayon::prelude::*;

use crate::Puzzle;
use crate::make::generate;
use crate::plan::{Attempt, Plan, Task};

/// Growing stops after this many larger sizes in a row fit no more words.
const FRUITLESS_SIZES: usize = 3;
/// Only this many puzzles have their skipped words spelled out, each with a search for a size. The rest are counted.
const MOST_REPORTED: usize = 20;
const MOST_WORDS_NAMED: usize = 30;

/// A grid size, and how many words are still left out at it.
#[derive(Clone, Copy)]
pub(crate) struct BetterSize {
    pub side: usize,
    skipped: usize,
}

/// The smallest of the sizes at which the most words fit, if that is more than `puzzle` has.
///
/// It searches at the fast effort. Every effort begins with that same search, so none fits fewer words.
pub(crate) fn better_size(
    task: &Task,
    plan: &Plan,
    puzzle: Option<&Puzzle>,
    sizes: RangeInclusive<usize>,
) -> Option<BetterSize> {
    let words = task.spec.words();
    let needs_room = |skipped: &Skipped| match skipped.reason {
        SkipReason::TooLong => letters_of(&skipped.word).count() <= *sizes.end(),
        reason => reason != SkipReason::NoSharedLetter,
    };
    if sizes.is_empty() || puzzle.is_some_and(|puzzle| !puzzle.skipped().iter().any(needs_room)) {
        return None;
    }
    let longest = words.iter().map(|word| word.cells()).filter(|cells| cells <= sizes.end()).max().unwrap_or(0);
    let (mut best, mut fewest) = (None, puzzle.map_or(usize::MAX, |puzzle| puzzle.skipped().len()));
    let (mut side, mut fruitless) = (longest.max(*sizes.start()), 0);
    while fruitless < FRUITLESS_SIZES {
        let trial = generate(task, plan, Attempt { size: Some(side), is_trial: true, ..plan.attempt(task) }).ok();
        let skipped = trial.as_ref().map_or(usize::MAX, |trial| trial.skipped().len());
        // A word that is still too long for a shape, or a message that has no room yet, only needs more growing.
        fruitless += usize::from(
            trial
                .as_ref()
                .is_some_and(|trial| trial.skipped().iter().all(|skipped| skipped.reason != SkipReason::TooLong)),
        );
        if skipped < fewest {
            (best, fewest, fruitless) = (Some(BetterSize { side, skipped }), skipped, 0);
        }
        if side == *sizes.end() || trial.is_some_and(|trial| !trial.skipped().iter().any(needs_room)) {
            break;
        }
        // Many words left out call for a longer stride: a grid's cells grow as the square of its side.
        side = (side + (side * skipped.min(words.len()) / (3 * words.len())).max(1)).min(*sizes.end());
    }
    best
}

/// The warnings about skipped words and the size that would fit more of them or, where a task is strict, the error.
pub(crate) fn report(plan: &Plan, puzzles: &[Puzzle]) -> Result<(Vec<Diagnostic>, Option<usize>)> {
    let mut short: Vec<(&Task, &Puzzle)> =
        plan.tasks.iter().zip(puzzles).filter(|(_, puzzle)| !puzzle.skipped().is_empty()).collect();
    if short.is_empty() {
        return Ok((Vec::new(), None));
    }
    short.sort_by_key(|(task, _)| !task.is_strict);
    let shown = &short[..short.len().min(MOST_REPORTED)];
    let search = |&(task, puzzle): &(&Task, &Puzzle)| {
        task.spec.grid().and_then(|grid| better_size(task, plan, Some(puzzle), grid.largest + 1..=grid.limit))
    };
    let sizes: Vec<Option<BetterSize>> = shown.par_iter().map(search).collect();
    // Whether a size leaves no word out of any of a section's short puzzles. Each size is tried once.
    let tried = RefCell::new(BTreeMap::new());
    let cures = |section: usize, side: usize| {
        let fits = |(task, _): &(&Task, &Puzzle)| {
            let trial = || generate(task, plan, Attempt { size: Some(side), is_trial: true, ..plan.attempt(task) });
            task.section != section || trial().is_ok_and(|trial| trial.skipped().is_empty())
        };
        *tried.borrow_mut().entry((section, side)).or_insert_with(|| short.par_iter().all(fits))
    };
    let skip = |index: usize, more: usize, verdict: Message| {
        let (task, puzzle) = shown[index];
        // One key sets the size of all of a section's puzzles.
        let of_section = shown.iter().zip(&sizes).filter(|((other, _), _)| other.section == task.section);
        let side = of_section.filter_map(|(_, size)| size.map(|size| size.side)).max();
        let size = sizes[index].zip(side).map(|(size, side)| BetterSize { side, ..size });
        let printable = task.spec.grid().and_then(|grid| (grid.measure)(&plan.design).ok());
        let too_large = printable.filter(|&largest| size.is_some_and(|size| size.side > largest)).map(|largest| {
            let keys = (plan.design.keys_per_page > 1).then(|| message!("fewer " [keys_per_page] " or "));
            message!(". These pages hold about {largest}×{largest}, so it also takes " { keys } "a larger " [trim])
        });
        // A fix is one setting, and a grid that is not square takes two.
        let is_cure = too_large.is_none()
            && task.spec.grid().is_some_and(|grid| grid.shortfall == [0; 2])
            && size.is_some_and(|size| size.skipped == 0 && cures(task.section, size.side));
        let skip = diagnostic!(SkippedWords: (describe(puzzle, more)) { verdict } ". " { cure_for(task, puzzle, size) } { too_large });
        let mut skip = Diagnostic::in_section(skip, task.section);
        if !task.is_strict {
            skip.try_fixes(|_| is_cure);
        }
        skip
    };
    if shown[0].0.is_strict {
        let key = if plan.book.is_final { "final" } else { "strict" };
        return Err(skip(0, 0, message!(", which " { Message::key(key) } " does not allow")).for_key("size").into());
    }
    let indexes: Vec<usize> = (0..shown.len()).collect();
    let alike = indexes.chunk_by(|&a, &b| shown[a].1.skipped() == shown[b].1.skipped());
    let mut warnings: Vec<Diagnostic> = alike.map(|run| skip(run[0], run.len() - 1, Message::default())).collect();
    if short.len() > shown.len() {
        warnings.push(diagnostic!(SkippedWords:
            (short.len() - shown.len()) " more puzzles skipped words too" { Message::aside(": the summary lists them") }
        ));
    }
    Ok((warnings, sizes.iter().flatten().map(|size| size.side).max()))
}

/// What a puzzle, and that many more like it, left out.
pub(crate) fn describe(puzzle: &Puzzle, more: usize) -> String {
    let mut skipped: Vec<&Skipped> = puzzle.skipped().iter().collect();
    skipped.sort_by_key(|skipped| skipped.reason);
    let by_reason = |alike: &[&Skipped]| {
        let mut words: Vec<String> =
            alike.iter().take(MOST_WORDS_NAMED).map(|skipped| excerpt(&skipped.word)).collect();
        words.extend(alike.len().checked_sub(MOST_WORDS_NAMED + 1).map(|more| format!("{} more", more + 1)));
        format!("{} ({})", words.join(", "), alike[0].reason)
    };
    let words: Vec<String> = skipped.chunk_by(|a, b| a.reason == b.reason).map(by_reason).collect();
    let others = if more > 0 { format!(" and {more} more") } else { String::new() };
    format!("“{}”{others} skipped {}", excerpt(puzzle.title()), words.join(" and "))
}

fn cure_for(task: &Task, puzzle: &Puzzle, size: Option<BetterSize>) -> Message {
    let has = |reason| puzzle.skipped().iter().any(|skipped| skipped.reason == reason);
    let otherwise = match () {
        () if has(SkipReason::NoSharedLetter) => "add a word that shares a letter with it and with the rest".into(),
        () if has(SkipReason::NotUnique) => "use a longer word, or a message that does not spell it".into(),
        () if has(SkipReason::TooLong) => "shorten the word".into(),
        () if has(SkipReason::NoFreeLetter) => "add a longer word for it to cross".into(),
        () if has(SkipReason::NoRoom) => message!("draw fewer words with "[words_per_puzzle]),
        () => "use another word".into(),
    };
    match size.zip(task.spec.grid()) {
        Some((BetterSize { side, skipped: 0 }, grid)) => message!("Every word fits with " { grid.setting(side) }),
        Some((BetterSize { side, .. }, grid)) => {
            message!("More of them fit with " { grid.setting(side) } "; for the rest, " { otherwise })
        }
        None if task.spec.grid().is_some() => message!("No larger " [size] " helps: " { otherwise }),
        None => message!("To mend that, " { otherwise }),
    }
}
