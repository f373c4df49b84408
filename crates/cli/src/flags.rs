//! The flags that are the command line's own, and no recipe's keys.

use std::path::PathBuf;

use clap::{ArgGroup, Args};

use crate::keys::{Flags, Generating, Printing, Reading};
use crate::settings::Settings;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Outputs {
    /// A file to write: .pdf, .pptx, .json, .svg, .png, .html, .ipuz or .puz. May be repeated [default: KIND.pdf, but none for grid or edit]
    #[arg(long, value_name = "FILE")]
    pub out: Vec<PathBuf>,
    /// Make each .svg or .png a grid or key by itself on a clear ground, and not a whole page
    #[arg(long)]
    pub bare: bool,
    /// Write the answer keys to a .pdf, .pptx, .svg or .png of their own, and not among the pages
    #[arg(long, value_name = "FILE")]
    pub keys_out: Option<PathBuf>,
    /// Also write the wrap-around cover
    #[arg(long, value_name = "FILE.pdf")]
    pub cover: Option<PathBuf>,
    /// Also write the cover's folds and safe areas, to design it elsewhere
    #[arg(long, value_name = "FILE.pdf")]
    pub cover_guide: Option<PathBuf>,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub generating: Flags<Generating>,
    #[command(flatten)]
    pub outputs: Outputs,
    #[command(flatten)]
    pub printing: Flags<Printing>,
    #[command(flatten)]
    pub settings: Settings,
}

#[derive(Args)]
#[command(group = ArgGroup::new("source").required(true))]
pub struct Words {
    /// A word list, or - for standard input
    #[arg(group = "source")]
    pub file: Option<PathBuf>,
    /// A built-in topic
    #[arg(long, value_name = "NAME", group = "source")]
    pub theme: Option<String>,
    /// A built-in topic, or else one whose words your own model or the local ones find. Blend several with commas
    #[arg(long, value_name = "TEXT", group = "source")]
    pub topic: Option<String>,
    /// A built-in subject such as christmas, or any with --model-url: a topic and a fact for each puzzle, and no word twice
    #[arg(long, value_name = "TEXT", group = "source")]
    pub subject: Option<String>,
    /// How many of a subject's lists [default: 50]
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "theme", "topic"])]
    pub count: Option<usize>,
    /// How many words in each of a subject's lists [default: 20, or 12 with --clues]
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "theme", "topic"])]
    pub words_per_puzzle: Option<usize>,
    /// The same seed gives the same lists of a subject [default: drawn at random]
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "theme", "topic"])]
    pub seed: Option<u64>,
    /// Write clues for the words that have none
    #[arg(long)]
    pub write_clues: bool,
    /// Read it as a crossword does: a file's words must each have a clue, and a topic's that have none are left out
    #[arg(long)]
    pub clues: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Print CSV, to edit in a spreadsheet and use as a word list
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// With fast, a topic does not wait for the language model [default: normal]
    #[arg(long, conflicts_with_all = ["file", "theme", "subject"], value_parser = ["fast", "normal", "best"])]
    pub effort: Option<String>,
    #[command(flatten)]
    pub reading: Flags<Reading>,
    #[command(flatten)]
    pub settings: Settings,
}
