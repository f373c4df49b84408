//! Lists in JSON: an array of words, of pairs or of objects, or titles mapped to any of those.

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Result, refusal, require};
use serde_json::{Map, Value};

use super::header::{Role, UNSURE, role_of, source_named};
use super::table::MOST_CELLS;
use super::{Options, Selector, looks};
use crate::entries::too_many_words;
use crate::{Collector, TypedEntry, TypedList};

type List = TypedList<String>;

/// The JSON value, or `None` for text that is not JSON and does not claim to be.
pub(super) fn parse(text: &str, is_named_json: bool) -> Result<Option<Value>> {
    // A chat puts it in a code fence.
    let text = text
        .trim()
        .strip_prefix("```")
        .and_then(|text| text.trim_start_matches("json").strip_suffix("```"))
        .unwrap_or(text);
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    if !is_named_json && !start.starts_with(['[', '{']) {
        return Ok(None);
    }
    // A value takes some 70 bytes of memory, however short it is.
    require!(text.bytes().filter(|byte| b",[{".contains(byte)).count() <= MOST_CELLS / 2, "{}", too_many_words());
    match serde_json::from_str(text) {
        Ok(value) => Ok(Some(value)),
        Err(error) if is_named_json || ["[\"", "[{", "[[", "{\""].contains(&start.as_str()) => {
            Err(refusal!("it is not valid JSON: {error}"))
        }
        Err(_) => Ok(None),
    }
}

pub(super) fn collect(value: &Value, options: &Options, collector: &mut Collector) -> Result<()> {
    let mut reader = Reader { options, lists: Vec::new(), items: 0 };
    reader.read_lists(value, None, None)?;
    reader.lists.into_iter().try_for_each(|list| collector.add(list))
}

struct Reader<'a> {
    options: &'a Options,
    lists: Vec<List>,
    items: usize,
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(looks::plain_word(&number.to_string()).to_owned()),
        _ => None,
    }
}

impl Reader<'_> {
    /// The value of the key that a flag names, or else of the key whose name has that role.
    fn field<'v>(&self, object: &'v Map<String, Value>, role: Role) -> Option<&'v Value> {
        let flag = match role {
            Role::Word => &self.options.word_column,
            Role::Clue => &self.options.clue_column,
            Role::Title => &self.options.title_column,
            _ => &None,
        };
        if let Some(selector) = flag {
            return object.values().nth(selector.find(object.keys().map(String::as_str).enumerate())?);
        }
        let rank = |key: &str| match role_of(key) {
            None if key == "name" && role == Role::Title => Some(usize::MAX),
            found => found.filter(|(found, _)| *found == role).map(|(_, rank)| rank),
        };
        object
            .iter()
            .filter_map(|(key, value)| Some((rank(key)?, value)))
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, value)| value)
    }

    fn text(&self, object: &Map<String, Value>, role: Role) -> Option<String> {
        self.field(object, role).and_then(text_of)
    }

    /// Whether a value is one entry, and not a list or a group of lists.
    fn is_entry(&self, value: &Value) -> bool {
        match value {
            Value::Array(items) => items.len() <= 2 && items.iter().all(|item| !item.is_array() && !item.is_object()),
            Value::Object(object) => match self.text(object, Role::Word) {
                Some(word) => !looks::is_word_run(&word),
                None => object.values().all(|value| !value.is_array() && !value.is_object()),
            },
            _ => true,
        }
    }

    /// Reads the lists in a value that stands under a title, and perhaps a chapter above that.
    fn read_lists(&mut self, value: &Value, chapter: Option<&str>, title: Option<&str>) -> Result<()> {
        let labels = || List { title: title.map(looks::kept), chapter: chapter.map(looks::kept), ..List::default() };
        match value {
            Value::Array(items) if items.iter().all(|item| self.is_entry(item)) => self.read_entries(items, labels()),
            Value::Array(items) => items.iter().try_for_each(|item| self.read_lists(item, title.or(chapter), None)),
            Value::Object(object)
                if object.values().all(Value::is_string) && self.field(object, Role::Title).is_none() =>
            {
                let pairs: Vec<Value> =
                    object.iter().map(|(word, clue)| Value::Array(vec![word.as_str().into(), clue.clone()])).collect();
                self.read_entries(&pairs, labels())
            }
            Value::Object(object) => self.read_object(object, chapter, title),
            _ => Err(refusal!(
                "“{}” stands where a list of words should, such as [\"robin\", \"heron\"]",
                excerpt(&value.to_string())
            )),
        }
    }

    /// Reads one list with its title and fact, or lists under their titles.
    fn read_object(&mut self, object: &Map<String, Value>, chapter: Option<&str>, title: Option<&str>) -> Result<()> {
        let (first_list, own_title) = (self.lists.len(), self.text(object, Role::Title));
        let (title, chapter) =
            (own_title.as_deref().or(title), if own_title.is_some() { title.or(chapter) } else { chapter });
        let is_plain_name =
            |key: &str| role_of(key).is_some_and(|(_, rank)| rank < UNSURE) || ["data", "items"].contains(&key);
        let nested = || {
            object.iter().filter(|(key, value)| {
                (value.is_array() || value.is_object()) && !["warnings", "diagnostics"].contains(&key.as_str())
            })
        };
        // Beside a title and its "words", a key such as "grid" holds no list. Without a title, each key is one.
        let are_keys_titles = if own_title.is_some() {
            !nested().any(|(key, _)| is_plain_name(key))
        } else {
            nested().any(|(key, value)| !is_plain_name(key) && value.is_array())
        };
        let has_plain_name = nested().any(|(key, _)| is_plain_name(key));
        match (self.field(object, Role::Word), self.field(object, Role::Clue)) {
            (Some(Value::String(words)), _) => self.read_lists(&looks::split_run(words).collect(), chapter, title)?,
            (Some(Value::Array(words)), Some(Value::Array(clues))) => {
                require!(words.len() == clues.len(), "it has {} words but {} clues", words.len(), clues.len());
                self.read_lists(
                    &words.iter().zip(clues).map(|(word, clue)| vec![word.clone(), clue.clone()]).collect(),
                    chapter,
                    title,
                )?;
            }
            _ => {
                for (key, value) in nested() {
                    match (are_keys_titles, is_plain_name(key)) {
                        (false, true) => self.read_lists(value, chapter, title)?,
                        (false, false) if has_plain_name => {}
                        _ => self.read_lists(value, title.or(chapter), Some(key))?,
                    }
                }
            }
        }
        let [fact, message, own_chapter] =
            [Role::Fact, Role::Message, Role::Chapter].map(|role| self.text(object, role).as_deref().map(looks::kept));
        let source = object.get("source").and_then(Value::as_str).and_then(source_named);
        for list in &mut self.lists[first_list..] {
            (list.source, list.message) = (list.source.or(source), list.message.take().or(message.clone()));
            (list.fact, list.chapter) =
                (list.fact.take().or(fact.clone()), own_chapter.clone().or(list.chapter.take()));
        }
        Ok(())
    }

    fn read_entries(&mut self, items: &[Value], labels: List) -> Result<()> {
        let mut indexes = rustc_hash::FxHashMap::default();
        let is_question = |item: &Value| item.get(0).and_then(Value::as_str).is_some_and(looks::is_question);
        let is_clue_first = match &self.options.word_column {
            Some(selector) => selector.find([]) == Some(1),
            None => {
                looks::most(items, is_question)
                    || self.options.clue_column.as_ref().and_then(|it: &Selector| it.find([])) == Some(0)
            }
        };
        for item in items {
            self.items += 1;
            let place = format!("item {}", self.items);
            let (mut own, mut list) = (List::default(), labels.clone());
            let (word, clue) = match item {
                Value::Array(pair) => {
                    let [word, clue] =
                        [is_clue_first, !is_clue_first].map(|second| pair.get(usize::from(second)).and_then(text_of));
                    (word, clue)
                }
                Value::Object(object) => {
                    [own.title, own.chapter, own.fact, list.message] =
                        [Role::Title, Role::Chapter, Role::Fact, Role::Message].map(|role| self.text(object, role));
                    // Our own output keeps the word as it was typed under "display".
                    let word = object.get("display").and_then(text_of).or_else(|| self.text(object, Role::Word));
                    let word = word.or_else(|| own.title.take_if(|_| object.contains_key("name")));
                    require!(word.is_some(), UnreadableList: "{place} has no \"word\": name the key that holds it with " [word_column]);
                    (word, self.text(object, Role::Clue))
                }
                _ => (text_of(item), None),
            };
            (list.title, list.chapter, list.fact) = (own.title.or(list.title), own.chapter.or(list.chapter), own.fact);
            let index = *indexes.entry((list.chapter.clone(), list.title.clone())).or_insert(self.lists.len());
            if index == self.lists.len() {
                self.lists.push(list);
            }
            let clue_source = item.get("clue_source").and_then(Value::as_str).and_then(source_named);
            let word = word.unwrap_or_default();
            self.lists[index].entries.push(TypedEntry { place, word, clue, clue_source, direction: None });
        }
        Ok(())
    }
}
