//! Choosing cryptograms' sentences, and how many go on a page.

use std::path::PathBuf;
use std::sync::Arc;

use puzzleforge_core::cryptogram::{self, Cryptogram, FEWEST_LETTERS, letter_count};
use puzzleforge_core::limits::{CLUE_CHARS, FILE_BYTES, check_length, excerpt};
use puzzleforge_core::rng::Rng;
use puzzleforge_core::{Blame, Message, Result, diagnostic, message, refusal, require};
use puzzleforge_words::{Quotation, quotations};

use super::figure::{most_rows, row_count};
use crate::Puzzle;
use crate::keys::{Choice, Key, Takes, section};
use crate::plan::{Attempt, Brief, Planner, Spec, Task};
use crate::recipe::one_or_many;

const USUAL_PER_PAGE: usize = 3;
const COUNT: Key = section::COUNT.or_number(60).or_else("60, or one for each of your quotations");
const QUOTES_FILE: Key = Key::new(
    "quotes_file",
    "File of quotations",
    Takes::File,
    "Your own quotations: one a line, or with a column of authors",
)
.or_else("built-in proverbs and sayings");
const QUOTES: Key = Key::new(
    "quotes",
    "Quotations",
    Takes::Texts,
    "A sentence of your own, in place of a file. It may be given several times",
);
const GIVEN: Key = Key::new("given_letters", "Letters given", Takes::number(0..=12), "How many letters to give away")
    .or_else("5 if easy, 2 if medium, 0 if hard");
const PER_PAGE: Key = Key {
    takes: Takes::Choice {
        choices: &[
            Choice::number(1, "1"),
            Choice::number(2, "2"),
            Choice::number(3, "3"),
            Choice::number(4, "4"),
            Choice::number(5, "5"),
        ],
    },
    ..section::PUZZLES_PER_PAGE.or_number(USUAL_PER_PAGE).or_else("3, or fewer if they are long")
};
pub(super) const KEYS: &[Key] = &[COUNT, section::DIFFICULTY, QUOTES_FILE, QUOTES, GIVEN, PER_PAGE];

/// The sentence at a place among some. A saying that is taken gives way to the next.
#[derive(Hash)]
struct CryptogramSpec {
    sentences: Arc<[Quotation]>,
    place: usize,
    given: Option<usize>,
}

impl Spec for CryptogramSpec {
    fn generate(&self, &Attempt { seed, difficulty, blocklist, repeats, .. }: &Attempt) -> Result<Puzzle> {
        let Quotation { text, author } = &self.sentences[(self.place + repeats) % self.sentences.len()];
        Ok(cryptogram::generate(text, author.as_deref(), difficulty, self.given, blocklist, seed)?.into())
    }

    fn most_repeats(&self) -> usize {
        self.sentences.len()
    }

    fn more_variety(&self) -> Message {
        message!("give more quotations with "[quotes_file])
    }
}

pub(super) fn is_saying(text: &str) -> bool {
    quotations::sayings().any(|saying| saying == text)
}

/// The built-in sayings that take no more than that many rows and hold no blocked word, in a seed's order.
fn sayings(rows: usize, blocklist: &puzzleforge_core::blocklist::Blocklist, seed: u64) -> Vec<Quotation> {
    let is_fit = |text: &&str| {
        row_count(text) <= rows && !text.split(|c: char| !c.is_alphabetic()).any(|word| blocklist.flags(word))
    };
    let mut sayings = Vec::from_iter(
        quotations::sayings().filter(is_fit).map(|text| Quotation { text: text.to_owned(), author: None }),
    );
    Rng::new(seed).shuffle(&mut sayings);
    sayings
}

/// Another saying that is no longer or, for the user's own sentence, another cipher.
pub(super) fn like(old: &Cryptogram, attempt: &Attempt) -> Result<Puzzle> {
    let mut sentences =
        if is_saying(&old.text) { sayings(row_count(&old.text), attempt.blocklist, attempt.seed) } else { Vec::new() };
    sentences.push(Quotation { text: old.text.clone(), author: old.author.clone() });
    CryptogramSpec { sentences: sentences.into(), place: 0, given: Some(old.given.len()) }.generate(attempt)
}

/// The user's own quotations, if there are any.
fn own(planner: &mut Planner, brief: &Brief) -> Result<Vec<Quotation>> {
    let typed: Option<serde_json::Value> = brief.given(&QUOTES)?;
    let typed: Vec<String> = typed
        .map_or(Ok(Vec::new()), one_or_many)
        .map_err(|_| refusal!(InvalidValue: [quotes] " takes a sentence, or an array of them"))?;
    typed.iter().try_for_each(|text| check_length("the quotation", text, CLUE_CHARS)).for_key("quotes")?;
    let (name, bytes) = match brief.given::<PathBuf>(&QUOTES_FILE)? {
        None => return Ok(typed.iter().map(|text| Quotation::typed(text)).collect()),
        Some(path) => (
            planner.assets().name_of(&path),
            planner.assets().read(&path, "a file of quotations", FILE_BYTES).for_key("quotes_file")?,
        ),
    };
    require!(typed.is_empty(), ConflictingKeys: "give " [quotes] " or " [quotes_file] ", not both");
    let (found, warning) = quotations::read(&name, &bytes).for_key("quotes_file")?;
    warning.into_iter().for_each(|warning| planner.warn(warning));
    Ok(found)
}

pub(super) fn tasks(planner: &mut Planner, brief: &Brief) -> Result<Vec<Task>> {
    let (own, given, design) = (own(planner, brief)?, brief.given(&GIVEN)?, &brief.design);
    let spec = |sentences: Arc<[Quotation]>, place: usize| {
        Arc::new(CryptogramSpec { sentences, place, given }) as Arc<dyn Spec>
    };
    let is_sheet = planner.recipe.worksheet;
    let (specs, per_page): (Vec<_>, usize) = if own.is_empty() {
        let count = if is_sheet { brief.given(&COUNT)?.unwrap_or(1) } else { brief.get(&COUNT)? };
        let fitting = |per_page: usize| sayings(most_rows(design, per_page), planner.blocklist, brief.seed);
        let per_page = brief
            .given(&PER_PAGE)?
            .or_else(|| (1..=USUAL_PER_PAGE.min(count)).rfind(|&per_page| fitting(per_page).len() >= count))
            .unwrap_or(1);
        let sayings = Arc::<[Quotation]>::from(fitting(per_page));
        let fewer = (sayings.len() < fitting(1).len()).then(|| message!(" or "[puzzles_per_page]));
        require!(count <= sayings.len(), TooFewPuzzles: "only " (sayings.len()) " built-in sayings fit: lower " [count] { fewer } ", or give your own with " [quotes_file]);
        ((0..count).map(|place| spec(Arc::clone(&sayings), place)).collect(), per_page)
    } else {
        let count = brief.given(&COUNT)?.unwrap_or(own.len());
        // A class may have one sentence in many ciphers.
        require!(count <= own.len() || is_sheet, TooFewPuzzles: "there are only " (own.len()) " quotations: use " [count = own.len()]);
        let used = || own.iter().cycle().take(count);
        if let Some(short) = used().find(|own| letter_count(&own.text) < FEWEST_LETTERS) {
            planner.warn(diagnostic!(Fallback: "a quotation of under {FEWEST_LETTERS} letters, such as “" (excerpt(&short.text)) "”, may have a second reading, so more of its letters are given"));
        }
        let longest = used().map(|own| row_count(&own.text) + usize::from(own.author.is_some())).max().unwrap_or(1);
        let most = if count > own.len() { own.len() } else { count }.min(USUAL_PER_PAGE);
        let per_page =
            brief.given(&PER_PAGE)?.or_else(|| (1..=most).rfind(|&per_page| longest <= most_rows(design, per_page)));
        (used().map(|own| spec(Arc::from([own.clone()]), 0)).collect(), per_page.unwrap_or(1))
    };
    // A model chose the sayings.
    planner.has_model_words |= own.is_empty();
    planner.tasks_without_words(&brief.with_per_page(per_page), 100, specs)
}
