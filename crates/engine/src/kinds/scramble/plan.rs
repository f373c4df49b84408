//! A section of scrambles: its keys, and the words of each puzzle.

use std::sync::Arc;

use puzzleforge_core::giveaway::Spoilers;
use puzzleforge_core::scramble::{self, MOST_LETTERS, MOST_WORDS, sorted_letters};
use puzzleforge_core::{Difficulty, Message, Result, Word, grid_form, letters_of};
use puzzleforge_words::familiar::anagrams;

use crate::Puzzle;
use crate::keys::{Key, section};
use crate::plan::words::{Candidate, Clues, Order, Pool, Room, WordKind};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};

const USUAL_WORDS: usize = 10;
/// Few can unscramble more letters, and a row of this many fits a small page.
const LONGEST_FAIR: usize = 11;

pub(super) const KEYS: &[Key] = &[
    Key {
        help: "Easy has a word bank, first letters and clues; medium a clue or a first letter; hard no help. Or a ramp such as easy,medium,hard",
        ..section::DIFFICULTY
    },
    section::words_per_puzzle(1, MOST_WORDS, USUAL_WORDS),
    section::message("A message for circled letters to spell"),
    section::WRITE_CLUES,
    section::PICTURES,
];

#[derive(Hash)]
pub(super) struct ScrambleSpec {
    pub words: Vec<Word>,
}

impl Spec for ScrambleSpec {
    fn generate(&self, &Attempt { seed, difficulty, blocklist, message, .. }: &Attempt) -> Result<Puzzle> {
        let spec = scramble::Spec { words: &self.words, difficulty, message, blocklist, anagrams };
        Ok(scramble::generate(&spec, seed)?.into())
    }

    fn words(&self) -> &[Word] {
        &self.words
    }

    fn more_variety(&self) -> Message {
        "give more or longer words".into()
    }
}

struct Scrambles {
    room: Room,
    message: Option<String>,
}

impl Scrambles {
    /// How many of the message's letters some words do not have.
    fn letters_lacking(&self, pool: &Pool, hand: &[Candidate]) -> usize {
        let form = grid_form(self.message.as_deref().unwrap_or_default());
        let mut wanted: Vec<&str> = letters_of(&form).collect();
        for letter in hand.iter().flat_map(|&candidate| letters_of(&pool.word(candidate).word)) {
            wanted.iter().position(|&own| own == letter).map(|place| wanted.swap_remove(place));
        }
        wanted.len()
    }
}

impl WordKind for Scrambles {
    fn room(&self) -> &Room {
        &self.room
    }

    fn clues(&self) -> Clues {
        Clues::Optional
    }

    fn suits(&self, word: &Word) -> bool {
        // The letters of a short word, or of one such as MAMA, give it away in any order.
        let mut kinds = sorted_letters(&word.word);
        kinds.dedup();
        (4..=LONGEST_FAIR).contains(&word.cells())
            && kinds.len() > 2
            && anagrams(&word.word).iter().all(|other| *other == word.word)
    }

    fn misfit(&self, words: &[Word]) -> Option<usize> {
        (0..words.len()).find(|&place| {
            words[..place].iter().any(|other| sorted_letters(&other.word) == sorted_letters(&words[place].word))
        })
    }

    fn spec_of(&self, words: Vec<Word>) -> Arc<dyn Spec> {
        Arc::new(ScrambleSpec { words })
    }

    fn deal(&self, pool: &mut Pool, order: Order) -> Arc<dyn Spec> {
        // A message's rarer letters need a wide choice of words.
        let choice = if self.message.is_some() { 12 } else { 1 };
        let longest = if order.difficulty == Difficulty::Easy { 7 } else { LONGEST_FAIR };
        let misfit = &|word: &Word| word.cells().saturating_sub(longest) + (order.misfit)(word);
        let shares = pool.shares(Order { misfit, ..order });
        let (count, mut spoilers, mut taken) = (shares.iter().sum(), Spoilers::default(), Vec::new());
        spoilers.add_text(order.fact.unwrap_or_default());
        let mut hand = pool.offer(&Vec::from_iter(shares.iter().map(|share| share * choice)), |candidate| {
            let word = pool.word(candidate);
            let (letters, clue) = (sorted_letters(&word.word), word.clue_for(order.difficulty).unwrap_or_default());
            let is_fit = !taken.contains(&letters) && spoilers.admit(&word.word, clue);
            taken.extend(is_fit.then_some(letters));
            is_fit
        });
        // A short list is better dealt whole, with a clue that holds an answer, than cut down in silence.
        let others = pool.offer(&shares, |candidate| {
            !hand.contains(&candidate) && !taken.contains(&sorted_letters(&pool.word(candidate).word))
        });
        hand.extend(others.into_iter().take(usize::saturating_sub(count, hand.len())));

        // A later word takes the place of one that is less use to the message.
        for spare in hand.split_off(count.min(hand.len())) {
            let lacking = self.letters_lacking(pool, &hand);
            let with_spare = |place: usize| [&hand[..place], &[spare], &hand[place + 1..]].concat();
            let mut swaps = (0..hand.len()).rev().filter(|_| lacking > 0).map(with_spare);
            hand = swaps.find(|swapped| self.letters_lacking(pool, swapped) < lacking).unwrap_or(hand);
        }
        self.spec_of(pool.take(&hand).into_iter().map(|word| word.clued_for(order.difficulty)).collect())
    }
}

pub(super) fn tasks(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
    let cells = [MOST_WORDS * MOST_LETTERS; 2];
    let room = Room {
        cells,
        reserved: 0,
        letters_per_cell: 1.0,
        longest: LONGEST_FAIR,
        subject_words: USUAL_WORDS,
        grid: None,
    };
    let message = planner.message(brief, None);
    planner.word_tasks(brief, &Scrambles { room, message })
}
