//! The keys of a whole book.

use puzzleforge_core::limits::TITLE_CHARS;

use super::Group::{Cover, Editing, FrontMatter, Generating, Printing};
use super::section::{CASE, EFFORT, ILLUSTRATION, PER_PAGE, PICTURES, SHOW, SORT_WORDS, STRICT, STYLE};
use super::{Choice, Key, Takes};

const LINE: Takes = Takes::Text { max_chars: TITLE_CHARS };
const BINDINGS: Takes =
    Takes::Choice { choices: &[Choice::text("paperback", "Paperback"), Choice::text("hardcover", "Hardcover")] };
const KEY_PLACES: Takes = Takes::Choice {
    choices: &[
        Choice::text("back", "At the back"),
        Choice::text("after", "After each puzzle"),
        Choice::text("none", "None"),
    ],
};
const COVER_STYLES: Takes = Takes::Choice {
    choices: &[
        Choice::text("poster", "Poster"),
        Choice::text("squares", "Squares"),
        Choice::text("letters", "Letters"),
        Choice::text("tiles", "Tiles"),
        Choice::text("elegant", "Elegant"),
        Choice::text("modern", "Modern"),
        Choice::text("kids", "Kids"),
    ],
};
const PAPERS: Takes = Takes::Choice {
    choices: &[
        Choice::text("white", "White"),
        Choice::text("cream", "Cream"),
        Choice::text("standard-colour", "Standard colour"),
        Choice::text("premium-colour", "Premium colour"),
        Choice::text("groundwood", "Groundwood"),
    ],
};

/// Every key of a recipe but its sections.
pub const BOOK: &[Key] = &[
    Key::new("seed", "Seed", Takes::number(0..=usize::MAX), "The same seed and words give the same book").in_group(Generating).or_else("drawn at random and reported"),
    EFFORT.in_group(Generating),
    STRICT.in_group(Generating),
    Key::new("avoid", "Earlier books", Takes::Files, "An earlier book's saved puzzles: draw unused words first, and repeat no puzzle").in_group(Generating),
    Key::new("block", "Blocked words", Takes::Texts, "More words that no puzzle may spell by accident, with commas between").in_group(Generating),
    Key::new("block_file", "File of blocked words", Takes::File, "A word list of such words").in_group(Generating),
    Key::new("trim", "Page size", Takes::Name, "The page size: 6x9, 8.5x11, any other from 4x6 to 8.5x11.69, one such as 170x240mm, letter or a4").in_group(Printing).or_text("6x9").or_else("6x9; 8.5x11 in large print; letter for a worksheet"),
    Key::new("title", "Title", LINE, "The book's title").in_group(Printing),
    Key::new("author", "Author", LINE, "The author").in_group(Printing),
    Key::new("footer", "Footer", LINE, "The foot of each page, where {page} is its number").in_group(Printing),
    Key::new("keys", "Answer keys", KEY_PLACES, "Where the answer keys stand").in_group(Printing).or_text("back"),
    Key::new("keys_per_page", "Answer keys on a page", PER_PAGE, "Answer keys on a page").in_group(Printing).or_number(1),
    Key::new("final", "Final", Takes::Switch, "Ready for upload: a bare page number for a footer, and an error for a skipped word, a broken KDP rule or two puzzles of nearly the same words").in_group(Printing),
    Key::new("allow_repeats", "Allow repeats", Takes::Switch, "Let a final book have two puzzles of nearly the same words").in_group(Printing),
    Key::new("large_print", "Large print", Takes::Switch, "Letters of 18 pt or more, on 8.5x11 unless told").in_group(Printing),
    Key::new("worksheet", "Worksheet", Takes::Switch, "For a class: one puzzle on Letter paper unless told, with name and date lines").in_group(Printing),
    Key::new("word_bank", "Word bank", Takes::Switch, "List each puzzle's answers under its clues").in_group(Printing),
    Key::new("grey_blocks", "Grey squares", Takes::Switch, "Make a grid's black squares grey, to save ink").in_group(Printing),
    Key::new("interleave", "Sections take turns", Takes::Switch, "Have the sections take turns, a page each").in_group(Printing),
    STYLE,
    CASE,
    SHOW,
    SORT_WORDS,
    PICTURES,
    ILLUSTRATION,
    Key::new("border", "Border", Takes::Pictures, "Built-in drawings to repeat around each page, such as christmas or star, or one picture with a clear middle").in_group(Printing),
    Key::new("font", "Fonts", Takes::Files, "A font to use before the built-in ones. Give several for bold, or for other scripts").in_group(Printing),
    Key::new("paper", "Paper", PAPERS, "The paper, which sets the spine and the most pages").in_group(Printing).or_text("white"),
    Key::new("binding", "Binding", BINDINGS, "The binding, which sets the trims, the count of pages and the cover's size").in_group(Printing).or_text("paperback"),
    Key::new("bleed", "Bleed", Takes::Switch, "Make the pages larger than the trim, to be cut down").in_group(Printing),
    Key::new("blank_backs", "Blank backs", Takes::Switch, "Leave the back of each puzzle's page blank").in_group(Printing),
    Key::new("phrases", "Phrases", Takes::Data, "Replacements for printed phrases, by name").in_group(Printing),
    Key::new("title_page", "Title page", Takes::Switch, "Add a title page").in_group(FrontMatter),
    Key::new("subtitle", "Subtitle", LINE, "A second line for the title page and the cover, or for the top of a worksheet").in_group(FrontMatter),
    Key::new("copyright_page", "Copyright page", Takes::Switch, "Add a copyright page").in_group(FrontMatter),
    Key::new("year", "Year", Takes::number(0..=u16::MAX as usize), "The year on the copyright page").in_group(FrontMatter).needing(&["copyright_page", "isbn"]),
    Key::new("isbn", "ISBN", Takes::Name, "The ISBN on the copyright page").in_group(FrontMatter),
    Key::new("contents", "Contents", Takes::Switch, "Add a table of contents").in_group(FrontMatter),
    Key::new("how_to_play", "How to play", Takes::Switch, "Add the rules of each kind, with a worked example").in_group(FrontMatter),
    Key::new("section_openers", "Section openers", Takes::Switch, "Open each section with a right-hand title page").in_group(FrontMatter),
    Key::new("page", "Your own pages", Takes::Data, "Pages of the author's own text").in_group(FrontMatter),
    Key::new("cover_style", "Cover design", COVER_STYLES, "The design of the cover").in_group(Cover).or_else("the one that goes with the style"),
    Key::new("cover_art", "Cover picture", Takes::File, "A PNG, JPEG or SVG for the front or, if it is wide, for the whole wrap").in_group(Cover),
    Key::new("cover_title", "Title over the picture", Takes::Switch, "Set the title and author over the artwork").in_group(Cover).needing(&["cover_art"]),
    Key::new("cover_colour", "Cover colour", Takes::Name, "The cover's ground, such as '#183e6e'").in_group(Cover),
    Key::new("blurb", "Back cover text", Takes::Text { max_chars: 4_000 }, "The text for the back cover").in_group(Cover),
    Key::new("drop", "Drop", Takes::Numbers, "Leave out the puzzle of that number").in_group(Editing),
    Key::new("move", "Move", Takes::Texts, "N:TO puts puzzle N in the place that puzzle TO has").in_group(Editing),
    Key::new("redo", "Make again", Takes::Numbers, "Make the puzzle of that number again, from the same words").in_group(Editing),
    Key::new("replace", "Replace", Takes::Texts, "N:OLD=NEW replaces a word in puzzle N, and N:OLD=NEW=CLUE gives its clue too").in_group(Editing),
];
