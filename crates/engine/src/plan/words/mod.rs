//! The tasks of a section of words, whatever its kind.
//!
//! `source` and `subject` give its lists, `room` says what one puzzle holds, and `dealing` says which words go in which
//! puzzle, drawing from a `pool` of `deck`s where a list is too long for one.

mod dealing;
mod deck;
mod draft;
mod lists;
mod pictures;
mod pool;
mod room;
mod source;
mod subject;

use std::sync::Arc;

use puzzleforge_core::giveaway::giveaways;
use puzzleforge_core::limits::{self, excerpt};
use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Code, Diagnostic, Difficulty, Result, Word, WordList, diagnostic, require};

pub(crate) use self::dealing::without_giveaways;
pub(crate) use self::deck::Deck;
pub(crate) use self::pool::{Candidate, Order, Pool};
pub(crate) use self::room::{GridKind, Room};
pub use self::source::read_words;
pub(crate) use self::source::{WordFiles, offensive_words, other_alphabet, read_lists, some_of};
pub use self::subject::{read_subject, subject_counts};
use super::{Brief, Planner, Spec, Task};
use crate::Lists;
use crate::part::Part;

/// Only this many clues that give an answer away are named.
const MOST_GIVEAWAYS: usize = 20;

/// What a kind does with its words' clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Clues {
    Unused,
    /// It prints those that there are.
    Optional,
    Needed,
}

/// A section's own part in choosing its words.
pub(crate) trait WordKind {
    /// What one puzzle holds.
    fn room(&self) -> &Room;

    fn clues(&self) -> Clues {
        Clues::Unused
    }

    /// Whether one of the program's own words makes a fair puzzle. The user's words are never left out in silence.
    fn suits(&self, _word: &Word) -> bool {
        true
    }

    /// Whether each puzzle is given a whole list to choose from, however long.
    fn takes_whole_lists(&self) -> bool {
        false
    }

    /// The place of a word that cannot share a puzzle with the rest, if there is one.
    fn misfit(&self, _words: &[Word]) -> Option<usize> {
        None
    }

    /// What the author should know of the lists.
    fn warnings(&self, _lists: &[WordList]) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// A puzzle of all those words.
    fn spec_of(&self, words: Vec<Word>) -> Arc<dyn Spec>;

    /// A puzzle of words that it draws from a pool.
    fn deal(&self, pool: &mut Pool, order: Order) -> Arc<dyn Spec> {
        let shares = pool.shares(order);
        let hand = pool.offer(&shares, |_| true);
        self.spec_of(pool.take(&hand))
    }
}

impl Planner<'_> {
    /// The tasks of a section of words.
    pub fn word_tasks(&mut self, brief: &Brief, kind: &dyn WordKind) -> Result<Vec<Task>> {
        let section = brief.section;
        let lists = self.lists(brief, kind)?;
        // Several themes make one pool together.
        let lists: Vec<&[WordList]> = lists.chunks(if section.names_topics() { lists.len() } else { 1 }).collect();
        let are_picked = section.subject.is_some()
            || (matches!(section.lists, Some(Lists::Selection(_))) && !section.names_topics());
        let count = self.count_for(brief, lists.len(), are_picked)?;
        self.reserve(brief, count, kind.room().cells[0])?;

        let mut tasks = Vec::new();
        let puzzles_each = if lists.len() == 1 { count } else { 1 };
        for (number, &parts) in lists.iter().enumerate().take(count) {
            let (list, title) = (&parts[0], title_of(parts));
            let difficulties: Vec<Difficulty> =
                (tasks.len()..).take(puzzles_each).map(|place| brief.difficulty(place, count)).collect();
            // Puzzles take the seeds counted up from the section's, so the decks take those counted down.
            let specs = self.specs(brief, kind, parts, &difficulties, derive_seed(brief.seed, !(number as u64)))?;
            let has_own_title = lists.len() > 1 || (are_picked && count == 1);
            let (title, mut part) = match title.clone().filter(|_| has_own_title) {
                Some(title) => (title, Arc::clone(&brief.part)),
                None => self.heading(brief, title.as_deref(), count),
            };
            if list.chapter.is_some() {
                part = Arc::new(Part { title: list.chapter.clone(), ..(*part).clone() });
            }
            let message = self.message(brief, list.message.as_ref().filter(|_| brief.own("message").is_ok()));
            for (turn, spec) in specs.into_iter().enumerate() {
                let place = tasks.len();
                self.earlier.repeats.add(&Vec::from_iter(spec.words().iter().map(|word| word.word.as_str())));
                if kind.clues() != Clues::Unused && !section.names_topics() {
                    self.warn_of_giveaways(spec.words());
                }
                let task = brief.task(place, count, (title.clone(), Arc::clone(&part)), spec);
                // A built-in topic's fact is news only once in a book.
                let fact = list.fact.clone().filter(|_| turn == 0 || !section.names_topics() || self.recipe.worksheet);
                tasks.push(Task { fact, message: message.clone(), ..task });
            }
        }
        Ok(tasks)
    }

    /// How many puzzles that many lists make. Several, or lists that were picked, make one each.
    fn count_for(&mut self, brief: &Brief, lists: usize, are_picked: bool) -> Result<usize> {
        let is_one_each = (lists > 1 || are_picked) && !self.recipe.worksheet && brief.section.count.is_none();
        let count = if is_one_each { lists } else { self.count(brief)? };
        require!(
            lists == 1 || count <= lists,
            TooFewLists: [count] " is {count}, but there are only {lists} lists, and each makes one puzzle: use "
            [count = lists] " or less, or pick one with " [lists]
        );
        if brief.section.count.is_none() && count < lists {
            self.warn(diagnostic!(DroppedEntry:
                "a worksheet takes the first of the {lists} lists: pick another with " [lists] ", or take more with " [count]
            ));
        }
        Ok(count)
    }

    fn warn_of_giveaways(&mut self, words: &[Word]) {
        let given = self.warnings.iter().filter(|warning| warning.code == Code::Giveaway).count();
        if given >= MOST_GIVEAWAYS {
            return;
        }
        for (holder, held) in giveaways(words).into_iter().take(MOST_GIVEAWAYS) {
            let [own, other] = [holder, held].map(|index| excerpt(&words[index].display));
            let answer = if holder == held { "its own answer".to_owned() } else { format!("the answer “{other}”") };
            self.warn(
                diagnostic!(Giveaway: "the clue for “{own}” holds {answer}, and so gives it away: reword the clue"),
            );
        }
    }
}

/// A list's title, or the titles of a few blended themes.
fn title_of(parts: &[WordList]) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let titles: Vec<&str> = parts.iter().filter_map(|list| list.title.as_deref()).collect();
    match titles.split_last()? {
        (only, []) => Some((*only).to_owned()),
        (last, others) => Some(format!("{} & {last}", others.join(", ")))
            .filter(|title| titles.len() <= MOST_NAMED && title.len() <= limits::TITLE_CHARS),
    }
}
