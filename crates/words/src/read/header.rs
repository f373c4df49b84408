//! The header rule: which row names the columns, and what the names mean.

use super::looks::{self, Case};
use super::table::Row;

/// A header stands within this many rows of the top.
const ROWS_SEARCHED: usize = 10;

/// Ranks from here on belong to names that only may be a header's, such as “Spanish word”.
pub(super) const UNSURE: usize = 100;

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Word,
    Clue,
    Title,
    Fact,
    Message,
    Chapter,
    /// What found the word, in a file that PuzzleForge wrote.
    WordSource,
    /// What wrote the clue, likewise.
    ClueSource,
    /// Something that no puzzle uses, such as an index.
    Other,
}

/// The names for each role, the surest first.
const NAMES: [(Role, &str); 9] = [
    (
        Role::Word,
        "word answer keyword term entry entries solution vocabulary vocab wordlist wordbank spellingword vocabularyword phrase palabra respuesta mot réponse \
         wort wörter antwort lösung parola parole palavra woord woorden ord słowo слово слова ответ",
    ),
    (
        Role::Clue,
        "clue hint definition question description meaning explanation prompt pista definición pregunta indice définition hinweis \
         frage definizione dica definição omschrijving подсказка вопрос определение",
    ),
    (
        Role::Title,
        "title theme topic category categories puzzle list subject group título tema titre thème titel thema titolo тема",
    ),
    (Role::WordSource, "wordsource"),
    (Role::ClueSource, "cluesource"),
    (Role::Fact, "fact funfact trivia didyouknow"),
    (Role::Message, "hiddenmessage secretmessage message hiddenphrase secretphrase mensaje"),
    (Role::Chapter, "chapter section capítulo chapitre kapitel глава"),
    (
        Role::Other,
        "no nr num number id index length letters count difficulty level notes note date direction row col column",
    ),
];

/// What a column's name says it holds, and how surely: 0 is the surest.
pub(super) fn role_of(name: &str) -> Option<(Role, usize)> {
    // “Word 1”, “Clue (optional)”, “puzzle_title” and “wordList” are all understood.
    let name = name.split('(').next().filter(|name| name.len() <= 40)?.to_lowercase();
    let parts: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).filter(|part| !part.is_empty()).collect();
    let known = |part: &str| {
        NAMES.iter().find_map(|(role, names)| {
            let rank =
                names.split_whitespace().position(|name| part == name || part.strip_suffix('s') == Some(name))?;
            Some((*role, rank))
        })
    };
    known(&parts.concat()).or_else(|| match parts[..] {
        // A flash card's sides are also ordinary words, so neither is sure by itself.
        ["front"] => Some((Role::Word, UNSURE)),
        ["back"] => Some((Role::Clue, UNSURE)),
        [first, "name" | "text"] => known(first),
        [first, "no" | "nr" | "num" | "number" | "id"] => Some(
            known(first)
                .filter(|(role, _)| *role == Role::Title)
                .map_or((Role::Other, 0), |_| (Role::Title, UNSURE - 1)),
        ),
        [first, last] if known(first).is_some() => known(last),
        [_, last] => known(last).map(|(role, rank)| (role, rank + UNSURE)),
        _ => None,
    })
}

/// The source that a cell names, in any letter case. Any other text is the user's own note.
pub(super) fn source_named<T: serde::de::DeserializeOwned>(cell: &str) -> Option<T> {
    serde_json::from_value(cell.trim().to_lowercase().replace([' ', '_'], "-").into()).ok()
}

/// Whether a name is one of [`NAMES`] by itself, and not a phrase that ends in one.
fn is_sure(name: &str, roles: &[Role]) -> bool {
    role_of(name).is_some_and(|(role, rank)| roles.contains(&role) && rank < UNSURE)
}

/// The index of the row that names the columns, if one does.
pub(super) fn find(rows: &[Row]) -> Option<usize> {
    let is_one_column = looks::most(rows.iter().take(100), |row| row.cells.len() == 1);
    (0..rows.len().min(ROWS_SEARCHED)).find(|&index| {
        let (row, above) = (&rows[index], &rows[..index]);
        let roles: Vec<Role> = row.texts().filter_map(role_of).map(|(role, _)| role).collect();
        let is_unnamed = row.cells.len() > 1 && row.texts().all(|name| name.to_lowercase().starts_with("column"));
        let names_entries = is_unnamed || roles.contains(&Role::Word) || roles.contains(&Role::Clue);
        let is_under_titles = above.iter().all(|row| row.cells.len() == 1);
        if row.is_bulleted || !names_entries {
            false
        } else if row.cells.len() == 1 {
            // Further down, “word” is one of the words.
            let is_title = |row: &Row| looks::parts(row.first()) > 1 && looks::case_of(row.first()) != Case::Lower;
            let is_first_in_block = row.follows_gap && index == 1 && looks::case_of(above[0].first()) != Case::Lower;
            (is_sure(row.first(), &[Role::Word]) && looks::heading(row.first()).is_none())
                && (is_first_in_block || above.iter().all(|row| is_one_column && is_title(row)))
        } else {
            // “answer,Reply to a question” is an entry, and so is a line of words that holds “word”.
            let sure = row.texts().filter(|name| is_sure(name, &[Role::Word, Role::Clue])).count();
            let is_plain = row.texts().all(|name| role_of(name).is_some() || looks::parts(name) <= 2);
            let has_rows_below = rows.get(index + 1).is_some();
            (sure > 0 && roles.len() == row.cells.len())
                || (roles.len() >= 2 && has_rows_below && (is_under_titles || sure >= 2) && (is_plain || sure >= 2))
                || (sure == 1 && has_rows_below && is_under_titles && is_plain)
        }
    })
}

/// Whether a row says the same as the header, as where files were pasted together.
pub(super) fn repeats(header: &Row, row: &Row) -> bool {
    (header.cells.len() > 1 || row.follows_gap)
        && header.cells.len() == row.cells.len()
        && header.texts().zip(row.texts()).all(|(a, b)| a.eq_ignore_ascii_case(b))
}
