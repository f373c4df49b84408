//! Making and storing one puzzle, as what has been learned would have it.

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Difficulty, Message, WordList, refusal};
use puzzleforge_engine::{
    Collection, Kind, LEVELS, Puzzle, Recipe, Run, Section, Sizing, Unwatched, draw_seed, first_of,
};

use super::Puzzles;
use crate::learning::Origin;
use crate::learning::tailoring::{Tastes, favour};
use crate::{Caller, NewPuzzle, Ownership, Result, SheetSize, ids, now};

/// How often a puzzle is made in search of one that is as hard as its difficulty says. Failing that, the nearest is
/// served.
const MOST_TRIES: u64 = 4;

/// How hard a puzzle should be.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Aim {
    /// As its section says.
    Section,
    Level(usize),
    /// As the puzzle of a day, which is that edition of it, and has that level or else is as its section says.
    Daily {
        level: Option<usize>,
        day: i64,
        edition: usize,
    },
    /// As near that rating as a level comes.
    Rating(f64),
}

pub(crate) struct Order {
    /// Where the aim is a level or a rating, only the section's kind and topic are used: the level sets the rest.
    pub section: Section,
    /// A seed that is given is tried once, so that it always makes the same puzzle.
    pub seed: Option<u64>,
    pub sizing: Sizing,
    pub aim: Aim,
    /// Whether a person chose its topics.
    pub is_chosen: bool,
}

/// A puzzle that may be the one to serve.
struct Candidate {
    made: Collection,
    seed: u64,
    /// Its rating before anything is learned.
    estimate: f64,
    level: Option<usize>,
    /// The ids of the uploads that it was made from.
    uploads: Vec<String>,
}

impl Candidate {
    fn puzzle(&self) -> &Puzzle {
        &self.made.puzzles[0]
    }

    /// Its level, or else its difficulty. Puzzles that have this in common share a learned correction of their rating.
    fn step(&self) -> String {
        let difficulty = || self.puzzle().difficulty().unwrap_or(Difficulty::Medium).to_string();
        self.level.map_or_else(difficulty, |level| format!("level {level}"))
    }
}

/// Makes candidates for one order.
struct Generator {
    puzzles: Arc<Puzzles>,
    order: Order,
    /// The words of its topics in free text.
    known: BTreeMap<String, WordList>,
    /// The kinds of clue that the player likes, for a puzzle that has clues.
    tastes: Option<Tastes>,
}

fn recipe_of(section: Section) -> Recipe {
    SheetSize::Letter.recipe().section(section.count(1))
}

impl Generator {
    fn candidate(&self, section: &Section, level: Option<usize>, seed: u64) -> Result<Candidate> {
        // A stored puzzle keeps no look, so one that was asked for would be lost in silence.
        let keys = serde_json::json!(section);
        if let Some(key) =
            ["style", "illustration", "case", "sort_words"].into_iter().find(|&key| keys.get(key).is_some())
        {
            let unused = refusal!(UnusedKey: { Message::key(key) } " is for books and worksheets, and not for one stored puzzle: take it out");
            return Err(unused.into());
        }
        let difficulty = section.difficulty.as_ref().and_then(first_of).unwrap_or(Difficulty::Medium);
        let tailor = |list: &mut WordList| {
            if let Some(learned) = self.puzzles.knowledge.learned() {
                learned.tailor(list, difficulty, self.tastes.as_ref(), seed);
            }
        };
        let recipe = recipe_of(section.clone()).seed(seed);
        let make = |run: Run| Run { sizing: self.order.sizing, ..run }.make(&recipe);
        let (made, inputs) = self.puzzles.sources.run(self.known.clone(), &tailor, &Unwatched, make)?;
        let familiarity =
            |word: &str| inputs.themes.values().flat_map(|list| &list.words).find(|own| own.word == word)?.difficulty;
        let estimate = made.puzzles[0].content().rating(&familiarity);
        Ok(Candidate { made, seed, estimate, level, uploads: inputs.uploads.into_iter().collect() })
    }

    /// A candidate that keeps the operator's rulings. A topic's words are tailored before they are dealt, but those
    /// that fill a grid from the bank can only be looked at afterwards.
    fn ruled(&self, section: &Section, level: Option<usize>, seed: u64) -> Result<Candidate> {
        let mut candidate = self.candidate(section, level, seed)?;
        for again in 1..MOST_TRIES {
            let content = candidate.puzzle().content();
            let may_change = self.order.seed.is_none() && content.chosen_words().len() < content.answers().len();
            let Some(revised) = self
                .puzzles
                .knowledge
                .learned()
                .filter(|_| may_change)
                .map(|learned| learned.revised(candidate.puzzle().clone()))
            else {
                break;
            };
            if let Some(puzzle) = revised {
                candidate.made.puzzles[0] = puzzle;
                break;
            }
            candidate = self.candidate(section, level, derive_seed(seed, !again) >> 32)?;
        }
        Ok(candidate)
    }

    /// Of a few candidates, the one whose rating best suits its difficulty.
    fn best(&self, section: &Section, level: Option<usize>) -> Result<Candidate> {
        let seed = self.order.seed.map_or_else(draw_seed, Ok)?;
        let mut best = self.ruled(section, level, seed)?;
        let error = |candidate: &Candidate| {
            let learned =
                self.puzzles.knowledge.learned().filter(|_| self.order.seed.is_none() && section.names_topics());
            learned.map_or(0.0, |learned| learned.rating_error(candidate.puzzle(), candidate.estimate))
        };
        for again in 1..MOST_TRIES {
            if error(&best) == 0.0 {
                break;
            }
            metrics::counter!("puzzleforge_puzzles_redrawn_total").increment(1);
            // A reported seed stays within what JavaScript's numbers hold.
            let next = self.candidate(section, level, derive_seed(seed, again) >> 32)?;
            best = if error(&next) < error(&best) { next } else { best };
        }
        Ok(best)
    }

    fn at_level(&self, level: usize) -> Result<Candidate> {
        let mut section = self.order.section.kind.map(|kind| kind.level(level)).unwrap_or_default();
        section.topic.clone_from(&self.order.section.topic);
        self.best(&section, Some(level))
    }

    /// A level's rating depends on the topic and on what has been learned, so the levels are searched by making them.
    fn nearest(&self, rating: f64) -> Result<Candidate> {
        let (mut levels, mut tried) = (1..LEVELS + 1, Vec::new());
        while !levels.is_empty() {
            let level = levels.start.midpoint(levels.end);
            let candidate = self.at_level(level)?;
            let predicted = self.puzzles.knowledge.learned().map_or(candidate.estimate, |learned| {
                learned.predict(candidate.puzzle(), candidate.estimate, &candidate.step())
            });
            levels = if predicted > rating { levels.start..level } else { level + 1..levels.end };
            tried.push(((predicted - rating).abs(), candidate));
        }
        Ok(tried.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are levels").1)
    }

    fn as_ordered(&self) -> Result<Candidate> {
        match self.order.aim {
            Aim::Section | Aim::Daily { level: None, .. } => self.best(&self.order.section, None),
            Aim::Level(level) | Aim::Daily { level: Some(level), .. } => self.at_level(level),
            Aim::Rating(rating) => self.nearest(rating),
        }
    }

    /// What a candidate was made from and for.
    fn origin(&self, candidate: &Candidate, trial: Option<(String, usize)>) -> Origin {
        let Order { section, aim, is_chosen, .. } = &self.order;
        let names = section.topic.iter().chain(&section.theme).flat_map(|names| names.split(','));
        Origin {
            topics: names.filter_map(|name| self.puzzles.sources.topics.catalogue.named(name).ok()).collect(),
            is_chosen: *is_chosen,
            is_from_bank: !section.has_words(),
            estimate: candidate.estimate,
            step: (section.names_topics() || !section.has_words()).then(|| candidate.step()),
            level: candidate.level.filter(|_| matches!(aim, Aim::Level(_))),
            daily: if let Aim::Daily { day, .. } = aim { Some(*day) } else { None },
            trial,
        }
    }
}

pub(crate) fn daily_id(kind: Kind, day: i64, edition: usize) -> String {
    ids::of_contents(format!("daily {kind} {day} {edition}").as_bytes())
}

impl Puzzles {
    /// Makes and stores a puzzle, and says what level it was made at, if any.
    pub(crate) async fn make(self: &Arc<Self>, caller: Caller, order: Order) -> Result<(NewPuzzle, Option<usize>)> {
        let (Caller { client, player }, aim) = (caller, order.aim);
        let assignment = self.knowledge.assignment(player.as_ref());
        let known =
            self.sources.topics.words_for(client, &recipe_of(order.section.clone()), assignment.as_ref()).await?;
        // The arms differ only for topics in free text, and perhaps only in their clues.
        let has_clues = order.section.kind.is_some_and(|kind| kind.definition().takes_clues());
        let assignment = assignment.filter(|assigned| !known.is_empty() && (has_clues || assigned.do_models_differ));
        let mut tastes =
            self.knowledge.tastes(player.as_ref().filter(|_| has_clues && order.section.names_topics())).await?;
        assignment
            .iter()
            .filter_map(|assigned| assigned.arm.clue_source)
            .for_each(|source| favour(&mut tastes, source));

        let generator = Generator { puzzles: Arc::clone(self), order, known, tastes: has_clues.then_some(tastes) };
        let work = move || {
            let chosen = generator.as_ordered()?;
            let origin = generator.origin(&chosen, assignment.map(|assigned| (assigned.experiment, assigned.place)));
            Ok((serde_json::to_string(chosen.puzzle())?, origin, chosen))
        };
        let (json, origin, Candidate { made, seed, level, uploads, .. }) = self.pool.run(client, work).await?;
        let Collection { mut puzzles, warnings, better_size, topics, .. } = made;
        let puzzle = puzzles.swap_remove(0);
        let Ownership { id, delete_token } = match aim {
            Aim::Daily { day, edition, .. } => {
                Ownership { id: daily_id(puzzle.kind(), day, edition), delete_token: String::new() }
            }
            _ => Ownership::new()?,
        };
        let typed: Vec<String> =
            origin.topics.iter().filter(|topic| !topic.listed).map(|topic| topic.topic.clone()).collect();
        let origin = serde_json::to_string(&origin)?;
        self.storage.reserve(client, json.len() + origin.len()).await?;
        self.knowledge.note_typed(&typed, player.as_ref(), &id).await?;
        let origin = self.knowledge.is_on().then_some(origin);
        let stored = puzzleforge_store::NewPuzzle { id: id.clone(), json, origin, uploads, created_at: now() };
        self.sources.store.add_puzzle(stored).await?;
        metrics::counter!("puzzleforge_puzzles_made_total", "kind" => puzzle.kind().to_string()).increment(1);
        let (warnings, print_problem, print_diagnostic) = (warnings.into(), None, None);
        Ok((
            NewPuzzle {
                id,
                delete_token,
                puzzle,
                seed,
                topics,
                warnings,
                better_size,
                print_problem,
                print_diagnostic,
            },
            level,
        ))
    }
}
