//! Choosing a grid's theme answers, and their places.

use super::blocks::{Frame, lattice_lines};
use super::constructor::Layout;
use super::pattern::Slot;
use super::roots::sharing_a_root;
use super::{Bank, Usage};
use crate::rng::Rng;
use crate::{Difficulty, Word};

/// How many theme answers a grid of that size has.
pub fn theme_count(size: usize) -> usize {
    match size {
        ..=8 => 1,
        9..=12 => 2,
        _ => 4,
    }
}

/// Whether a word can be a theme answer in a grid of that size.
pub fn suits_theme(word: &Word, size: usize) -> bool {
    (3..=size).contains(&word.word.len()) && word.word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// The words to take theme answers from. There are none for a grid with no theme.
#[derive(Clone, Copy)]
pub(crate) struct Theme<'a> {
    pub words: &'a [Word],
    pub usage: &'a Usage,
    pub difficulty: Difficulty,
}

impl<'a> Theme<'a> {
    /// Theme answers in pairs of one length, or alone where the words have no such pair. The long and the least used
    /// come first, and `looseness` gives the others more chance.
    fn choose(&self, bank: &Bank, size: usize, looseness: f32, rng: &mut Rng) -> Vec<Vec<&'a str>> {
        let long = size * 3 / 5;
        let mut cost = |word: &Word| {
            let uses = self.usage.of_word(&word.word);
            let overuse = if uses >= self.usage.most_for_word() { 100.0 } else { 0.0 };
            let too_hard = word.difficulty == Some(Difficulty::Hard) && self.difficulty == Difficulty::Easy;
            let shortness =
                long.saturating_sub(word.word.len()).pow(2) as f32 * 0.7 - word.word.len().min(12) as f32 * 0.5;
            overuse + 3.0 * uses as f32 + shortness + 3.0 * f32::from(too_hard) + looseness * rng.unit()
        };
        let mut ranked = Vec::from_iter(self.words.iter().map(|word| (cost(word), word)));
        ranked.sort_by(|a, b| a.1.word.len().cmp(&b.1.word.len()).then(a.0.total_cmp(&b.0)));
        let (mut groups, mut chosen, mut wanted) = (Vec::new(), Vec::new(), theme_count(size).min(ranked.len()));
        while wanted > 0 {
            // A word alone leaves a long slot opposite it for the bank to fill, which is as costly as a poor partner.
            let alone = (0..ranked.len()).map(|first| (2.0 * ranked[first].0 + 30.0, first, 1));
            let pairs = (1..ranked.len())
                .filter(|&second| wanted > 1 && ranked[second - 1].1.word.len() == ranked[second].1.word.len());
            let pairs = pairs.map(|second| (ranked[second - 1].0 + ranked[second].0, second - 1, 2));
            let Some((_, first, count)) = alone.chain(pairs).min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            let group =
                ranked[first..first + count].iter().map(|&(_, word)| (word.word.as_str(), word.display.as_str()));
            let with_group = Vec::from_iter(chosen.iter().copied().chain(group));
            // Two of one root are taken only from a list that has no others.
            let repeat = sharing_a_root(&with_group, |part| bank.is_plain_word(part)).pop();
            let repeat = ranked.iter().position(|(_, word)| Some(word.word.as_str()) == repeat);
            if let Some(place) = repeat.filter(|_| ranked.len() > wanted) {
                ranked.remove(place);
                continue;
            }
            chosen = with_group;
            groups.push(ranked.drain(first..first + count).map(|(_, word)| word.word.as_str()).collect());
            wanted -= count;
        }
        groups
    }

    /// Whether some theme answers have been used so much that others should be chosen.
    pub fn has_fresher_than(&self, answers: &[&str]) -> bool {
        let Some(shortest) = answers.iter().map(|answer| answer.len()).min() else { return false };
        let uses = |word: &Word| self.usage.of_word(&word.word);
        let fresher = |answer: &str| {
            self.words.iter().filter(move |word| uses(word) < self.usage.of_word(answer)).collect::<Vec<_>>()
        };
        let is_spent =
            |answer: &&str| self.usage.of_word(answer) >= self.usage.most_for_word() && !fresher(answer).is_empty();
        let is_stale =
            |answer: &&&str| fresher(answer).iter().filter(|word| word.word.len() >= shortest).count() >= answers.len();
        answers.iter().any(is_spent) || 2 * answers.iter().filter(is_stale).count() > answers.len().min(3)
    }

    /// A frame with theme answers in symmetric slots, unless those that it chose get in each other's way.
    pub(super) fn place(&self, bank: &Bank, layout: Layout, looseness: f32, rng: &mut Rng) -> Option<Frame> {
        const TRIES: usize = 20;
        let (size, mut frame) = (layout.size, Frame::new(layout));
        let mut groups = self.choose(bank, size, looseness, rng);
        rng.shuffle(&mut groups);
        for (place, words) in groups.iter().enumerate() {
            // The first two lie across, as solvers expect, and any others go down.
            let (is_down, is_inner, length) = (place >= 2, place % 2 == 1, words[0].len());
            let lines = lines_for(layout, is_inner);
            let is_checked_enough = |offset: &usize| {
                2 * (lattice_lines(size) >> offset & ((1 << length) - 1)).count_ones() as usize >= length
            };
            let offsets =
                Vec::from_iter((0..=size - length).filter(|offset| !layout.is_lattice || is_checked_enough(offset)));
            let placed = (0..TRIES).find_map(|_| {
                let (line, end) = (rng.pick(&lines)?, *[offsets.first()?, offsets.last()?][rng.below(2)]);
                let offset = if rng.chance(0.8) { end } else { rng.pick(&offsets)? };
                let (start, step) = if is_down { (offset * size + line, size) } else { (line * size + offset, 1) };
                frame.with_slots(Slot { start, step, length }, words)
            });
            frame = placed?;
        }
        Some(frame)
    }
}

/// The rows of a grid's upper half in which its outer theme answers may lie, or its inner ones.
fn lines_for(Layout { size, is_lattice, .. }: Layout, is_inner: bool) -> Vec<usize> {
    let half = (size - 1) / 2;
    match (is_lattice, is_inner) {
        (true, _) => {
            Vec::from_iter((0..half).filter(|&line| lattice_lines(size) >> line & 1 == 1 && (line > 3) == is_inner))
        }
        (false, _) if size <= 8 => (0..=half).collect(),
        (false, false) => (2..=size / 4).collect(),
        (false, true) => (size / 4 + 2..half).collect(),
    }
}
