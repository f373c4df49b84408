//! The commands and their help.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::flags::{Outputs, Run, Words};
use crate::keys::{Editing, Flags, Paper, Printing, Reading};
use crate::kinds::Make;

/// Word searches, crosswords, sudoku and other puzzles, each proved right, as print-ready books.
#[derive(Parser)]
#[command(
    name = "puzzleforge",
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  puzzleforge wordsearch --subject christmas --large-print --out book.pdf
  puzzleforge crossword --topic \"ice hockey\" --worksheet
  puzzleforge crossword --clues-file clues.csv --trim 8.5x11
  puzzleforge maze --shape hex --count 40 --keys-per-page 4
  puzzleforge words my-lists.xlsx
  puzzleforge serve

Commands that make puzzles print a JSON summary, and everything else goes to standard error.
Exit status: 0 done, 2 bad flags or input, 1 any other failure."
)]
pub enum Command {
    #[command(flatten)]
    Make(Make),
    /// Make a book of mixed sections from a recipe
    #[command(after_help = "\
Examples:
  puzzleforge book garden.toml --out garden.pdf --out garden.json --cover cover.pdf
  puzzleforge book garden.toml --final --seed 7

A flag overrides the recipe's key of the same name. To turn a key off, write for example --final=false.")]
    Book {
        /// The recipe, in TOML
        #[arg(value_name = "RECIPE.toml")]
        recipe: PathBuf,
        #[command(flatten)]
        run: Run,
        #[command(flatten)]
        editing: Flags<Editing>,
    },
    /// Drop, move or make again some of a saved book's puzzles, or replace a word. The others stay as they are
    #[command(after_help = "\
Examples:
  puzzleforge edit book.json --drop 12 --redo 30 --out mended.json --out mended.pdf
  puzzleforge edit book.json --move 40:1 --replace 7:colour=color --out mended.json
  puzzleforge edit book.json --replace \"7:gravy=stuffing=It fills the bird\" --out mended.json

Every number is the one that a puzzle has in the file that is read, from 1.")]
    Edit {
        /// A file made with --out FILE.json
        #[arg(value_name = "BOOK.json", requires = "out")]
        puzzles: PathBuf,
        #[command(flatten)]
        editing: Flags<Editing>,
        #[command(flatten)]
        outputs: Outputs,
        #[command(flatten)]
        printing: Flags<Printing>,
    },
    /// Lay saved puzzles out again, without generating
    #[command(after_help = "\
Examples:
  puzzleforge render book.json --out book.pdf
  puzzleforge render book.json --trim 8.5x11 --keys-per-page 4 --out large.pdf

A flag overrides the saved setting. To turn one off, write for example --final=false.")]
    Render {
        /// A file made with --out FILE.json
        #[arg(value_name = "PUZZLES.json")]
        puzzles: PathBuf,
        #[command(flatten)]
        outputs: Outputs,
        #[command(flatten)]
        printing: Flags<Printing>,
    },
    /// Make a book of .puz, .ipuz and .xd crosswords
    #[command(after_help = "\
Examples:
  puzzleforge import monday.puz tuesday.ipuz --out book.json
  puzzleforge import *.xd --trim 8.5x11 --title \"My Crosswords\" --out book.pdf")]
    Import {
        /// The crosswords, in the book's order
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        outputs: Outputs,
        #[command(flatten)]
        printing: Flags<Printing>,
    },
    /// Fill a crossword pattern, and print it in the same form
    #[command(after_help = "\
Examples:
  puzzleforge fill pattern.txt
  puzzleforge fill pattern.txt --fill-list my-words.dict --seed 7

A pattern has a line for each row: # is a block, . an empty square, and a letter stays.
The exit status is 2 if there is no fill, or none is found within the effort, and the message says which.")]
    Fill(crate::fill::Fill),
    /// Print something to start from
    #[command(subcommand)]
    New(New),
    /// Check any interior PDF against KDP's rules
    #[command(after_help = "\
Examples:
  puzzleforge preflight book.pdf
  puzzleforge preflight book.pdf --paper cream

It prints its findings as JSON. The exit status is 1 if a rule is broken, and 2 if the file cannot be read.
The rules are from KDP's help pages. No upload to KDP has confirmed them.")]
    Preflight {
        /// The interior
        #[arg(value_name = "BOOK.pdf")]
        pdf: PathBuf,
        #[command(flatten)]
        paper: Flags<Paper>,
    },
    /// Show what a word list, topic or subject holds, as it is understood
    #[command(after_help = "\
Examples:
  puzzleforge words lists.xlsx
  puzzleforge words clues.csv --clues --json
  puzzleforge words --theme space
  puzzleforge words --topic beekeeping --csv > bees.csv
  puzzleforge words --subject christmas --csv > christmas.csv")]
    Words(Words),
    /// List the built-in topics and subjects
    #[command(after_help = "\
Examples:
  puzzleforge topics
  puzzleforge topics --search hockey --json")]
    Topics {
        /// Only the topics with this in a name, or as one of their words
        #[arg(long, value_name = "TEXT")]
        search: Option<String>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Make one word search with a set direction for each word, and print it as JSON
    #[command(after_help = r#"Examples:
  puzzleforge grid valentine.json
  puzzleforge grid valentine.json --title "For You" --out valentine.pdf

A config: {"gridSize": 10, "words": [{"word": "LOVE", "direction": "vertical"}], "hiddenMessage": "BE MINE"}
A direction is horizontal, vertical or diagonal. An optional "seed" gives another grid."#)]
    Grid {
        /// The grid's size, words and message, or - for standard input
        #[arg(value_name = "CONFIG.json")]
        config: PathBuf,
        #[command(flatten)]
        outputs: Outputs,
        #[command(flatten)]
        printing: Flags<Printing>,
    },
    /// Grade sudoku: a puzzle a line in, its grade a line out
    #[command(after_help = "\
Examples:
  puzzleforge grade puzzles.txt

A line holds 81, 36 or 16 digits, with 0 or . for a blank.
One that is not a proper sudoku is graded \"invalid\" and reported by its number, and the exit status is 2.")]
    Grade {
        /// The puzzles, or - for standard input
        file: PathBuf,
    },
    /// Fetch or list the models that find words for topics
    #[cfg(feature = "topics")]
    #[command(subcommand)]
    Models(Models),
    /// Serve the web app and the HTTP API, and run jobs
    #[cfg(feature = "server")]
    #[command(after_help = "\
Examples:
  puzzleforge serve --port 8080
  puzzleforge serve --host 0.0.0.0 --public-url https://puzzles.example.org --trusted-proxies 1

A flag overrides its environment variable, which overrides a .env file in the current folder.")]
    Serve(crate::serving::Serve),
    /// Run jobs for a server that has the same database
    #[cfg(feature = "server")]
    #[command(after_help = "\
Examples:
  puzzleforge worker --data-dir /var/lib/puzzleforge")]
    Worker(crate::serving::Process),
    /// Copy a data folder's database into PostgreSQL, and check the copy
    #[cfg(feature = "server")]
    #[command(after_help = "\
Examples:
  puzzleforge copy-database --data-dir data --database-url postgres://localhost/puzzleforge")]
    CopyDatabase(crate::database::Copy),
    /// Print a script that completes the commands and flags in a shell
    #[command(after_help = "\
Examples:
  puzzleforge completions bash > puzzleforge.bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the licences of all that is built in: fonts, data, scripts and libraries
    #[command(
        visible_alias = "licenses",
        after_help = "\
Examples:
  puzzleforge licences > LICENCES.txt"
    )]
    Licences,
    /// Write a manual page for each command
    #[command(after_help = "\
Examples:
  puzzleforge man --out man1")]
    Man {
        /// The folder to write them to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

impl Command {
    /// Whether it runs until it is stopped.
    pub fn is_service(&self) -> bool {
        match self {
            #[cfg(feature = "server")]
            Self::Serve(_) | Self::Worker(_) => true,
            _ => false,
        }
    }
}

#[cfg(feature = "topics")]
#[derive(Subcommand)]
pub enum Models {
    /// Download the models into the Hugging Face cache, and check them
    #[command(after_help = "\
Examples:
  puzzleforge models fetch --language-model off")]
    Fetch(crate::settings::Settings),
    /// Say which models are set, and which are on this machine
    #[command(after_help = "\
Examples:
  puzzleforge models list --language-model HuggingFaceTB/SmolLM2-135M-Instruct")]
    List(crate::settings::Settings),
}

#[derive(Subcommand)]
pub enum New {
    /// Print a commented recipe that works as it stands
    #[command(after_help = "\
Examples:
  puzzleforge new book > book.toml
  puzzleforge new book --from lists.xlsx > book.toml")]
    Book {
        /// A word file to make the recipe for
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
        #[command(flatten)]
        reading: Flags<Reading>,
    },
}
