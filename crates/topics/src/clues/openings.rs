//! How a definition begins, made to suit a clue for one thing.

use crate::dictionary::forms::{Form, analyse};

/// Openings that define a class, which would call for a plural answer.
const CLASS_OPENINGS: [&str; 10] = [
    "any of various ",
    "any of numerous ",
    "any of several ",
    "any of a number of ",
    "any of many ",
    "any one of ",
    "any of ",
    "one of various ",
    "one of several ",
    "one of numerous ",
];
const ARTICLES: [&str; 4] = ["a ", "an ", "the ", "any "];
/// The noun that is being defined comes before any of these.
const AFTER_THE_NOUN: [&str; 27] = [
    "a",
    "an",
    "as",
    "at",
    "between",
    "by",
    "consisting",
    "containing",
    "for",
    "from",
    "having",
    "in",
    "made",
    "of",
    "into",
    "on",
    "that",
    "the",
    "through",
    "to",
    "used",
    "when",
    "where",
    "which",
    "without",
    "who",
    "with",
];
/// After one of these, more words agree with the noun.
const AGREEING: [&str; 9] = ["are", "including", "that", "their", "them", "they", "which", "who", "whose"];

/// A text whose noun is plural, with that noun in the singular.
fn singular(text: &str) -> Option<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let base_of = |word: &&str| analyse(word.trim_end_matches(',')).filter(|&(_, form)| form == Form::Plural);
    let opening = words.iter().take_while(|word| !AFTER_THE_NOUN.contains(word));
    let (place, (base, _)) = opening.enumerate().find_map(|(place, word)| Some((place, base_of(word)?)))?;
    // Goods and parts mean more than one good or part.
    if ["goods", "parts"].contains(&words[place]) {
        return None;
    }
    let has_second_noun = matches!(words.get(place + 1), Some(&("or" | "and"))) || words[place].ends_with(',');
    Some(if has_second_noun || words[place..].iter().any(|word| AGREEING.contains(word)) {
        format!("one of the {text}")
    } else {
        [&words[..place], &[base.text()], &words[place + 1..]].concat().join(" ")
    })
}

/// A noun's definition without its article, and of one thing unless the answer is plural, as scissors is.
pub(super) fn of_noun(text: &str, answer: &str) -> String {
    let is_plural = answer.ends_with('s') && !answer.ends_with("ss") && !answer.ends_with("us");
    let is_an_act = text.split(' ').next().is_some_and(|first| first.ends_with("ing"));
    match CLASS_OPENINGS.iter().find_map(|opening| text.strip_prefix(opening)) {
        Some(rest) if rest.starts_with("a ") || rest.starts_with("the ") => format!("one of {rest}"),
        Some(rest) => singular(rest).unwrap_or_else(|| format!("one of the {rest}")),
        None => match ARTICLES.iter().find_map(|article| text.strip_prefix(article)) {
            Some(rest) => rest.to_owned(),
            None => singular(text).filter(|_| !is_plural && !is_an_act).unwrap_or_else(|| text.to_owned()),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_of_things_becomes_one_thing() {
        for (definition, answer, clue) in [
            ("any of several large cats of Asia", "tiger", "large cat of Asia"),
            ("migratory grasshoppers having short antennae", "locust", "migratory grasshopper having short antennae"),
            ("any of various birds that dive", "grebe", "one of the birds that dive"),
            ("any of numerous trees or shrubs", "willow", "one of the trees or shrubs"),
            ("any of the eight bones of the wrist", "carpal", "one of the eight bones of the wrist"),
            ("a tool for cutting planks", "saw", "tool for cutting planks"),
            ("obtaining pictures of the body", "imaging", "obtaining pictures of the body"),
            ("terminal where trains stop", "station", "terminal where trains stop"),
            ("food made from grapes", "jelly", "food made from grapes"),
            ("crossed blades for cutting", "scissors", "crossed blades for cutting"),
        ] {
            assert!(!crate::dictionary::is_built_in() || of_noun(definition, answer) == clue, "{definition}");
        }
    }
}
