//! Quotations: whole sentences, each perhaps with its author. A comma in one parts nothing.

use std::collections::BTreeSet;

use puzzleforge_core::limits::{self, CLUE_CHARS, TITLE_CHARS, check_length, excerpt};
use puzzleforge_core::{Blame, Code, Diagnostic, Result, diagnostic, refusal, require};

use super::{decode, workbook};

const TEXT_HEADERS: [&str; 10] =
    ["quote", "quotation", "text", "saying", "proverb", "sentence", "phrase", "verse", "message", "cryptogram"];
const AUTHOR_HEADERS: [&str; 8] = ["author", "by", "source", "speaker", "who", "name", "attribution", "reference"];
/// What may stand between a sentence and its author on one line.
const DASHES: [&str; 6] = ["—", "―", "–", "--", " -", "~"];

/// A sentence, and who said it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Quotation {
    /// As it was typed, without quotation marks around it.
    pub text: String,
    /// Its author.
    pub author: Option<String>,
}

impl Quotation {
    /// One line, which may end with a dash and its author.
    pub fn typed(line: &str) -> Self {
        let (text, author) = parted(&[line.to_owned()], None, "");
        Self { text, author: Some(author).filter(|author| !author.is_empty()) }
    }
}

/// The built-in proverbs and sayings.
pub fn sayings() -> impl Iterator<Item = &'static str> {
    include_str!("../../sayings.txt").lines().filter(|line| !line.starts_with('#'))
}

/// A line's or a row's number from 1, and its cells.
type Row = (usize, Vec<String>);

/// Whether text reads as “Mark Twain”, “Leonardo da Vinci” or “Psalm 23:1” do.
fn is_name(text: &str) -> bool {
    const JOINERS: [&str; 16] = [
        "of",
        "the",
        "de",
        "da",
        "di",
        "du",
        "la",
        "le",
        "van",
        "von",
        "der",
        "and",
        "proverb",
        "saying",
        "anonymous",
        "unknown",
    ];
    let words = Vec::from_iter(text.split_whitespace());
    let is_proper = |word: &&str| !word.starts_with(char::is_lowercase) || JOINERS.contains(word);
    (1..=7).contains(&words.len())
        && words.iter().all(is_proper)
        && !text.ends_with(['!', '?', '"', '”'])
        && text.contains(char::is_alphabetic)
}

/// Whether text ends as a sentence does, inside any quotation marks.
fn is_finished(text: &str) -> bool {
    text.trim_end().ends_with(['.', '!', '?', '…', '"', '”', '’', '»', '。'])
}

/// Whether some text is the author of what stands before it. In a line of capitals, any ending looks like a name.
fn is_author_of(text: &str, name: &str) -> bool {
    is_name(name) && (is_finished(text) || !is_finished(name) && text.contains(char::is_lowercase))
}

/// The columns of the text and of the author, if a row names them.
fn header(cells: &[String]) -> Option<(usize, Option<usize>)> {
    let among = |names: &[&str]| {
        let is_named = |word: &str| names.contains(&word.trim_end_matches('s'));
        cells.iter().position(|cell| {
            cell.split_whitespace().count() <= 2
                && cell.to_lowercase().split(|c: char| !c.is_alphabetic()).any(is_named)
        })
    };
    // “Irish proverb” beside a sentence is its author.
    let is_sentence = |cell: &String| cell.split_whitespace().count() > if is_finished(cell) { 1 } else { 3 };
    let text = among(&TEXT_HEADERS)
        .filter(|_| !cells.iter().any(is_sentence) && !cells[0].trim_start().starts_with(['—', '–', '-', '~']))?;
    Some((text, among(&AUTHOR_HEADERS).filter(|&author| author != text)))
}

fn split_by(delimiter: u8, text: &str) -> Vec<Row> {
    // Only a CSV file doubles its quotes. Elsewhere they belong to the sentence.
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .quoting(b",;".contains(&delimiter))
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        (record.position().map_or(0, |at| at.line() as usize), record.iter().map(str::to_owned).collect())
    };
    reader.into_records().flatten().map(row).filter(is_filled).collect()
}

fn is_filled((_, cells): &Row) -> bool {
    cells.iter().any(|cell| !cell.trim().is_empty())
}

/// A text's rows, and what parts their cells: a separator that its header or nearly all its lines bear out, or none.
fn rows_of(text: &str) -> (Vec<Row>, String) {
    for delimiter in *b"\t|;," {
        let rows = split_by(delimiter, text);
        let has_header = rows.iter().take(3).any(|(_, cells)| cells.len() > 1 && header(cells).is_some());
        let is_pair = |(_, cells): &&Row| match &cells[..] {
            [one, other] if b",;".contains(&delimiter) => {
                is_author_of(one, other.trim())
                    || other.is_empty()
                    || (is_name(one) && !is_finished(one) && !other.starts_with(' '))
            }
            cells => cells.len() > 1 && b"\t|".contains(&delimiter),
        };
        if has_header
            || 3 * rows.iter().filter(is_pair).count() > rows.len() * if b",;".contains(&delimiter) { 2 } else { 0 }
        {
            return (rows, char::from(delimiter).to_string());
        }
    }
    ((1..).zip(text.lines().map(|line| vec![line.to_owned()])).filter(is_filled).collect(), String::new())
}

/// A sentence without its number or bullet, its quotation marks, and odd spaces.
fn tidied(text: &str) -> String {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let is_marker =
        |word: &str| ["-", "*", "•", ".", ")"].contains(&word.trim_start_matches(|c: char| c.is_ascii_digit()));
    let text = text.split_once(' ').filter(|(first, _)| is_marker(first)).map_or(&*text, |(_, rest)| rest);
    let within = |[open, close]: [char; 2]| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.replace("\"\"", "").contains([open, close]))
    };
    [['"', '"'], ['“', '”'], ['«', '»'], ['„', '“']]
        .into_iter()
        .find_map(within)
        .map_or_else(|| text.to_owned(), |inner| inner.trim().replace("\"\"", "\""))
}

/// A line's sentence and its author, who follows a dash or the closing quote, stands in brackets, is a chapter and
/// verse, or comes first with a colon.
fn signed(line: &str) -> Option<(&str, &str)> {
    let (line, after_dash) = (line.trim(), DASHES.into_iter().filter_map(|dash| line.rsplit_once(dash)));
    let after = |marks: &[&str]| {
        marks.iter().filter_map(|mark| Some(line.rfind(mark)? + mark.len())).max().map(|end| line.split_at(end))
    };
    let is_verse = |name: &str| name.contains(':') && name.ends_with(|c: char| c.is_ascii_digit());
    let others = [
        after(&["\" ", "” "])
            .filter(|(text, _)| text.len() > line.len() / 2 && !is_finished(line.trim_end_matches("Jr."))),
        line.strip_suffix(')').and_then(|line| line.rsplit_once(" (")),
        after(&[". ", "! ", "? "]).filter(|(_, name)| is_verse(name)),
    ];
    let is_first = |(name, text): &(&str, &str)| {
        is_name(name)
            && (2..=4).contains(&name.split(' ').count())
            && name.contains(char::is_lowercase)
            && !text.starts_with(char::is_lowercase)
    };
    after_dash
        .chain(others.into_iter().flatten())
        .find(|(text, name)| text.contains(char::is_alphabetic) && is_author_of(text, name.trim()))
        .or_else(|| line.split_once(": ").filter(is_first).map(|(name, text)| (text, name)))
}

/// A row's sentence and its author, by the header's columns if there is one. A sentence that was cut at the separator
/// is joined again.
fn parted(cells: &[String], columns: Option<(usize, Option<usize>, usize)>, separator: &str) -> (String, String) {
    let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();
    let (text, author) = match columns {
        Some((text, author, count)) => {
            let mut extra = cells.len().saturating_sub(count);
            // The last row of a typed list may leave its author out, and have a comma.
            let is_missing = author == Some(text + 1)
                && count == text + 2
                && !separator.is_empty()
                && cell(text + 1 + extra).starts_with(' ')
                && !is_name(cell(text + 1 + extra).trim());
            extra += usize::from(is_missing);
            let author = author.map(|author| cell(author + if author > text { extra } else { 0 }));
            (Vec::from_iter((text..=text + extra).map(cell)).join(separator), author.unwrap_or_default())
        }
        None => {
            let filled = Vec::from_iter(cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).cloned());
            match &filled[..] {
                [author, text]
                    if is_name(author.trim())
                        && !is_name(text.trim())
                        && !is_finished(author)
                        && (separator != "," || !text.starts_with(' ')) =>
                {
                    (text.clone(), author.clone())
                }
                [text @ .., author]
                    if !text.is_empty()
                        && (is_name(author.trim()) || !",;".contains(separator) || separator.is_empty()) =>
                {
                    (text.join(separator), author.clone())
                }
                _ => (filled.join(separator), String::new()),
            }
        }
    };
    let (text, author) = signed(&text).filter(|_| author.trim().is_empty()).unwrap_or((&text, &author));
    (tidied(text), tidied(author.trim_start_matches(['—', '–', '-', '~', ' '])))
}

fn collect(rows: &[Row], separator: &str, found: &mut Vec<Quotation>, left_out: &mut Vec<String>) -> Result<()> {
    let headed = rows
        .iter()
        .take(3)
        .enumerate()
        .rev()
        .find_map(|(place, (_, cells))| Some((place + 1, header(cells)?, cells.len())));
    let (first, columns) =
        headed.map_or((0, None), |(first, (text, author), count)| (first, Some((text, author, count))));
    let most_are_finished =
        2 * rows.iter().filter(|(_, cells)| is_finished(&parted(cells, columns, separator).0)).count() >= rows.len();
    for (place, (line, cells)) in rows.iter().enumerate().skip(first) {
        let ((text, author), whole) = (parted(cells, columns, separator), cells.concat());
        let signature = DASHES
            .into_iter()
            .find_map(|dash| whole.trim().strip_prefix(dash.trim_start()))
            .map(str::trim)
            .filter(|name| is_name(name));
        // A name alone, on the line under a sentence, is its author too.
        let last_text =
            found.last().map(|last| last.text.as_str()).filter(|_| place > 0 && rows[place - 1].0 + 1 == *line);
        let is_bare_name = author.is_empty()
            && !is_finished(&text)
            && is_name(&text)
            && last_text.is_some_and(|last| last.contains(char::is_lowercase));
        let (signature, goes_on) =
            (signature.or(is_bare_name.then_some(&text)), last_text.is_some_and(|last| last.ends_with([',', ';'])));
        if let Some((name, last)) = signature.zip(found.last_mut().filter(|last| last.author.is_none())) {
            last.author = Some(name.to_owned());
        } else if let Some(last) = found
            .last_mut()
            .filter(|last| goes_on && last.author.is_none() && last.text.len() + text.len() < CLUE_CHARS)
        {
            *last = Quotation {
                text: format!("{} {text}", last.text),
                author: Some(author).filter(|author| !author.is_empty()),
            };
        } else if place == 0
            && author.is_empty()
            && most_are_finished
            && !is_finished(&text)
            && !text.ends_with([',', ';'])
            && text.split(' ').count() <= 6
        {
            left_out.push(format!("“{}” on line {line} is taken for a title", excerpt(&text)));
        } else if BTreeSet::from_iter(text.to_uppercase().chars().filter(|c| c.is_alphabetic())).len() < 4 {
            left_out.push(format!("line {line} has too few letters"));
        } else {
            let checks = check_length("the quotation", &text, CLUE_CHARS)
                .and_then(|()| check_length("the author", &author, TITLE_CHARS));
            checks.map_err(|error| error.at(format_args!("line {line}")))?;
            found.push(Quotation { text, author: Some(author).filter(|author| !author.is_empty()) });
        }
    }
    Ok(())
}

/// Reads a text file or a spreadsheet of quotations, and says what it left out.
pub fn read(name: &str, bytes: &[u8]) -> Result<(Vec<Quotation>, Option<Diagnostic>)> {
    let read = || {
        let (mut found, mut left_out) = (Vec::new(), Vec::new());
        if workbook::is_workbook(bytes) {
            for table in workbook::tables(bytes, None)? {
                let columns = Vec::from_iter(BTreeSet::from_iter(
                    table.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column),
                ));
                require!(columns.len() <= 50, "it has more than 50 columns: keep the quotations and their authors");
                let rows = table.rows.iter().map(|row| {
                    (row.number, columns.iter().map(|&column| row.get(column).unwrap_or_default().to_owned()).collect())
                });
                collect(&Vec::from_iter(rows), "", &mut found, &mut left_out)?;
            }
        } else {
            let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
            let is_other = ["%PDF-", "{", "[{", "[\n", "[\"", "<"].iter().any(|mark| text.starts_with(mark));
            require!(
                !is_other && !text.contains(|c: char| c.is_control() && !c.is_whitespace()),
                "it is not plain text or a spreadsheet: save the quotations as .txt, .csv or .xlsx"
            );
            require!(text.lines().count() <= limits::FILE_WORDS, OverLimit: "it is over the limit of " (limits::FILE_WORDS) " lines: split it");
            let (rows, separator) = rows_of(&text);
            collect(&rows, &separator, &mut found, &mut left_out)?;
        }
        let mut seen = BTreeSet::new();
        let repeats = found.extract_if(.., |own| {
            !seen.insert(String::from_iter(own.text.to_uppercase().chars().filter(|c| c.is_alphanumeric())))
        });
        left_out.extend(repeats.map(|own| format!("“{}” comes twice", excerpt(&own.text))));
        found.first().ok_or_else(|| refusal!("it has no quotations: put one on each line"))?;
        let more = if left_out.len() > 5 { format!("; and {} more", left_out.len() - 5) } else { String::new() };
        left_out.truncate(5);
        let warning = (!left_out.is_empty())
            .then(|| diagnostic!(DroppedEntry: "some of it is left out: " (left_out.join("; ")) "{more}").at(name));
        Ok((found, warning))
    };
    read().with_code(Code::UnreadableList).map_err(|error| error.at(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: &str = "Early to bed, early to rise; that is the way.";
    const SECOND: &str = "Well done is better than well said!";

    fn pairs(text: &str) -> Vec<(String, Option<String>)> {
        read("q", text.as_bytes()).unwrap().0.into_iter().map(|own| (own.text, own.author)).collect()
    }

    #[test]
    fn sentences_are_whole_however_their_authors_are_given() {
        let wanted = [(FIRST, "Poor Richard"), (SECOND, "Leonardo da Vinci")]
            .map(|(text, author)| (text.to_owned(), Some(author.to_owned())));
        for file in [
            format!("quote,author\n\"{FIRST}\",Poor Richard\n{SECOND},Leonardo da Vinci\n"),
            format!(
                "\u{FEFF}My quotes,\r\n\r\nAUTHOR,Quotation\r\nPoor Richard,\"{FIRST}\"\r\n,\r\nLeonardo da Vinci,{SECOND}"
            ),
            format!("Text,Author\n{FIRST},Poor Richard\n{SECOND}, Leonardo da Vinci"),
            format!("No.;Quote;Source\n1;\"{FIRST}\";Poor Richard\n2;{SECOND};Leonardo da Vinci"),
            format!("\"{FIRST}\",Poor Richard\n{SECOND},Leonardo da Vinci"),
            format!("{FIRST} -Poor Richard\n{SECOND} (Leonardo da Vinci)"),
            format!("\"{FIRST}\" Poor Richard\nLeonardo da Vinci: {SECOND}"),
            format!("{FIRST}\nPoor Richard\n\n{SECOND}\nLeonardo da Vinci"),
            format!("Poor Richard,\"{FIRST}\"\nLeonardo da Vinci,{SECOND}"),
            format!("{}\n— Poor Richard\n{SECOND} ~ Leonardo da Vinci", FIRST.replace(", ", ",\n")),
            format!("{FIRST}\tPoor Richard\n{SECOND}\tLeonardo da Vinci"),
            format!("1. “{FIRST}” — Poor Richard\n2. \"{SECOND}\" - Leonardo da Vinci"),
            format!("{FIRST}\n  – Poor Richard\n\n{SECOND}\n-- Leonardo da Vinci"),
        ] {
            assert_eq!(pairs(&file), wanted, "{file}");
        }
    }

    #[test]
    fn an_author_is_no_header() {
        for file in [
            "Haste makes waste.,English proverb",
            "Haste makes waste. | English proverb",
            "Haste makes waste.\n— English proverb",
        ] {
            assert_eq!(pairs(file), [("Haste makes waste.".to_owned(), Some("English proverb".to_owned()))], "{file}");
        }
    }

    #[test]
    fn a_comma_or_a_dash_in_a_sentence_parts_nothing() {
        for lines in [
            [FIRST, SECOND],
            ["Waste not, want not", "Easy come, easy go"],
            ["Look out, Charlie Brown!", "Slow - but sure."],
            ["EASY COME, EASY GO", "NO PAIN - NO GAIN"],
        ] {
            assert_eq!(pairs(&lines.join("\n")), lines.map(|line| (line.to_owned(), None)));
        }
    }

    #[test]
    fn what_is_left_out_is_reported() {
        let (found, warning) = read(
            "q",
            format!("Favorite lines of mine\n{FIRST}\n1, 2, 3.\n{SECOND}\n{}", FIRST.to_uppercase()).as_bytes(),
        )
        .unwrap();
        let warning = warning.unwrap().to_string();
        assert_eq!(found.len(), 2);
        assert!(
            ["taken for a title", "line 3 has too few letters", "comes twice"]
                .iter()
                .all(|cause| warning.contains(cause)),
            "{warning}"
        );
        assert!(read("q", "word ".repeat(200).as_bytes()).unwrap_err().to_string().contains("line 1"));
    }

    #[test]
    fn there_are_500_sayings_long_enough_to_have_one_reading() {
        assert!(BTreeSet::from_iter(sayings()).len() == sayings().count() && sayings().count() >= 500);
        assert!(sayings().all(|text| text.is_ascii() && puzzleforge_core::cryptogram::letter_count(text) >= 34));
    }
}
