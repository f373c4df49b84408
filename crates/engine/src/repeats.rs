//! Words that are in more than one puzzle of a book or of its series, and puzzles of nearly the same words.

use std::cmp::Reverse;

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Diagnostic, Result, diagnostic, require};
use rustc_hash::FxHashMap;

/// Two lists are nearly the same if they share this much of the shorter one's words, and half of the longer one's.
const NEARLY_THE_SAME: f32 = 0.75;
/// A puzzle is compared with only the latest puzzles that have each of its words, which keeps the work linear.
const MOST_COMPARED: usize = 128;
const MOST_NAMED: usize = 5;

/// The puzzles of a series, the earlier books' first, and which of them have each word.
#[derive(Default)]
pub(crate) struct Repeats {
    puzzles: Vec<Listed>,
    holders: FxHashMap<String, Vec<usize>>,
    /// How many of the puzzles are the earlier books'.
    earlier: usize,
    /// For each puzzle, how many words it shares with the one being added. It is all zeros in between.
    shared: Vec<usize>,
    near_copies: Vec<NearCopy>,
}

struct Listed {
    /// Its number in its book, from 1.
    number: usize,
    /// Its book's file, if that is an earlier one.
    book: Option<String>,
    words: usize,
}

struct NearCopy {
    puzzle: usize,
    original: usize,
    shared: usize,
}

impl Repeats {
    /// The words of a book's finished puzzles.
    pub fn among(puzzles: &[crate::Puzzle]) -> Self {
        let mut repeats = Self::default();
        puzzles.iter().for_each(|puzzle| repeats.add(&puzzle.content().chosen_words()));
        repeats
    }

    /// Numbers this book's puzzles as they will stand: `order` has their places as they were added.
    pub fn reorder(&mut self, order: &[usize]) {
        (1..).zip(order).for_each(|(number, place)| self.puzzles[self.earlier + place].number = number);
    }

    /// Adds a puzzle of an earlier book. They all come before this book's.
    pub fn add_earlier(&mut self, book: &str, number: usize, words: &[&str]) {
        self.earlier += 1;
        self.list(Listed { number, book: Some(book.to_owned()), words: words.len() }, words);
    }

    /// Adds this book's next puzzle.
    pub fn add(&mut self, words: &[&str]) {
        let mut others = Vec::new();
        for holders in words.iter().filter_map(|&word| self.holders.get(word)) {
            for &other in holders.iter().rev().take(MOST_COMPARED) {
                others.extend((self.shared[other] == 0).then_some(other));
                self.shared[other] += 1;
            }
        }
        let counts: Vec<_> = others.into_iter().map(|other| (std::mem::take(&mut self.shared[other]), other)).collect();
        let is_near = |&(shared, other): &(usize, usize)| {
            let [own, theirs] = [words.len(), self.puzzles[other].words];
            shared as f32 >= NEARLY_THE_SAME * own.min(theirs) as f32 && 2 * shared >= own.max(theirs)
        };
        let nearest = counts.into_iter().filter(is_near).max_by_key(|&(shared, other)| (shared, Reverse(other)));
        let puzzle = self.puzzles.len();
        self.near_copies.extend(nearest.map(|(shared, original)| NearCopy { puzzle, original, shared }));
        self.list(Listed { number: puzzle + 1 - self.earlier, book: None, words: words.len() }, words);
    }

    fn list(&mut self, puzzle: Listed, words: &[&str]) {
        words.iter().for_each(|&word| self.holders.entry(word.to_owned()).or_default().push(self.puzzles.len()));
        self.puzzles.push(puzzle);
        self.shared.push(0);
    }

    /// Whether no puzzle so far has any words.
    pub fn is_empty(&self) -> bool {
        self.holders.is_empty()
    }

    /// How many puzzles so far have a word.
    pub fn uses(&self, word: &str) -> u32 {
        self.holders.get(word).map_or(0, |holders| holders.len() as u32)
    }

    /// The warnings or, where near copies are not allowed and there are some, the error.
    pub fn report(&self, allows_near_copies: bool) -> Result<Vec<Diagnostic>> {
        let near_copies = self.near_copies();
        require!(
            allows_near_copies || near_copies.is_none(),
            NearCopies("final"): { near_copies.as_ref().map(Diagnostic::message) } ". To print it as it is, use "
            [allow_repeats = true]
        );
        let repeated = [self.repeated_in_book(), self.repeated_from_earlier()].into_iter().flatten();
        Ok(near_copies.into_iter().chain(repeated.map(|text| diagnostic!(RepeatedWords: { text }))).collect())
    }

    fn name(&self, puzzle: usize) -> String {
        let Listed { number, book, .. } = &self.puzzles[puzzle];
        book.as_ref().map_or_else(|| format!("puzzle {number}"), |book| format!("puzzle {number} of {book}"))
    }

    fn near_copies(&self) -> Option<Diagnostic> {
        let pair = |&NearCopy { puzzle, original, shared }: &NearCopy| {
            let words = self.puzzles[puzzle].words;
            format!("{} shares {shared} of its {words} with {}", self.name(puzzle), self.name(original))
        };
        let (count, pairs) = (self.near_copies.len(), some_of(self.near_copies.iter().map(pair), "; ")?);
        let subject = if count == 1 { "1 puzzle has".to_owned() } else { format!("{count} puzzles have") };
        Some(diagnostic!(NearCopies:
            "{subject} the same words as another, or nearly the same, and KDP rejects books that repeat themselves: \
             {pairs}. Give each puzzle a list of its own, or draw from a longer list with " [words_per_puzzle]
        ))
    }

    /// Each word with the earlier books' puzzles that have it and this book's, the most used first.
    fn words_where(&self, is_wanted: fn(&[usize], &[usize]) -> bool) -> Vec<(&str, &[usize], &[usize])> {
        let split = self.holders.iter().map(|(word, holders)| {
            let (earlier, own) = holders.split_at(holders.partition_point(|&puzzle| puzzle < self.earlier));
            (word.as_str(), earlier, own)
        });
        let mut words: Vec<_> = split.filter(|(_, earlier, own)| is_wanted(earlier, own)).collect();
        words.sort_unstable_by_key(|&(word, _, own)| (Reverse(own.len()), own[0], word));
        words
    }

    fn repeated_in_book(&self) -> Option<String> {
        let mut words = self.words_where(|_, own| own.len() > 1);
        // The words of a whole list that is repeated have been reported with it.
        let is_in_copy = |puzzle: &usize| self.near_copies.binary_search_by_key(puzzle, |copy| copy.puzzle).is_ok();
        words.retain(|(_, _, own)| !own[1..].iter().all(is_in_copy));
        let places = |&(word, _, own): &(&str, &[usize], &[usize])| {
            let numbers = some_of(own.iter().map(|&puzzle| self.puzzles[puzzle].number.to_string()), ", ");
            format!("“{}” {} times, in puzzles {}", excerpt(word), own.len(), numbers.unwrap_or_default())
        };
        let subject = if words.len() == 1 { "1 word is".to_owned() } else { format!("{} words are", words.len()) };
        Some(format!("{subject} in more than one puzzle: {}", some_of(words.iter().map(places), "; ")?))
    }

    fn repeated_from_earlier(&self) -> Option<String> {
        let words = self.words_where(|earlier, own| !earlier.is_empty() && !own.is_empty());
        let places = |&(word, earlier, own): &(&str, &[usize], &[usize])| {
            format!("“{}” in {}, and in {}", excerpt(word), self.name(own[0]), self.name(earlier[0]))
        };
        let subject = if words.len() == 1 { "1 word was".to_owned() } else { format!("{} words were", words.len()) };
        Some(format!("{subject} in an earlier book too: {}", some_of(words.iter().map(places), "; ")?))
    }
}

/// The first few, and a count of the rest.
fn some_of(items: impl ExactSizeIterator<Item = String>, separator: &str) -> Option<String> {
    let more = items.len().saturating_sub(MOST_NAMED);
    let named: Vec<String> = items.take(MOST_NAMED).chain((more > 0).then(|| format!("and {more} more"))).collect();
    (!named.is_empty()).then(|| named.join(separator))
}
