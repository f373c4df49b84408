//! Spending the effort: a wide beam finds the crossings, then many narrow ones rebuild parts of its layout, which
//! fits the words that it stranded and closes more loops.

use std::cmp::Reverse;

use super::Spec;
use super::beam::Beam;
use super::layout::{Layout, Slot};
use super::lexicon::{Lexicon, knob};
use crate::Effort;
use crate::rng::Rng;

const BARS_PER_REPEAT: usize = 3;
knob!(BARS, 6.0);
knob!(BEST_BARS, 0.0);
knob!(STEPS, 30000.0);
knob!(BEAM_SHARE, 0.6);
knob!(RUIN_MIN, 2.0);
knob!(RUIN_SPAN, 8.0);
knob!(MEND_WIDTH, 4.0);
knob!(HEAT, 0.3);
knob!(WORD_GAIN, 3.0);

/// Enough to see which candidates cross well, at a fraction of a millisecond.
const SKETCH_WIDTH: usize = 8;
const SKETCH_ATTEMPTS: usize = 8;

/// How many layouts the search may expand.
fn budget(effort: Effort, words: usize) -> usize {
    let for_fifty_words = match effort {
        Effort::Fast => 1_200,
        Effort::Normal => *STEPS as usize,
        Effort::Best => 500_000,
    };
    for_fifty_words * words.min(150) / 50
}

/// More words always beat more crossings. Among equals, the most compact and square wins.
pub(super) fn quality(layout: &Layout) -> (usize, usize, Reverse<usize>) {
    let [rows, cols] = layout.extent();
    (layout.slots().len(), layout.crossings(), Reverse(rows * rows + cols * cols))
}

/// A quick layout of `wanted` of the words, or as many as fit.
pub(super) fn sketch<'a>(lexicon: &'a Lexicon, wanted: usize, rng: &mut Rng) -> Layout<'a> {
    let mut best = Layout::new(lexicon);
    let mut beam = Beam::new(best.clone());
    for _ in 0..SKETCH_ATTEMPTS {
        if best.slots().len() < wanted.min(lexicon.usable.len()) {
            keep_better(&mut best, beam.grow(&[], wanted, SKETCH_WIDTH, rng));
        }
    }
    best
}

/// The best layout that the effort finds, and no worse than the draft.
pub(super) fn best_layout<'a>(lexicon: &'a Lexicon, spec: &Spec, rng: &mut Rng) -> Layout<'a> {
    let words = lexicon.usable.len();
    let mut best = Layout::of(lexicon, spec.draft.filter(|_| spec.repeats == 0).map_or(&[], |draft| &draft.0));
    if words < 2 {
        return best;
    }
    // Each effort begins with the whole of the one before, so more effort never gives a worse grid.
    for effort in [Effort::Fast, Effort::Normal, Effort::Best].into_iter().filter(|&level| level <= spec.effort) {
        let steps = budget(effort, words);
        let barred = lexicon.with_bars(bars(effort) + BARS_PER_REPEAT * spec.repeats, rng);
        let mut beam = Beam::new(Layout::new(&barred));
        let width = (*BEAM_SHARE * steps as f32) as usize / words;
        let mut found = beam.grow(&[], words, width.max(1), rng).clone();
        mend(&mut beam, &mut found, steps, rng);
        keep_better(&mut best, &Layout::of(lexicon, found.slots()));
        // Variety must not cost a word.
        if best.slots().len() < words {
            mend(&mut Beam::new(Layout::new(lexicon)), &mut best, steps / 4, rng);
        }
    }
    best
}

/// How many letters are barred from being crossed, to make each seed's layout its own.
fn bars(effort: Effort) -> usize {
    if effort == Effort::Best { *BEST_BARS as usize } else { *BARS as usize }
}

fn keep_better<'a>(best: &mut Layout<'a>, other: &Layout<'a>) {
    if quality(other) > quality(best) {
        best.copy_from(other);
    }
}

/// Anneals until the beam has taken `end` steps: lifts the words nearest a random cell, and grows the rest again.
fn mend<'a>(beam: &mut Beam<'a>, best: &mut Layout<'a>, end: usize, rng: &mut Rng) {
    let lexicon = best.lexicon;
    let value = |layout: &Layout| *WORD_GAIN * layout.slots().len() as f32 + layout.crossings() as f32;
    let mut current = best.clone();
    while beam.steps < end {
        let mut slots = current.slots().to_vec();
        let last_cell = |slot: Slot| slot.cell(lexicon.spelling(slot.word).len() - 1);
        let near = slots[rng.below(slots.len())];
        let centre = near.cell(rng.below(lexicon.spelling(near.word).len()));
        slots.sort_by_cached_key(|&slot| {
            let gap = |axis: usize| centre[axis].abs_diff(centre[axis].clamp(slot.cell(0)[axis], last_cell(slot)[axis]));
            Reverse(usize::from(gap(0) + gap(1)) * 4 + rng.below(8))
        });
        let lifted = *RUIN_MIN as usize + rng.below(*RUIN_SPAN as usize);
        slots.truncate(slots.len().saturating_sub(lifted));
        let root = rng.below(slots.len().div_ceil(2));
        if !slots.is_empty() { slots.swap(0, root); }
        let grown = beam.grow(&slots, lexicon.usable.len(), *MEND_WIDTH as usize, rng);
        keep_better(best, grown);
        if rng.accepts(value(&current) - value(grown), *HEAT) {
            current.copy_from(grown);
        }
    }
}
