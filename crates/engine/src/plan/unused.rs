//! A book's keys that are set, and that nothing in it has a use for.

use puzzleforge_core::{Diagnostic, Message, diagnostic};
use puzzleforge_print::Keys;

use crate::keys::{self, Key};
use crate::recipe::keys_set;
use crate::{Kind, Recipe};

/// The kind of each of a recipe's sections.
pub fn kinds_of(recipe: &Recipe) -> Vec<Kind> {
    recipe.sections.iter().filter_map(|section| section.kind).collect()
}

/// A warning for each key that a book with those kinds of puzzle has no use for.
pub fn unused_keys(recipe: &Recipe, kinds: &[Kind]) -> Vec<Diagnostic> {
    let set = keys_set(&recipe.without_sections());
    let lacks = |key: &Key| -> Option<Message> {
        let users = Vec::from_iter(Kind::ALL.iter().filter(|kind| kind.definition().book_keys.contains(&key.name)));
        if !users.is_empty() && !users.iter().any(|user| kinds.contains(user)) {
            let names = users.iter().map(|user| user.definition().names.several.english.to_lowercase());
            return Some(keys::one_of(&Vec::from_iter(names)).into());
        }
        match key.name {
            "paper" | "binding" if recipe.worksheet => return Some("a book, and this is a worksheet".into()),
            "keys_per_page" if recipe.keys == Some(Keys::After) => return Some("keys that stand together".into()),
            "interleave" if recipe.sections.len() == 1 => return Some("several sections".into()),
            _ => {}
        }
        key.needs
            .first()
            .filter(|_| !key.needs.iter().any(|&need| set.contains_key(need)))
            .map(|need| Message::key(need))
    };
    let unused = |key: &Key| {
        Some(diagnostic!(UnusedKey: { Message::key(key.name) } " is of use only with " { lacks(key)? } ": take it out"))
    };
    keys::BOOK.iter().filter(|key| set.contains_key(key.name)).filter_map(unused).collect()
}
