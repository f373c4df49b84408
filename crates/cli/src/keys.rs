//! The flags that set a recipe's keys, made from the engine's tables.

use std::marker::PhantomData;

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use puzzleforge_engine::built_in_masks;
use puzzleforge_engine::keys::{BOOK, Choice, Group, Key, READING, Takes};
use serde_json::{Map, Value};

/// The keys that flags gave, with their values.
pub type Given = Map<String, Value>;

const GRADES: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn heading(group: Group) -> &'static str {
    match group {
        Group::Source | Group::Puzzles => "Puzzles",
        Group::Reading => "Reading word files",
        Group::Generating => "Generating",
        Group::Printing => "Printing",
        Group::FrontMatter => "Front matter",
        Group::Cover => "Cover",
        Group::Editing => "Mending",
    }
}

/// The American spelling of a name, if it has another.
fn american(name: &str) -> Option<String> {
    Some(name.replace("colour", "color").replace("grey", "gray")).filter(|american| american != name)
}

/// The flag for a key.
pub fn flag(key: Key) -> Arg {
    let (long, several) = (key.name.replace('_', "-"), key.takes.is_repeated());
    let default = key.unless_set().map(|default| format!(" [default: {default}]")).unwrap_or_default();
    let numbers = Vec::from_iter(key.takes.choices().iter().map(|choice| choice.value.to_string()));
    let more = match key.takes {
        Takes::Choice { .. } if key.takes.is_numeric() => format!(": {}", numbers.join(", ")),
        Takes::Ramp { choices: [.., hardest] } => format!(". This kind goes up to {}", hardest.value),
        _ if several => ". May be repeated".to_owned(),
        _ => String::new(),
    };
    let arg = Arg::new(key.name).aliases(american(&long)).long(long).help_heading(heading(key.group));
    let arg = arg.help(format!("{}{more}{default}", key.help)).action(if several {
        ArgAction::Append
    } else {
        ArgAction::Set
    });
    let possible =
        |choice: &Choice| PossibleValue::new(choice.value.to_string()).aliases(american(&choice.value.to_string()));
    match key.takes {
        // It is on by itself, and takes `=false` to turn off what a recipe or a saved file turned on.
        Takes::Switch => {
            let bare = arg.num_args(0..=1).require_equals(true).default_missing_value("true");
            bare.value_parser(["true", "false"]).value_name("false").hide_possible_values(true)
        }
        Takes::Numbers => arg.value_name("N").value_delimiter(','),
        Takes::Pictures => arg.value_name("NAME|FILE"),
        takes if takes.is_numeric() => arg.value_name("N"),
        Takes::Choice { choices } => arg.value_parser(Vec::from_iter(choices.iter().map(possible))),
        // Every kind's flag reads every grade, so that the engine can say which ones a kind has.
        Takes::Ramp { .. } => arg.value_parser(GRADES).value_delimiter(',').action(ArgAction::Append),
        Takes::File | Takes::Files => arg.value_name("FILE"),
        Takes::Mask => {
            let names = Vec::from_iter(built_in_masks()).join(", ");
            arg.value_name("NAME|FILE").long_help(format!("{}. The names are {names}", key.help))
        }
        _ => arg.value_name("TEXT"),
    }
    .value_hint(if matches!(key.takes, Takes::File | Takes::Files | Takes::Mask | Takes::Pictures) {
        clap::ValueHint::FilePath
    } else {
        clap::ValueHint::Unknown
    })
}

/// The values that the flags for some keys were given.
pub fn given(keys: impl IntoIterator<Item = Key>, matches: &ArgMatches) -> Result<Given, clap::Error> {
    let mut given = Given::new();
    for key in keys {
        let Some(texts) = matches.get_many::<String>(key.name) else { continue };
        let invalid = |error: puzzleforge_core::Error| {
            let error = puzzleforge_core::Diagnostic::from(error).with_flags(&[key.name.to_owned()]);
            clap::Error::raw(clap::error::ErrorKind::ValueValidation, format!("{error}\n"))
        };
        let mut values = texts.map(|text| key.parse(text).map_err(invalid)).collect::<Result<Vec<_>, _>>()?;
        let is_list = key.takes.is_repeated() || matches!(key.takes, Takes::Ramp { .. });
        given.insert(key.name.to_owned(), if is_list { values.into() } else { values.remove(0) });
    }
    Ok(given)
}

/// Some keys that a command has flags for.
pub trait Table {
    fn keys() -> impl Iterator<Item = Key>;
}

pub struct Generating;
pub struct Printing;
pub struct Editing;
pub struct Reading;
pub struct Paper;

impl Table for Generating {
    fn keys() -> impl Iterator<Item = Key> {
        BOOK.iter().copied().filter(|key| key.group == Group::Generating)
    }
}

impl Table for Printing {
    fn keys() -> impl Iterator<Item = Key> {
        BOOK.iter()
            .copied()
            .filter(|key| ![Group::Generating, Group::Editing].contains(&key.group) && key.takes != Takes::Data)
    }
}

impl Table for Editing {
    fn keys() -> impl Iterator<Item = Key> {
        BOOK.iter().copied().filter(|key| key.group == Group::Editing)
    }
}

impl Table for Reading {
    fn keys() -> impl Iterator<Item = Key> {
        READING.iter().copied()
    }
}

impl Table for Paper {
    fn keys() -> impl Iterator<Item = Key> {
        BOOK.iter().copied().filter(|key| ["paper", "binding"].contains(&key.name))
    }
}

/// A table's flags, to flatten into a command.
pub struct Flags<T>(pub Given, PhantomData<T>);

impl<T: Table> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::keys().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Table> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(given(T::keys(), matches)?, PhantomData))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| self.0.extend(new.0))
    }
}
