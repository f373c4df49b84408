//! A trie that spots words along a line of cells, in either direction.

use crate::{Letter, letters_of};

/// Letters fold into this many classes, so a node is a small array whatever the alphabet. A to Z stay distinct; other
/// letters may collide, so a match is only a candidate until its letters are compared.
const CLASSES: usize = 32;

/// The class of a cell without a letter. It leads nowhere.
pub(super) const NO_LETTER: u8 = 0;

pub(super) fn class_of(letter: &str) -> u8 {
    1 + (letter.chars().map(|c| c as usize).sum::<usize>() % (CLASSES - 1)) as u8
}

/// One word, as it reads forwards or backwards.
#[derive(Debug)]
pub(super) struct Pattern {
    /// The index of its word in the list that the trie was built from.
    pub word: usize,
    /// Its word, forwards.
    pub word_text: Box<str>,
    pub letters: Vec<Letter>,
}

#[derive(Debug)]
pub(crate) struct Patterns {
    /// For each node and class, the next node, or 0 for none. Node 0 is the root.
    next: Vec<[u32; CLASSES]>,
    /// The patterns that end at each node.
    ends: Vec<Vec<Pattern>>,
    longest: usize,
    /// For each two classes that follow each other in some pattern, a bit for each class that can come next.
    triples: Box<[[u32; CLASSES]; CLASSES]>,
}

impl Patterns {
    pub(crate) fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut patterns = Self {
            next: vec![[0; CLASSES]],
            ends: vec![Vec::new()],
            longest: 0,
            triples: Box::new([[0; CLASSES]; CLASSES]),
        };
        for (word, text) in words.enumerate() {
            let letters: Vec<Letter> = letters_of(text).map(Letter::new).collect();
            if letters.len() <= *crate::limits::WORD_SEARCH_SIZE.end() {
                for letters in [letters.iter().rev().cloned().collect(), letters] {
                    patterns.insert(Pattern { word, word_text: text.into(), letters });
                }
            }
        }
        patterns
    }

    fn insert(&mut self, pattern: Pattern) {
        let (mut node, mut before) = (0, [usize::from(NO_LETTER); 2]);
        for class in pattern.letters.iter().map(|letter| usize::from(class_of(letter))) {
            self.triples[before[0]][before[1]] |= 1 << class;
            before = [before[1], class];
            if self.next[node][class] == 0 {
                self.next[node][class] = self.next.len() as u32;
                self.next.push([0; CLASSES]);
                self.ends.push(Vec::new());
            }
            node = self.next[node][class] as usize;
        }
        self.longest = self.longest.max(pattern.letters.len());
        self.ends[node].push(pattern);
    }

    pub(super) fn longest(&self) -> usize {
        self.longest
    }

    /// Whether some pattern has those classes in a row.
    #[inline]
    pub(super) fn has_triple(&self, classes: [u8; 3]) -> bool {
        let [first, second, third] = classes.map(|class| usize::from(class) % CLASSES);
        self.triples[first][second] >> third & 1 == 1
    }

    /// The first pattern of more than `shortest` letters that the classes may begin with and that `accept` takes.
    #[inline]
    pub(super) fn find(
        &self,
        classes: impl Iterator<Item = u8>,
        shortest: usize,
        mut accept: impl FnMut(&Pattern) -> bool,
    ) -> Option<&Pattern> {
        let mut node = 0;
        for (walked, class) in classes.enumerate() {
            node = self.next[node][usize::from(class) % CLASSES] as usize;
            if node == 0 {
                break;
            }
            if walked >= shortest
                && let Some(pattern) = self.ends[node].iter().find(|pattern| accept(pattern))
            {
                return Some(pattern);
            }
        }
        None
    }
}
