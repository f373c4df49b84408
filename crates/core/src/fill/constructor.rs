//! Searching over patterns, theme answers and fills together.

use super::blocks::{self, Odds};
use super::lexicon::{Preferences, Welcome};
use super::roots::sharing_a_root;
use super::search::{Outcome, Problem, fill};
use super::{Bank, BankAnswer, Pattern, Theme, Usage};
use crate::blocklist::Blocklist;
use crate::rng::{Rng, mix};
use crate::{Difficulty, Effort, Word};

/// The work that one fill may take. Another pattern is a better bet than more.
const FILL_STEPS: u64 = 1_000_000;
/// The work that one puzzle may take.
const PUZZLE_STEPS: u64 = 400_000_000;
/// The work that may go on a fill from the choicer words alone.
const CHOICE_STEPS: u64 = 12_000_000;
/// What making a pattern counts as.
const PATTERN_STEPS: u64 = 100_000;
/// How often a fill is changed to be rid of its faults, before it is dropped.
const MOST_REPAIRS: usize = 12;

/// The words that a puzzle is filled from, and the rules for using them.
#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// The answers.
    pub bank: &'a Bank,
    /// What the book's earlier puzzles hold.
    pub usage: &'a Usage,
    /// How familiar its answers are.
    pub difficulty: Difficulty,
    /// Words that no answer may be.
    pub blocklist: &'a Blocklist,
}

/// The pattern to make.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub size: usize,
    pub is_lattice: bool,
    /// How hard it tries for few blocks.
    pub effort: Effort,
}

/// Makes the grid of one puzzle.
pub(crate) struct Constructor<'a> {
    setup: Setup<'a>,
    preferences: Preferences,
    pub rng: Rng,
    steps: u64,
}

impl<'a> Constructor<'a> {
    /// A constructor of grids from the answers that `suits` picks. Those that the book has not used are tried first.
    pub fn new(setup: Setup<'a>, suits: impl Fn(&BankAnswer) -> bool, seed: u64) -> Self {
        let Setup { bank, usage, difficulty, .. } = setup;
        let welcome = |place: usize| match (difficulty, bank.answers[place].score) {
            _ if !suits(&bank.answers[place]) => Welcome::Banned,
            (Difficulty::Easy, ..40) => Welcome::Banned,
            (Difficulty::Easy, ..50) | (Difficulty::Medium, ..40) | (Difficulty::Hard, 50) => Welcome::Allowed,
            _ => Welcome::Preferred,
        };
        let mut constructor =
            Self { setup, preferences: Preferences::new(&bank.lexicon, welcome), rng: Rng::new(seed), steps: 0 };
        for (word, uses) in usage.words() {
            constructor.lower(word, if uses >= usage.most_for_word() { Welcome::Banned } else { Welcome::Allowed });
        }
        constructor
    }

    pub fn lower(&mut self, word: &str, welcome: Welcome) {
        self.preferences.lower(&self.setup.bank.lexicon, word, welcome);
    }

    /// Its words without most of those that solvers like least: crosswordese, names and abbreviations. Which of those
    /// stay is left to chance, so that a book's grids lean on different ones.
    fn choice_words(&mut self) -> Preferences {
        let (Setup { bank, difficulty, .. }, seed) = (self.setup, self.rng.bits());
        let welcome = |place: usize| {
            let BankAnswer { score, is_plain, .. } = bank.answers[place];
            let kept_percent = match (difficulty, score, is_plain) {
                (_, 50.., _) | (_, 40, true) => 100,
                (Difficulty::Easy, ..) => 25,
                (Difficulty::Medium, 40, _) => 60,
                (Difficulty::Medium, ..) => 20,
                (_, 40, _) => 80,
                _ => 50,
            };
            if mix(seed ^ place as u64) % 100 < kept_percent { Welcome::Preferred } else { Welcome::Banned }
        };
        self.preferences.within(Preferences::new(&bank.lexicon, welcome))
    }

    /// Makes patterns around a theme until `complete` makes a puzzle of one. The first have the fewest blocks.
    pub fn construct<T>(
        &mut self,
        layout: Layout,
        theme: Theme,
        complete: impl Fn(&mut Self, &Pattern) -> Option<T>,
    ) -> Option<T> {
        let (size, has_theme) = (layout.size, !theme.words.is_empty());
        let odds = Odds::new(&self.setup.bank.lexicon, has_theme && !layout.is_lattice);
        // The traditional limit is a sixth of the squares.
        let (most, fewest) = (blocks::most_blocks(size), size * size * 4 / 25);
        let tries_per_block = match layout.effort {
            Effort::Fast => 0,
            Effort::Normal => 2,
            Effort::Best => 20,
        };
        let choice = self.choice_words();
        let mut all_words = Some(std::mem::replace(&mut self.preferences, choice));
        let mut failures = 0usize;
        while self.steps < PUZZLE_STEPS {
            if let Some(preferences) = all_words.take_if(|_| self.steps > CHOICE_STEPS) {
                self.preferences = preferences;
            }
            self.steps += PATTERN_STEPS;
            let blocks = match size {
                // A mini has so few patterns that a book needs them all.
                ..=8 => most - 2 * self.rng.below(3),
                _ => failures.checked_div(tries_per_block).map_or(most, |more| most.min(fewest + more)),
            };
            let looseness = 3.0 + self.steps as f32 / (4 * FILL_STEPS) as f32;
            let frame = theme.place(self.setup.bank, layout, looseness, &mut self.rng);
            let Some(pattern) = frame.and_then(|frame| blocks::place(&frame, layout, &odds, blocks, &mut self.rng))
            else {
                failures += usize::from(self.rng.chance(0.25));
                continue;
            };
            if let Some(puzzle) = complete(self, &pattern) {
                return Some(puzzle);
            }
            failures += 1;
        }
        None
    }

    /// Fills a pattern, as near to `start` as it can, until no two answers share a root and `finish` makes a puzzle of
    /// it. `finish` is given the fill and the pattern, and may name answers that must go. `theme` has the printed forms
    /// of the words that are in the pattern already.
    pub fn complete<T>(
        &mut self,
        pattern: &Pattern,
        start: Option<&Pattern>,
        theme: &[Word],
        finish: &impl Fn(&Pattern, &Pattern) -> Result<T, Vec<String>>,
    ) -> Option<T> {
        let (Setup { bank, blocklist, .. }, given) = (self.setup, pattern.words());
        let (mut preferences, mut start) = (self.preferences.clone(), start.cloned());
        for _ in 0..MOST_REPAIRS {
            let problem = Problem {
                pattern,
                lexicon: &bank.lexicon,
                preferences: &preferences,
                start: start.as_ref(),
                steps: FILL_STEPS,
            };
            let (outcome, steps) = fill(problem, &mut self.rng);
            self.steps += steps;
            let Outcome::Filled(filled) = outcome else { return None };
            let mut words = filled.words();
            // Of two words with one root, the later goes.
            words.sort_by_key(|word| (!given.contains(word), std::cmp::Reverse(word.len())));
            let printed = |word: &String| {
                let own = theme.iter().find(|own| given.contains(word) && own.word == *word);
                own.map(|own| own.display.as_str())
                    .or_else(|| bank.find(word).map(|answer| answer.printed))
                    .unwrap_or_default()
            };
            let answers = Vec::from_iter(words.iter().map(|word| (word.as_str(), printed(word))));
            let blocked = answers.iter().filter(|&&(_, printed)| blocklist.flags(printed)).map(|&(word, _)| word);
            let repeats = sharing_a_root(&answers, |part| bank.is_plain_word(part)).into_iter().chain(blocked);
            let mut faults =
                Vec::from_iter(repeats.filter(|&word| !given.iter().any(|own| own == word)).map(str::to_owned));
            match finish(&filled, pattern) {
                Ok(puzzle) if faults.is_empty() => return Some(puzzle),
                outcome => faults.extend(outcome.err().into_iter().flatten()),
            }
            if faults.iter().any(|word| given.contains(word)) {
                return None;
            }
            faults.iter().for_each(|word| preferences.lower(&bank.lexicon, word, Welcome::Banned));
            start = Some(filled);
        }
        None
    }
}
