use std::path::Path;

use puzzleforge::{Result, Section, Summary, build_book};
use puzzleforge_engine::{Files, RecipeFile, starter_recipe};

use crate::{FIXTURES, InMemory, refusal};

fn build(toml: &str) -> Result<Summary> {
    let file = RecipeFile::read(Path::new("book.toml"), &InMemory::of("book.toml", toml))?;
    build_book(&file.recipe()?).map(|book| book.summary).map_err(|error| file.locate(error.diagnostic().clone()).into())
}

#[test]
fn the_first_releases_recipe_still_builds() {
    let summary = build(&std::fs::read_to_string(format!("{FIXTURES}/recipe-1.toml")).unwrap()).unwrap();
    assert_eq!((summary.puzzles.len(), summary.puzzles[1].title.as_str(), summary.warnings), (13, "Herbs", vec![]));
}

#[test]
fn a_wrong_key_or_value_is_shown_at_its_line() {
    for (toml, expected) in [
        (
            "title = 'A'\nkeys_per_pgae = 4",
            "line 2: there is no key “keys_per_pgae” here. Did you mean “keys_per_page”?",
        ),
        ("[[section]]\nkind = 'mase'", "line 2: there is no value “mase” here. Did you mean “maze”?"),
        (
            "[[section]]\nkind = 'maze'\ndifficulty = ['easy', 'hrad']",
            "line 3: there is no value “hrad” here. Did you mean “hard”?",
        ),
        ("[[section]]\nkind = 'maze'\n[[section]]\nkind = 'maze'\nrows = 5000", "line 5: rows is 5000"),
        ("[[section]]\nkind = 'sudoku'\nmask = 'heart'", "line 3: a sudoku section has no use for mask"),
        ("\n\ntrim = 'huge'\n[[section]]\nkind = 'maze'", "line 3: there is no trim “huge”"),
        (
            "author = 'A'\nisbn = '978-0-306-40615-8'\n[[section]]\nkind = 'maze'",
            "line 2: the ISBN “978-0-306-40615-8” is mistyped",
        ),
        ("[phrases]\nacros = 'H'\n[[section]]\nkind = 'maze'", "Did you mean “across”?"),
        ("[[section]]\nkind = 'maze'\ntitle_page = true", "line 3: “title_page” is a key of the whole book"),
        ("[section]\nkind = 'maze'", "double brackets"),
        ("[phrases]\nkey_on_page = 'Página {pagina}'\n[[section]]\nkind = 'maze'", "has no {pagina}"),
        ("[[section]]\nkind = 'crossword'\nwords = ['cat', 'cow']", "line 3: word 1: “cat” has no clue"),
        ("[[section]]\nkind = 'wordsearch'\ntheme = 'food'\nwords = ['cat']", "line 4: it has both theme and words"),
    ] {
        let message = refusal(build(toml));
        assert!(message.starts_with("book.toml, line") && message.contains(expected), "{message}");
    }
    assert!(build("author = 'A'\nisbn = '0-8044-2957-X'\n[[section]]\nkind = 'maze'").is_ok());
}

#[test]
fn a_recipes_files_are_found_from_its_folder() {
    let file = RecipeFile::read(
        Path::new("books/a.toml"),
        &InMemory::of("books/a.toml", "font = 'a.ttf'\n[[section]]\nwords_file = 'w.txt'\nmask = 'star'"),
    )
    .unwrap();
    let recipe = file.recipe().unwrap();
    assert_eq!(recipe.fonts, [Path::new("books/a.ttf")]);
    assert_eq!(recipe.sections[0], Section::default().words_file("books/w.txt").mask("star"));
}

#[test]
fn a_starter_recipe_works_as_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("it's \"mine\".txt", "# Birds\nrobin\nheron\n# Trees\noak\nash", 2),
        ("clues.csv", "word,clue\nstone,Rock\nnotes,Jottings\nonset,Start\ntones,Shades", 1),
    ];
    for (name, text, count) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
        let (toml, _) =
            starter_recipe(Some(&Section::default().words_file(folder.path().join(name))), &Files::default()).unwrap();
        assert_eq!(build(&toml).unwrap().puzzles.len(), count, "{toml}");
    }
    assert_eq!(build(&starter_recipe(None, &Files::default()).unwrap().0).unwrap().warnings, [""; 0]);
}
