//! Any bytes, under any reading flags, give usable lists or a refusal. The last byte picks the flags.

#![no_main]

use puzzleforge_core::{Error, grid_form};
use puzzleforge_words::{Layout, Options, Selector, read};

libfuzzer_sys::fuzz_target!(
    // libFuzzer aborts on any panic, but the reader catches those of the spreadsheet libraries.
    init: {
        let abort = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !puzzleforge_core::guard::is_guarded() {
                abort(panic);
            }
        }));
    },
    |bytes: &[u8]| {
        let flags = usize::from(bytes.last().copied().unwrap_or(0));
        let options = Options {
            clues: flags & 1 == 1,
            layout: [None, Some(Layout::Blocks), Some(Layout::Columns), Some(Layout::Rows)][flags >> 4 & 3],
            word_column: (flags & 64 > 0).then_some(Selector::Number(2)),
            title_column: (flags & 128 > 0).then_some("topic".into()),
            ..Options::default()
        };
        match read("list", bytes, &options) {
            Ok(reading) => {
                assert!(!reading.lists.is_empty());
                for word in reading.lists.iter().flat_map(|list| &list.words) {
                    assert!(word.cells() >= 2 && grid_form(&word.word) == word.word, "{word:?}");
                    assert!(word.clue.is_some() || !options.clues);
                }
            }
            Err(error) => assert!(matches!(error, Error::Input(_)), "{error}"),
        }
    }
);
