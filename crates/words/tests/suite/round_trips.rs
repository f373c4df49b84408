//! Random lists, written in each shape and read back.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use puzzleforge_words::{Layout, Options, Reading, read};
use serde_json::json;

use crate::with_clues;

type Lists = Vec<(Option<String>, Vec<(String, Option<String>)>)>;

/// Each begins with a Q, so that none is a header's name, and has its own ending, so that none repeats.
fn words() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("q[a-zéñ]{2,7}( [a-z]{3,5}|-[a-z]{3}|’s)?", 5..12)
        .prop_map(|words| words.into_iter().zip('a'..).map(|(word, own)| format!("{word}{own}")).collect())
}

fn titled_lists() -> impl Strategy<Value = Vec<(String, Vec<String>)>> {
    prop::collection::vec(("Q[a-z]{3,8}", words()), 3..6).prop_map(|lists| {
        lists.into_iter().zip('a'..).map(|((title, words), own)| (format!("{title}{own}"), words)).collect()
    })
}

fn contents(reading: Reading) -> Lists {
    reading
        .lists
        .into_iter()
        .map(|list| (list.title, list.words.into_iter().map(|word| (word.display, word.clue)).collect()))
        .collect()
}

/// The text as Notepad or Excel might save it.
fn saved(text: &str, form: usize) -> Vec<u8> {
    let text = text.replace('\n', ["\n", "\r\n", "\r"][form % 3]);
    match form / 3 {
        0 => text.into_bytes(),
        1 => format!("\u{FEFF}{text}").into_bytes(),
        2 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn lines<T>(items: impl IntoIterator<Item = T>, line: impl Fn(usize, T) -> String) -> String {
    (1..).zip(items).map(|(number, item)| line(number, item) + "\n").collect()
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn one_list(words in words(), form in 0usize..12) {
        let shapes = [
            words.join("\n"),
            words.join("\n\n"),
            words.join(", "),
            words.join(";"),
            words.join("\t"),
            json!(words).to_string(),
            lines(&words, |_, word| format!("• {word}")),
            lines(&words, |n, word| format!("{n}. **{word}**")),
            lines(&words, |n, word| format!("{n})\t{word}")),
            lines(&words, |n, word| format!("{n} {word}")),
            lines(&words, |_, word| format!("\"{word}\",")),
            format!("No;WORD;Length\n{}", lines(&words, |n, word| format!("{n};{word};{}", word.len()))),
        ];
        let expected: Lists = vec![(None, words.iter().map(|word| (word.clone(), None)).collect())];
        for text in shapes {
            prop_assert_eq!(&contents(read("list", &saved(&text, form), &Options::default()).unwrap()), &expected, "{}", text);
        }
    }

    #[test]
    fn one_list_with_clues(words in words(), clues in prop::collection::vec("Q[a-z]{2,6}( [a-z]{2,6}){3}(, [a-z]{4}|; [a-z]{4}|: [a-z]{4}| - [a-z]{4}| \"[a-z]{4}\")?", 12), form in 0usize..12) {
        let pairs: Vec<(&String, &String)> = words.iter().zip(&clues).collect();
        let mut shapes: Vec<String> = [",", ", ", ";", "\t", " | ", ": ", " - ", " – ", " = ", "    "].iter().map(|between| lines(&pairs, |_, (word, clue)| format!("{word}{between}{clue}"))).collect();
        shapes.extend([
            format!("Clue,Notes,Answer\n{}", lines(&pairs, |_, (word, clue)| format!("\"{}\",,{word}", clue.replace('"', "\"\"")))),
            format!("| Word | Clue |\n|---|---|\n{}", lines(&pairs, |_, (word, clue)| format!("| {word} | {clue} |"))),
            lines(&pairs, |n, (word, clue)| format!("{n}. **{word}**: {clue}")),
            json!(pairs).to_string(),
            json!(pairs.iter().map(|(word, clue)| json!({"Answer": word, "hint": clue})).collect::<Vec<_>>()).to_string(),
        ]);
        let expected: Lists = vec![(None, pairs.iter().map(|&(word, clue)| (word.clone(), Some(clue.clone()))).collect())];
        for text in shapes {
            prop_assert_eq!(&contents(read("list", &saved(&text, form), &with_clues()).unwrap()), &expected, "{}", text);
        }
    }

    #[test]
    fn many_lists(lists in titled_lists(), form in 0usize..12) {
        let row = |n: usize| lists.iter().map(|(_, words)| words.get(n).map_or("", String::as_str)).collect::<Vec<_>>().join(",");
        let titles = lists.iter().map(|(title, _)| title.as_str()).collect::<Vec<_>>().join(",");
        let shapes = [
            (None, lines(&lists, |_, (title, words)| format!("## {title}\n{}", lines(words, |_, word| format!("- {word}"))))),
            (None, lines(&lists, |_, (title, words)| format!("{title}:\n{}", words.join("\n")))),
            (None, lines(&lists, |_, (title, words)| format!("{title}\n{}\n", words.join("\n")))),
            (None, lines(&lists, |_, (title, words)| format!("Title: {title}\n{}\n", words.join(", ")))),
            (None, lines(&lists, |_, (title, words)| format!("{title}: {}", words.join(", ")))),
            (None, format!("Theme\tWord\n{}", lines(&lists, |_, (title, words)| format!("{title}\t{}", words.join("\n\t"))))),
            (None, format!("word,title\n{}", lines(&lists, |_, (title, words)| lines(words, |_, word| format!("{word},{title}"))))),
            (None, json!(lists.iter().map(|(title, words)| (title.clone(), json!(words))).collect::<serde_json::Map<_, _>>()).to_string()),
            (Some(Layout::Rows), lines(&lists, |_, (title, words)| format!("{title},{}", words.join(",")))),
            (Some(Layout::Columns), format!("{titles}\n{}", lines(0..12, |_, n| row(n)))),
        ];
        let expected: Lists = lists.iter().map(|(title, words)| (Some(title.clone()), words.iter().map(|word| (word.clone(), None)).collect())).collect();
        for (layout, text) in shapes {
            prop_assert_eq!(&contents(read("list", &saved(&text, form), &Options { layout, ..Options::default() }).unwrap()), &expected, "{}", text);
        }
    }
}
