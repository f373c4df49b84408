//! A section's lists and its hidden message, with what the author should know of them.

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Result, WordList, WordSource, diagnostic, refusal, require};
use puzzleforge_print::WordPictures;

use super::source::{self, some_of};
use super::{Clues, WordKind, pictures};
use crate::TopicSummary;
use crate::plan::{Brief, Planner};

/// What a section uses its words' drawings for, if its kind can.
pub(super) fn pictures_for(brief: &Brief, kind: &dyn WordKind) -> Option<WordPictures> {
    let has_use = |&purpose: &WordPictures| purpose != WordPictures::Clues || kind.clues() != Clues::Unused;
    brief.design.word_pictures.filter(has_use).filter(|_| brief.own("pictures").is_ok() && !kind.takes_whole_lists())
}

impl Planner<'_> {
    /// The message that a puzzle hides: its list's own, or else its section's.
    pub fn message(&mut self, brief: &Brief, own: Option<&String>) -> Option<String> {
        let message = own.or(brief.section.message.as_ref())?;
        if self.blocklist.flags(message) {
            self.warn(diagnostic!(OffensiveWord("message"):
                "the message “" (excerpt(message)) "” may be offensive. It is used as it is"
            ));
        }
        Some(if brief.section.fold_accents { puzzleforge_words::fold_accents(message) } else { message.clone() })
    }

    pub(super) fn lists(&mut self, brief: &Brief, kind: &dyn WordKind) -> Result<Vec<WordList>> {
        self.check_cancelled()?;
        let section = brief.section;
        if let Some(subject) = &section.subject {
            let (name, lists) = self.subject_lists(brief, kind, subject)?;
            self.note_source(Some(name), lists[0].source);
            self.has_model_words = true;
            return Ok(lists);
        }
        let needs_clues =
            kind.clues() == Clues::Needed || (kind.clues() == Clues::Optional && section.clues_file.is_some());
        let (is_own, purpose) = (!section.names_topics(), pictures_for(brief, kind));
        let has_picture_clues = purpose == Some(WordPictures::Clues);
        let mut reading =
            source::read_lists(section, needs_clues && !has_picture_clues, self.run.assets, &mut self.files)?;
        let wanted = section.words_per_puzzle.unwrap_or(kind.room().subject_words).div_ceil(reading.lists.len());
        for list in &mut reading.lists {
            match purpose {
                Some(purpose) if !is_own => pictures::keep_pictured(list, purpose, wanted),
                Some(WordPictures::Clues) => pictures::use_as_clues(list),
                _ => {}
            }
            let (name, unclued) = (
                excerpt(list.title.as_deref().unwrap_or_default()),
                list.words.iter().filter(|word| word.clue.is_none()),
            );
            require!(
                list.words.len() > 1 || is_own || !has_picture_clues,
                TooFewWords("pictures"): "“{name}” has too few words with a drawing: choose a topic such as farm-animals or fruit"
            );
            let Some(words) = some_of(unclued).filter(|_| has_picture_clues) else { continue };
            let problem = diagnostic!(MissingClue("pictures"): "there is no built-in drawing of {words}: give a clue or an emoji for each, or take them out");
            if needs_clues {
                return Err(problem.into());
            }
            self.warn(problem);
        }
        let unclued = reading.lists.iter().flat_map(|list| &list.words).filter(|word| word.clue.is_none());
        if let Some(words) = some_of(unclued).filter(|_| is_own && section.write_clues && kind.clues() == Clues::Needed)
        {
            return Err(refusal!(MissingClue("write_clues"):
                "no sound clue could be written for {words}: give your own, or take them out"
            ));
        }
        let offensive = source::offensive_words(&reading.lists, self.blocklist).filter(|_| is_own);
        let warnings = reading.warnings.into_iter().chain(offensive).chain(kind.warnings(&reading.lists));
        warnings.for_each(|warning| self.warn(warning));
        for list in &reading.lists {
            self.has_model_words |= list.source.is_some_and(|source| source != WordSource::Dictionary);
            self.note_source(list.title.clone().filter(|_| section.topic.is_some()), list.source);
        }
        Ok(reading.lists)
    }

    /// Notes for the summary what found a topic's words.
    fn note_source(&mut self, topic: Option<String>, source: Option<WordSource>) {
        let answered = topic.zip(source).map(|(topic, source)| TopicSummary { topic, source });
        self.topics.extend(answered.filter(|answered| !self.topics.contains(answered)));
    }
}
