//! What a typed topic is about, in the dictionary's terms.

use crate::dictionary::Lemma;
use crate::dictionary::fitness::is_vague;
use crate::dictionary::forms::{are_kin, lemma_of, stem, words_of};

pub(crate) struct Subject<'a> {
    /// The topic, normalised.
    pub text: &'a str,
    /// The whole phrase where the dictionary has it, and otherwise each word that says something.
    pub heads: Vec<Lemma>,
}

/// A word's lemma. One that is newer than the dictionary may be built on what it has: scrapbooking on scrapbook,
/// firefighting on firefighter, and smartphones on two familiar words.
fn heads_of(word: &str) -> Option<Vec<Lemma>> {
    const SHORTEST_PART: usize = 4;
    let familiar = |part: &str| lemma_of(part).filter(|lemma| part.len() >= SHORTEST_PART && lemma.level() <= 35);
    let in_two = |(at, _)| Some(vec![familiar(&word[..at])?, familiar(&word[at..])?]);
    let root = word.strip_suffix("ing").filter(|root| root.len() >= SHORTEST_PART);
    let built_on = || root.and_then(|root| lemma_of(root).or_else(|| lemma_of(&format!("{root}er"))));
    lemma_of(word).or_else(built_on).map(|lemma| vec![lemma]).or_else(|| word.char_indices().find_map(in_two))
}

impl<'a> Subject<'a> {
    /// `None` if the dictionary knows too little of it. Nonsense with one real word in it is still nonsense.
    pub fn of(text: &'a str) -> Option<Self> {
        let words: Vec<String> =
            words_of(text).filter(|word| word.chars().nth(1).is_some() && !is_vague(word)).collect();
        if let Some(whole) = lemma_of(text).filter(|_| !words.is_empty()) {
            return Some(Self { text, heads: vec![whole] });
        }
        let heads: Vec<Vec<Lemma>> = words.iter().filter_map(|word| heads_of(word)).collect();
        (2 * heads.len() > words.len()).then_some(Self { text, heads: heads.concat() })
    }

    /// Whether a word may join others. It must share a root with none of them, and not be one of the topic's own, which
    /// the title gives away. One word may be built on those, as campfire is on camping.
    pub fn admits(&self, lemma: Lemma, mut others: impl Iterator<Item = Lemma>) -> bool {
        let roots: Vec<String> = words_of(self.text).map(|word| stem(&word).into_owned()).collect();
        let is_built_on = |lemma: Lemma| roots.iter().any(|root| root.len() > 3 && lemma.text().contains(root));
        let is_twin = |other: Lemma| are_kin(other.text(), lemma.text()) || (is_built_on(other) && is_built_on(lemma));
        !roots.iter().any(|root| *root == stem(lemma.text())) && !others.any(is_twin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_word_is_known_by_those_that_it_is_built_on() {
        let heads =
            |topic| Subject::of(topic).map(|subject| Vec::from_iter(subject.heads.iter().map(|head| head.text())));
        assert_eq!(heads("flurbling"), None);
        if crate::dictionary::is_built_in() {
            assert_eq!(heads("scrapbooking").unwrap(), ["scrapbook"]);
            assert_eq!(heads("smartphones").unwrap(), ["smart", "phone"]);
        }
    }
}
