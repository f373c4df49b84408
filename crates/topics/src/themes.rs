//! What the built-in themes have to offer a topic.

use std::sync::LazyLock;

use puzzleforge_core::{WordList, grid_form};
use puzzleforge_words::themes;

use crate::dictionary::Lemma;
use crate::dictionary::forms::words_of;
use crate::subject::Subject;

const MOST_OFFERED: usize = 40;

static ALL: LazyLock<Vec<WordList>> = LazyLock::new(|| themes::ids().filter_map(|id| themes::theme(id).ok()).collect());

/// The theme that a topic ends by naming, as “outer space” does. It needs no dictionary.
pub(crate) fn nearest(topic: &str) -> Option<WordList> {
    let singular = |word: &str| grid_form(word).trim_end_matches('S').to_owned();
    let last = singular(&words_of(topic).last()?);
    ALL.iter().find(|theme| theme.title.as_deref().is_some_and(|title| singular(title) == last)).cloned()
}

/// The themes' words whose clues speak of a subject.
pub(crate) fn words_about(subject: &Subject) -> Vec<Lemma> {
    let speaks_of_it = |clue: &String| {
        let clue = clue.to_lowercase();
        subject.heads.iter().any(|head| clue.contains(head.text()))
    };
    let words = ALL.iter().flat_map(|theme| &theme.words).filter(|word| word.clue.as_ref().is_some_and(speaks_of_it));
    words
        .filter_map(|word| Lemma::find(&word.word.to_lowercase()))
        .filter(|lemma| lemma.suits_a_puzzle())
        .take(MOST_OFFERED)
        .collect()
}

/// The themes' clues for a word, in whatever senses they take it.
pub(crate) fn clues_for(word: &str) -> Vec<&'static str> {
    let word = grid_form(word);
    ALL.iter()
        .flat_map(|theme| &theme.words)
        .filter(|own| own.word == word)
        .filter_map(|own| own.clue.as_deref())
        .collect()
}

/// The words of the theme that has a clue, with spaces between.
pub(crate) fn words_beside(clue: &str) -> String {
    let theme = ALL.iter().find(|theme| theme.words.iter().any(|word| word.clue.as_deref() == Some(clue)));
    theme.iter().flat_map(|theme| &theme.words).map(|word| word.display.as_str()).collect::<Vec<_>>().join(" ")
}
