//! Dealing a puzzle's words from one deck, or in even shares from several.

use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Difficulty, Word};

use super::deck::{Card, Deck, Misfit};

/// A deal looks this far into a deck for words that can go together, so that it costs the same for any size of pool.
const WINDOW: usize = 2_000;

pub(crate) struct Pool<'a> {
    pub decks: Vec<Deck<'a>>,
    /// The deck that is next to give a word more than the others.
    turn: usize,
    pub rng: Rng,
}

/// What one puzzle wants of a pool.
#[derive(Clone, Copy)]
pub(crate) struct Order<'a> {
    pub count: usize,
    pub difficulty: Difficulty,
    pub misfit: Misfit<'a>,
    /// How many puzzles of that difficulty are still to be dealt, with this one.
    pub deals_left: usize,
    /// What else its page prints, which must give no answer away.
    pub fact: Option<&'a str>,
}

/// A word that a deck offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub deck: usize,
    pub card: Card,
}

impl<'a> Pool<'a> {
    pub fn new(decks: Vec<Deck<'a>>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self { turn: rng.below(decks.len()), decks, rng }
    }

    pub fn len(&self) -> usize {
        self.decks.iter().map(Deck::len).sum()
    }

    /// Readies the decks, and says how many words each gives: one each in turn, for as long as it has any.
    pub fn shares(&mut self, order: Order) -> Vec<usize> {
        let (mut shares, mut missing) = (vec![0; self.decks.len()], order.count.min(self.len()));
        while missing > 0 {
            if shares[self.turn] < self.decks[self.turn].len() {
                shares[self.turn] += 1;
                missing -= 1;
            }
            self.turn = (self.turn + 1) % self.decks.len();
        }
        // A share is now one more and now one less, and a deck gets ready for the larger.
        let usual = order.count.div_ceil(self.decks.len());
        for (deck, &share) in self.decks.iter_mut().zip(&shares) {
            deck.prepare(order.deals_left, share.max(usual), order.difficulty, order.misfit);
        }
        shares
    }

    /// The next words that are accepted, of at most that many letters in all, in alphabetical order.
    pub fn deal(&mut self, order: Order, most_letters: usize, mut accepts: impl FnMut(&Word) -> bool) -> Vec<Word> {
        let shares = self.shares(order);
        let (offer, mut letters) = (self.offer(&shares, |candidate| accepts(self.word(candidate))), 0);
        let fits = |candidate: &&Candidate| {
            let is_first = letters == 0;
            letters += self.word(**candidate).cells();
            is_first || letters <= most_letters
        };
        let hand: Vec<Candidate> = offer.iter().take_while(fits).copied().collect();
        let mut words = self.take(&hand);
        words.sort_by(|a, b| a.word.cmp(&b.word));
        words
    }

    /// Up to its quota of each deck's next words that are accepted, the decks taking turns.
    pub fn offer(&self, quotas: &[usize], mut accepts: impl FnMut(Candidate) -> bool) -> Vec<Candidate> {
        let mut queues: Vec<_> = self.decks.iter().map(|deck| deck.cards().take(WINDOW)).collect();
        let mut offer = Vec::new();
        for turn in 0..quotas.iter().copied().max().unwrap_or(0) {
            for (deck, queue) in queues.iter_mut().enumerate().filter(|&(deck, _)| turn < quotas[deck]) {
                offer.extend(queue.map(|card| Candidate { deck, card }).find(|&candidate| accepts(candidate)));
            }
        }
        offer
    }

    pub fn word(&self, candidate: Candidate) -> &'a Word {
        self.decks[candidate.deck].word(candidate.card)
    }

    pub fn take(&mut self, hand: &[Candidate]) -> Vec<Word> {
        hand.iter().map(|candidate| self.decks[candidate.deck].take(candidate.card).clone()).collect()
    }
}
