//! Full, symmetric crosswords, filled and clued from a bank.

use super::clues::{Editor, IN_MANY_CLUES};
use super::{Crossword, Entry, GridStyle, Orientation, verified};
use crate::fill::{Constructor, Layout, Pattern, Setup, Theme, Welcome};
use crate::giveaway::Answers;
use crate::{Effort, Letter, Result, Word, letters_of, refusal};

/// What to make.
#[derive(Clone, Copy)]
pub struct Spec<'a> {
    /// The words, and the rules for using them.
    pub setup: Setup<'a>,
    /// American or British.
    pub style: GridStyle,
    /// Squares along a side.
    pub size: usize,
    /// Clued words of A to Z to take the theme answers from, if it has a theme.
    pub theme: &'a [Word],
    /// How hard it tries for few blocks.
    pub effort: Effort,
    /// Whether the page has little room for clues.
    pub wants_short_clues: bool,
    /// A puzzle of this spec that was made before the book's latest ones were known, to change as little as it must.
    pub draft: Option<&'a Crossword>,
}

/// Makes a crossword that has passed its verifier.
pub fn generate(spec: &Spec, seed: u64) -> Result<Crossword> {
    make(spec, seed, false).map(verified).unwrap_or_else(|| match spec.theme {
        [] => Err(refusal!(WordsDoNotFit: "no grid could be filled with the words that are left: lower " [count] ", or change " [size])),
        _ => Err(refusal!(WordsDoNotFit: "no grid could be filled around these theme words: give more of them, in pairs of one length")),
    })
}

/// A crossword with another word of the same length for the entry at a place, if its pattern can be filled around
/// that and the spec's theme. As few of its other answers change as may, and those that stay keep their clues.
pub fn with_answer(spec: &Spec, puzzle: &Crossword, place: usize, word: &Word, seed: u64) -> Option<Result<Crossword>> {
    let mut draft = puzzle.clone();
    let Entry { row, col, dir, theme: is_theme, .. } = puzzle.entries[place];
    for (step, letter) in letters_of(&word.word).enumerate() {
        let [row, col] = if dir == Orientation::Down { [row + step, col] } else { [row, col + step] };
        draft.grid[row][col] = Some(Letter::new(letter));
    }
    (draft.entries[place].word, draft.entries[place].theme) = (word.word.clone(), true);
    let theme = &Vec::from_iter(spec.theme.iter().filter(|other| other.word != word.word).chain([word]).cloned());
    let mut mended = make(&Spec { theme, draft: Some(&draft), ..*spec }, seed, true)?;
    let is_whole = mended.entries.iter().filter(|entry| entry.theme).count() == theme.len();
    mended.entries[place].theme = is_theme;
    let fresh = Vec::from_iter(mended.entries.iter().zip(&puzzle.entries).filter(|(new, old)| new.word != old.word));
    let fresh = Answers::new(fresh.into_iter().map(|(new, _)| new.word.as_str()));
    for (new, old) in mended.entries.iter_mut().zip(&puzzle.entries) {
        if new.word == old.word && fresh.held_by(&old.clue).is_none() {
            new.clone_from(old);
        }
    }
    is_whole.then(|| verified(mended))
}

/// With `keeps_pattern`, only the draft's pattern and theme answers will do.
fn make(spec: &Spec, seed: u64, keeps_pattern: bool) -> Option<Crossword> {
    let Spec { setup: Setup { bank, usage, difficulty, .. }, style, size, theme, effort, .. } = *spec;
    let editor = Editor { bank, usage, difficulty, wants_short: spec.wants_short_clues, seed };
    let mut constructor = Constructor::new(spec.setup, |_| true, seed);
    IN_MANY_CLUES.into_iter().for_each(|word| constructor.lower(word, Welcome::Banned));
    for (word, uses) in usage.words() {
        if bank.find(word).is_some_and(|answer| uses >= editor.clues_of(answer).count() * usage.most_for_clue()) {
            constructor.lower(word, Welcome::Banned);
        }
    }
    let finish = |filled: &Pattern, given: &Pattern| {
        let (mut puzzle, given) = (Crossword::unclued(filled.to_grid(), style), given.words());
        for entry in puzzle.entries.iter_mut().filter(|entry| given.contains(&entry.word)) {
            if let Some(word) = theme.iter().find(|word| word.word == entry.word) {
                entry.describe(word.clone().clued_for(difficulty));
                entry.theme = true;
            }
        }
        let faults = editor.clue(&mut puzzle);
        if faults.is_empty() { Ok(Crossword { difficulty: Some(difficulty), ..puzzle }) } else { Err(faults) }
    };
    let (layout, theme) =
        (Layout { size, is_lattice: style == GridStyle::British, effort }, Theme { words: theme, usage, difficulty });
    let redrafted = spec.draft.and_then(|draft| {
        let themed = Vec::from_iter(draft.entries.iter().filter(|entry| entry.theme).map(|entry| entry.word.as_str()));
        let start =
            Some(Pattern::of_grid(&draft.grid)).filter(|_| keeps_pattern || !theme.has_fresher_than(&themed))?;
        let mut given = start.emptied();
        for (slot, word) in
            start.slots().into_iter().zip(start.words()).filter(|(_, word)| themed.contains(&word.as_str()))
        {
            given.write(slot, &word);
        }
        constructor.complete(&given, Some(&start), theme.words, &finish)
    });
    if redrafted.is_some() || keeps_pattern {
        return redrafted;
    }
    constructor.construct(layout, theme, |constructor, given| constructor.complete(given, None, theme.words, &finish))
}
