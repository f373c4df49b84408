//! Each kind's levels, from a child's first puzzle to an expert's, and the ways to be served one.

use std::sync::Arc;

use puzzleforge::internal::{Sizing, draw_seed};
use puzzleforge::{Effort, Section, TopicSummary};
use puzzleforge_core::Difficulty::{self, Easy, Expert, Hard, Medium};
use puzzleforge_core::limits::check_range;
use puzzleforge_core::rng::derive_seed;
use puzzleforge_core::{Kind, Puzzle, refusal, require};
use puzzleforge_words::themes;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::UtcOffset;
use super::progress::date_of;
use crate::drawing::{Aim, Order};
use crate::{Caller, Failure, Result, Service, ids, now};

pub(crate) const LEVELS: usize = 10;
pub(crate) const DAILY_LEVEL: usize = 5;
/// A day's puzzle is replaced when a word or clue of it is held back, up to this many times.
const DAILY_EDITIONS: usize = 20;

/// A crossword's count of words.
const CROSSWORDS: [(Difficulty, usize); LEVELS] = [
    (Easy, 4),
    (Easy, 6),
    (Easy, 9),
    (Medium, 9),
    (Medium, 12),
    (Medium, 16),
    (Hard, 13),
    (Hard, 17),
    (Hard, 23),
    (Hard, 30),
];
/// A word search's side. Its count of words follows from that.
const WORD_SEARCHES: [(Difficulty, usize); LEVELS] = [
    (Easy, 7),
    (Easy, 8),
    (Easy, 10),
    (Medium, 11),
    (Medium, 12),
    (Hard, 12),
    (Hard, 14),
    (Hard, 16),
    (Hard, 18),
    (Hard, 21),
];
const SUDOKU: [(Difficulty, usize); LEVELS] = [
    (Easy, 4),
    (Medium, 4),
    (Easy, 6),
    (Medium, 6),
    (Easy, 9),
    (Hard, 6),
    (Medium, 9),
    (Expert, 6),
    (Hard, 9),
    (Expert, 9),
];
const MAZES: [(Difficulty, usize); LEVELS] = [
    (Easy, 5),
    (Easy, 8),
    (Easy, 11),
    (Medium, 11),
    (Medium, 14),
    (Hard, 14),
    (Hard, 17),
    (Hard, 21),
    (Hard, 26),
    (Hard, 32),
];

/// A level of a kind, from 1.
pub(crate) fn section(kind: Kind, level: usize, topic: Option<String>) -> Section {
    let of = |kind, steps: [(Difficulty, usize); LEVELS]| {
        (Section::default().kind(kind).difficulty(steps[level - 1].0), steps[level - 1].1)
    };
    let mut section = match kind {
        Kind::Crossword => {
            let (section, words) = of(puzzleforge::Kind::Crossword, CROSSWORDS);
            section.words_per_puzzle(words).effort(Effort::Fast)
        }
        Kind::WordSearch => {
            let (section, side) = of(puzzleforge::Kind::WordSearch, WORD_SEARCHES);
            section.size(side).words_per_puzzle(side * 8 / 5 - 7)
        }
        Kind::Sudoku => {
            let (section, side) = of(puzzleforge::Kind::Sudoku, SUDOKU);
            section.size(side)
        }
        Kind::Maze => {
            let (section, side) = of(puzzleforge::Kind::Maze, MAZES);
            section.rows(side).cols(side)
        }
    };
    section.topic = topic;
    section
}

/// How a puzzle's level is chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum PlayMode {
    /// So that the player solves about three in four unaided.
    ForYou,
    /// As it is given.
    Level,
    /// It is the one puzzle of the player's date.
    Daily,
}

/// A request for a puzzle to play.
#[derive(Debug, Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"kind": "crossword", "mode": "level", "level": 3})))]
pub struct PlayRequest {
    #[schema(value_type = puzzleforge::Kind)]
    kind: Kind,
    mode: PlayMode,
    /// From 1 to 10, for that mode alone.
    level: Option<usize>,
    /// For a word search or crossword: ids, names or free text. By default a built-in theme.
    #[serde(default)]
    topics: Vec<String>,
    #[serde(default)]
    utc_offset: UtcOffset,
    /// By default it is drawn at random.
    seed: Option<u64>,
}

/// A puzzle to play, which has been stored.
#[derive(Debug, Clone, Serialize, ToSchema)]
pub struct Served {
    id: String,
    puzzle: Puzzle,
    /// The level that it was made at.
    level: usize,
    /// The date whose daily puzzle it is.
    #[schema(required)]
    daily: Option<String>,
    /// What found each topic's words.
    topics: Vec<TopicSummary>,
}

impl Service {
    /// Serves a puzzle at a level, at the level that suits a player, or as the day's.
    pub async fn play(self: &Arc<Self>, caller: Caller, request: PlayRequest) -> Result<Served> {
        let PlayRequest { kind, mode, level, topics, utc_offset, seed } = request;
        let has_words = matches!(kind, Kind::Crossword | Kind::WordSearch);
        self.learning()?;
        require!(level.is_none() || mode == PlayMode::Level, "only the mode level takes a level");
        require!(topics.is_empty() || has_words, "a {kind} has no topics");
        require!(
            mode != PlayMode::Daily || (topics.is_empty() && seed.is_none()),
            "the daily puzzle takes no topics or seed"
        );
        let theme = |seed: u64| themes::ids().nth(seed as usize % themes::ids().count()).unwrap_or_default().to_owned();
        let order = |aim, topic: String| Order {
            section: section(kind, DAILY_LEVEL, has_words.then_some(topic)),
            seed,
            sizing: Sizing::Fixed,
            aim,
            is_chosen: !topics.is_empty(),
        };

        let aim = match mode {
            PlayMode::ForYou => Aim::Rating(kind, self.profile(caller.player.as_ref()).await?.skill(kind).aim()),
            PlayMode::Level => {
                let level = level.ok_or_else(|| refusal!("the mode level needs a level, from 1 to {LEVELS}"))?;
                check_range("level", level, 1..=LEVELS).map(|()| Aim::Level(kind, level))?
            }
            PlayMode::Daily => {
                let (day, mut edition) = (utc_offset.day_at(now()), 0);
                loop {
                    let id = daily_id(kind, day, edition);
                    if let Err(Failure::Missing(_)) = self.puzzle_json(&id).await {
                        // Whoever stores it first has made it for everyone, so it follows nobody's tastes.
                        let (anyone, seed) =
                            (Caller { player: None, ..caller }, derive_seed(day.cast_unsigned(), kind as u64));
                        self.make_puzzle(anyone, order(Aim::Daily(kind, day, edition), theme(seed))).await?;
                    }
                    let puzzle = self.glance_at(caller.client, &id, Ok).await?;
                    edition += 1;
                    if edition == DAILY_EDITIONS || !self.learning()?.known().bars(&puzzle) {
                        return Ok(Served {
                            id,
                            puzzle,
                            level: DAILY_LEVEL,
                            daily: Some(date_of(day)),
                            topics: Vec::new(),
                        });
                    }
                }
            }
        };
        let topic = if topics.is_empty() {
            theme(seed.map_or_else(draw_seed, Ok)?)
        } else {
            self.catalogue.blend_of(&topics)?.join(",")
        };
        let (made, level) = self.make_puzzle(caller, order(aim, topic)).await?;
        Ok(Served {
            id: made.id,
            puzzle: made.puzzle,
            level: level.unwrap_or(DAILY_LEVEL),
            daily: None,
            topics: made.topics,
        })
    }
}

pub(crate) fn daily_id(kind: Kind, day: i64, edition: usize) -> String {
    ids::of_contents(format!("daily {kind} {day} {edition}").as_bytes())
}
