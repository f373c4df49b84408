//! The keys that the sections of several kinds share.

use puzzleforge_core::limits::{CLUE_CHARS, RUN_PUZZLES, TITLE_CHARS};

use super::Group::{Printing, Reading, Source};
use super::{Choice, Key, Takes};

const GRADES: &[Choice] =
    &[Choice::text("easy", "Easy"), Choice::text("medium", "Medium"), Choice::text("hard", "Hard")];
pub(super) const PER_PAGE: Takes = Takes::Choice {
    choices: &[Choice::number(1, "1"), Choice::number(2, "2"), Choice::number(4, "4"), Choice::number(6, "6")],
};

pub(crate) const COUNT: Key =
    Key::new("count", "Number of puzzles", Takes::number(1..=RUN_PUZZLES), "How many puzzles to make").or_number(12);
pub(crate) const DIFFICULTY: Key = Key::new(
    "difficulty",
    "Difficulty",
    Takes::Ramp { choices: GRADES },
    "One difficulty, or a ramp such as easy,medium,hard",
)
.or_text("medium");
pub(crate) const PUZZLES_PER_PAGE: Key =
    Key::new("puzzles_per_page", "Puzzles on a page", PER_PAGE, "Puzzles on a page").or_number(1);
pub(crate) const MASK: Key =
    Key::new("mask", "Shape", Takes::Mask, "The outline to cut it to: a built-in name, or a PNG or SVG silhouette");
pub(crate) const WRITE_CLUES: Key =
    Key::new("write_clues", "Write missing clues", Takes::Switch, "Write clues for the words that have none");
pub(crate) const EFFORT: Key = Key::new(
    "effort",
    "Effort",
    Takes::Choice {
        choices: &[Choice::text("fast", "Fast"), Choice::text("normal", "Normal"), Choice::text("best", "Best")],
    },
    "How long each search may work, counted in steps. With fast, a topic does not wait for the language model",
)
.or_text("normal");
pub(crate) const STRICT: Key =
    Key::new("strict", "Allow no skipped word", Takes::Switch, "Make a skipped word an error");

/// A hidden message, with a kind's own account of it.
pub(crate) const fn message(help: &'static str) -> Key {
    Key::new("message", "Hidden message", Takes::Text { max_chars: CLUE_CHARS }, help)
}

/// How many words a puzzle draws from a pool.
pub(crate) const fn words_per_puzzle(fewest: usize, most: usize, usual: usize) -> Key {
    let help = "Draw this many words for each puzzle, repeating none until the list is used up";
    Key::new("words_per_puzzle", "Words per puzzle", Takes::number(fewest..=most), help).or_number(usual)
}

const STYLES: &[Choice] = &[
    Choice::text("house", "House"),
    Choice::text("classic", "Classic"),
    Choice::text("playful", "Playful"),
    Choice::text("modern", "Modern"),
    Choice::text("elegant", "Elegant"),
    Choice::text("magazine", "Magazine"),
    Choice::text("senior", "Senior"),
    Choice::text("early-reader", "Early reader"),
];
const CASES: &[Choice] = &[Choice::text("upper", "CAPITALS"), Choice::text("lower", "lower case")];
const SHOWN: &[Choice] =
    &[Choice::text("words", "Words"), Choice::text("clues", "Clues"), Choice::text("nothing", "Nothing")];
const PICTURE_USES: &[Choice] = &[Choice::text("beside", "Beside the words"), Choice::text("clues", "As clues")];

// The keys of a section's look. Each is a key of the whole book too, for the sections that do not set it.
pub(crate) const STYLE: Key = Key::new("style", "Style", Takes::Choice { choices: STYLES }, "The look of the pages")
    .in_group(Printing)
    .or_text("house");
pub(crate) const ILLUSTRATION: Key = Key::new(
    "illustration",
    "Pictures beside the title",
    Takes::Pictures,
    "Pictures for the puzzles' pages, taken in turn: a PNG, JPEG or SVG, a built-in drawing or theme such as owl or christmas, or auto",
)
.in_group(Printing);
pub(crate) const CASE: Key =
    Key::new("case", "Letters", Takes::Choice { choices: CASES }, "The case of the printed grids and lists of words")
        .in_group(Printing)
        .or_else("upper for a grid, and a list as it is typed");
pub(crate) const SHOW: Key = Key::new(
    "show",
    "A word search lists",
    Takes::Choice { choices: SHOWN },
    "What a word search lists: its words, their clues or translations, or nothing",
)
.in_group(Printing)
.or_text("words");
pub(crate) const SORT_WORDS: Key =
    Key::new("sort_words", "Sort the lists", Takes::Switch, "List a word search's words in alphabetical order")
        .in_group(Printing);
pub(crate) const PICTURES: Key = Key::new(
    "pictures",
    "Pictures of the words",
    Takes::Choice { choices: PICTURE_USES },
    "Print each word's built-in drawing beside it, or as its clue",
)
.in_group(Printing);

/// What every section has.
pub(crate) const ANY_KIND: &[Key] =
    &[Key::new("title", "Title", Takes::Text { max_chars: TITLE_CHARS }, "The section's title"), STYLE, ILLUSTRATION];

/// What every section of words has, beside the keys for reading a file.
pub(crate) const WORDS: &[Key] = &[
    Key::new("words_file", "Word list", Takes::File, "A word list, or several: text, CSV, a spreadsheet or JSON, or - for standard input")
        .in_group(Source),
    Key::new("clues_file", "Words and clues", Takes::File, "The same, for words and their clues").in_group(Source),
    Key::new("theme", "Theme", Takes::Name, "A built-in topic, such as animals or ice-hockey. Blend several with commas")
        .in_group(Source),
    Key::new("topic", "Topic", Takes::Name, "A built-in topic, or else one whose words a model finds. Blend several with commas")
        .in_group(Source),
    Key::new(
        "subject",
        "Subject",
        Takes::Name,
        "A built-in subject such as christmas, or any with a model of your own: a topic and a fact for each puzzle, and no word twice",
    )
    .in_group(Source),
    Key::new("words", "Words", Takes::Data, "The words themselves").in_group(Source),
    COUNT.or_else("12; 50 for a subject; with a file of several lists, one for each"),
    STRICT,
    CASE,
];

/// How a file of words is read.
pub const READING: &[Key] = &[
    Key::new(
        "layout",
        "Layout",
        Takes::Choice {
            choices: &[
                Choice::text("blocks", "Empty lines part the lists"),
                Choice::text("columns", "Each column is a list"),
                Choice::text("rows", "Each row is a list"),
            ],
        },
        "How the file holds several lists, where that is ambiguous",
    )
    .in_group(Reading),
    Key::new("sheet", "Sheet", Takes::Name, "The one sheet to read, by name or number").in_group(Reading),
    Key::new("word_column", "Column of words", Takes::Name, "The column of words, by name, number or letter")
        .in_group(Reading),
    Key::new("clue_column", "Column of clues", Takes::Name, "The column of clues, or none").in_group(Reading),
    Key::new("title_column", "Column of titles", Takes::Name, "The column of titles, or none").in_group(Reading),
    Key::new(
        "lists",
        "Lists",
        Takes::Name,
        "Only these lists of the file, a puzzle for each, such as 1-100 or 3,5,10-",
    )
    .in_group(Reading),
    Key::new("fold_accents", "Take off accents", Takes::Switch, "Take the accents off the letters in the grid")
        .in_group(Reading),
];
