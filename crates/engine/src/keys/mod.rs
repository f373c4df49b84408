//! A recipe's keys, each declared once. The flags, the checks, the OpenAPI document and the web app's forms come from
//! these tables. A kind lists the keys of its sections, and [`BOOK`] has those of the whole book.

mod book;
pub(crate) mod section;

use std::ops::RangeInclusive;

use puzzleforge_core::limits::{check_length, check_range, excerpt};
use puzzleforge_core::{Blame, Message, Result, refusal};
use serde::Serialize;
use serde_json::{Map, Value};

pub use self::book::BOOK;
pub use self::section::READING;
use crate::Ceiling;

/// One key of a recipe. Its flag has the same name, with hyphens.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Key {
    /// Its name in a recipe.
    pub name: &'static str,
    /// Its name on a form.
    pub label: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The keys that it stands with.
    pub group: Group,
    /// What its value may be.
    pub takes: Takes,
    /// Its value when it is not set, where that is usually the same.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub default: Option<Literal>,
    /// What happens when it is not set, where a value does not say it all.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub default_note: Option<&'static str>,
    /// It is of use only if one of these keys is set, where there are any.
    pub needs: &'static [&'static str],
}

/// Keys that belong together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = KeyGroup))]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    /// Where a section's words come from.
    Source,
    /// How a file of words is read.
    Reading,
    /// What a section's puzzles are like.
    Puzzles,
    /// How all of a book's puzzles are made.
    Generating,
    /// How the pages are set.
    Printing,
    /// The pages around the puzzles.
    FrontMatter,
    /// The cover.
    Cover,
    /// Changes to single puzzles, once they are made.
    Editing,
}

/// What a key's value may be.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Takes {
    /// True or false.
    Switch,
    /// A whole number from `min` to `max`.
    Number { min: usize, max: usize },
    /// The same, for the cells along a grid's side.
    Side { min: usize, max: usize },
    /// One of the choices.
    Choice { choices: &'static [Choice] },
    /// One of the choices, or several that share a section out in order.
    Ramp { choices: &'static [Choice] },
    /// Text of up to `max_chars` characters.
    Text { max_chars: usize },
    /// Text that is read further: a name, a number or a range.
    Name,
    /// One text or several.
    Texts,
    /// One whole number or several.
    Numbers,
    /// Names of built-in drawings, or paths of pictures.
    Pictures,
    /// A file's path.
    File,
    /// One path or several.
    Files,
    /// A built-in outline's name, or a picture's path.
    Mask,
    /// Arrays and tables, which no flag can give.
    Data,
}

/// One of the values that a key takes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Choice {
    /// The value.
    pub value: Literal,
    /// Its name on a form.
    pub label: &'static str,
}

/// A number or a text in a table of keys.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(untagged)]
pub enum Literal {
    /// A whole number.
    Number(usize),
    /// A text.
    Text(&'static str),
}

impl std::fmt::Display for Literal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

impl Choice {
    pub(crate) const fn text(value: &'static str, label: &'static str) -> Self {
        Self { value: Literal::Text(value), label }
    }

    pub(crate) const fn number(value: usize, label: &'static str) -> Self {
        Self { value: Literal::Number(value), label }
    }
}

impl Takes {
    pub(crate) const fn number(range: RangeInclusive<usize>) -> Self {
        Self::Number { min: *range.start(), max: *range.end() }
    }

    pub(crate) const fn side(range: RangeInclusive<usize>) -> Self {
        Self::Side { min: *range.start(), max: *range.end() }
    }

    /// Its choices, if it has a list of them.
    pub fn choices(self) -> &'static [Choice] {
        if let Self::Choice { choices } | Self::Ramp { choices } = self { choices } else { &[] }
    }

    /// Whether a flag or a query may give it more than once.
    pub fn is_repeated(self) -> bool {
        matches!(self, Self::Texts | Self::Numbers | Self::Pictures | Self::Files)
    }

    /// Whether its values are numbers.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number { .. } | Self::Side { .. } | Self::Numbers)
            || self.choices().iter().any(|choice| matches!(choice.value, Literal::Number(_)))
    }
}

impl Key {
    /// A key of a section's puzzles, with no default.
    pub(crate) const fn new(name: &'static str, label: &'static str, takes: Takes, help: &'static str) -> Self {
        Self { name, label, help, group: Group::Puzzles, takes, default: None, default_note: None, needs: &[] }
    }

    pub(crate) const fn in_group(self, group: Group) -> Self {
        Self { group, ..self }
    }

    pub(crate) const fn or_number(self, default: usize) -> Self {
        Self { default: Some(Literal::Number(default)), ..self }
    }

    pub(crate) const fn or_text(self, default: &'static str) -> Self {
        Self { default: Some(Literal::Text(default)), ..self }
    }

    pub(crate) const fn or_else(self, note: &'static str) -> Self {
        Self { default_note: Some(note), ..self }
    }

    pub(crate) const fn needing(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }

    /// The numbers that it takes.
    pub(crate) fn range(&self) -> RangeInclusive<usize> {
        if let Takes::Number { min, max } | Takes::Side { min, max } = self.takes { min..=max } else { 0..=usize::MAX }
    }

    /// The same key on a machine with lower limits.
    #[must_use]
    pub fn under(self, ceiling: Ceiling) -> Self {
        let Takes::Side { min, max } = self.takes else { return self };
        Self { takes: Takes::Side { min, max: max.min(ceiling.side) }, ..self }
    }

    /// What happens when it is not set, in words.
    pub fn unless_set(&self) -> Option<String> {
        self.default_note.map(str::to_owned).or_else(|| self.default.map(|default| default.to_string()))
    }

    /// The value that some text gives it, as a flag or in a query.
    pub fn parse(&self, text: &str) -> Result<Value> {
        let invalid = |wanted: &str| refusal!(InvalidValue: { Message::key(self.name) } " is “" (excerpt(text)) "”, but it takes {wanted}");
        Ok(match self.takes {
            Takes::Switch => text.parse::<bool>().map_err(|_| invalid("true or false"))?.into(),
            takes if takes.is_numeric() => text.parse::<u64>().map_err(|_| invalid("a whole number"))?.into(),
            _ => text.into(),
        })
    }

    /// Refuses a value that it does not take.
    fn check(&self, value: &Value) -> Result<()> {
        let invalid = |wanted: &str| {
            let shown = value.as_str().map_or_else(|| value.to_string(), |text| format!("“{text}”"));
            refusal!(InvalidValue: { Message::key(self.name) } " is " (excerpt(&shown)) ", but it takes {wanted}")
        };
        match (self.takes, value) {
            (Takes::Ramp { .. }, Value::Array(steps)) => steps.iter().try_for_each(|step| self.check(step)),
            (Takes::Choice { choices } | Takes::Ramp { choices }, _) => {
                let is_known = choices.iter().any(|choice| serde_json::json!(choice.value) == *value);
                let names: Vec<String> = choices.iter().map(|choice| choice.value.to_string()).collect();
                is_known.then_some(()).ok_or_else(|| invalid(&one_of(&names)))
            }
            (Takes::Number { .. } | Takes::Side { .. }, _) => {
                let number = value.as_u64().ok_or_else(|| invalid("a whole number"))?;
                check_range(self.name, number.try_into().unwrap_or(usize::MAX), self.range())
            }
            (Takes::Text { max_chars }, _) => {
                let text = value.as_str().ok_or_else(|| invalid("text"))?;
                check_length(&format!("the {}", self.name.replace('_', " ")), text, max_chars).for_key(self.name)
            }
            (Takes::Switch, _) => value.as_bool().map(drop).ok_or_else(|| invalid("true or false")),
            (Takes::File | Takes::Mask, _) => value.as_str().map(drop).ok_or_else(|| invalid("a name")),
            (Takes::Name | Takes::Texts | Takes::Numbers | Takes::Pictures | Takes::Files | Takes::Data, _) => Ok(()),
        }
    }
}

/// Some names as a phrase, such as “a, b or c”.
pub(crate) fn one_of(names: &[String]) -> String {
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Refuses any of the values that its key does not take.
pub(crate) fn check_all(keys: impl IntoIterator<Item = Key>, values: &Map<String, Value>) -> Result<()> {
    keys.into_iter().try_for_each(|key| values.get(key.name).map_or(Ok(()), |value| key.check(value)))
}
