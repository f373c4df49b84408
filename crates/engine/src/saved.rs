//! The saved format: puzzles and their book's settings as JSON. It is what outlives a release.

use std::path::Path;

use puzzleforge_core::limits::{self, CLUE_CHARS, TITLE_CHARS, WORD_CHARS, check_length};
use puzzleforge_core::{Blame, Code, Diagnostic, Error, Message, Result, diagnostic, grid_form, refusal, require};
use puzzleforge_print::phrases::PUZZLE_NUMBER;
use puzzleforge_words::library;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::assets::Assets;
use crate::collection::Collection;
use crate::keys::{Literal, section};
use crate::part::{Part, interleaved};
use crate::plan::{check_totals, design_of, unused_keys};
use crate::recipe::keys_set;
use crate::repeats::Repeats;
use crate::{Answer, Kind, Progress, Puzzle, Recipe, mask};

/// The version that this release writes. It reads every version up to this one.
const FORMAT: u64 = 1;
/// Enough for the most cells that one run can make.
const MOST_BYTES: usize = 600 << 20;

/// A saved file whose puzzles have all passed their verifiers.
pub struct Saved {
    seed: u64,
    has_model_words: bool,
    book: Recipe,
    blocked: Vec<String>,
    parts: Vec<Part>,
    pub(crate) puzzles: Vec<Puzzle>,
    /// The part that each puzzle is in.
    part_of: Vec<usize>,
    warnings: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct File<'a> {
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    model_words: bool,
    #[serde(default)]
    book: Recipe,
    #[serde(default)]
    blocked: Vec<String>,
    #[serde(default)]
    sections: Vec<Part>,
    #[serde(borrow)]
    puzzles: Vec<&'a RawValue>,
}

/// A puzzle's line. In a book of several sections it names its own, so that the line can be moved or deleted by hand.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<usize>,
}

/// A collection as JSON, with each puzzle on a line of its own.
pub(crate) fn write(collection: &Collection) -> Result<Vec<u8>> {
    let mut parts = Vec::from_iter(collection.parts.iter().map(|part| Part { count: 0, ..part.clone() }));
    collection.places.iter().for_each(|place| parts[place.part].count += 1);
    let write = || {
        let (book, sections) = (serde_json::to_string(&keys_set(&collection.book))?, serde_json::to_string(&parts)?);
        let model_words = if collection.has_model_words { r#""model_words":true,"# } else { "" };
        let blocked = match &collection.blocked[..] {
            [] => String::new(),
            words => format!(r#""blocked":{},"#, serde_json::to_string(words)?),
        };
        let mut json = format!(
            r#"{{"format":{FORMAT},"seed":{},{model_words}"book":{book},{blocked}"sections":{sections},"puzzles":["#,
            collection.seed
        )
        .into_bytes();
        for (index, (puzzle, place)) in collection.puzzles.iter().zip(&collection.places).enumerate() {
            json.extend(if index == 0 { &b"\n"[..] } else { b",\n" });
            serde_json::to_writer(&mut json, &Line { puzzle, section: (parts.len() > 1).then_some(place.part) })?;
        }
        json.extend(b"\n]}\n");
        Ok(json)
    };
    write().map_err(|error: serde_json::Error| Error::Internal(format!("the puzzles could not be saved: {error}")))
}

/// Reads a saved file, and checks every puzzle in it.
pub fn load(path: &Path, assets: &dyn Assets) -> Result<Saved> {
    let bytes = assets.read(path, "saved puzzles", MOST_BYTES)?;
    // An editor may have saved it again with a byte-order mark, or as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    parse(&text).map_err(|error| error.at(assets.name_of(path))).with_code(Code::UnreadableFile)
}

fn damaged(error: serde_json::Error) -> Error {
    let remedy = Message::aside(". Such a file is made with --out FILE.json");
    refusal!(UnreadableFile: "it is damaged, or is not a file of saved puzzles ({error})" { remedy })
}

fn parse(text: &str) -> Result<Saved> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let Version { format } = serde_json::from_str(text).map_err(damaged)?;
    require!(
        (1..=FORMAT).contains(&format),
        "it has format {format}, and this release reads format {FORMAT}: use a newer PuzzleForge"
    );
    let File { seed, model_words, book, blocked, sections: mut parts, puzzles: raw } =
        serde_json::from_str(text).map_err(damaged)?;
    require!(!raw.is_empty(), "it holds no puzzles");

    let (mut puzzles, mut cells) = (Vec::new(), 0);
    for (number, json) in (1..).zip(&raw) {
        let puzzle = parse_puzzle(json.get()).map_err(|error| error.at(format_args!("puzzle {number} is damaged")))?;
        cells += puzzle.content().cell_count();
        check_totals([raw.len(), cells])?;
        puzzles.push(puzzle);
    }
    let (part_of, warnings) = place_in(&mut parts, &raw, &puzzles);
    for (puzzle, &part) in puzzles.iter().zip(&part_of) {
        let Part { title, puzzles_per_page, numbering, .. } = &parts[part];
        check_length("the section's title", title.as_deref().unwrap_or_default(), TITLE_CHARS)?;
        check_length("the section's numbering", numbering.as_deref().unwrap_or_default(), 2 * TITLE_CHARS)?;
        let choices = puzzle.kind().definition().key(section::PUZZLES_PER_PAGE.name).map(|key| key.takes.choices());
        let can_share =
            choices.unwrap_or_default().iter().any(|choice| choice.value == Literal::Number(*puzzles_per_page));
        require!(can_share || *puzzles_per_page == 1, "a section cannot have {puzzles_per_page} puzzles a page");
    }
    // A book that was saved as final has been through whatever check of repeats its release had.
    let is_settled = book.is_final && Repeats::among(&puzzles).report(false).is_err();
    let book = Recipe { allow_repeats: book.allow_repeats || is_settled, ..book.print_settings() };
    Ok(Saved { seed, has_model_words: model_words, book, blocked, parts, puzzles, part_of, warnings })
}

/// The part that each puzzle is in, whatever lines have been moved, deleted or pasted in by hand. If that cannot be
/// told, there is a part for each run of one kind, and a warning.
fn place_in(parts: &mut Vec<Part>, lines: &[&RawValue], puzzles: &[Puzzle]) -> (Vec<usize>, Vec<Diagnostic>) {
    #[derive(Deserialize)]
    struct Tag {
        section: usize,
    }
    let named = |line: &&RawValue| {
        Some(serde_json::from_str::<Tag>(line.get()).ok()?.section).filter(|&part| part < parts.len())
    };
    if let Some(named) = lines.iter().map(named).collect::<Option<Vec<usize>>>() {
        return (named, Vec::new());
    }
    // The first release saved only each part's count.
    let by_counts = |counts: &[usize]| counts.iter().enumerate().flat_map(|(part, &count)| vec![part; count]).collect();
    let (counts, runs) =
        (Vec::from_iter(parts.iter().map(|part| part.count)), puzzles.chunk_by(|a, b| a.kind() == b.kind()));
    let runs = Vec::from_iter(runs.map(<[Puzzle]>::len));
    if counts.iter().try_fold(0usize, |sum, &count| sum.checked_add(count)) == Some(puzzles.len()) {
        return (by_counts(&counts), Vec::new());
    }
    let mut warnings = Vec::new();
    if runs.len() != parts.len() {
        warnings.extend((!parts.is_empty()).then(|| diagnostic!(UnreadableFile:
            "its sections no longer match its puzzles, so their titles and layouts are lost. Correct each section's count in the file"
            { Message::aside(", or take puzzles out with `puzzleforge edit`") }
        )));
        *parts = runs.iter().map(|&count| Part::untitled(count)).collect();
    }
    (by_counts(&runs), warnings)
}

/// One saved puzzle, checked.
pub fn parse_puzzle(json: &str) -> Result<Puzzle> {
    #[derive(Deserialize)]
    struct Tag {
        kind: Kind,
    }
    // Reading the kind first spares serde holding a copy of the whole puzzle while it looks for it.
    let unreadable =
        |error: serde_json::Error| refusal!("{}", error.to_string().split(" at line ").next().unwrap_or_default());
    let Tag { kind } = serde_json::from_str(json).map_err(unreadable)?;
    require!(json.len() <= kind.definition().most_saved_bytes, "it is larger than any {kind} can be");
    checked((kind.definition().parse)(json).map_err(unreadable)?)
}

/// A puzzle from outside, if it is sound.
pub(crate) fn checked(puzzle: Puzzle) -> Result<Puzzle> {
    puzzle.content().verify()?;
    check_texts(&puzzle)?;
    Ok(puzzle)
}

/// Checks the printed text that the verifiers do not look at.
fn check_texts(puzzle: &Puzzle) -> Result<()> {
    const FOR_NUMBER: usize = 6;
    check_length("the title", puzzle.title(), TITLE_CHARS + FOR_NUMBER)?;
    let content = puzzle.content();
    check_length("the fact", content.fact().unwrap_or_default(), CLUE_CHARS)?;
    check_length("the message", content.message().unwrap_or_default(), CLUE_CHARS)?;
    for Answer { word, display, clue, .. } in content.answers() {
        check_length("the word", display, WORD_CHARS)?;
        let [typed, placed] = [&grid_form(display), word].map(puzzleforge_words::fold_accents);
        require!(typed == placed, "“{}” is listed, but the puzzle has {word}", limits::excerpt(display));
        check_length("the clue", clue.unwrap_or_default(), CLUE_CHARS)?;
    }
    Ok(())
}

impl Saved {
    /// Some checked puzzles, with no settings.
    pub(crate) fn of(puzzles: Vec<Puzzle>) -> Result<Self> {
        check_totals([puzzles.len(), puzzles.iter().map(|puzzle| puzzle.content().cell_count()).sum()])?;
        let (parts, part_of) = (vec![Part::untitled(puzzles.len())], vec![0; puzzles.len()]);
        let (book, blocked, warnings) = Default::default();
        Ok(Self { seed: 0, has_model_words: false, book, blocked, parts, puzzles, part_of, warnings })
    }

    /// The files that its sections name.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.parts.iter().flat_map(|part| &part.look.illustration).filter(|name| mask::is_file(name)).map(Path::new)
    }

    /// The print settings that it was saved with.
    pub fn book(&self) -> &Recipe {
        &self.book
    }

    /// The kind of each puzzle.
    pub fn kinds(&self) -> Vec<Kind> {
        self.puzzles.iter().map(Puzzle::kind).collect()
    }

    /// The kind of its puzzles, or `book` for a mix: what an output is called unless told.
    pub fn name(&self) -> String {
        let kind = self.puzzles[0].kind();
        if self.puzzles.iter().all(|puzzle| puzzle.kind() == kind) { kind.to_string() } else { "book".to_owned() }
    }

    /// Finds the titles that the first release numbered, after the book, the section, the kind or a theme. Those after
    /// the book become “Puzzle 1” and so on. The others are numbered anew only if the book is being edited.
    fn recognise_numbering(&mut self, plain: &str, is_edited: bool) {
        for (puzzle, &part) in self.puzzles.iter_mut().zip(&self.part_of) {
            let (part, names) = (&mut self.parts[part], puzzle.kind().definition().names);
            let Some((stem, number)) =
                puzzle.title().rsplit_once(' ').filter(|(_, number)| number.parse::<usize>().is_ok())
            else {
                continue;
            };
            let kind = self.book.phrases.get(names.one.key).map_or(names.one.english, String::as_str);
            match stem {
                _ if part.group.is_some() => {}
                _ if self.book.title.as_deref().map(str::trim) == Some(stem) => {
                    let title = plain.replace("{number}", number);
                    puzzle.set_title(title);
                    part.numbering = Some(plain.to_owned());
                }
                _ if is_edited
                    && (stem == kind || part.title.as_deref() == Some(stem) || library::find(stem).is_some()) =>
                {
                    part.numbering = Some(format!("{stem} {{number}}"));
                }
                _ => {}
            }
        }
    }

    /// Its puzzles, to be printed with those settings or others, after the edits among them.
    pub fn with_settings(mut self, book: &Recipe, assets: &dyn Assets, progress: &dyn Progress) -> Result<Collection> {
        let design = design_of(book, assets)?;
        let old_plain =
            self.book.phrases.get(PUZZLE_NUMBER.key).map_or(PUZZLE_NUMBER.english, String::as_str).to_owned();
        self.recognise_numbering(&old_plain, book.has_edits() || book.interleave != self.book.interleave);
        let Self { seed, has_model_words, book: old, blocked, parts, mut puzzles, part_of, mut warnings } = self;
        let is_lone = puzzles.len() == 1 || old.worksheet;
        for (number, puzzle) in (1..).zip(&mut puzzles) {
            let kind = design.phrases.get(puzzle.kind().definition().names.one);
            // A sheet that was headed by the book's old title is headed by its new one.
            let was_headed =
                is_lone && parts.len() == 1 && puzzle.title() == old.title.as_deref().unwrap_or(kind).trim();
            match &design.title {
                Some(title) if was_headed => puzzle.set_title(title.clone()),
                _ if puzzle.title().trim().is_empty() => puzzle.set_title(format!("{kind} {number}")),
                _ => {}
            }
        }
        warnings.extend(unused_keys(book, &Vec::from_iter(puzzles.iter().map(Puzzle::kind))));
        let collection = Collection::of(puzzles, parts, &part_of, book, design);
        let mut collection = Collection { seed, has_model_words, blocked, warnings, ..collection }.designed(assets)?;
        let as_saved = Vec::from_iter(0..part_of.len());
        collection.arrange_anew(&as_saved);
        let mut collection = collection.edited(book, assets, progress)?;
        let mut order = Vec::from_iter(0..collection.puzzles.len());
        let per_page = |index: usize| collection.parts[collection.places[index].part].puzzles_per_page;
        match (old.interleave, book.interleave) {
            (false, true) => {
                order = interleaved(order.into_iter().map(|index| (collection.group_of(index), per_page(index))))
            }
            (true, false) => order.sort_by_key(|&index| collection.places[index].part),
            _ => {}
        }
        collection.arrange(&order);
        if !book.has_edits() {
            collection.warnings.extend(collection.review()?);
        }
        Ok(collection)
    }
}
