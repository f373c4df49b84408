//! Clues for a user's own words, each taken in the sense that suits the rest of its list.

use puzzleforge_core::WordList;
use puzzleforge_words::topics::{Stage, Watcher};

use super::{from_dictionary, give, judged, offers};
use crate::dictionary::fitness::is_vague;
use crate::dictionary::forms::{Form, analyse, lemma_of, words_of};
use crate::dictionary::{Lemma, Sense};
use crate::models::{Embedder, Outcome};
use crate::senses::{Company, Pick, Reader};
use crate::themes;

/// A list's meaning is taken from this many of its words.
const TELLING_WORDS: usize = 40;
/// A user may mean a rare sense, as with perch in a list of fish.
const MOST_SENSES: usize = 20;

/// The senses that a word in that form could have and be clued in. One may be a name, such as Jupiter.
fn senses_for(lemma: Lemma, form: Form) -> Vec<(Sense, f32)> {
    let is_name = |sense: Sense| form == Form::Base && sense.lemmas().all(|name| name != lemma.text());
    let names = lemma.senses().filter(|&(sense, _)| is_name(sense)).take(2).map(|(sense, _)| (sense, 0.1));
    let is_themed = !themes::clues_for(lemma.text()).is_empty();
    let is_usable = |&(sense, _): &(Sense, f32)| {
        form.part().is_none_or(|part| sense.part() == part)
            && sense.is_fit()
            && (is_themed || from_dictionary(Pick::assumed(lemma, sense)).next().is_some())
    };
    lemma.common_senses().into_iter().filter(is_usable).take(MOST_SENSES).chain(names.filter(is_usable)).collect()
}

/// Gives a clue to each word that has none and that the dictionary knows.
pub(crate) fn for_list(list: &mut WordList, embedder: Option<&Embedder>, watcher: &dyn Watcher) -> Outcome<()> {
    let heads: Vec<Lemma> = list
        .title
        .iter()
        .flat_map(|title| words_of(title))
        .filter(|word| !is_vague(word))
        .filter_map(|word| lemma_of(&word))
        .collect();
    let others: Vec<Lemma> =
        list.words.iter().filter_map(|word| lemma_of(&word.display.to_lowercase())).take(TELLING_WORDS).collect();

    let unclued = list.words.iter_mut().filter(|word| word.clue.is_none());
    let mut known: Vec<_> = unclued.filter_map(|word| Some((analyse(&word.display.to_lowercase())?, word))).collect();
    let (total, mut reader) = (known.len(), embedder.map(Reader::new));
    for (done, ((lemma, form), word)) in (0..).zip(&mut known).take_while(|_| !watcher.is_cancelled()) {
        watcher.report(Stage::Cluing, done, total as u64);
        let senses = senses_for(*lemma, *form);
        let offers: Vec<_> = match &mut reader {
            Some(reader) => {
                let company = Company { heads: &heads, others: &others };
                let offers = judged(offers(&reader.likely(*lemma, &senses, company)?, &[]), reader, company)?;
                // The user's own word gets the best that there is.
                let best = offers.iter().map(|offer| offer.score).fold(0.0, f32::max);
                offers.into_iter().filter(|offer| offer.is_trusted() || offer.score == best).collect()
            }
            None => {
                let offers =
                    senses.iter().map(|&(sense, _)| from_dictionary(Pick::assumed(*lemma, sense)).collect::<Vec<_>>());
                offers.into_iter().find(|offers| !offers.is_empty()).unwrap_or_default()
            }
        };
        give(word, *lemma, *form, &offers);
    }
    Ok(())
}
