//! A section's tasks: its keys checked against its kind's, and what all kinds have in common worked out.

use std::sync::Arc;

use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::silhouette::Silhouette;
use puzzleforge_core::{Blame, Code, Difficulty, Error, Message, Result, diagnostic, refusal, require};
use puzzleforge_print::{Design, Names, phrases};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Look, Planner, Spec, Task};
use crate::keys::{self, Key, section};
use crate::part::Part;
use crate::recipe::keys_set;
use crate::{Kind, Ramp, Section, mask};

/// A section whose keys have been checked.
#[derive(Clone)]
pub(crate) struct Brief<'a> {
    pub section: &'a Section,
    pub kind: Kind,
    /// What its puzzles are called.
    pub names: Names,
    pub ramp: Vec<Difficulty>,
    pub is_strict: bool,
    pub seed: u64,
    /// The book's design, with the section's own look.
    pub design: Arc<Design>,
    pub(super) part: Arc<Part>,
    index: usize,
    /// The keys that are set.
    values: Map<String, Value>,
}

fn parsed<T: DeserializeOwned>(key: &Key, value: Value) -> Result<T> {
    serde_json::from_value(value).map_err(|error| Error::Internal(format!("{} is declared wrongly: {error}", key.name)))
}

impl Brief<'_> {
    pub fn has(&self, key: &Key) -> bool {
        self.values.contains_key(key.name)
    }

    /// Whether it has a source of words, for a kind that needs none. Without one it may have no key for reading them.
    pub fn has_words(&self) -> Result<bool> {
        let has_source = self.section.has_words();
        match section::READING.iter().chain([&section::WRITE_CLUES]).find(|key| !has_source && self.has(key)) {
            Some(key) => Err(refusal!(UnusedKey: { Message::key(key.name) } " is of use only with words: take it out")),
            None => Ok(has_source),
        }
    }

    /// A key's value, if it is set.
    pub fn given<T: DeserializeOwned>(&self, key: &Key) -> Result<Option<T>> {
        self.values.get(key.name).map(|value| parsed(key, value.clone())).transpose()
    }

    /// A key's value, or else its default.
    pub fn get<T: DeserializeOwned>(&self, key: &Key) -> Result<T> {
        self.given(key)?.map_or_else(|| parsed(key, serde_json::json!(key.default)), Ok)
    }

    /// Its kind's own form of a key that several kinds have.
    pub(super) fn own(&self, name: &str) -> Result<Key> {
        let key = self.kind.definition().key(name);
        key.ok_or_else(|| Error::Internal(format!("a {} declares no {name}", self.kind)))
    }

    /// The same with that many puzzles on a page.
    pub fn with_per_page(&self, puzzles_per_page: usize) -> Self {
        Self { part: Arc::new(Part { puzzles_per_page, ..(*self.part).clone() }), ..self.clone() }
    }

    /// The difficulty of a puzzle: each step of the ramp takes an equal stretch.
    pub fn difficulty(&self, place: usize, count: usize) -> Difficulty {
        self.ramp[place * self.ramp.len() / count]
    }

    pub(super) fn task(
        &self,
        place: usize,
        count: usize,
        (title, part): (String, Arc<Part>),
        spec: Arc<dyn Spec>,
    ) -> Task {
        Task {
            section: self.index,
            kind: self.kind,
            part,
            title,
            fact: None,
            message: None,
            seed: derive_seed(self.seed, place as u64),
            difficulty: self.difficulty(place, count),
            is_strict: self.is_strict,
            spec,
        }
    }
}

impl Planner<'_> {
    pub(super) fn tasks_of(&mut self, section: &Section, book_seed: u64) -> Result<Vec<Task>> {
        let brief = self.brief(section, book_seed)?;
        (brief.kind.definition().plan)(self, &brief)
    }

    /// The tasks of a section whose puzzles all have one spec, and that many cells.
    pub fn tasks_alike(&mut self, brief: &Brief, cells: usize, spec: impl Spec + 'static) -> Result<Vec<Task>> {
        self.has_model_words |= spec.draws_on_bank();
        let spec: Arc<dyn Spec> = Arc::new(spec);
        self.tasks_without_words(brief, cells, vec![spec; self.count(brief)?])
    }

    /// A task for each of some specs, whose puzzles have no list of words and that many cells.
    pub fn tasks_without_words(&mut self, brief: &Brief, cells: usize, specs: Vec<Arc<dyn Spec>>) -> Result<Vec<Task>> {
        let count = specs.len();
        self.reserve(brief, count, cells)?;
        // The puzzles after them are known by their numbers.
        (0..count).for_each(|_| self.earlier.repeats.add(&[]));
        let heading = self.heading(brief, None, count);
        Ok(specs.into_iter().enumerate().map(|(place, spec)| brief.task(place, count, heading.clone(), spec)).collect())
    }

    /// The silhouette that a section's `mask` names.
    pub fn mask(&self, brief: &Brief) -> Result<Option<Silhouette>> {
        let name: Option<String> = brief.given(&section::MASK)?;
        name.map(|name| mask::load(&name, self.run.assets)).transpose().for_key("mask").with_code(Code::UnusableMask)
    }

    pub fn count(&self, brief: &Brief) -> Result<usize> {
        let key = brief.own(section::COUNT.name)?;
        if self.recipe.worksheet && !brief.has(&key) { Ok(1) } else { brief.get(&key) }
    }

    /// The title and the part of a section's puzzles that have no titles of their own. `source` is the title of the
    /// list that all of them share. In a book the title is empty, and the part numbers them.
    pub(super) fn heading(&self, brief: &Brief, source: Option<&str>, count: usize) -> (String, Arc<Part>) {
        let (is_whole_book, names, phrases) = (self.recipe.sections.len() == 1, brief.names, &brief.design.phrases);
        if (count > 1 || !is_whole_book) && !self.recipe.worksheet {
            let plain = Some(phrases.get(phrases::PUZZLE_NUMBER))
                .filter(|plain| plain.contains("{number}"))
                .unwrap_or("{number}");
            let numbering = source
                .filter(|&source| Some(source) != self.design.title.as_deref())
                .map(|source| format!("{source} {{number}}"));
            let numbering = Some(numbering.unwrap_or_else(|| plain.to_owned()));
            return (String::new(), Arc::new(Part { numbering, ..(*brief.part).clone() }));
        }
        let [kind, plural] = [names.one, names.several].map(|phrase| phrases.get(phrase));
        // A section called “Mazes” has a sheet called “Maze”.
        let section =
            brief.section.title.as_deref().map(|title| if title.eq_ignore_ascii_case(plural) { kind } else { title });
        let own = source.filter(|_| section.is_some() && !brief.section.names_topics());
        let book = self.design.title.as_deref().filter(|_| is_whole_book);
        (own.or(section).or(book).or(source).unwrap_or(kind).to_owned(), Arc::clone(&brief.part))
    }

    fn brief<'s>(&mut self, section: &'s Section, book_seed: u64) -> Result<Brief<'s>> {
        let kinds = || keys::one_of(&Vec::from_iter(Kind::ALL.iter().map(Kind::to_string)));
        let kind =
            section.kind.ok_or_else(|| refusal!(MissingKey: "the section has no " [kind] ": give it " (kinds())))?;
        let (definition, values) = (kind.definition(), keys_set(section));
        for name in values.keys().filter(|&name| name != "kind" && definition.key(name).is_none()) {
            let unused =
                diagnostic!(UnusedKey: "a {kind} section has no use for " { Message::key(name) } ": take it out");
            // Any section could have these in the first release, and a stored recipe must still make its book.
            if ![section::EFFORT.name, section::STRICT.name].contains(&name.as_str()) {
                return Err(unused.into());
            }
            self.warn(unused);
        }
        keys::check_all(definition.keys().map(|key| key.under(self.run.ceiling)), &values)?;
        let is_empty = section.difficulty.as_ref().is_some_and(|ramp| ramp.0.is_empty());
        require!(!is_empty, InvalidValue: [difficulty] " is empty: give easy, medium or hard");
        let look = Look::among(&values)?;
        let design = Arc::new(look.applied_to(self.design.clone(), self.run.assets)?);
        self.designs.insert(self.section, Arc::clone(&design));
        let brief = Brief {
            section,
            kind,
            names: definition.names,
            ramp: Vec::new(),
            is_strict: section.strict || self.recipe.strict || self.recipe.is_final,
            seed: derive_seed(book_seed, self.section as u64),
            design,
            part: Arc::default(),
            index: self.section,
            values,
        };
        let Ramp(ramp) = brief.get(&brief.own(section::DIFFICULTY.name)?)?;
        let puzzles_per_page =
            brief.get(&definition.key(section::PUZZLES_PER_PAGE.name).unwrap_or(section::PUZZLES_PER_PAGE))?;
        let part =
            Part { title: section.title.clone(), puzzles_per_page, group: Some(self.section), look, ..Part::default() };
        Ok(Brief { ramp, part: Arc::new(part), ..brief })
    }
}
