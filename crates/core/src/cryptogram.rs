//! Cryptograms: a sentence with each letter replaced by another.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::blocklist::Blocklist;
use crate::limits::{CLUE_CHARS, TITLE_CHARS, check_length, excerpt};
use crate::rng::Rng;
use crate::{Difficulty, Error, Result, refusal, require};

/// In fewer letters of English, a substitution is likely to have a second reading: this is its unicity distance.
pub const FEWEST_LETTERS: usize = 28;
const TRIES: usize = 200;

/// A cryptogram, with the fields that it has when saved, but for `kind`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Cryptogram {
    /// The heading of its page.
    pub title: String,
    /// How few letters it gives away.
    pub difficulty: Difficulty,
    /// The sentence as it was typed.
    pub text: String,
    /// Who said it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// The sentence in capitals, with each letter replaced.
    pub cipher: String,
    /// The plain letters that are shown.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub given: Vec<char>,
}

fn in_capitals(text: &str) -> Vec<char> {
    text.to_uppercase().nfc().collect()
}

/// How many letters some text has.
pub fn letter_count(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}

impl Cryptogram {
    /// Each character of the cipher, with the plain one that it stands for.
    #[doc(hidden)]
    pub fn pairs(&self) -> impl Iterator<Item = (char, char)> {
        self.cipher.chars().zip(in_capitals(&self.text))
    }

    /// A cipher letter and its plain one for a solver who is stuck: the commonest that is not given.
    #[doc(hidden)]
    pub fn hint(&self) -> Option<(char, char)> {
        let hidden =
            Vec::from_iter(self.pairs().filter(|(_, plain)| plain.is_alphabetic() && !self.given.contains(plain)));
        hidden.iter().copied().max_by_key(|pair| hidden.iter().filter(|other| *other == pair).count())
    }
}

/// Makes a cryptogram that has passed its verifier. It gives away `given` letters, or else as many as its difficulty
/// does, and more if its text is too short to have one reading.
pub fn generate(
    text: &str,
    author: Option<&str>,
    difficulty: Difficulty,
    given: Option<usize>,
    blocklist: &Blocklist,
    seed: u64,
) -> Result<Cryptogram> {
    let (plain, mut rng, mut counts) = (in_capitals(text), Rng::new(seed), BTreeMap::<char, usize>::new());
    plain.iter().filter(|c| c.is_alphabetic()).for_each(|&letter| *counts.entry(letter).or_default() += 1);
    require!(counts.len() >= 4, InvalidValue: "“" (excerpt(text)) "” has too few different letters for a cryptogram");
    let is_latin = counts.keys().any(char::is_ascii);
    let alphabet = Vec::from_iter(BTreeSet::from_iter(counts.keys().copied().chain(('A'..='Z').filter(|_| is_latin))));
    let encipher = |_| {
        let mut key = alphabet.clone();
        rng.shuffle(&mut key);
        let cipher = String::from_iter(plain.iter().map(|c| alphabet.binary_search(c).map_or(*c, |place| key[place])));
        Some(cipher).filter(|cipher| key.iter().zip(&alphabet).all(|(a, b)| a != b) && !blocklist.is_within(cipher))
    };
    let cipher = (0..TRIES)
        .find_map(encipher)
        .ok_or_else(|| refusal!(InvalidValue: "every cipher of “" (excerpt(text)) "” spells a blocked word"))?;

    let usual = given.unwrap_or(match difficulty {
        Difficulty::Easy => 5,
        Difficulty::Medium => 2,
        _ => 0,
    });
    let for_shortness = FEWEST_LETTERS.saturating_sub(letter_count(text)).div_ceil(4);
    // Those that come twice or more are of most help, and the commonest is left for the solver to spot.
    let mut given = Vec::from_iter(counts.keys().copied());
    rng.shuffle(&mut given);
    let most = counts.values().copied().max();
    given.sort_by_key(|letter| (counts[letter] == 1, Some(counts[letter]) == most));
    given.truncate((usual + for_shortness).min(counts.len() * 2 / 3));
    given.sort_unstable();
    let puzzle = Cryptogram {
        title: String::new(),
        difficulty,
        text: text.to_owned(),
        author: author.map(str::to_owned),
        cipher,
        given,
    };
    verify(&puzzle).map_err(Error::into_bug).map(|()| puzzle)
}

/// Checks that each letter is always replaced by the same other one, which stands for no second.
pub fn verify(puzzle: &Cryptogram) -> Result<()> {
    check_length("the text", &puzzle.text, CLUE_CHARS)?;
    check_length("the author", puzzle.author.as_deref().unwrap_or_default(), TITLE_CHARS)?;
    require!(puzzle.cipher.chars().count() == in_capitals(&puzzle.text).len(), "its cipher is not as long as its text");
    let (key, others): (BTreeSet<(char, char)>, _) = puzzle.pairs().partition(|(_, plain)| plain.is_alphabetic());
    require!(others.iter().all(|(cipher, plain)| cipher == plain), "a character that is no letter is changed");
    require!(
        key.iter().all(|(cipher, plain)| cipher != plain && cipher.is_alphabetic()),
        "a letter stands for itself, or is replaced by no letter"
    );
    let (ciphers, plains): (BTreeSet<char>, BTreeSet<char>) = key.iter().copied().unzip();
    require!(
        !key.is_empty() && [ciphers.len(), plains.len()] == [key.len(); 2],
        "its letters are not replaced one for one"
    );
    require!(
        puzzle.given.len() < key.len() && puzzle.given.iter().all(|letter| plains.contains(letter)),
        "its given letters are not some of its text's"
    );
    Ok(())
}
