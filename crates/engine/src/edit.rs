//! Mending a proof: dropping, moving and making again single puzzles, and replacing their words.
//!
//! A puzzle is made again from what it holds itself, so a saved book needs no recipe, and no other puzzle changes.

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::fill::Usage;
use puzzleforge_core::giveaway::giveaways;
use puzzleforge_core::limits::{CLUE_CHARS, WORD_CHARS, check_length, excerpt};
use puzzleforge_core::rng::{derive_seed, mix};
use puzzleforge_core::{
    Blame, Code, Difficulty, Error, Message, Result, Word, WordList, diagnostic, grid_form, refusal, require,
};
use puzzleforge_print::drawings;
use puzzleforge_words::fold_accents;

use crate::plan::Attempt;
use crate::plan::words::without_giveaways;
use crate::{Answer, Assets, Collection, Progress, Puzzle, Recipe, saved};

/// The most puzzles to make again, and words to replace, at once.
const MOST_CHANGES: usize = 500;
/// By how much a grid may grow, try after try, if its words do not all fit.
const GROWTH: [usize; 12] = [0, 0, 0, 0, 1, 1, 2, 3, 4, 6, 9, 14];

/// One try at making a puzzle again.
pub(crate) struct Remake<'a> {
    pub attempt: Attempt<'a>,
    /// Its answers in order, and then its skipped words, as they are to be.
    pub words: &'a [Word],
    /// The place of the one that is new, if any is.
    pub changed: Option<usize>,
    /// How many cells its grid may gain along each side.
    pub growth: usize,
    pub is_large_print: bool,
}

/// A puzzle's answers, and then the words that it skipped.
fn words_of(puzzle: &Puzzle) -> Vec<Word> {
    let placed = puzzle.content().answers().into_iter().map(|Answer { word, display, clue, clue_source }| Word {
        word: word.to_owned(),
        clue: clue.map(str::to_owned),
        clue_source,
        ..Word::new(display)
    });
    placed
        .chain(puzzle.skipped().iter().map(|skipped| Word { clue: skipped.clue.clone(), ..Word::new(&skipped.word) }))
        .collect()
}

impl Recipe {
    #[doc(hidden)]
    pub fn has_edits(&self) -> bool {
        !(self.drop.is_empty() && self.moves.is_empty() && self.redo.is_empty() && self.replace.is_empty())
    }
}

impl Collection {
    /// Makes a recipe's edits, which all count the puzzles as they stand now.
    pub(crate) fn edited(mut self, edits: &Recipe, assets: &dyn Assets, progress: &dyn Progress) -> Result<Self> {
        if !edits.has_edits() {
            return Ok(self);
        }
        require!(
            edits.redo.len() + edits.replace.len() <= MOST_CHANGES,
            OverLimit("redo"): "there are more than the limit of {MOST_CHANGES} puzzles to make again and words to replace"
        );
        let (order, blocklist) = (self.order_after(edits)?, Blocklist::with(&self.blocked)?);
        let redone = edits.redo.iter().map(|&number| self.index_of("redo", number)).collect::<Result<Vec<_>>>()?;
        let go_on = || if progress.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) };
        for text in &edits.replace {
            go_on()?;
            self.replace(text, &blocklist, assets).for_key("replace")?;
        }
        for index in redone {
            go_on()?;
            self.remake(index, &words_of(&self.puzzles[index]), None, &blocklist).for_key("redo")?;
        }
        self.arrange(&order);
        self.warnings
            .retain(|warning| ![Code::SkippedWords, Code::NearCopies, Code::RepeatedWords].contains(&warning.code));
        self.warnings.extend(self.review()?);
        Ok(self)
    }

    fn index_of(&self, key: &str, number: usize) -> Result<usize> {
        let count = self.puzzles.len();
        require!(
            (1..=count).contains(&number),
            InvalidValue: { Message::key(key) } " names puzzle {number}, but the book has puzzles 1 to {count}"
        );
        Ok(number - 1)
    }

    /// The places of the puzzles that stay, in their new order. One that moves among others of its kind joins their part.
    fn order_after(&mut self, edits: &Recipe) -> Result<Vec<usize>> {
        let count = self.puzzles.len();
        let (mut pinned, mut is_moved, mut is_dropped) = (vec![None; count], vec![false; count], vec![false; count]);
        for &number in &edits.drop {
            is_dropped[self.index_of("drop", number)?] = true;
        }
        require!(is_dropped.contains(&false), InvalidValue: [drop] " leaves the book no puzzles");
        for text in &edits.moves {
            let numbers =
                text.split_once(':').and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
            let (from, to) = numbers.ok_or_else(|| {
                refusal!(InvalidValue: [move] " is “" (excerpt(text)) "”, but it takes two puzzles' numbers, as in 12:3")
            })?;
            let (index, place) = (self.index_of("move", from)?, self.index_of("move", to)?);
            require!(!std::mem::replace(&mut is_moved[index], true), ConflictingKeys: [move] " names puzzle {from} twice");
            require!(pinned[place].replace(index).is_none(), ConflictingKeys: [move] " puts two puzzles in place {to}");
        }
        let mut others = (0..count).filter(|&index| !is_moved[index]);
        let order = Vec::from_iter(pinned.into_iter().filter_map(|index| index.or_else(|| others.next())));
        let order = Vec::from_iter(order.into_iter().filter(|&index| !is_dropped[index]));
        for window in order.windows(3).filter(|window| is_moved[window[1]] && !self.design.interleaves) {
            let [before, own, after] = [0, 1, 2].map(|place| self.places[window[place]].part);
            let is_alike = |puzzle: &Puzzle| puzzle.kind() == self.puzzles[window[0]].kind();
            let (part, puzzle) = (&self.parts[before], &self.puzzles[window[1]]);
            if before == after
                && is_alike(puzzle)
                && part.look == self.parts[own].look
                && !is_moved[window[0]]
                && part.numbering == self.parts[own].numbering
            {
                self.places[window[1]].part = before;
            }
        }
        Ok(order)
    }

    /// Makes one `N:OLD=NEW` or `N:OLD=NEW=CLUE`.
    fn replace(&mut self, text: &str, blocklist: &Blocklist, assets: &dyn Assets) -> Result<()> {
        let parsed = text.split_once(':').and_then(|(number, rest)| {
            let mut fields = rest.splitn(3, '=').map(str::trim);
            Some((
                number.trim().parse::<usize>().ok()?,
                fields.next()?,
                fields.next()?,
                fields.next().filter(|clue| !clue.is_empty()),
            ))
        });
        let (number, old, new, clue) = parsed.ok_or_else(|| {
            refusal!(InvalidValue: [replace] " is “" (excerpt(text)) "”, but it takes a puzzle's number and two words, as in 3:colour=color")
        })?;
        check_length("the word", new, WORD_CHARS)?;
        check_length("the clue", clue.unwrap_or_default(), CLUE_CHARS)?;
        let index = self.index_of("replace", number)?;
        let (mut words, [old_shown, new_shown]) = (words_of(&self.puzzles[index]), [old, new].map(excerpt));
        let exact = words.iter().position(|word| word.word == grid_form(old));
        let place =
            exact.or_else(|| words.iter().position(|word| fold_accents(&word.word) == fold_accents(&grid_form(old))));
        let place = place.ok_or_else(|| refusal!(InvalidValue: "puzzle {number} has no word “{old_shown}”"))?;

        let mut word = Word { clue: clue.map(str::to_owned), ..Word::new(new) };
        if words.iter().any(|word| word.word != grid_form(&word.display)) {
            word.word = fold_accents(&word.word);
        }
        require!(word.cells() >= 2, InvalidValue: "“{new_shown}” is too short: a word needs 2 letters or digits");
        let is_same = word.word == words[place].word;
        require!(is_same || words.iter().all(|other| other.word != word.word), InvalidValue: "puzzle {number} has “{new_shown}” already");
        let wants_clue = self.puzzles[index].content().prints_clues(self.design_of(index));
        match &words[place].clue {
            Some(clue) if word.clue.is_none() && is_same => {
                (word.clue, word.clue_source) = (Some(clue.clone()), words[place].clue_source)
            }
            Some(clue) if word.clue.is_none() && wants_clue => {
                word.clue =
                    drawings::of(new).filter(|_| drawings::is_emoji(clue)).map(|drawing| drawing.emoji.to_owned());
                let mut list = WordList { words: words.clone(), ..WordList::default() };
                list.words[place] = word;
                assets.write_clues(&mut list)?;
                word = without_giveaways(list.words).swap_remove(place);
                require!(
                    word.clue.is_some(),
                    MissingClue: "there is no built-in clue for “{new_shown}”: give one, as in “{number}:{old_shown}={new_shown}=Your clue”"
                );
                if clue.chars().any(char::is_alphabetic) {
                    let clue = excerpt(word.clue.as_deref().unwrap_or_default());
                    self.warnings.push(
                        diagnostic!(MissingClue("replace"): "“{new_shown}” was given the built-in clue “{clue}”"),
                    );
                }
            }
            _ => {}
        }
        if blocklist.flags(new) {
            self.warnings
                .push(diagnostic!(OffensiveWord("replace"): "“{new_shown}” may be offensive. It is used as it is"));
        }
        words[place] = word;
        if wants_clue && giveaways(&words).iter().any(|&(holder, held)| holder == place || held == place) {
            self.warnings.push(diagnostic!(Giveaway("replace"): "with “{new_shown}”, a clue of puzzle {number} holds one of its answers"));
        }
        if is_same && place < self.puzzles[index].words().len() {
            let mut puzzle = self.puzzles[index].clone();
            puzzle.content_mut().reword(place, words.swap_remove(place));
            return saved::checked(puzzle).map(|puzzle| self.puzzles[index] = puzzle);
        }
        self.remake(index, &words, Some(place), blocklist)
    }

    /// Makes the puzzle at a place again, unlike any in the book, and with no more words left out.
    fn remake(&mut self, index: usize, words: &[Word], changed: Option<usize>, blocklist: &Blocklist) -> Result<()> {
        let (old, mut usage) = (&self.puzzles[index], Usage::default());
        let others =
            self.puzzles.iter().enumerate().filter(|&(other, puzzle)| other != index && puzzle.kind() == old.kind());
        others.for_each(|(_, puzzle)| {
            usage.add(puzzle.content().answers().into_iter().map(|answer| (answer.word, answer.clue)))
        });
        // The seed follows from the puzzle, so that making it yet again gives yet another.
        let json = serde_json::to_vec(old).map_err(|error| Error::Internal(error.to_string()))?;
        let seed = json.into_iter().fold(self.seed, |seed, byte| mix(seed ^ u64::from(byte)));
        let (taken, unlike) = (Vec::from_iter(self.puzzles.iter().map(Puzzle::fingerprint)), [old]);
        let mut outcome = Err(refusal!(TooFewPuzzles: "no other puzzle like it was found"));
        for (repeats, growth) in GROWTH.into_iter().enumerate() {
            let difficulty = old.difficulty().unwrap_or(Difficulty::Medium);
            let attempt = Attempt {
                usage: &usage,
                unlike: &unlike,
                ..Attempt::new(derive_seed(seed, repeats as u64), difficulty, blocklist)
            };
            let is_new_word = |word: &str| changed.is_some_and(|place| words[place].word == word);
            let remake = Remake { attempt, words, changed, growth, is_large_print: self.design.large_print };
            match old.remade(&remake) {
                Ok(new)
                    if new.skipped().len() > old.skipped().len()
                        || new.skipped().iter().any(|skipped| is_new_word(&skipped.word)) =>
                {
                    let skipped = &new.skipped()[0];
                    outcome = Err(
                        refusal!(WordsDoNotFit: (excerpt(&skipped.word)) " would be left out (" (skipped.reason) "): try another word"),
                    );
                }
                Ok(new) if taken.contains(&new.fingerprint()) => {}
                settled => {
                    outcome = settled;
                    break;
                }
            }
        }
        let mut new = outcome.map_err(|error| error.at(format_args!("puzzle {}", index + 1)))?;
        new.set_title(old.title().to_owned());
        new.content_mut().set_fact(old.content().fact().map(str::to_owned));
        self.puzzles[index] = new;
        Ok(())
    }
}
