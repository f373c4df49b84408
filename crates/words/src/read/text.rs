//! From text to a table: lines lose their bullets, and are split by the separator that most of them have.

use puzzleforge_core::limits::excerpt;
use puzzleforge_core::{Result, refusal, require};

use super::Options;
use super::looks::{self, Case, after_bullet, case_of, most, parts};
use super::table::{MOST_CELLS, MOST_ROWS, Table};
use crate::Collector;
use crate::entries::too_many_words;

/// The separators are chosen from the start of a file, which keeps a long one quick.
const LINES_SAMPLED: usize = 2_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Separator {
    /// As in CSV, with its quoting.
    Delimiter(&'static str),
    /// The first colon, dash or equals sign.
    Mark,
    /// Each run of two spaces or more.
    Spaces,
    /// The end of a question, with its answer after it.
    Question,
    /// The end of the first word.
    FirstWord,
    /// Each space or list number, for a list that is all on one line.
    EveryWord,
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    is_bulleted: bool,
    /// A heading or label, which no separator splits.
    is_whole: bool,
}

pub(super) fn table(text: &str, options: &Options, collector: &mut Collector) -> Result<Table> {
    let text =
        text.replace("\r\n", "\n").replace(['\r', '\u{B}', '\u{C}', '\u{1A}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let mut lines = lines_of(&text)?;
    let separator = choose_separator(&lines, options.clues);
    if separator == Some(Separator::Mark) {
        // Among “word: clue” lines, “theme: Main idea” is an entry unless it opens a block.
        for index in 1..lines.len() {
            let opens_block = lines[index - 1].is_whole || lines[index - 1].number + 1 < lines[index].number;
            lines[index].is_whole &= opens_block || looks::heading(lines[index].text).is_some();
        }
    }
    if let Some(line) = lines.iter().find(|line| !line.is_whole) {
        let shown = excerpt(line.text);
        match separator {
            Some(Separator::FirstWord) if !options.clues => collector.warn(format_args!(
                "lines such as “{shown}” were read as a word and its clue, as --clues reads them. If they are phrases, \
                 end each with a comma"
            )),
            Some(Separator::EveryWord) => {
                collector.warn(format_args!(
                    "“{shown}” was split at its spaces. Put commas between entries to keep phrases"
                ));
            }
            _ => {}
        }
    }

    let mut table = Table::default();
    match separator {
        Some(Separator::Delimiter(delimiter)) => split_as_csv(&lines, delimiter, &mut table)?,
        _ => {
            for line in &lines {
                let cells =
                    separator.filter(|_| !line.is_whole).map_or_else(|| vec![line.text], |by| split(line.text, by));
                push_row(&mut table, line, cells)?;
            }
            table.separator = (separator == Some(Separator::Spaces)).then_some(" ");
            table.is_typed = true;
        }
    }
    Ok(table)
}

fn push_row<'a>(table: &mut Table, line: &Line, cells: impl IntoIterator<Item = &'a str>) -> Result<()> {
    let mut fields = 0;
    for cell in cells {
        table.push(line.number, fields, cell)?;
        fields += 1;
    }
    if let Some(row) = table.rows.last_mut().filter(|row| row.number == line.number) {
        (row.fields, row.is_bulleted) = (fields, line.is_bulleted);
    }
    Ok(())
}

/// The lines that hold something, without their bullets and numbers.
fn lines_of(text: &str) -> Result<Vec<Line<'_>>> {
    require!(text.bytes().filter(|byte| b",;|\t".contains(byte)).count() <= 2 * MOST_CELLS, "{}", too_many_words());
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        require!(lines.len() < MOST_ROWS, "{}", too_many_words());
        let text = text.trim_matches(' ');
        let is_rule =
            text.len() >= 3 && text.chars().all(|c| "-=_*|: ".contains(c)) && text.contains(['-', '=', '_', '*']);
        if is_rule || text.starts_with("```") || (number == 1 && text.starts_with("sep=")) {
            continue;
        }
        let bare = text.trim_end_matches([',', ';', '\t']);
        let is_whole = (looks::heading(bare).is_some() || looks::named_label(bare).is_some()) && !bare.starts_with('"');
        let after_words = ["Words: ", "words: ", "WORDS: "].iter().find_map(|label| text.strip_prefix(label));
        let (text, is_bulleted) = match after_bullet(text).or(after_words) {
            Some(rest) => (rest, !is_whole || looks::heading(bare).is_none()),
            None => (text, false),
        };
        let is_whole = is_whole && !is_bulleted;
        let text = if is_whole { text.trim_end_matches([',', ';', '\t']) } else { text };
        lines.push(Line { number, text, is_bulleted, is_whole });
    }
    strip_bare_numbers(&mut lines);
    Ok(lines)
}

/// “7 dwarfs” is an entry, but lines that count up from 1 are numbered.
fn strip_bare_numbers(lines: &mut [Line]) {
    fn split_number(text: &str) -> Option<(usize, &str)> {
        let (number, rest) = text.split_once(' ')?;
        Some((number.trim_start_matches('#').parse().ok()?, rest)).filter(|_| rest.starts_with(char::is_alphabetic))
    }
    let numbers: Vec<usize> =
        lines.iter().filter_map(|line| split_number(line.text)).map(|(number, _)| number).collect();
    if numbers.len() >= 2
        && numbers[0] == 1
        && numbers.windows(2).all(|pair| pair[1] == 1 || pair[1] - 1 == pair[0].max(1))
    {
        for line in lines {
            if let Some((_, rest)) = split_number(line.text) {
                (line.text, line.is_bulleted) = (rest, true);
            }
        }
    }
}

/// The separator that the most lines have, if half do. Of two that as many have, the one that comes first in them.
fn choose_separator(lines: &[Line], needs_clues: bool) -> Option<Separator> {
    use Separator::{Delimiter, EveryWord, FirstWord, Mark, Question, Spaces};
    let has_bullets = most(lines, |line| line.is_bulleted);
    let entries = lines.iter().filter(|line| !line.is_whole && (line.is_bulleted || !has_bullets));
    let sample: Vec<&str> = entries.map(|line| line.text).take(LINES_SAMPLED).collect();
    let masked: Vec<String> = sample.iter().map(|line| without_quoted(line)).collect();
    let rank = |separator: Separator| {
        let places: Vec<usize> = masked.iter().filter_map(|line| find(line, separator)).collect();
        // Nobody types a tab or a pipe inside a cell, so those win wherever they stand.
        let lateness = if matches!(separator, Delimiter("\t" | "|")) { 0 } else { places.iter().sum::<usize>() };
        (places.len(), std::cmp::Reverse(lateness))
    };
    let candidates = [Question, Spaces, Mark, Delimiter(","), Delimiter(";"), Delimiter("|"), Delimiter("\t")];
    let best = candidates.into_iter().max_by_key(|&separator| rank(separator));
    if let Some(best) = best.filter(|&best| !sample.is_empty() && 2 * rank(best).0 >= sample.len()) {
        return Some(best);
    }
    let clue_follows = |line: &&str| case_of(line) != Case::Capitalised && first_word_end(line).is_some();
    match sample[..] {
        [line] if !needs_clues && parts(line) >= 3 => Some(EveryWord),
        _ if needs_clues && most(&sample, |line| parts(line) >= 3 || clue_follows(line)) => Some(FirstWord),
        _ if most(&sample, |line| parts(line) >= 4 && clue_follows(line)) => Some(FirstWord),
        _ => None,
    }
}

/// The line with what stands in double quotes blotted out.
fn without_quoted(line: &str) -> String {
    let pieces = line.split('"').enumerate();
    pieces.map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { "x".repeat(piece.len() + 1) }).collect()
}

fn find(line: &str, separator: Separator) -> Option<usize> {
    match separator {
        // A tab before a bullet only indents it.
        Separator::Delimiter("\t") if after_bullet(line.trim_start()).is_some() => None,
        Separator::Delimiter(delimiter) => line.find(delimiter),
        _ => Some(split(line, separator)).filter(|cells| cells.len() > 1).map(|cells| cells[0].len() + 1),
    }
}

fn split(line: &str, separator: Separator) -> Vec<&str> {
    let halves =
        |gap: Option<(usize, usize)>| gap.map_or_else(|| vec![line], |(from, to)| vec![&line[..from], &line[to..]]);
    match separator {
        Separator::Delimiter(delimiter) => line.split(delimiter).collect(),
        Separator::Mark => match first_mark(line) {
            // “1 - kettle - It sings” has its number, then its word.
            Some((from, to)) if line[..from].trim().parse::<u16>().is_ok_and(|number| number < 1000) => {
                let rest = &line[to..];
                let cells = first_mark(rest).map_or_else(|| vec![rest], |(from, to)| vec![&rest[..from], &rest[to..]]);
                [&line[..from]].into_iter().chain(cells).collect()
            }
            gap => halves(gap),
        },
        Separator::Spaces => line.split("  ").filter(|cell| !cell.trim().is_empty()).take(MOST_CELLS + 1).collect(),
        Separator::Question => halves(line.rfind("? ").map(|at| (at + 1, at + 2))),
        Separator::FirstWord => halves(first_word_end(line).or_else(|| line.find(' ')).map(|at| (at, at + 1))),
        Separator::EveryWord => {
            let is_list_number = |word: &&str| after_bullet(&format!("{word} x")) == Some("x");
            line.split_whitespace().take(MOST_CELLS + 1).filter(|word| !is_list_number(word)).collect()
        }
    }
}

/// The first colon, equals sign or dash that is not part of a time or a hyphenated word.
fn first_mark(line: &str) -> Option<(usize, usize)> {
    line.char_indices().skip(1).find_map(|(at, mark)| {
        let (before, after) = (&line[..at], &line[at + mark.len_utf8()..]);
        let is_digit = |c: char| c.is_ascii_digit();
        let parts_cells = match mark {
            ':' | '=' | '–' | '—' | '：' | '→' => !(before.ends_with(is_digit) && after.starts_with(is_digit)),
            '-' => before.ends_with(' ') || after.starts_with([' ', '-']),
            _ => false,
        };
        parts_cells.then(|| (at, line.len() - after.trim_start_matches(['-', '>', '=']).len()))
    })
}

/// Where the letter case shows that a word ends and its clue begins: “POLAR BEAR white hunter”, “polar bear White
/// hunter”.
fn first_word_end(line: &str) -> Option<usize> {
    let case = case_of(line.split(' ').next()?);
    line.match_indices(' ').take(2).map(|(at, _)| at).find(|&at| {
        let next = line[at + 1..].split(' ').next().unwrap_or("");
        let is_lone_capital = next.chars().count() == 1 && case_of(next) == Case::Upper;
        match case {
            Case::Upper => is_lone_capital || matches!(case_of(next), Case::Lower | Case::Capitalised),
            Case::Lower => matches!(case_of(next), Case::Capitalised | Case::Upper),
            _ => false,
        }
    })
}

fn split_as_csv(lines: &[Line], delimiter: &'static str, table: &mut Table) -> Result<()> {
    // Headings are left empty here, so that a record's line is its index in `lines`.
    let text: String = lines.iter().flat_map(|line| [if line.is_whole { "" } else { line.text }, "\n"]).collect();
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.as_bytes()[0])
        .quoting(is_well_quoted(&text, delimiter));
    let mut reader = reader.from_reader(text.as_bytes());
    let (mut record, mut next) = (csv::StringRecord::new(), 0);
    while let Some(line) = lines.get(next) {
        let rows_before = table.rows.len();
        let last_line = next.checked_sub(1).map(|index| &lines[index]);
        if line.is_whole {
            push_row(table, line, [line.text])?;
            next += 1;
        } else if reader.read_record(&mut record).map_err(|error| refusal!("line {}: {error}", line.number))? {
            push_row(table, line, &record)?;
            next += 1 + record.as_slice().matches('\n').count();
        } else {
            break;
        }
        // A cell with a line break in it takes several lines, and leaves no gap.
        if let Some(row) = table.rows.get_mut(rows_before) {
            row.follows_gap &= last_line.is_none_or(|last| {
                last.number + 1 < line.number
                    || last.text.trim_matches(|c: char| delimiter.contains(c) || c == ' ').is_empty()
            });
        }
    }
    let spaced = format!("{delimiter} ");
    table.is_typed =
        delimiter != "|" && most(lines.iter().filter(|line| !line.is_whole), |line| line.text.contains(&spaced));
    table.separator = matches!(delimiter, "," | ";").then_some(delimiter);
    Ok(())
}

/// Whether every field that opens with a quote closes with one. If not, quotes are only text, as in `jaws,"Jaws" fish`,
/// and one left open must not swallow the lines after it.
fn is_well_quoted(text: &str, delimiter: &str) -> bool {
    let ends_field = |c: char| c == '\n' || delimiter.contains(c);
    let mut rest = text;
    while !rest.is_empty() {
        if let Some(mut quoted) = rest.strip_prefix('"') {
            loop {
                let Some((_, after)) = quoted.split_once('"') else { return false };
                match after.strip_prefix('"') {
                    Some(more) => quoted = more,
                    None if after.trim_start_matches(' ').starts_with(ends_field) => break rest = after,
                    None => return false,
                }
            }
        }
        rest = rest.split_once(ends_field).map_or("", |(_, after)| after);
    }
    true
}
