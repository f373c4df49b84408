//! The language model's clues. Most of a small model's are false, so one is kept only if it leads back to its answer.

use puzzleforge_core::ClueSource;
use puzzleforge_words::topics::{Stage, Watcher};

use super::{Offer, gives_away, is_sound};
use crate::dictionary::Sense;
use crate::dictionary::fitness::is_vague;
use crate::dictionary::forms::{analyse, words_of};
use crate::listing::likeliest;
use crate::models::{Embedder, LanguageModel, Outcome};
use crate::senses::Pick;
use crate::subject::Subject;

const PROMPT: &str = "Short definitions for a crossword\n\n\
    barn (farming): Building where hay and animals are kept\n\
    umpire (tennis): Official who calls the score\n";
/// Only so many words are given to the model, since few of its clues pass.
const MOST_WORDS: usize = 4;
const MOST_TOKENS: usize = 11;
/// A clue must be this like its word's definition, and more like it than like any rival's.
const LEAST_LIKENESS: f32 = 0.6;
const RIVALS: usize = 8;

/// Clues for the first of some words that have none.
pub(super) fn drafted(
    model: &LanguageModel,
    embedder: &Embedder,
    subject: &Subject,
    unclued: impl Iterator<Item = Pick>,
    watcher: &dyn Watcher,
) -> Outcome<Vec<Offer>> {
    let picks: Vec<Pick> = unclued.take(MOST_WORDS).collect();
    let mut offers = Vec::new();
    for (row, text) in write(model, subject, &picks, watcher)? {
        if leads_back(embedder, &text, picks[row])? {
            offers.push(Offer { pick: picks[row], text, source: ClueSource::LanguageModel, score: 0.62 });
        }
    }
    offers.retain(is_sound);
    watcher.sifted("clues", picks.len(), offers.len());
    Ok(offers)
}

/// The clues that the model finished, each with its word's place.
fn write(
    model: &LanguageModel,
    subject: &Subject,
    picks: &[Pick],
    watcher: &dyn Watcher,
) -> Outcome<Vec<(usize, String)>> {
    if picks.is_empty() {
        return Ok(Vec::new());
    }
    let opening =
        |(row, pick): (usize, &Pick)| Ok((row, model.encode(&format!("{} ({}):", pick.lemma.text(), subject.text))?));
    let mut waiting = picks.iter().enumerate().map(opening).collect::<Outcome<Vec<_>>>()?;
    let (mut session, mut texts, mut finished) = (model.begin(PROMPT)?, vec![String::new(); picks.len()], Vec::new());
    for step in 0..=MOST_TOKENS {
        if waiting.is_empty() || watcher.is_cancelled() {
            break;
        }
        watcher.report(Stage::Cluing, step as u64, MOST_TOKENS as u64);
        let rows: Vec<usize> = waiting.iter().map(|(row, _)| *row).collect();
        for (row, chances) in rows.into_iter().zip(session.extend(std::mem::take(&mut waiting))?) {
            let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphabetic() || " ,'-.\n".contains(c));
            let options = likeliest(model, &chances, 3, is_plain)
                .into_iter()
                .map(|(token, _)| (token, &model.texts[token as usize]));
            match options.into_iter().find(|(_, text)| !gives_away(text, picks[row].lemma)) {
                Some((_, text)) if text.contains(['\n', '.']) => finished.push((row, texts[row].trim().to_owned())),
                Some((token, text)) => {
                    texts[row] += text;
                    waiting.push((row, vec![token]));
                }
                None => {}
            }
        }
    }
    Ok(finished)
}

/// Whether a clue is nearer its word's definition than the definitions that share the most words with it.
fn leads_back(embedder: &Embedder, clue: &str, Pick { lemma, sense, .. }: Pick) -> Outcome<bool> {
    let telling = words_of(clue).filter(|word| !is_vague(word)).filter_map(|word| analyse(&word));
    let mut mentions: Vec<Sense> = telling.flat_map(|(word, _)| Sense::mentioning(word.text())).collect();
    mentions.retain(|other| other.lemmas().all(|name| name != lemma.text()));
    mentions.sort_unstable();
    let mut rivals: Vec<&[Sense]> = mentions.chunk_by(|a, b| a == b).collect();
    rivals.sort_by_key(|shared| (std::cmp::Reverse(shared.len()), shared[0].definition().len()));
    let rivals = rivals.into_iter().take(RIVALS).map(|shared| shared[0].definition());
    let vectors = embedder.embed(&[clue, sense.definition()].into_iter().chain(rivals).collect::<Vec<_>>())?;
    let own = vectors[0].likeness(&vectors[1]);
    Ok(own >= LEAST_LIKENESS && vectors[2..].iter().all(|rival| vectors[0].likeness(rival) < own))
}
