//! A book's lists from one subject: a topic for each puzzle, and no word twice.

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::limits::{self, check_length, check_range};
use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Blame, Difficulty, Result, Word, WordList, require};
use puzzleforge_print::WordPictures;
use puzzleforge_words::Reading;
use puzzleforge_words::library::{Subject, Topic};

use super::deck::too_hard;
use super::draft::{Draft, Rules};
use super::{Clues, WordKind};
use crate::assets::Assets;
use crate::plan::{Brief, Planner, Task};
use crate::repeats::Repeats;
use crate::{Recipe, Run, Section, Sizing};

/// How many puzzles a book on a subject has, unless it is told.
const USUAL_COUNT: usize = 50;
/// The mean length of the library's entries, rounded up.
pub(super) const WORD_LETTERS: f32 = 7.5;
/// How far the seed can move a word among its topic's, as a share of the list. The first are those that people expect.
const SHUFFLE: f32 = 1.5;

/// How many puzzles a section on a subject has, and how many lists they take. A class gets grids of one list.
pub fn subject_counts(section: &Section, is_worksheet: bool) -> Result<(usize, usize)> {
    let count = section.count.unwrap_or(if is_worksheet { 1 } else { USUAL_COUNT });
    check_range("count", count, 1..=limits::RUN_PUZZLES)?;
    Ok((count, if is_worksheet { 1 } else { count }))
}

impl Planner<'_> {
    /// A subject's name, and a list for each of a section's puzzles.
    pub(super) fn subject_lists(
        &self,
        brief: &Brief,
        kind: &dyn WordKind,
        name: &str,
    ) -> Result<(String, Vec<WordList>)> {
        super::source::key_of(brief.section)?;
        let ((count, lists), room) = (subject_counts(brief.section, self.recipe.worksheet)?, kind.room());
        let most_letters = room.cells[0].saturating_sub(room.reserved) as f32 * room.letters_per_cell;
        // A small grid gets fewer words, and the shorter ones.
        let fitting = ((most_letters / (WORD_LETTERS - 1.0)) as usize).clamp(2, room.subject_words);
        let words = brief.section.words_per_puzzle.unwrap_or(fitting);
        let wanted = Wanted {
            rules: Rules { words, most_letters: most_letters as usize, kind },
            difficulties: &Vec::from_iter((0..lists).map(|place| brief.difficulty(place, count))),
            earlier: &self.earlier.repeats,
            blocklist: self.blocklist,
            pictures: super::lists::pictures_for(brief, kind),
            seed: brief.seed,
        };
        wanted.lists(name, self.run.assets)
    }
}

/// What a section wants of a subject.
struct Wanted<'a> {
    rules: Rules<'a>,
    /// A difficulty for each puzzle.
    difficulties: &'a [Difficulty],
    /// The words of earlier books and sections, which are taken last.
    earlier: &'a Repeats,
    blocklist: &'a Blocklist,
    pictures: Option<WordPictures>,
    seed: u64,
}

impl Wanted<'_> {
    /// A subject's topics in the order to take them, with those that earlier books used last.
    fn order_of(&self, subject: Subject, rng: &mut Rng) -> Vec<&'static Topic> {
        let (mut topics, namesake) = (subject.topics(), subject.namesake().map(|topic| topic.id));
        rng.shuffle(&mut topics);
        let is_used = |topic: &'static Topic| {
            let used = |word: &&Word| self.earlier.uses(&word.word) > 0;
            !self.earlier.is_empty() && 4 * topic.list().words.iter().filter(used).count() >= 3 * self.rules.words
        };
        topics.sort_by_cached_key(|topic| (is_used(topic), namesake != Some(topic.id), !subject.owns(topic)));
        // The namesake's words are the ones that no book should lack, but a lone puzzle may be on any topic.
        if self.difficulties.len() == 1 && namesake.is_some() {
            topics.rotate_left(1);
        }
        topics
    }

    /// A topic's words that can be used, in the order to take them.
    fn ranked(&self, mut list: WordList, difficulty: Difficulty, rng: &mut Rng) -> WordList {
        let kind = self.rules.kind;
        self.pictures.inspect(|&purpose| super::pictures::keep_pictured(&mut list, purpose, self.rules.words));
        list.words.retain(|word| {
            let has_clue = word.clue.is_some() || kind.clues() != Clues::Needed;
            word.cells() <= kind.room().longest && has_clue && !self.blocklist.flags(&word.display) && kind.suits(word)
        });
        let spread = (SHUFFLE * list.words.len() as f32) as usize + 1;
        let rank = |(place, word): (usize, Word)| {
            (
                (
                    self.earlier.uses(&word.word),
                    too_hard(&word, difficulty).saturating_sub(1),
                    place + rng.below(spread),
                ),
                word,
            )
        };
        let mut ranked: Vec<_> = list.words.drain(..).enumerate().map(rank).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        WordList { words: ranked.into_iter().map(|(_, word)| word).collect(), ..list }
    }

    /// The subject's name, and a list for each puzzle: from the library, or else from the user's model.
    fn lists(&self, text: &str, assets: &dyn Assets) -> Result<(String, Vec<WordList>)> {
        check_length("the subject", text, limits::TOPIC_CHARS).for_key("subject")?;
        let (count, mut rng) = (self.difficulties.len(), Rng::new(self.seed));
        match Subject::find(text) {
            Ok(subject) => {
                let mut topics = self.order_of(subject, &mut rng);
                let first = count.min(topics.len());
                rng.shuffle(&mut topics[..first]);
                self.drafted(subject.name, topics.into_iter().map(|topic| assets.theme(topic.id)), rng)
            }
            Err(unknown) => {
                let written = assets.subject(text, count).and_then(|lists| lists.ok_or(unknown)).for_key("subject")?;
                self.drafted(text.trim(), written.into_iter().map(Ok), rng)
            }
        }
    }

    fn drafted(
        &self,
        name: &str,
        mut topics: impl Iterator<Item = puzzleforge_core::Result<WordList>>,
        mut rng: Rng,
    ) -> Result<(String, Vec<WordList>)> {
        let count = self.difficulties.len();
        let next = |place: usize| {
            let list = topics.next().transpose()?;
            Ok(list.map(|list| self.ranked(list, self.difficulties[place], &mut rng)))
        };
        let lists = Draft::run(self.rules, count, next).for_key("subject")?;
        let (words, made) = (self.rules.words, lists.len());
        require!(made > 0, TooFewWords: "no topic of “{name}” has {words} words that fit: lower " [words_per_puzzle]);
        require!(
            made == count,
            TooFewLists: "“{name}” fills {made} puzzles of {words} words with no word twice, not {count}: use "
            [count = made] " or less"
        );
        Ok((name.to_owned(), lists))
    }
}

/// The lists that a book of that one section would have, on pages large enough for any grid that they call for.
pub fn read_subject(section: &Section, seed: Option<u64>, assets: &dyn Assets) -> Result<Reading> {
    let recipe = Recipe { seed, ..Recipe::default() }.trim("8.5x11").section(section.clone());
    let plan = Run::new(Sizing::Fixed, assets).plan(&recipe)?;
    let list = |task: &Task| {
        let mut words = task.spec.words().to_vec();
        words.sort_by(|a, b| a.word.cmp(&b.word));
        let source = plan.topics.first().map(|topic| topic.source);
        WordList { title: Some(task.title.clone()), fact: task.fact.clone(), source, words, ..WordList::default() }
    };
    Ok(Reading { lists: plan.tasks.iter().map(list).collect(), warnings: Vec::new() })
}
