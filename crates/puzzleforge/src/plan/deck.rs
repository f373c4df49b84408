//! Dealing words from a pool, so that none comes twice until all have come once.

use puzzleforge_core::crossword::{self, Draft};
use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Difficulty, Word};

/// A deal looks this far into the deck for words that suit it, so that it costs the same for any size of pool.
const WINDOW: usize = 2_000;

pub(super) struct Deck<'a> {
    words: Vec<&'a Word>,
    /// The indexes of the words still to come, the next one last.
    unused: Vec<usize>,
    /// How many of the next words are left over from before the last shuffle. They go first.
    overdue: usize,
    was_dealt: Vec<bool>,
    has_repeated: bool,
    rng: Rng,
}

/// How badly a word suits a puzzle, 0 being well.
pub(super) type Misfit<'a> = &'a dyn Fn(&Word) -> usize;

/// The misfit of a word that its source calls harder than the puzzle.
pub(super) fn too_hard(word: &Word, difficulty: Difficulty) -> usize {
    word.difficulty.map_or(0, |own| (own as usize).saturating_sub(difficulty as usize))
}

impl<'a> Deck<'a> {
    /// A shuffled deck. Words that `was_used` in earlier books wait until the rest are used up.
    pub fn new(words: Vec<&'a Word>, was_used: impl Fn(&Word) -> bool, seed: u64) -> Self {
        let (mut unused, mut rng): (Vec<usize>, _) =
            ((0..words.len()).filter(|&index| !was_used(words[index])).collect(), Rng::new(seed));
        rng.shuffle(&mut unused);
        Self {
            was_dealt: words.iter().map(|word| was_used(word)).collect(),
            words,
            unused,
            overdue: 0,
            has_repeated: false,
            rng,
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Whether some word has come twice, in this book or since an earlier one.
    pub fn has_repeated(&self) -> bool {
        self.has_repeated
    }

    /// The words that were never dealt, though others came twice.
    pub fn passed_over(&self) -> impl Iterator<Item = &'a Word> {
        (0..self.len()).filter(|&index| self.has_repeated && !self.was_dealt[index]).map(|index| self.words[index])
    }

    /// Puts every other word behind those still to come.
    fn refill(&mut self) {
        let mut is_waiting = vec![false; self.len()];
        self.unused.iter().for_each(|&index| is_waiting[index] = true);
        let mut refilled: Vec<usize> = (0..self.len()).filter(|&index| !is_waiting[index]).collect();
        if !refilled.is_empty() {
            self.rng.shuffle(&mut refilled);
            self.overdue = self.unused.len();
            self.unused.splice(..0, refilled);
        }
    }

    /// The next words with their misfits: the overdue ones, then the rest from the best suited.
    fn offer(&mut self, at_least: usize, misfit: Misfit) -> Vec<(usize, usize)> {
        if self.unused.len() < at_least {
            self.refill();
        }
        let next = self.unused.iter().rev().take(WINDOW).enumerate();
        let mut offer: Vec<_> = next
            .map(|(place, &index)| (if place < self.overdue { 0 } else { 1 + misfit(self.words[index]) }, index))
            .collect();
        offer.sort_by_key(|&(misfit, _)| misfit);
        offer
    }

    fn take(&mut self, indexes: &[usize]) -> Vec<Word> {
        for &index in indexes {
            let place =
                self.unused.iter().rev().position(|&other| other == index).expect("only offered words are taken");
            self.overdue -= usize::from(place < self.overdue);
            self.unused.remove(self.unused.len() - 1 - place);
            self.has_repeated |= std::mem::replace(&mut self.was_dealt[index], true);
        }
        indexes.iter().map(|&index| self.words[index].clone()).collect()
    }

    /// Up to `count` words of at most that many letters in all, in alphabetical order.
    pub fn deal(&mut self, count: usize, most_letters: usize, misfit: Misfit) -> Vec<Word> {
        let mut letters = 0;
        let offer = self.offer(count, misfit);
        let fits = |&index: &usize| {
            let is_first = letters == 0;
            letters += self.words[index].cells();
            is_first || letters <= most_letters
        };
        let hand: Vec<usize> = offer.into_iter().map(|(_, index)| index).take(count).take_while(fits).collect();
        let mut words = self.take(&hand);
        words.sort_by(|a, b| a.word.cmp(&b.word));
        words
    }

    /// `count` words that cross well, and a layout of them. With `fills_up`, a hand that is short because no more fit
    /// is made up with other words, for the full search to place or report.
    pub fn deal_crossing(&mut self, count: usize, size: usize, fills_up: bool, misfit: Misfit) -> (Vec<Word>, Draft) {
        let count = count.min(self.len());
        // First twice as many well-suited words as needed. If too few of those fit, more, and then used ones too.
        let mut tries = [(2, true, count), (3, false, count), (3, false, 3 * count)].into_iter().peekable();
        loop {
            let (times, is_picky, at_least) = tries.next().expect("the last try is always taken");
            let mut offer = self.offer(at_least, misfit);
            let worst = if is_picky { offer[count - 1].0.max(1) } else { usize::MAX };
            offer.truncate(offer.partition_point(|&(misfit, _)| misfit <= worst).min(times * count));
            let candidates: Vec<Word> = offer.iter().map(|&(_, index)| self.words[index].clone()).collect();
            let (mut chosen, draft) =
                crossword::choose(&candidates, self.overdue.min(offer.len()), count, size, self.rng.bits());
            if chosen.len() == count || tries.peek().is_none() {
                let others: Vec<usize> = (0..offer.len()).filter(|place| !chosen.contains(place)).collect();
                let missing = if fills_up || chosen.len() < 2 { count - chosen.len() } else { 0 };
                chosen.extend(others.into_iter().take(missing));
                return (self.take(&chosen.into_iter().map(|place| offer[place].1).collect::<Vec<_>>()), draft);
            }
        }
    }
}
