//! From candidates to a topic's words: the nearest in meaning, each in its right sense, and no two of one root.

use std::collections::BTreeMap;

use crate::dictionary::forms::{analyse, are_kin, lemma_of, words_of};
use crate::dictionary::{Lemma, Part, Sense};
use crate::listing::Votes;
use crate::models::{Embedder, Outcome, Vector};
use crate::neighbours::Neighbours;
use crate::senses::{Company, Pick, Reader};
use crate::subject::Subject;
use crate::themes;

const MOST_WORDS: usize = 40;
/// How many candidates each round takes from the dictionary, and how many tokens it looks at.
const FROM_DICTIONARY: usize = 130;
const FROM_TOKENS: usize = 120;
const FROM_VOTES: usize = 110;
/// The best words of the first round show what the topic means, and lead the second.
const SEEDS: usize = 8;
const SEED_WEIGHT: f32 = 0.15;
/// How many words have their senses read.
const FINALISTS: usize = 50;
const HEAD_SENSES: usize = 8;
/// What a word gains if its sense is defined by the topic, and loses if it may be only a verb's form.
const DEFINED_BY_TOPIC: f32 = 0.1;
const ING_FORM: f32 = 0.06;
/// Below these scores, without votes and with them, about half the words are off topic.
const LEAST_SCORE: f32 = 0.46;
const LEAST_VOTED_SCORE: f32 = 0.68;
const LEAST_LINK_WEIGHT: f32 = 0.18;

/// The best words of those that neither share a root with a better one nor mean the same, each with its senses.
fn distinct(subject: &Subject, words: impl IntoIterator<Item = Vec<Pick>>) -> Vec<Pick> {
    let mut kept: Vec<Vec<Pick>> = Vec::new();
    for senses in words {
        let Some(pick) = senses.first().filter(|_| kept.len() < MOST_WORDS) else { continue };
        let is_new = kept.iter().all(|other| other[0].sense != pick.sense);
        if is_new && subject.admits(pick.lemma, kept.iter().map(|other| other[0].lemma)) {
            kept.push(senses);
        }
    }
    kept.concat()
}

/// A head's senses. A topic is a thing, so nouns come first.
fn senses_of(head: Lemma) -> Vec<Sense> {
    let mut senses: Vec<Sense> = head.senses().map(|(sense, _)| sense).filter(|sense| sense.is_fit()).collect();
    senses.sort_by_key(|sense| sense.part() != Part::Noun);
    senses.truncate(HEAD_SENSES);
    senses
}

/// A sense, and the thing that its name is built on if its definition says so too, as beekeeping's does of bee.
fn with_root(sense: Sense) -> impl Iterator<Item = Sense> {
    let name = sense.lemmas().next().unwrap_or_default();
    let is_root = |lemma: &Lemma| {
        let rest = name.strip_prefix(lemma.text()).filter(|rest| rest.len() > 3);
        lemma.suits_a_puzzle() && rest.and_then(analyse).is_some()
    };
    let root = words_of(sense.definition()).filter_map(|word| lemma_of(&word)).find(is_root);
    std::iter::once(sense).chain(root.and_then(|root| senses_of(root).first().copied()))
}

/// A topic's words by the dictionary's links alone.
pub(crate) fn by_links(subject: &Subject) -> Vec<Pick> {
    let mut neighbours = Neighbours::default();
    let usual = subject.heads.iter().filter_map(|&head| senses_of(head).first().copied());
    usual.flat_map(with_root).for_each(|sense| neighbours.spread_from(sense, 1.0));
    let near =
        neighbours.ranked().take(4 * MOST_WORDS).filter(|&lemma| neighbours.of(lemma).weight >= LEAST_LINK_WEIGHT);
    let pick = |lemma: Lemma| {
        let sense = neighbours.of(lemma).sense.or(lemma.common_senses().first().map(|usual| usual.0))?;
        (sense.part() == Part::Noun && sense.is_fit()).then(|| vec![Pick::assumed(lemma, sense)])
    };
    distinct(subject, near.filter_map(pick))
}

struct Ranker<'a> {
    embedder: &'a Embedder,
    reader: Reader<'a>,
    subject: &'a Subject<'a>,
    votes: Option<&'a Votes>,
    topic: Vector,
    /// The topic, drawn towards its best words.
    meaning: Vector,
    neighbours: Neighbours,
    candidates: BTreeMap<Lemma, Vector>,
}

impl Ranker<'_> {
    fn consider(&mut self, words: impl IntoIterator<Item = Lemma>) -> Outcome<()> {
        let mut new: Vec<Lemma> = words.into_iter().filter(|lemma| !self.candidates.contains_key(lemma)).collect();
        new.sort_unstable();
        new.dedup();
        let vectors = self.embedder.embed(&new.iter().map(|lemma| lemma.text()).collect::<Vec<_>>())?;
        self.candidates.extend(new.into_iter().zip(vectors));
        Ok(())
    }

    /// Considers what lies near some words, in the dictionary and among the tokens.
    fn look_around(&mut self, words: &[Lemma]) -> Outcome<()> {
        let names: Vec<&str> = words.iter().flat_map(|lemma| lemma.text().split(' ')).collect();
        let tokens = self.embedder.tokens_near(&names, FROM_TOKENS)?;
        let tokens = tokens.iter().filter_map(|token| lemma_of(token)).filter(|lemma| lemma.suits_a_puzzle());
        let near: Vec<Lemma> = self
            .neighbours
            .ranked()
            .filter(|lemma| !self.candidates.contains_key(lemma))
            .take(FROM_DICTIONARY)
            .collect();
        self.consider(tokens.chain(near))
    }

    /// How surely a word belongs. The weights come from a regression on model-labelled words of other topics than
    /// those that are evaluated.
    fn score(&self, lemma: Lemma) -> f32 {
        let vector = &self.candidates[&lemma];
        let likeness = 0.3 * vector.likeness(&self.topic) + 0.7 * vector.likeness(&self.meaning);
        // Links lead to any word of a definition, which only the votes can keep in check.
        let linked = if self.votes.is_some() { 0.4 } else { 0.15 } * self.neighbours.of(lemma).weight.min(1.0);
        let votes = self.votes.and_then(|votes| votes.get(&lemma)).unwrap_or(&0.0);
        let voted = 0.18 * libm::log1pf(votes / 0.03).min(4.0);
        let unfamiliar = match lemma.level() {
            ..=35 => 0.0,
            36..=40 => 0.05,
            _ => 0.15,
        };
        let ing_form = ING_FORM * f32::from(lemma.text().len() > 6 && lemma.text().ends_with("ing"));
        likeness + linked + voted - unfamiliar - ing_form - if lemma.can_name_a_thing() { 0.0 } else { 0.1 }
    }

    /// The best words with at least that score, the best first, each with its likely senses.
    fn best(&mut self, count: usize, least: f32) -> Outcome<Vec<Vec<Pick>>> {
        let mut scored: Vec<(Lemma, f32)> = self.candidates.keys().map(|&lemma| (lemma, self.score(lemma))).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut words: Vec<Lemma> = Vec::new();
        for (lemma, _) in scored.into_iter().take_while(|&(_, score)| score >= least) {
            if words.len() < count && self.subject.admits(lemma, words.iter().copied()) {
                words.push(lemma);
            }
        }
        let company = Company { heads: &self.subject.heads, others: &words };
        let read = |&lemma: &Lemma| {
            let senses: Vec<_> = lemma.common_senses().into_iter().filter(|(sense, _)| sense.is_fit()).collect();
            self.reader.likely(lemma, &senses, company)
        };
        let words: Vec<Vec<Pick>> = words.iter().map(read).collect::<Outcome<_>>()?;
        let scored = |senses: Vec<Pick>| {
            let Pick { lemma, sense, .. } = *senses.first()?;
            let names_topic = |word: String| self.subject.heads.iter().any(|head| are_kin(&word, head.text()));
            Some((
                self.score(lemma) + DEFINED_BY_TOPIC * f32::from(words_of(sense.definition()).any(names_topic)),
                senses,
            ))
        };
        let mut words: Vec<(f32, Vec<Pick>)> = words.into_iter().filter_map(scored).collect();
        words.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(words.into_iter().map(|(_, senses)| senses).collect())
    }
}

/// A topic's words by their meaning, with the language model's votes where there are any.
pub(crate) fn by_meaning(embedder: &Embedder, subject: &Subject, votes: Option<&Votes>) -> Outcome<Vec<Pick>> {
    let topic = embedder.embed_one(subject.text)?;
    let mut ranker = Ranker {
        embedder,
        reader: Reader::new(embedder),
        subject,
        votes,
        meaning: topic.clone(),
        topic,
        neighbours: Neighbours::default(),
        candidates: BTreeMap::new(),
    };
    let mut around = subject.heads.clone();
    for &lemma in &subject.heads {
        let senses: Vec<_> =
            (1..).zip(senses_of(lemma)).map(|(rank, sense)| (sense, 1.0 / (rank * rank) as f32)).collect();
        let likely = ranker.reader.likely(lemma, &senses, Company { heads: &subject.heads, others: &[] })?;
        let Some(head) = likely.first().map(|pick| pick.sense) else { continue };
        for sense in with_root(head) {
            ranker.neighbours.spread_from(sense, 1.0 / subject.heads.len() as f32);
            if let Some(root) = sense.lemmas().next().and_then(Lemma::find).filter(|_| sense != head) {
                ranker.topic = ranker.topic.blended([(&embedder.embed_one(root.text())?, 0.5)]);
                ranker.meaning = ranker.topic.clone();
                around.push(root);
            }
        }
    }

    let mut voted: Vec<(Lemma, f32)> = votes.into_iter().flatten().map(|(&lemma, &votes)| (lemma, votes)).collect();
    voted.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranker.consider(voted.into_iter().take(FROM_VOTES).map(|(lemma, _)| lemma).chain(themes::words_about(subject)))?;
    ranker.look_around(&around)?;

    let seeds: Vec<Pick> = ranker.best(SEEDS, 0.0)?.iter().map(|senses| senses[0]).collect();
    ranker.meaning = ranker.topic.blended(seeds.iter().map(|seed| (&ranker.candidates[&seed.lemma], SEED_WEIGHT)));
    seeds.iter().for_each(|seed| ranker.neighbours.spread_from(seed.sense, 2.0 / SEEDS as f32));
    ranker.look_around(&seeds.iter().map(|seed| seed.lemma).collect::<Vec<_>>())?;
    let least = if votes.is_some() { LEAST_VOTED_SCORE } else { LEAST_SCORE };
    Ok(distinct(subject, ranker.best(FINALISTS, least)?))
}
