//! Choosing a topic's words and clues by what has been learned.

use std::collections::BTreeMap;

use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Clue, ClueSource, Difficulty, Word, WordList};
use puzzleforge_engine::{Answer, Puzzle};

use super::lessons::{Verdict, WordLesson};
use super::{Learned, name_of};

/// The weight of a word's other clues, beside 1 for its usual one, so that players get to judge them too.
const EXPLORATION_WEIGHT: f64 = 0.08;
/// Below this appeal, a word or its only clue is left out of some puzzles.
const DISLIKED: f64 = -1.0;
/// The appeal that an experiment's arm gives its kind of clue, which outweighs all else.
const FAVOURED: f64 = 20.0;
/// An edited clue may be edited again. A chain of edits is followed this far.
const MOST_EDITS: usize = 8;

/// The appeal that each kind of clue has for one player, by the kind's name.
pub(crate) type Tastes = BTreeMap<String, f64>;

pub(crate) fn favour(tastes: &mut Tastes, source: ClueSource) {
    tastes.insert(name_of(source), FAVOURED);
}

/// A clue as the operator has left it, and whether they wrote it. `None` if it may not be served.
fn ruled(lesson: &WordLesson, mut text: String) -> Option<(String, bool)> {
    for edits in 0..MOST_EDITS {
        match lesson.clues.get(&text).map(|clue| &clue.tally) {
            Some(tally) if tally.is_barred() => break,
            Some(tally) if let Some(Verdict::Edited(new)) = &tally.verdict => text.clone_from(new),
            _ => return Some((text, edits > 0)),
        }
    }
    None
}

fn revise(word: &mut Word, lesson: &WordLesson) {
    let other = |clue: Clue| Some(Clue { text: ruled(lesson, clue.text)?.0, ..clue });
    word.other_clues = word.other_clues.drain(..).filter_map(other).collect();
    (word.clue, word.clue_source) = match word.clue.take().and_then(|text| ruled(lesson, text)) {
        Some((text, is_edited)) => (Some(text), word.clue_source.filter(|_| !is_edited)),
        None if word.other_clues.is_empty() => (None, None),
        None => Some(word.other_clues.remove(0)).map(|next| (next.text, next.source)).unzip(),
    };
}

/// Leaves a word one clue, drawn by their appeal.
fn draw_clue(word: &mut Word, lesson: Option<&WordLesson>, difficulty: Difficulty, tastes: &Tastes, rng: &mut Rng) {
    let appeal_of = |text: &str| {
        lesson.and_then(|lesson| lesson.clues.get(text)).map_or(0.0, |clue| clue.appeal(difficulty < Difficulty::Hard))
    };
    if let Some(best) = word.clue.clone().filter(|_| !word.other_clues.is_empty()) {
        let usual =
            word.other_clues.iter().position(|other| other.difficulty == Some(difficulty)).map_or(0, |at| at + 1);
        let others = word.other_clues.drain(..).map(|other| (other.text, Some(other.source)));
        // A weighted draw: each clue gets an exponential random time with its weight as the rate, and the earliest
        // wins.
        let timed =
            std::iter::once((best, word.clue_source)).chain(others).enumerate().map(|(place, (text, source))| {
                let taste = source.and_then(|source| tastes.get(&name_of(source))).unwrap_or(&0.0);
                let weight =
                    libm::exp(appeal_of(&text) + taste) * if place == usual { 1.0 } else { EXPLORATION_WEIGHT };
                (-libm::log1p(-f64::from(rng.unit())) / weight, text, source)
            });
        let (_, text, source) = timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a best clue");
        (word.clue, word.clue_source) = (Some(text), source);
    }
}

impl Learned {
    /// Takes out what is held back or dropped, and puts in the operator's edits.
    pub fn revise(&self, words: &mut Vec<Word>) {
        words.retain_mut(|word| {
            let Some(lesson) = self.words.get(&word.word) else { return true };
            revise(word, lesson);
            !lesson.tally.is_barred()
        });
    }

    /// Applies holds, drops and edits to the clues that were written for a user's list. The user's own words and clues
    /// are left alone.
    pub fn revise_written(&self, words: &mut [Word]) {
        for word in words.iter_mut().filter(|word| word.clue_source.is_some()) {
            if let Some(lesson) = self.words.get(&word.word) {
                revise(word, lesson);
            }
        }
    }

    /// A puzzle with the operator's edits of its clues. `None` if it has a word or a clue that may not be served.
    pub fn revised(&self, mut puzzle: Puzzle) -> Option<Puzzle> {
        let is_barred = |word: &str| self.words.get(word).is_some_and(|lesson| lesson.tally.is_barred());
        if puzzle.words().into_iter().any(is_barred) {
            return None;
        }
        let clue = |answer: Answer| Some((self.words.get(answer.word)?, answer.clue?.to_owned(), answer.clue_source));
        let clues: Vec<_> = puzzle.content().answers().into_iter().map(clue).collect();
        for (place, (lesson, clue, source)) in
            clues.into_iter().enumerate().filter_map(|(place, clue)| Some((place, clue?)))
        {
            let (clue, is_edited) = ruled(lesson, clue)?;
            let (own, clue_source) =
                (Word::new(puzzle.content().answers()[place].display), source.filter(|_| !is_edited));
            puzzle.content_mut().reword(place, Word { clue: Some(clue), clue_source, ..own });
        }
        Some(puzzle)
    }

    /// Readies a revised list for one puzzle. `tastes` are given for a kind that has clues.
    pub fn tailor(&self, list: &mut WordList, difficulty: Difficulty, tastes: Option<&Tastes>, seed: u64) {
        let (mut rng, mut may_sit_out) = (Rng::new(seed), list.words.len() / 2);
        list.words.retain_mut(|word| {
            let lesson = self.words.get(&word.word);
            tastes.into_iter().for_each(|tastes| draw_clue(word, lesson, difficulty, tastes, &mut rng));
            // Only marks count here, and only the worse tally, so that one voice can never be enough.
            let of_clue = tastes.and(lesson).zip(word.clue.as_ref()).and_then(|(lesson, text)| lesson.clues.get(text));
            let tallies = lesson.map(|lesson| &lesson.tally).into_iter().chain(of_clue.map(|clue| &clue.tally));
            let appeal = tallies.map(|tally| tally.appeal(difficulty < Difficulty::Hard)).fold(0.0, f64::min);
            let sits_out = appeal < DISLIKED && may_sit_out > 0 && f64::from(rng.unit()) > libm::exp(appeal - DISLIKED);
            may_sit_out -= usize::from(sits_out);
            !sits_out
        });
    }
}

#[cfg(test)]
mod tests {
    use super::super::lessons::{ClueLesson, Mean, Tally};
    use super::*;

    /// In how many of 1,000 puzzles a word has its first clue, and its second, given a lesson about one of them.
    fn served(clue: &str, lesson: ClueLesson, tastes: &Tastes) -> [usize; 2] {
        let word = Word {
            clue: Some("first".to_owned()),
            clue_source: Some(ClueSource::Definition),
            other_clues: vec![Clue { text: "second".to_owned(), source: ClueSource::Template, difficulty: None }],
            ..Word::new("hive")
        };
        let lesson = WordLesson { clues: [(clue.to_owned(), lesson)].into(), ..WordLesson::default() };
        let known = Learned { words: [("HIVE".to_owned(), lesson)].into(), ..Learned::default() };
        let clue_for = |seed| {
            let mut list = WordList { words: vec![word.clone(), Word::new("bee")], ..WordList::default() };
            known.revise(&mut list.words);
            known.tailor(&mut list, Difficulty::Medium, Some(tastes), seed);
            list.words.swap_remove(0).clue
        };
        let clues: Vec<String> = (0..1_000).filter_map(clue_for).collect();
        ["first", "second"].map(|text| clues.iter().filter(|&clue| clue == text).count())
    }

    fn marked(tally: Tally) -> ClueLesson {
        ClueLesson { tally, ..ClueLesson::default() }
    }

    #[test]
    fn marks_stars_and_tastes_each_change_what_is_served() {
        let none = Tastes::new();
        let [_, usual] = served("second", ClueLesson::default(), &none);
        assert!((50..100).contains(&usual), "{usual}");
        let loved = ClueLesson { stars: Mean { count: 50.0, sum: 250.0 }, ..ClueLesson::default() };
        assert!(served("second", loved, &none)[1] > usual * 13 / 10);
        assert!(served("second", marked(Tally { good: 6, ..Tally::default() }), &none)[1] > 4 * usual);
        assert!(served("first", marked(Tally { too_hard: 6, ..Tally::default() }), &none)[0] < 300);
        assert!(served("first", ClueLesson::default(), &[("template".to_owned(), 3.0)].into())[1] > 500);
    }

    #[test]
    fn several_voices_hold_a_clue_until_the_operator_rules() {
        let served = |objectors, verdict| {
            served("first", marked(Tally { objectors, verdict, ..Tally::default() }), &Tastes::new())
        };
        assert!(served(1, None)[0] > 800);
        assert_eq!(served(3, None), [0, 1_000]);
        assert!(served(3, Some(Verdict::Kept))[0] > 900);
    }
}
