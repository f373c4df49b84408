//! A section's word lists, from wherever it says they are.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use puzzleforge_core::blocklist::Blocklist;
use puzzleforge_core::limits::{self, excerpt};
use puzzleforge_core::{Blame, Code, Diagnostic, Message, Result, Word, WordList, diagnostic, refusal, require};
use puzzleforge_words::{Collector, Options, Reading, TypedEntry, TypedList, library};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::assets::Assets;
use crate::{List, Lists, Section};

/// What a section's source holds, with all that is worth saying about its words.
pub fn read_words(section: &Section, assets: &dyn Assets) -> Result<Reading> {
    let mut reading = read_lists(section, section.clues_file.is_some(), assets, &mut WordFiles::default())?;
    reading.warnings.extend(
        offensive_words(&reading.lists, &Blocklist::built_in()).into_iter().chain(other_alphabet(&reading.lists)),
    );
    Ok(reading)
}

/// The key that a section's words come from. It must have one, and no keys that that one has no use for.
pub(super) fn key_of(section: &Section) -> Result<&'static str> {
    let has_lists =
        matches!(section.lists, Some(Lists::Inline(_))) || (section.lists.is_some() && section.subject.is_some());
    let sources = [
        ("words_file", section.words_file.is_some()),
        ("clues_file", section.clues_file.is_some()),
        ("theme", section.theme.is_some()),
        ("topic", section.topic.is_some()),
        ("subject", section.subject.is_some()),
        ("words", section.words.is_some()),
        ("lists", has_lists),
    ];
    let given: Vec<&str> = sources.into_iter().filter_map(|(key, is_given)| is_given.then_some(key)).collect();
    require!(
        !given.is_empty(),
        MissingKey: "there are no words: give " [words_file] ", " [clues_file] ", " [theme] ", " [topic] " or " [subject]
        { Message::aside(", or in a recipe its words or lists") }
    );
    if let [first, second, ..] = given[..] {
        return Err(refusal!(ConflictingKeys(second):
            "it has both " { Message::key(first) } " and " { Message::key(second) } ": keep one"
        ));
    }
    let for_files = [
        ("layout", section.layout.is_some()),
        ("sheet", section.sheet.is_some()),
        ("word_column", section.word_column.is_some()),
        ("clue_column", section.clue_column.is_some()),
        ("title_column", section.title_column.is_some()),
    ];
    if let Some((key, _)) = for_files.into_iter().find(|&(_, is_set)| is_set && !given[0].ends_with("_file")) {
        return Err(refusal!(UnusedKey: { Message::key(key) } " says how to read a file, and there is none here"));
    }
    Ok(given[0])
}

/// The word files that a book's sections have named so far, and each way in which one was read.
#[derive(Default)]
pub(crate) struct WordFiles {
    bytes: FxHashMap<PathBuf, Vec<u8>>,
    readings: FxHashMap<(PathBuf, String), Reading>,
}

impl WordFiles {
    fn read(&mut self, path: &Path, options: &Options, assets: &dyn Assets) -> Result<&Reading> {
        let bytes = match self.bytes.entry(path.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(assets.read(path, "a word list", limits::FILE_BYTES)?),
        };
        Ok(match self.readings.entry((path.to_owned(), format!("{options:?}"))) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(puzzleforge_words::read(&assets.name_of(path), bytes, options)?),
        })
    }
}

/// The lists of a section that has no subject.
pub(crate) fn read_lists(
    section: &Section,
    needs_clues: bool,
    assets: &dyn Assets,
    files: &mut WordFiles,
) -> Result<Reading> {
    let (selection, inline) = match &section.lists {
        Some(Lists::Selection(selection)) => (Some(selection), None),
        Some(Lists::Inline(lists)) => (None, Some(lists)),
        None => (None, None),
    };
    let (key, file) = (key_of(section)?, section.words_file.as_ref().or(section.clues_file.as_ref()));
    let needs_clues = needs_clues && !section.write_clues;
    let reading = match (file, section.theme.as_ref().or(section.topic.as_ref()), inline) {
        (Some(path), ..) => {
            let Section { fold_accents, layout, .. } = *section;
            let [sheet, word_column, clue_column, title_column] =
                [&section.sheet, &section.word_column, &section.clue_column, &section.title_column].map(Clone::clone);
            let options =
                Options { clues: needs_clues, fold_accents, layout, sheet, word_column, clue_column, title_column };
            files.read(path, &options, assets).map(Cow::Borrowed)
        }
        (_, Some(names), _) if section.theme.is_some() => blend(names, |name| assets.theme(name)).map(Cow::Owned),
        (_, Some(names), _) => blend(names, |name| assets.theme(name).or_else(|_| assets.topic(name))).map(Cow::Owned),
        (.., Some(lists)) => typed_lists(lists, needs_clues, section.fold_accents).map(Cow::Owned),
        _ => typed_lists(&[section.words.iter().flatten().cloned().collect()], needs_clues, section.fold_accents)
            .map(Cow::Owned),
    };
    let whole = reading.for_key(key)?;
    let mut reading = match selection {
        Some(selection) => {
            Reading { lists: select(&whole.lists, selection).for_key("lists")?, warnings: whole.warnings.clone() }
        }
        None => whole.into_owned(),
    };
    if section.write_clues {
        reading.lists.iter_mut().try_for_each(|list| assets.write_clues(list)).for_key("write_clues")?;
        let unclued = some_of(reading.lists.iter().flat_map(|list| &list.words).filter(|word| word.clue.is_none()));
        reading.warnings.extend(
            unclued.map(|words| diagnostic!(MissingClue: "no sound clue could be written for {words}: give your own")),
        );
    }
    reading.warnings.extend(
        reading.lists.iter_mut().filter_map(|list| Some(Diagnostic::new(Code::Fallback, list.fallback.take()?))),
    );
    Ok(reading)
}

/// The themes or topics named, with commas between. A word that several have stays with the first.
fn blend(names: &str, list_of: impl Fn(&str) -> Result<WordList>) -> Result<Reading> {
    require!(
        names.split(',').count() <= limits::THEMES,
        OverLimit: "there are more than the limit of " (limits::THEMES) " themes or topics"
    );
    let mut lists = library::names_in(names).map(|name| list_of(name.trim())).collect::<Result<Vec<_>>>()?;
    if lists.len() > 1 {
        let mut seen = FxHashSet::default();
        lists.iter_mut().for_each(|list| list.words.retain(|word| seen.insert(word.word.clone())));
        lists.retain(|list| !list.words.is_empty());
    }
    Ok(Reading { lists, warnings: Vec::new() })
}

fn typed_lists(lists: &[List], needs_clues: bool, folds_accents: bool) -> Result<Reading> {
    let mut collector = Collector::new(needs_clues, folds_accents);
    for (number, List { title, fact, message, chapter, source, words }) in (1..).zip(lists.iter().cloned()) {
        let place =
            |word: usize| if lists.len() > 1 { format!("list {number}, word {word}") } else { format!("word {word}") };
        let entry = |(index, crate::Word { word, clue, clue_source, direction })| TypedEntry {
            place: place(index),
            word,
            clue,
            clue_source,
            direction,
        };
        collector.add(TypedList {
            title,
            fact,
            message,
            chapter,
            source,
            entries: (1..).zip(words).map(entry).collect(),
        })?;
    }
    collector.finish().map_err(|error| error.at("the list"))
}

/// The lists that a selection such as `1-100` or `3,5,10-` picks, each once, in the order that it names them.
fn select(lists: &[WordList], selection: &str) -> Result<Vec<WordList>> {
    let (count, shown) = (lists.len(), excerpt(selection));
    let (mut unpicked, mut picked): (Vec<_>, Vec<_>) = (lists.iter().map(Some).collect(), Vec::new());
    for range in selection.split(',') {
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let last = if last.trim().is_empty() { Ok(count) } else { last.trim().parse() };
        let (Ok(first @ 1..), Ok(last)) = (first.trim().parse::<usize>(), last) else {
            return Err(
                refusal!(InvalidValue: [lists] " is “{shown}”, but it takes numbers from 1, such as 1-100 or 3,5,10-"),
            );
        };
        require!(first <= last && last <= count, InvalidValue: [lists] " is “{shown}”, but the lists here are 1-{count}");
        picked.extend(unpicked[first - 1..last].iter_mut().filter_map(Option::take).cloned());
    }
    Ok(picked)
}

/// A few of the words, to quote in a message.
pub(crate) fn some_of<'a>(words: impl IntoIterator<Item = &'a Word>) -> Option<String> {
    const QUOTED: usize = 5;
    let mut words = words.into_iter();
    let quoted: Vec<String> = words.by_ref().take(QUOTED).map(|word| format!("“{}”", excerpt(&word.display))).collect();
    match words.count() {
        _ if quoted.is_empty() => None,
        0 => Some(quoted.join(", ")),
        more => Some(format!("{} and {more} more", quoted.join(", "))),
    }
}

pub(crate) fn offensive_words(lists: &[WordList], blocklist: &Blocklist) -> Option<Diagnostic> {
    let words = some_of(lists.iter().flat_map(|list| &list.words).filter(|word| blocklist.flags(&word.display)))?;
    Some(diagnostic!(OffensiveWord:
        "{words} may be offensive. Your own words are used as they are: take any out that you did not mean"
    ))
}

/// A warning for lists that the English blocklist is of no use to.
pub(crate) fn other_alphabet(lists: &[WordList]) -> Option<Diagnostic> {
    let is_latin = |c: char| c < '\u{370}' || matches!(c, '\u{1E00}'..='\u{1EFF}');
    let is_foreign = |list: &WordList| {
        2 * list.words.iter().filter(|word| !word.word.starts_with(is_latin)).count() > list.words.len()
    };
    lists.iter().any(is_foreign).then(|| {
        diagnostic!(OtherAlphabet:
            "these words are in another alphabet, and the built-in list of offensive words is English, so it cannot \
             keep their puzzles clean. Add your own with " [block] " or " [block_file]
        )
    })
}
