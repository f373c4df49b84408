//! Typewriter quotes as a printer sets them.

/// Words that begin with an apostrophe, and not with an opening quote.
const ELISIONS: [&str; 8] = ["em", "n", "til", "tis", "twas", "twere", "cause", "neath"];

/// Text with curly quotes and apostrophes for its straight ones.
pub fn curled(text: &str) -> String {
    let mut set = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let opens = || {
            let is_start =
                set.chars().next_back().is_none_or(|last| last.is_whitespace() || "([{“‘—–/¿¡".contains(last));
            is_start && text[at + 1..].starts_with(|next: char| !next.is_whitespace())
        };
        let is_elision = || {
            let word = text[at + 1..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default().to_lowercase();
            let is_year = matches!(word.as_bytes(), [b'0'..=b'9', b'0'..=b'9'] | [b'0'..=b'9', b'0', b's']);
            is_year || ELISIONS.contains(&word.as_str())
        };
        set.push(match c {
            '"' if opens() => '“',
            '"' => '”',
            '\'' if opens() && !is_elision() => '‘',
            '\'' => '’',
            other => other,
        });
    }
    set
}

#[test]
fn quotes_open_and_close_and_apostrophes_only_close() {
    assert_eq!(curled(r#""It's 'fine'," said ("Al")"#), "“It’s ‘fine’,” said (“Al”)");
    assert_eq!(
        curled("Rock 'n' roll of the '50s, 'Twas the dogs' day"),
        "Rock ’n’ roll of the ’50s, ’Twas the dogs’ day"
    );
    assert_eq!(curled(r#""___ the season""#), "“___ the season”");
}
