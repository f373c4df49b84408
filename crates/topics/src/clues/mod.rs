//! Clues for a word in one sense. Each source offers some with a score, the doubtful are dropped, and the best leads.

mod definition;
mod drafting;
mod judging;
mod lists;
mod openings;
mod templates;

use puzzleforge_core::{Clue, ClueSource, Difficulty, Word};
use puzzleforge_words::topics::{Watcher, capitalised};

use self::judging::judged;
pub(crate) use self::lists::for_list;
use crate::dictionary::Lemma;
use crate::dictionary::fitness::is_unfit;
use crate::dictionary::forms::{Form, analyse, are_kin, shared_start, words_of};
use crate::models::{Embedder, LanguageModel, Outcome};
use crate::senses::{Company, Pick, Reader};
use crate::subject::Subject;
use crate::themes;

/// A clue of no more characters than this is terse.
const TERSE: usize = 30;

/// A clue that a source has for a word.
#[derive(Debug, Clone)]
pub(crate) struct Offer {
    pick: Pick,
    text: String,
    source: ClueSource,
    /// From 0 to 1: how likely it is to be true, fair and pleasant.
    score: f32,
}

/// Whether a text has the answer, a form of it, or a part that it is built from.
fn gives_away(text: &str, answer: Lemma) -> bool {
    // Surgery begins with most of surgeon.
    let begins_alike = |word: &str, part: &str| shared_start(word, part) >= (part.len() / 2 + 1).max(4);
    let is_kin =
        |word: &str| answer.text().split([' ', '-']).any(|part| are_kin(word, part) || begins_alike(word, part));
    words_of(text).any(|word| is_kin(&word) || analyse(&word).is_some_and(|(lemma, _)| is_kin(lemma.text())))
}

/// Each word's senses, which stand together.
pub(crate) fn by_word(picks: &[Pick]) -> impl Iterator<Item = &[Pick]> {
    picks.chunk_by(|a, b| a.lemma == b.lemma)
}

fn is_sound(offer: &Offer) -> bool {
    !gives_away(&offer.text, offer.pick.lemma) && !is_unfit(&offer.text)
}

/// The clues that the dictionary has for a word in that sense.
pub(crate) fn from_dictionary(pick: Pick) -> impl Iterator<Item = Offer> {
    definition::offer(pick).into_iter().chain(templates::offers(pick)).filter(is_sound)
}

/// Those for each sense, and those that only a model can tell are of the right one: the themes', and the topic's phrases.
fn offers(picks: &[Pick], heads: &[Lemma]) -> Vec<Offer> {
    let others = by_word(picks).map(|senses| senses[0]).flat_map(|pick| {
        let themed = move |clue: &str| Offer { pick, text: clue.to_owned(), source: ClueSource::Theme, score: 1.0 };
        themes::clues_for(pick.lemma.text()).into_iter().map(themed).chain(templates::in_phrase(pick, heads))
    });
    picks.iter().flat_map(|&pick| from_dictionary(pick)).chain(others.filter(is_sound)).collect()
}

/// The trusted clues for a topic's words. The language model is asked only for words that have none.
pub(crate) fn for_topic(
    embedder: &Embedder,
    model: Option<&LanguageModel>,
    subject: &Subject,
    picks: &[Pick],
    watcher: &dyn Watcher,
) -> Outcome<Vec<Offer>> {
    let words: Vec<Lemma> = by_word(picks).map(|senses| senses[0].lemma).collect();
    let (mut reader, company) = (Reader::new(embedder), Company { heads: &subject.heads, others: &words });
    let mut trusted = |offers: Vec<Offer>| -> Outcome<Vec<Offer>> {
        Ok(judged(offers, &mut reader, company)?.into_iter().filter(Offer::is_trusted).collect())
    };
    let offers = trusted(offers(picks, &subject.heads))?;
    let unclued =
        by_word(picks).map(|senses| senses[0]).filter(|pick| offers.iter().all(|offer| offer.pick.lemma != pick.lemma));
    let drafts = model.map(|model| drafting::drafted(model, embedder, subject, unclued, watcher)).transpose()?;
    Ok([offers, trusted(drafts.unwrap_or_default())?].concat())
}

/// Gives a word the best of its offers, and the others as variants.
pub(crate) fn give(word: &mut Word, lemma: Lemma, form: Form, offers: &[Offer]) {
    let mut offers: Vec<Offer> = offers.iter().filter(|offer| offer.pick.lemma == lemma).cloned().collect();
    offers.sort_by(|a, b| b.score.total_cmp(&a.score));
    offers.dedup_by(|a, b| a.text == b.text);
    let best = offers.first().map_or(0.0, |offer| offer.score);
    let mut clues = offers.into_iter().map(|Offer { text, source, score, .. }| {
        // A terse clue that is nearly as sound as the best makes a hard puzzle's.
        let is_hard = source == ClueSource::Template && text.len() <= TERSE && score >= 0.85 * best;
        Clue { text: in_form(&capitalised(&text), form), source, difficulty: is_hard.then_some(Difficulty::Hard) }
    });
    (word.clue, word.clue_source) = clues.next().map(|clue| (clue.text, clue.source)).unzip();
    word.other_clues = clues.collect();
}

/// A clue is for a word's base form, so it says how the answer differs, as printed crosswords do.
fn in_form(clue: &str, form: Form) -> String {
    let note = match form {
        Form::Base => return clue.to_owned(),
        Form::Plural => "plural",
        Form::Third => "after “he” or “she”",
        Form::Past => "past tense",
        Form::Ing => "-ing form",
    };
    format!("{clue} ({note})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_clue_holds_its_answers_root() {
        for (clue, answer, is_given_away) in [
            ("Physician who does surgery", "surgeon", true),
            ("Ballplayer who is batting", "batter", true),
            ("Kind of racing car", "racer", true),
            ("Bird of the coast", "cormorant", false),
        ] {
            assert!(Lemma::find(answer).is_none_or(|answer| gives_away(clue, answer) == is_given_away), "{clue}");
        }
    }
}
