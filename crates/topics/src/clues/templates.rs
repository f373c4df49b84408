//! Terse clues from the dictionary's links: a synonym, a kind of, a part of, and fill in the blank.

use puzzleforge_core::ClueSource;

use super::{Offer, capitalised, definition, gives_away};
use crate::dictionary::fitness::is_vague;
use crate::dictionary::forms::{are_kin, shared_start};
use crate::dictionary::{Lemma, Link, Part, Sense};
use crate::senses::Pick;

/// “Kind of tool” could be too many things to be fair.
const MOST_SIBLINGS: usize = 8;

/// Whether a solver would know a name, and take it in that sense.
fn is_known_as(name: &str, sense: Sense) -> bool {
    let is_known = |word: &str| Lemma::find(word).is_some_and(|lemma| lemma.level() <= 35 && !is_vague(word));
    name.split(' ').all(is_known)
        && Lemma::find(name).and_then(|lemma| lemma.senses().next()).is_some_and(|usual| usual.0 == sense)
}

fn known_name(sense: Sense) -> Option<&'static str> {
    sense.lemmas().next().filter(|name| is_known_as(name, sense))
}

pub(super) fn offers(pick @ Pick { lemma, sense, .. }: Pick) -> Vec<Offer> {
    if sense.part() != Part::Noun {
        return Vec::new();
    }
    // The subject that the word is a term of narrows a clue that would otherwise fit too much.
    let context =
        sense.linked(Link::Subject).find_map(known_name).map_or_else(String::new, |subject| format!(", in {subject}"));
    let broader = sense.linked(Link::Broader).next();
    let kind = broader.filter(|broader| broader.linked(Link::Narrower).count() <= MOST_SIBLINGS).and_then(known_name);
    let whole = sense.linked(Link::Whole).find_map(known_name).filter(|whole| !whole.ends_with("ing"));
    let blanked = |phrase: &str| {
        let words: Vec<&str> = phrase.split(' ').map(|word| if word == lemma.text() { "___" } else { word }).collect();
        (words.contains(&"___") && (3..=9).contains(&words.len()) && !phrase.contains(char::is_numeric))
            .then(|| capitalised(&words.join(" ")))
    };
    // A sentence alone admits many words, so it comes with what the word is a kind of.
    let blank = blanked(sense.example()).zip(broader.and_then(known_name));
    // One that begins alike is another spelling or form, as broach is of brooch.
    let is_another = |name: &str| shared_start(name, lemma.text()) < 3 && !gives_away(name, lemma);
    let synonym = sense.lemmas().find(|&name| is_another(name) && is_known_as(name, sense));
    let clues = [
        (synonym.map(|synonym| format!("{synonym}{context}")), 0.6),
        (blank.map(|(sentence, kind)| format!("{kind}: “{sentence}”")), 0.6),
        (whole.map(|whole| format!("{} part{context}", capitalised(whole))), 0.15),
        (kind.map(|kind| format!("kind of {kind}{context}")), if context.is_empty() { 0.35 } else { 0.5 }),
    ];
    clues
        .into_iter()
        .filter_map(|(text, score)| Some(Offer { pick, text: text?, source: ClueSource::Template, score }))
        .collect()
}

/// A phrase of the topic and the word, such as “railway station”, with a blank and what the phrase means.
pub(super) fn in_phrase(pick: Pick, heads: &[Lemma]) -> Option<Offer> {
    let answer = pick.lemma.text();
    let kinds = std::iter::once(pick.sense).chain(pick.sense.linked(Link::Narrower)).flat_map(Sense::lemmas);
    let kin = kinds.filter_map(|name| name.strip_suffix(answer)?.strip_suffix(' '));
    let kin = kin.filter(|first| heads.iter().any(|head| are_kin(first, head.text())));
    let (first, sense) = heads.iter().map(|head| head.text()).chain(kin).find_map(|first| {
        let (sense, _) = Lemma::find(&format!("{first} {answer}"))?.senses().next()?;
        Some((first, sense)).filter(|_| sense.is_fit() && sense != pick.sense)
    })?;
    let offer = definition::offer(Pick { sense, chance: 1.0, ..pick })?;
    Some(Offer {
        text: format!("{first} ___: {}", offer.text),
        source: ClueSource::Template,
        score: 0.6 * offer.score,
        ..offer
    })
}
