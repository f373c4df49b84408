//! The column rule: which columns hold words, clues and titles, from the flags, the header or the cells themselves.

use std::collections::BTreeMap;

use puzzleforge_core::{Result, refusal, require};
use rustc_hash::FxHashSet;

use super::header::{Role, role_of};
use super::looks::{self, most, parts, stand_out};
use super::table::{Row, Table, column_letters};
use super::{Layout, Options, Selector};

/// How the rows of a block give entries.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Shape {
    /// Each row has its word, and perhaps its clue and its list's title, in set columns.
    Records(Columns),
    /// Every cell is a word.
    Loose,
    /// Each column is a list under its title.
    ListColumns,
    /// Each row is a list after its title.
    ListRows,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Columns {
    /// One column, or several as in “Word 1, Word 2”.
    pub words: Vec<usize>,
    pub clue: Option<usize>,
    pub title: Option<usize>,
    pub fact: Option<usize>,
    pub chapter: Option<usize>,
    /// How many fields a line should have. One with more has separators in its clue.
    pub width: usize,
}

/// A shape, and what to tell the user if it is a guess.
pub(super) struct Decision {
    pub shape: Shape,
    pub doubt: Option<String>,
}

fn sure(shape: Shape) -> Decision {
    Decision { shape, doubt: None }
}

fn guess(shape: Shape, doubt: impl Into<String>) -> Decision {
    Decision { shape, doubt: Some(doubt.into()) }
}

/// The filled cells of one column.
struct Column<'a> {
    index: usize,
    cells: Vec<&'a str>,
}

impl Column<'_> {
    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        most(&self.cells, |cell| test(cell))
    }

    fn mean_parts(&self) -> f32 {
        self.cells.iter().map(|cell| parts(cell)).sum::<usize>() as f32 / self.cells.len() as f32
    }

    /// Whether it names groups of rows: it is filled only on each group's first row, or repeats down the group.
    fn groups(&self, rows: usize, fewest_rows: usize) -> bool {
        let runs = self.cells.chunk_by(|a, b| a == b).count();
        let distinct = self.cells.iter().collect::<FxHashSet<_>>().len();
        runs == distinct && runs * fewest_rows <= rows
    }
}

fn columns_of<'a>(rows: &[&'a Row]) -> Vec<Column<'a>> {
    let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    rows.iter().flat_map(|row| &row.cells).for_each(|cell| columns.entry(cell.column).or_default().push(cell.text()));
    columns.into_iter().map(|(index, cells)| Column { index, cells }).collect()
}

/// `rows` are the entries' rows of all the blocks, and `are_titled` says whether the blocks have titles of their own.
pub(super) fn decide(
    table: &Table,
    header: Option<&Row>,
    rows: &[&Row],
    are_titled: bool,
    options: &Options,
) -> Result<Decision> {
    let Options { word_column, clue_column, title_column, .. } = options;
    let names_columns = word_column.is_some() || clue_column.is_some() || title_column.is_some();
    match options.layout {
        Some(Layout::Columns) => return Ok(sure(Shape::ListColumns)),
        Some(Layout::Rows) if header.is_none() => return Ok(sure(Shape::ListRows)),
        _ => {}
    }
    let decision = match header {
        Some(header) => by_header(header, rows),
        None => by_content(table, rows, are_titled, options.clues || names_columns, options.layout)?,
    };
    if !names_columns {
        return Ok(decision);
    }
    let Shape::Records(guessed) = decision.shape else { return Ok(decision) };
    let pick =
        |flag, selector: &Option<Selector>| selector.as_ref().map(|it| select(flag, it, header, rows)).transpose();
    let picked = [
        pick("--word-column", word_column)?,
        pick("--clue-column", clue_column)?,
        pick("--title-column", title_column)?,
    ];
    let is_free = |column: &usize| !picked.contains(&Some(Some(*column)));
    // A guess gives way to a flag that takes its column, and then takes the first column that is left.
    let spare = || {
        let is_spare = |column: &Column| is_free(&column.index) && !column.mostly(looks::is_number);
        columns_of(rows).into_iter().filter(is_spare).map(|column| column.index)
    };
    let words: Vec<usize> = match picked[0] {
        Some(column) => column.into_iter().collect(),
        None if guessed.words.iter().any(is_free) => guessed.words.into_iter().filter(is_free).collect(),
        None => spare().take(1).collect(),
    };
    require!(!words.is_empty(), "no column is left for the words: name one with --word-column");
    let is_unused = |column: &usize| is_free(column) && !words.contains(column);
    let title = picked[2].unwrap_or(guessed.title.filter(is_unused));
    let spare_clue = || spare().find(|column| options.clues && is_unused(column) && Some(*column) != title);
    let clue = picked[1].unwrap_or_else(|| guessed.clue.filter(is_unused).or_else(spare_clue));
    Ok(sure(Shape::Records(Columns { words, clue, title, ..guessed })))
}

/// The column that a flag names, or `None` for “none”.
fn select(flag: &str, selector: &Selector, header: Option<&Row>, rows: &[&Row]) -> Result<Option<usize>> {
    let names: Vec<(usize, &str)> =
        header.iter().flat_map(|row| &row.cells).map(|cell| (cell.column, cell.text())).collect();
    let filled: Vec<usize> = columns_of(rows).iter().map(|column| column.index).collect();
    let text = selector.to_string();
    let by_letter = || filled.iter().copied().find(|&column| column_letters(column).eq_ignore_ascii_case(&text));
    match selector.find(names.iter().copied()).or_else(by_letter) {
        Some(column) if filled.contains(&column) => Ok(Some(column)),
        None if text.eq_ignore_ascii_case("none") => Ok(None),
        _ => {
            let name =
                |column: &usize| names.iter().find(|(index, _)| index == column).map(|(_, name)| format!(" “{name}”"));
            let known: Vec<String> =
                filled.iter().take(20).map(|c| format!("{}{}", c + 1, name(c).unwrap_or_default())).collect();
            Err(refusal!("{flag} {text} names no column that has entries. These have: {}", known.join(", ")))
        }
    }
}

fn by_header(header: &Row, rows: &[&Row]) -> Decision {
    let roles: Vec<(usize, Role, usize)> = header
        .cells
        .iter()
        .filter_map(|cell| role_of(cell.text()).map(|(role, rank)| (cell.column, role, rank)))
        .collect();
    let all_of = |wanted: Role| {
        let surest = roles.iter().filter(|found| found.1 == wanted).map(|found| found.2).min();
        roles.iter().filter(move |found| found.1 == wanted && Some(found.2) == surest).map(|found| found.0)
    };
    let mut words: Vec<usize> = all_of(Role::Word).collect();
    let mut doubt = None;
    if words.is_empty() {
        let is_unnamed = |column: &Column| roles.iter().all(|found| found.0 != column.index || found.2 >= 100);
        let column = columns_of(rows).into_iter().find(|column| is_unnamed(column) && !column.mostly(looks::is_number));
        words.push(column.map_or(0, |column| column.index));
    }
    let is_free = |column: &usize| !words.contains(column);
    let [clue, title, fact, chapter] =
        [Role::Clue, Role::Title, Role::Fact, Role::Chapter].map(|role| all_of(role).find(is_free));
    // “Title,Words” over rows that run on past the header has a list on each row.
    let last = header.cells.last().map_or(0, |cell| cell.column);
    if words == [last] && clue.is_none() && title.is_some() {
        words.extend(columns_of(rows).iter().map(|column| column.index).filter(|&column| column > last));
    }
    if header.cells.len() == 1
        && rows.first().is_some_and(|row| looks::case_of(row.first()) == looks::case_of(header.first()))
    {
        doubt = Some(format!(
            "“{}” at the top was read as a header. If it is one of the words, add a line “Words” above it",
            header.first()
        ));
    }
    Decision { shape: Shape::Records(Columns { words, clue, title, fact, chapter, width: header.fields }), doubt }
}

fn by_content(
    table: &Table,
    rows: &[&Row],
    are_titled: bool,
    wants_records: bool,
    layout: Option<Layout>,
) -> Result<Decision> {
    // Lines with more fields than the fewest have separators in their clues, which would blur the columns.
    let mut width = rows.iter().map(|row| row.fields).filter(|&fields| fields > 1).min().unwrap_or(0);
    let is_regular = |row: &&Row| table.separator.is_none() || row.fields <= width;
    let mut columns = columns_of(&rows.iter().copied().filter(is_regular).collect::<Vec<_>>());
    let is_index = |column: &Column| column.cells.iter().all(|cell| looks::is_number(cell));
    if columns.iter().any(|column| !is_index(column) && !column.mostly(looks::is_sentence)) {
        columns.retain(|column| !is_index(column));
    } else if columns.len() > 1 && columns[0].cells.first().is_some_and(|first| ["0", "1"].contains(first)) {
        columns.remove(0);
    }
    let records = |words: &Column, clue: Option<&Column>, title: Option<&Column>, width| {
        let [clue, title] = [clue, title].map(|column| column.map(|column| column.index));
        Shape::Records(Columns { words: vec![words.index], clue, title, width, ..Columns::default() })
    };
    let is_grid_of_words =
        rows.iter().flat_map(|row| row.texts()).filter(|text| looks::is_sentence(text)).count() * 8 < table.cell_count;
    if rows.len() == 1 && !wants_records && is_grid_of_words {
        return Ok(sure(Shape::Loose));
    }

    let count = rows.len();
    let title = match &columns[..] {
        [first, _, ..] if !are_titled && first.groups(count, 2) && rows[0].get(first.index).is_some() => Some(0),
        [_, .., last]
            if !are_titled
                && last.groups(count, 3)
                && last.cells.len() == count
                && last.cells.first() != last.cells.last() =>
        {
            Some(columns.len() - 1)
        }
        _ => None,
    };
    let title = title.map(|index| columns.remove(index));
    let title_doubt = title.as_ref().map(|title| {
        format!("column {} was read as the lists' titles. If it is not, use --title-column none", title.index + 1)
    });
    // Where every clue holds a comma, the space after it shows that the clue goes on.
    let goes_on = |row: &&Row, column| row.cells.iter().any(|cell| cell.column == column && cell.raw.starts_with(' '));
    let may_have_clues = wants_records || columns.iter().any(|column| column.mostly(looks::is_sentence));
    while let [_, _, .., last] = &columns[..]
        && (may_have_clues && table.separator.is_some() && last.index + 1 == width)
        && rows.iter().all(|row| goes_on(row, last.index))
    {
        columns.pop();
        width -= 1;
    }
    let (first, second) = match &columns[..] {
        [] => return Ok(sure(Shape::Loose)),
        [_] if most(rows, |row| row.cells.len() > width.max(1)) && table.separator.is_some() => {
            return Ok(sure(Shape::Loose));
        }
        [only] => return Ok(Decision { shape: records(only, None, title.as_ref(), width), doubt: title_doubt }),
        [first, second, ..] => (first, second),
    };
    if !wants_records && second.cells.iter().all(|cell| looks::is_word_run(cell)) {
        return Ok(sure(records(second, None, Some(first), width)));
    }

    let clue = columns.iter().skip(1).find(|column| column.mostly(looks::is_sentence) || column.mean_parts() >= 2.5);
    let is_clue_first = first.mostly(looks::is_question) || (first.mean_parts() >= 3.0 && second.mean_parts() < 2.0);
    let is_pair = columns.len() == 2
        && width <= second.index + 1
        && !most(rows, |row| row.fields > width.max(1) && table.separator.is_some());
    if is_clue_first && !second.mostly(looks::is_question) {
        let doubt = (!first.mostly(looks::is_question)).then(|| {
            "the clues were read as standing before their words. If they do not, use --word-column".to_owned()
        });
        return Ok(Decision {
            shape: records(second, Some(first), title.as_ref(), width),
            doubt: doubt.or(title_doubt),
        });
    }
    if may_have_clues
        || title.is_some()
        || clue.is_some()
        || (is_pair && second.mean_parts() >= first.mean_parts() + 0.7)
    {
        return Ok(Decision {
            shape: records(first, clue.or(Some(second)), title.as_ref(), width),
            doubt: title_doubt,
        });
    }
    if are_titled || layout == Some(Layout::Blocks) {
        return Ok(sure(Shape::Loose));
    }
    grid_of_words(table, rows)
}

/// Rows and columns of nothing but words: titles show by their letter case, if at all.
fn grid_of_words(table: &Table, rows: &[&Row]) -> Result<Decision> {
    let body = || rows.iter().skip(1).flat_map(|row| row.texts().skip(1));
    match (stand_out(rows[0].texts(), body()), stand_out(rows.iter().map(|row| row.first()), body())) {
        (true, false) => {
            Ok(guess(Shape::ListColumns, "each column was read as a list under its title, as --layout columns says"))
        }
        (false, true) => {
            Ok(guess(Shape::ListRows, "each row was read as a list after its title, as --layout rows says"))
        }
        _ if table.is_typed => Ok(guess(
            Shape::Loose,
            "every entry on every line was read as a word of one list. If each line is a list, use --layout rows; if \
             some are clues, --word-column 1",
        )),
        _ => Err(refusal!(
            "it has several columns of words and no header that says what they are. Use --layout columns or --layout \
             rows if each is a titled list, --layout blocks if all the cells are one list, or --word-column to take one"
        )),
    }
}
