//! What one piece of text looks like: a word, a sentence, a heading, a bullet.

const BULLETS: &str = "-*+•◦▪▫■□●○·‣⁃–—>☐☑✓✔➢➤►\u{F0B7}\u{F0A7}";
const QUOTES: [(&str, &str); 7] =
    [("\"", "\""), ("“", "”"), ("„", "“"), ("«", "»"), ("'", "'"), ("‘", "’"), ("`", "`")];
const PARTS_OF_SPEECH: [&str; 8] = ["n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"];
/// A word or phrase for a grid has at most this many parts. More make a sentence.
const PHRASE_PARTS: usize = 3;

pub(super) fn parts(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether most of the items pass a test. False for none.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passed, all) =
        items.into_iter().fold((0, 0), |(passed, all), item| (passed + usize::from(test(item)), all + 1));
    2 * passed > all
}

pub(super) fn is_question(text: &str) -> bool {
    text.ends_with(['?', '？', '؟']) || text.contains("__")
}

pub(super) fn is_sentence(text: &str) -> bool {
    parts(text) > PHRASE_PARTS || is_question(text)
}

/// Whether it is a whole sentence, with its full stop.
pub(super) fn is_statement(text: &str) -> bool {
    parts(text) >= PHRASE_PARTS && plain(text).ends_with(['.', '!'])
}

pub(super) fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && text.chars().all(|c| c.is_ascii_digit() || ".,-/:%)# ".contains(c))
}

/// Whether it is several words with commas or semicolons between them.
pub(super) fn is_word_run(text: &str) -> bool {
    let items = || split_run(text);
    items().count() >= 3
        && most(items(), |item| parts(item) <= 2)
        && !items().any(|item| parts(item) > PHRASE_PARTS + 1)
}

pub(super) fn split_run(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '|', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Capitalised,
    Upper,
    Caseless,
}

pub(super) fn case_of(text: &str) -> Case {
    match text.chars().find(|c| c.is_alphabetic()) {
        Some(first) if first.is_lowercase() => Case::Lower,
        Some(first) if first.is_uppercase() && text.contains(char::is_lowercase) => Case::Capitalised,
        Some(first) if first.is_uppercase() => Case::Upper,
        _ => Case::Caseless,
    }
}

/// Whether would-be titles all have a capital, in a letter case that at most a third of the words have.
pub(super) fn stand_out<'a>(
    titles: impl IntoIterator<Item = &'a str>,
    words: impl IntoIterator<Item = &'a str>,
) -> bool {
    let mut counts = [0; 4];
    words.into_iter().for_each(|word| counts[case_of(word) as usize] += 1);
    let all: usize = counts.iter().sum();
    let is_apart = |case: Case| matches!(case, Case::Capitalised | Case::Upper) && 3 * counts[case as usize] <= all;
    all > 0 && titles.into_iter().all(|title| is_apart(case_of(title)))
}

/// The text after a bullet or list number such as `-`, `•`, `1.`, `(2)` or `a)`, if it begins with one.
pub(super) fn after_bullet(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\u{A0}']);
    let first = text.chars().next()?;
    let is_pictograph =
        matches!(first, '\u{2600}'..='\u{27BF}' | '\u{2B00}'..='\u{2BFF}' | '\u{1F300}'..='\u{1FAFF}') && first != '🔟';
    // Word pastes its hollow bullet as a letter.
    let rest = if BULLETS.contains(first) || is_pictograph || text.starts_with("o\t") {
        let rest = text[first.len_utf8()..].trim_start_matches('\u{FE0F}');
        // `*robin*` is emphasis, and `-5` a number.
        let is_joined = rest.starts_with(char::is_alphabetic) && (first != '*' || !rest.contains(first));
        (rest.starts_with(char::is_whitespace) || is_joined).then_some(rest)?
    } else {
        let body = text.strip_prefix('(').unwrap_or(text);
        let digits = body.bytes().take_while(u8::is_ascii_digit).count();
        let rest = match digits {
            0 => body.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')')?,
            1..=6 => body[digits..].strip_prefix(['.', ')'])?,
            _ => return None,
        };
        let rest = rest.strip_prefix(')').unwrap_or(rest);
        // `3.14` and `1.,robin` do not begin with a list number.
        (!rest.starts_with(|c: char| c.is_ascii_digit() || ",;|".contains(c))).then_some(rest)?
    };
    let rest = rest.trim_start();
    Some(["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}

fn unwrap<'a>(text: &'a str, (open, close): (&str, &str)) -> Option<&'a str> {
    text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
}

/// A clue or title without the quotes or bold marks around the whole of it.
pub(super) fn plain(text: &str) -> &str {
    let text = text.trim();
    let text = text.strip_prefix("** ").unwrap_or(text);
    [QUOTES[0], ("**", "**"), ("*", "*")].iter().find_map(|&marks| unwrap(text, marks)).unwrap_or(text).trim()
}

/// A word without its bullet, label, quotes, Markdown or note, and without the `.0` of a spreadsheet's number.
pub(super) fn plain_word(text: &str) -> &str {
    const WRAPPING: [char; 9] = ['*', '_', ',', ';', ':', ' ', '\t', '[', ']'];
    let text = after_bullet(text).filter(|rest| !rest.is_empty()).unwrap_or(text).trim().trim_matches(WRAPPING);
    let text = QUOTES.iter().find_map(|&marks| unwrap(text, marks)).unwrap_or(text).trim_matches(WRAPPING);
    let text = ["Answer: ", "answer: ", "A: "].iter().find_map(|label| text.strip_prefix(label)).unwrap_or(text);
    // A part of speech, or a count of letters.
    let is_note = |note: &str| {
        note.strip_suffix(')')
            .is_some_and(|note| is_number(note) || PARTS_OF_SPEECH.contains(&note.trim_end_matches('.')))
    };
    let text = text.rsplit_once(" (").filter(|(_, note)| is_note(note)).map_or(text, |(word, _)| word);
    text.strip_suffix(".0").filter(|whole| whole.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or(text)
}

/// A line that says what it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Label<'a> {
    Title(&'a str),
    Chapter(&'a str),
    Fact(&'a str),
}

/// The label of a line such as `Title: Birds`, `Puzzle 3: Birds` or `Fun fact: …`.
pub(super) fn named_label(text: &str) -> Option<Label<'_>> {
    let (name, value) = text.split_once(':').or_else(|| text.split_once('?').filter(|(name, _)| name.contains(' ')))?;
    let value = value.trim().trim_start_matches("**").trim();
    let name = name.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
    match name.as_str() {
        _ if value.is_empty() => None,
        "title" | "theme" | "topic" | "category" | "puzzle" | "list" => Some(Label::Title(value)),
        "chapter" | "section" => Some(Label::Chapter(value)),
        "fact" | "fun fact" | "did you know" => Some(Label::Fact(value)),
        _ => None,
    }
}

/// The title of a line such as `# Birds`, `Birds:`, `[Birds]` or `== Birds ==`.
pub(super) fn heading(text: &str) -> Option<&str> {
    let title = match text.trim_start_matches('#') {
        rest if rest.len() < text.len() => rest.strip_prefix(' ')?.trim_end_matches('#'),
        _ if text.starts_with("==") || text.starts_with("--") => text.trim_matches(['=', '-']),
        _ => text
            .trim_end_matches('*')
            .strip_suffix(':')
            .or_else(|| unwrap(text, ("[", "]")).filter(|t| !t.contains(',')))?,
    };
    Some(title.trim_matches(['*', ':', ' '])).filter(|title| !title.is_empty())
}

/// A title, chapter or fact to keep. One far past its limit is cut short, since it is copied for each of its lists
/// before it is refused.
pub(super) fn kept(label: &str) -> String {
    label.chars().take(2 * puzzleforge_core::limits::CLUE_CHARS).collect()
}
