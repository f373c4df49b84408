//! Which words go in which puzzle: a whole list, or a hand dealt from a pool.

use std::sync::Arc;

use puzzleforge_core::giveaway::giveaways;
use puzzleforge_core::limits::excerpt;
use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Difficulty, Result, Word, WordList, diagnostic, message, require};
use puzzleforge_words::library::Subject;

use super::deck::{Deck, too_hard};
use super::pool::{Order, Pool};
use super::source::some_of;
use super::{Clues, WordKind, title_of};
use crate::plan::{Brief, GridSize, Planner, Spec};

/// A list with more letters than this for each cell could never fit, and is taken for a pool.
const POOL_LETTERS_PER_CELL: usize = 2;

impl Planner<'_> {
    /// The spec of each puzzle that one list makes, or one blend of themes.
    pub(super) fn specs(
        &mut self,
        brief: &Brief,
        kind: &dyn WordKind,
        parts: &[WordList],
        difficulties: &[Difficulty],
        seed: u64,
    ) -> Result<Vec<Arc<dyn Spec>>> {
        let (section, list, room) = (brief.section, &parts[0], kind.room());
        let whole = |words: Vec<Word>| Ok(vec![kind.spec_of(words); difficulties.len()]);
        // A subject's lists were dealt as they were made.
        if section.subject.is_some() {
            return whole(list.words.clone());
        }
        if kind.takes_whole_lists() {
            let is_allowed = |word: &&Word| !section.names_topics() || !self.blocklist.flags(&word.display);
            return whole(parts.iter().flat_map(|list| &list.words).filter(is_allowed).cloned().collect());
        }
        let key = brief.own("words_per_puzzle")?;
        let usual_count: usize = brief.get(&key)?;
        let name = title_of(parts).map_or("the list".to_owned(), |title| format!("“{}”", excerpt(&title)));
        let is_too_long = list.words.iter().map(Word::cells).sum::<usize>() > POOL_LETTERS_PER_CELL * room.cells[1]
            || list.words.len() > *key.range().end();
        if !section.names_topics() && !brief.has(&key) {
            // Words too long for the grid do not make a short list a pool.
            if !is_too_long || list.words.len() <= 2 {
                return whole(without_giveaways(list.words.clone()));
            }
            let holder =
                if room.grid.is_some() { format!("a grid of {} cells", room.cells[1]) } else { "one puzzle".into() };
            let cause = format!("{name} has {} words, too many for {holder}", list.words.len());
            let or_grow = room.grid.map(|_| message!(", or raise "[size]));
            require!(
                !brief.is_strict,
                TooManyWords: "{cause}: say how many each puzzle takes, as with " [words_per_puzzle = usual_count] { or_grow }
            );
            self.warn(diagnostic!(TooManyWords:
                "{cause}, so it is a pool and each puzzle draws up to {usual_count}. Set that with " [words_per_puzzle]
            ));
        }
        let count = section.words_per_puzzle.unwrap_or(parts.len().max(usual_count));
        let decks = (0..).zip(parts).map(|(number, list)| self.deck(brief, kind, list, derive_seed(seed, number)));
        let mut pool = Pool::new(decks.collect::<Result<_>>()?, seed);
        if pool.len() < count && brief.has(&key) {
            self.warn(diagnostic!(TooFewWords:
                [words_per_puzzle] " is {count}, but {name} has only " (pool.len()) " words, so each puzzle takes them all"
            ));
        }

        let subject = section.topic.iter().chain(&section.theme).find_map(|name| Subject::find(name).ok());
        if let Some(Subject { id, .. }) =
            subject.filter(|_| !self.recipe.worksheet && count * difficulties.len() > pool.len())
        {
            self.warn(diagnostic!(TooFewWords:
                "{name} has " (pool.len()) " words, so its puzzles repeat them. For a book with no word twice, give {id} as " [subject]
            ));
        }
        // A class gets different puzzles of the same words.
        let deals = if self.recipe.worksheet { 1 } else { difficulties.len() };
        let mut specs = self.deal_all(&mut pool, brief, kind, count, list.fact.as_deref(), &difficulties[..deals])?;
        let fewest = specs.iter().map(|spec| spec.words().len()).min();
        if let Some(fewest) = fewest.filter(|&fewest| fewest < count.min(pool.len()) && room.grid.is_some()) {
            self.warn(diagnostic!(WordsDoNotFit:
                "the grid has room for as few as {fewest} of the usual {count} words: raise " [size] " for more"
            ));
        }
        specs.resize(difficulties.len(), Arc::clone(&specs[0]));
        if let Some(words) = some_of(pool.decks.iter().flat_map(Deck::passed_over)).filter(|_| !section.names_topics())
        {
            self.warn(diagnostic!(DroppedEntry: "{words} crossed no other words in any puzzle, and went unused"));
        }
        Ok(specs)
    }

    /// A spec for each difficulty. The easiest puzzles are dealt first, so that they get the easiest words.
    fn deal_all(
        &self,
        pool: &mut Pool,
        brief: &Brief,
        kind: &dyn WordKind,
        count: usize,
        fact: Option<&str>,
        difficulties: &[Difficulty],
    ) -> Result<Vec<Arc<dyn Spec>>> {
        let mut places: Vec<usize> = (0..difficulties.len()).collect();
        places.sort_by_key(|&place| difficulties[place]);
        let mut specs = vec![None; places.len()];
        for alike in places.chunk_by(|&a, &b| difficulties[a] == difficulties[b]) {
            pool.decks.iter_mut().for_each(Deck::reset);
            for (dealt, &place) in alike.iter().enumerate() {
                self.check_cancelled()?;
                let difficulty = difficulties[place];
                let misfit = &|word: &Word| too_hard(word, difficulty);
                // Only the first puzzle prints a built-in topic's fact.
                let fact = fact.filter(|_| place == 0 || !brief.section.names_topics());
                specs[place] =
                    Some(kind.deal(pool, Order { count, difficulty, misfit, deals_left: alike.len() - dealt, fact }));
            }
        }
        Ok(specs.into_iter().flatten().collect())
    }

    /// The words of a pool that its puzzles can take.
    fn deck<'l>(&mut self, brief: &Brief, kind: &dyn WordKind, list: &'l WordList, seed: u64) -> Result<Deck<'l>> {
        let name = excerpt(list.title.as_deref().unwrap_or_default());
        let mut words =
            Vec::from_iter(list.words.iter().filter(|word| word.clue.is_some() || kind.clues() != Clues::Needed));
        require!(!words.is_empty(), MissingClue("theme"): "“{name}” has no clues, and a " (brief.kind) " needs them");
        if brief.section.names_topics() {
            words.retain(|word| !self.blocklist.flags(&word.display) && kind.suits(word));
        }
        if let Some(grid) = kind.room().grid {
            words = self.fitting(brief, grid, kind.room().longest, words)?;
        }
        require!(!words.is_empty(), TooFewWords: "“{name}” has no word that suits a " (brief.kind));
        Ok(Deck::new(words, |word| self.earlier.repeats.uses(&word.word), seed))
    }

    /// The words that fit a grid, in which one of `longest` letters has a fair chance.
    fn fitting<'l>(
        &mut self,
        brief: &Brief,
        grid: GridSize,
        longest: usize,
        words: Vec<&'l Word>,
    ) -> Result<Vec<&'l Word>> {
        let (is_own, largest) = (!brief.section.names_topics(), grid.largest);
        let (fitting, too_long): (Vec<&Word>, Vec<&Word>) =
            words.into_iter().partition(|word| word.cells() <= if is_own { largest } else { longest });
        // In a shape, a grid must be larger than its longest word.
        let needed = (too_long.iter().map(|word| word.cells()).max().unwrap_or(0) * grid.size).div_ceil(longest);
        require!(!fitting.is_empty(), WordsDoNotFit: "no word fits a {largest}×{largest} grid: use " [size = needed]);
        if let Some(words) = some_of(too_long).filter(|_| is_own) {
            let problem = diagnostic!(WordsDoNotFit:
                "{words} cannot be drawn, being too long for a {largest}×{largest} grid: use " [size = needed]
            );
            if brief.is_strict {
                return Err(problem.into());
            }
            self.warn(problem);
        }
        Ok(fitting)
    }
}

/// A list in which a written clue that holds one of the answers gives way to another of its word's that holds none.
pub(crate) fn without_giveaways(mut words: Vec<Word>) -> Vec<Word> {
    while words.iter().any(|word| !word.other_clues.is_empty()) {
        let mut holders = giveaways(&words);
        holders.retain(|&(holder, _)| !words[holder].other_clues.is_empty());
        if holders.is_empty() {
            break;
        }
        for (holder, _) in holders {
            let next = words[holder].other_clues.remove(0);
            (words[holder].clue, words[holder].clue_source) = (Some(next.text), Some(next.source));
        }
    }
    words
}
