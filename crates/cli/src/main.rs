//! The `puzzleforge` command.

mod commands;
#[cfg(feature = "server")]
mod database;
mod files;
mod fill;
mod flags;
mod grade;
mod interrupts;
mod keys;
mod kinds;
mod library;
mod licences;
mod making;
mod manual;
mod outputs;
mod parsing;
mod preflight;
#[cfg(feature = "server")]
mod serving;
mod settings;
mod terminal;
#[cfg(feature = "topics")]
mod topics;
mod web_app;
mod words;

use std::process::ExitCode;

use puzzleforge_core::Result;

use crate::commands::{Command, New};

// Compressing each page takes one large, aligned block, which glibc's allocator does not reuse: with it, a book of 800
// pages peaks at several times the memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // A library that panics on a damaged file is caught, and the file is refused with a message of our own.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !puzzleforge_core::guard::is_guarded() {
            report_panic(panic);
        }
    }));
    // The file fills in only what the environment leaves unset. It may be another program's, so only a service
    // minds a bad one.
    let unread = dotenvy::from_path(".env").err().filter(|error| !error.not_found());
    let command = parsing::command();
    if let Some(error) = unread.filter(|_| command.is_service()) {
        terminal::report("error", &format_args!(".env: {error}"));
        return ExitCode::from(2);
    }
    match run(command) {
        Ok(status) => status,
        Err(error) => {
            let status = if error.is_bad_input() { 2 } else { 1 };
            terminal::diagnose("error", error.into());
            ExitCode::from(status)
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Make(make) => making::one_kind(make),
        Command::Book { recipe, run, editing } => making::book(&recipe, &run, editing.0),
        Command::Edit { puzzles, editing, printing, outputs } => {
            making::edit(&puzzles, editing.0, printing.0, &outputs)
        }
        Command::Render { puzzles, printing, outputs } => making::render(&puzzles, printing.0, &outputs),
        Command::Import { files, printing, outputs } => making::import(&files, printing.0, &outputs),
        Command::Fill(flags) => fill::print(&flags),
        Command::Grid { config, printing, outputs } => making::grid(&config, printing.0, &outputs),
        Command::Words(flags) => words::show(&flags),
        Command::Topics { search, json } => library::show(search.as_deref(), json),
        Command::Grade { file } => grade::each_line(&file),
        Command::New(New::Book { from, reading }) => words::new_book(from, reading.0),
        #[cfg(feature = "server")]
        Command::Serve(flags) => serving::serve(flags),
        #[cfg(feature = "server")]
        Command::Worker(flags) => serving::work(&flags),
        #[cfg(feature = "server")]
        Command::CopyDatabase(flags) => database::copy(&flags),
        Command::Completions { shell } => manual::completions(shell),
        Command::Licences => licences::print(),
        Command::Man { out } => manual::pages(&out),
        #[cfg(feature = "topics")]
        Command::Models(commands::Models::Fetch(settings)) => topics::fetch_models(&settings),
        #[cfg(feature = "topics")]
        Command::Models(commands::Models::List(settings)) => topics::list_models(&settings),
        Command::Preflight { pdf, paper } => return preflight::check(&pdf, paper.0),
    }?;
    Ok(ExitCode::SUCCESS)
}
