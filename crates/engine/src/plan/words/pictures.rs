//! Words that have a built-in drawing, for children.

use puzzleforge_core::{Word, WordList};
use puzzleforge_print::{WordPictures, drawings};
use rustc_hash::FxHashSet;

/// Makes each word's drawing its clue, where it has one that a child would name so, and that no other word has taken.
pub(super) fn use_as_clues(list: &mut WordList) {
    let mut taken = FxHashSet::default();
    for word in &mut list.words {
        if let Some(drawing) =
            drawings::of(&word.display).filter(|drawing| drawing.is_plain && taken.insert(drawing.emoji))
        {
            (word.clue, word.clue_source, word.other_clues) = (Some(drawing.emoji.to_owned()), None, Vec::new());
        }
    }
}

/// Keeps only those of a built-in list's words that have a drawing for that use. Drawings beside the words are not
/// worth a puzzle of fewer than `wanted`.
pub(super) fn keep_pictured(list: &mut WordList, purpose: WordPictures, wanted: usize) {
    if purpose == WordPictures::Clues {
        use_as_clues(list);
        return list.words.retain(|word| word.clue.as_deref().is_some_and(drawings::is_emoji));
    }
    let is_pictured = |word: &Word| drawings::of(&word.display).is_some();
    if list.words.iter().filter(|word| is_pictured(word)).count() >= wanted {
        list.words.retain(is_pictured);
    }
}
