//! A dictionary's definition, cut down to a clue.

use puzzleforge_core::ClueSource;

use super::{Offer, gives_away, openings};
use crate::dictionary::fitness::is_vague;
use crate::dictionary::forms::{analyse, are_kin, words_of};
use crate::dictionary::{Link, Part, Sense};
use crate::senses::Pick;

/// A clue reads best up to the first length, and does not fit a page well past the second.
const EASY_CHARS: usize = 60;
const MOST_CHARS: usize = 100;
/// Where a definition has said something whole, and may stop.
const STOPS: [&str; 20] = [
    ", especially",
    " especially ",
    " usually ",
    " typically ",
    " often ",
    " such as ",
    ", ",
    " and used ",
    " used ",
    " that ",
    " which ",
    " having ",
    " with ",
    " where ",
    " in which ",
    " consisting ",
    " by ",
    " in a ",
    " when ",
    " while ",
];
/// What begins so is about a word, and does not say what it means.
const REMARKS: [&str; 4] = ["used of ", "distinguished from ", "archaic ", "a term "];
/// The ranks of living things, whose Latin names help no solver.
const RANKS: [&str; 7] = ["class", "family", "genus", "order", "phylum", "subfamily", "suborder"];

fn without_brackets(text: &str) -> String {
    let mut depth = 0usize;
    let is_outside = |&c: &char| {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        depth == 0 && c != ')'
    };
    text.chars()
        .filter(is_outside)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace(" ,", ",")
        .replace('`', "'")
}

fn without_latin(text: &str) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    let is_latin = |four: &[&str]| matches!(four, ["of" | "constituting", "the", rank, name] if RANKS.contains(rank) && name.starts_with(char::is_uppercase));
    if let Some(place) = words.windows(4).position(is_latin) {
        words.drain(place..place + 4);
    }
    words.join(" ")
}

/// The subject that a definition begins with. “The least powerful piece” says little without chess.
fn subject_of(Pick { lemma, sense, .. }: Pick) -> Option<&'static str> {
    let (name, _) = sense.definition().strip_prefix('(')?.split_once(')')?;
    let is_subject = sense.linked(Link::Subject).flat_map(Sense::lemmas).any(|subject| subject.starts_with(name));
    (is_subject && !gives_away(name, lemma)).then_some(name)
}

fn telling_words(text: &str) -> impl Iterator<Item = String> {
    words_of(text).filter(|word| !is_vague(word))
}

/// How well a clue of that length, and with those words, reads.
fn ease(text: &str) -> f32 {
    let rarity = |word: String| match analyse(&word).map(|(lemma, _)| lemma.level()) {
        _ if text.contains(&super::capitalised(&word)) => 0.0,
        Some(..=35) => 0.0,
        // The tables have no adverbs.
        Some(36..=50) | None => 0.08,
        Some(51..=60) => 0.25,
        Some(_) => 0.45,
    };
    let too_long = text.len().saturating_sub(EASY_CHARS) as f32 / (MOST_CHARS - EASY_CHARS) as f32;
    1.0 - 0.15 * too_long - telling_words(text).map(rarity).sum::<f32>()
}

/// Whether a text has said something whole, without the rest. “Dealing” has not, without “with”.
fn can_stop(text: &str, rest: &str) -> bool {
    let goes_on = |last: &str| {
        last.ends_with("ed") || last.ends_with("ly") || (last.ends_with("ing") && rest.starts_with(" with "))
    };
    words_of(text).last().is_some_and(|last| !is_vague(&last) && !goes_on(&last))
}

/// The best clue that the definition holds, whole or cut at a stop.
pub(super) fn offer(pick: Pick) -> Option<Offer> {
    let (definition, lemma) = (without_brackets(pick.sense.definition()), pick.lemma);
    let subject = subject_of(pick).filter(|name| !words_of(&definition).any(|word| are_kin(&word, name)));
    let context = subject.map_or_else(String::new, |name| format!(", in {name}"));
    let mut offers = Vec::new();
    // What follows a semicolon is an aside, unless it begins as a definition does.
    let defines = |&(place, part): &(usize, &str)| place == 0 || part.starts_with("a ") || part.starts_with("an ");
    let is_remark = |&(_, part): &(usize, &str)| REMARKS.iter().any(|opening| part.starts_with(opening));
    for (place, part) in
        definition.split([';', ':']).map(str::trim).enumerate().take(2).filter(defines).filter(|part| !is_remark(part))
    {
        let mut part = without_latin(part);
        if pick.sense.part() == Part::Noun {
            part = openings::of_noun(&part, lemma.text());
        }
        let whole = telling_words(&part).count();
        let stops = STOPS.iter().flat_map(|stop| part.match_indices(stop).map(|(at, _)| at));
        for text in stops.chain([part.len()]).map(|end| part[..end].trim_end_matches([',', ' ', '.'])) {
            let (kept, is_cut) = (telling_words(text).count(), text.len() + 1 < part.len());
            let fewest = 2 + usize::from(is_cut) - usize::from(subject.is_some());
            let ends_well = !is_cut || can_stop(text, &part[text.len()..]);
            if text.len() <= MOST_CHARS && kept >= fewest && ends_well && !gives_away(text, lemma) {
                let told = (kept as f32 / whole.min(6) as f32).min(1.0) - if is_cut { 0.1 } else { 0.0 };
                let is_loose = place > 0 || (kept < 3 && subject.is_none()) || text.starts_with("one of the ");
                let score = 0.9 * ease(text) * told * if is_loose { 0.55 } else { 1.0 };
                offers.push(Offer { pick, text: format!("{text}{context}"), source: ClueSource::Definition, score });
            }
        }
    }
    offers.into_iter().filter(|offer| offer.score >= 0.3).max_by(|a, b| a.score.total_cmp(&b.score))
}
