//! The commands that make or print puzzles.

use std::path::{Path, PathBuf};

use puzzleforge_core::{Code, Diagnostic, Effort, Message, Result, diagnostic, limits, refusal, require};
use puzzleforge_engine::keys::{BOOK, Group};
use puzzleforge_engine::public::GridConfig;
use puzzleforge_engine::{
    self as engine, Assets, Ceiling, Collection, Files, Format, Kind, Output, Recipe, RecipeFile, Section, Sizing,
    overlay,
};
use puzzleforge_print::Keys;

use crate::flags::{Outputs, Run};
use crate::keys::Given;
use crate::kinds::Make;
use crate::outputs::Delivery;
use crate::terminal::{self, ProgressBar};

pub fn one_kind(Make { kind, section, run }: Make) -> Result<()> {
    let book = run.book_keys();
    let recipe =
        overlay(&Recipe::default(), book.clone())?.section(overlay(&Section::default().kind(kind), section.clone())?);
    let delivery = Delivery::new(&run.outputs, Some(&kind.to_string()), files_named(&recipe))?;
    generate(&recipe, Sizing::Fixed, &run, &book.into_iter().chain(section).collect(), &delivery)
}

pub fn book(path: &Path, run: &Run, mut edits: Given) -> Result<()> {
    let file = RecipeFile::read(path, &Files::default())?;
    let own = file.recipe()?;
    // An edit comes after the recipe's own, which it must not undo.
    let own_keys = serde_json::json!(own);
    for (key, value) in &mut edits {
        *value =
            [&own_keys[key], &*value].into_iter().filter_map(|edits| edits.as_array()).flatten().cloned().collect();
    }
    let given = Given::from_iter(run.book_keys().into_iter().chain(edits));
    let mut recipe = overlay(&own, given.clone())?;
    if given.contains_key("effort") {
        recipe.sections.iter_mut().for_each(|section| section.effort = None);
    }
    let delivery = Delivery::new(&run.outputs, Some("book"), [files_named(&recipe), vec![path.to_owned()]].concat())?;
    let is_of_flag =
        |error: &Diagnostic| error.section.is_none() && error.key.as_ref().is_some_and(|key| given.contains_key(key));
    let made = generate(&recipe, Sizing::Growing, run, &given, &delivery);
    made.map_err(|error| error.map(|error| if is_of_flag(&error) { error } else { file.locate(error) }))
}

pub fn edit(path: &Path, edits: Given, printing: Given, outputs: &Outputs) -> Result<()> {
    require!(!edits.is_empty(), MissingKey: "there is nothing to change: give " [drop] ", " [move] ", " [redo] " or " [replace]);
    render(path, edits.into_iter().chain(printing).collect(), outputs)
}

pub fn render(path: &Path, given: Given, outputs: &Outputs) -> Result<()> {
    let files = Files::default();
    let saved = engine::load(path, &files)?;
    let settings = outputs.with_keys_apart(overlay(saved.book(), given.clone())?);
    // Saved puzzles may be saved over themselves with other settings, which loses none of them. An edit would.
    let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let own = (!is_json || settings.has_edits()).then_some(path);
    let inputs = Vec::from_iter(files_named(&settings).into_iter().chain(saved.files().chain(own).map(Path::to_owned)));
    let delivery = Delivery::new(outputs, Some(&saved.name()), inputs)?;
    refuse_unused(&given, unused_keys(&settings, &saved.kinds(), &delivery))?;
    terminal::print_json(&write_with_fixes(
        &saved.with_settings(&settings, &files, &engine::Unwatched)?,
        &delivery,
        &files,
    )?)
}

pub fn import(paths: &[PathBuf], given: Given, outputs: &Outputs) -> Result<()> {
    let (settings, files) = (outputs.with_keys_apart(overlay(&Recipe::default(), given.clone())?), Files::default());
    let delivery = Delivery::new(outputs, Some("crossword"), [&files_named(&settings), paths].concat())?;
    let saved = engine::import(paths, &files)?;
    refuse_unused(&given, unused_keys(&settings, &saved.kinds(), &delivery))?;
    terminal::print_json(&write_with_fixes(
        &saved.with_settings(&settings, &files, &engine::Unwatched)?,
        &delivery,
        &files,
    )?)
}

pub fn grid(path: &Path, given: Given, outputs: &Outputs) -> Result<()> {
    let (settings, files) = (outputs.with_keys_apart(overlay(&Recipe::default(), given.clone())?), Files::default());
    let delivery = Delivery::new(outputs, None, [files_named(&settings), vec![path.to_owned()]].concat())?;
    if delivery.outputs.is_empty() {
        refuse_unused(&given, given.keys().map(|key| only_with(key, "out")))?;
    }
    refuse_unused(&given, unused_keys(&settings, &[Kind::WordSearch], &delivery))?;
    let bytes = files.read(path, "a grid's config", limits::FILE_BYTES)?;
    let config: GridConfig = serde_json::from_str(&puzzleforge_words::decode(&bytes)).map_err(|error| {
        refusal!("{}: it is not a grid's config: {error}. `puzzleforge grid --help` shows one", path.display())
    })?;
    let (grid, collection) = engine::grid_with_collection(&config, &settings, &files)?;
    write_with_fixes(&collection, &delivery, &files)?;
    terminal::print_json(&grid)
}

impl Outputs {
    /// Keys that have a file of their own leave the book, unless it says where they stand in it.
    fn with_keys_apart(&self, recipe: Recipe) -> Recipe {
        if self.keys_out.is_some() && recipe.keys.is_none() { recipe.keys(Keys::None) } else { recipe }
    }
}

impl Run {
    fn book_keys(&self) -> Given {
        self.generating.0.clone().into_iter().chain(self.printing.0.clone()).collect()
    }
}

fn generate(recipe: &Recipe, sizing: Sizing, flags: &Run, given: &Given, delivery: &Delivery) -> Result<()> {
    let recipe = &flags.outputs.with_keys_apart(recipe.clone());
    refuse_unused(given, unused_keys(recipe, &engine::kinds_of(recipe), delivery))?;
    let (assets, bar) = (flags.settings.assets(recipe.effort == Some(Effort::Fast))?, ProgressBar::new());
    let is_printed = delivery.outputs.iter().any(Output::needs_pages);
    let run = engine::Run {
        progress: &bar,
        is_printed,
        has_cover: delivery.has(|format| format == Format::Cover),
        ..engine::Run::new(sizing, &assets)
    };
    let summary = run.make_and(recipe, |collection| {
        bar.clear();
        // A flag of `book` is the whole book's, whatever its sections make of a key of the same name.
        let is_flags = |warning: &Diagnostic| warning.section.is_none() || sizing == Sizing::Fixed;
        refuse_unused(given, collection.warnings.iter().filter(|warning| is_flags(warning)).cloned())?;
        delivery.write(&collection)
    })?;
    terminal::print_json(&summary)
}

fn write_with_fixes(collection: &Collection, delivery: &Delivery, files: &Files) -> Result<engine::Summary> {
    delivery.write(collection).map_err(|error| error.map(|error| collection.try_fixes(error, Ceiling::NONE, files)))
}

fn only_with(key: &str, flag: &str) -> Diagnostic {
    diagnostic!(UnusedKey: { Message::key(key) } " is of use only with " { Message::key(flag) } ": take it out")
}

fn unused_keys(recipe: &Recipe, kinds: &[Kind], delivery: &Delivery) -> Vec<Diagnostic> {
    // Saved puzzles keep the cover's settings for later.
    let has_cover = delivery.has(|format| matches!(format, Format::Cover | Format::Json));
    let for_covers = BOOK.iter().filter(|key| key.group == Group::Cover && !has_cover);
    engine::unused_keys(recipe, kinds).into_iter().chain(for_covers.map(|key| only_with(key.name, "cover"))).collect()
}

/// Refuses a flag that would change nothing. The same key in a recipe or a saved file gets only a warning, because
/// what users have stored must go on working.
fn refuse_unused(given: &Given, warnings: impl IntoIterator<Item = Diagnostic>) -> Result<()> {
    let is_given = |key: &String| given.get(key).is_some_and(|value| *value != false);
    let mut unused = warnings.into_iter().filter(|warning| warning.code == Code::UnusedKey);
    unused.find(|warning| warning.key.as_ref().is_some_and(is_given)).map_or(Ok(()), |unused| Err(unused.into()))
}

/// Every file that a recipe reads.
fn files_named(recipe: &Recipe) -> Vec<PathBuf> {
    let mut files = Vec::new();
    recipe.clone().map_paths(|path| {
        files.push(path.to_owned());
        path.to_owned()
    });
    files
}
