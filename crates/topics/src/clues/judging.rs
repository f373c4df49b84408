//! How likely each offer is to be a true and fair clue in its topic.
//!
//! The weights are from logistic regressions on 2,600 model-labelled clues of 39 topics. Those of a doubtful sense were
//! then made heavier, by the faults in 24 more.

use puzzleforge_core::ClueSource;

use super::Offer;
use crate::models::Outcome;
use crate::senses::{Company, Reader};
use crate::themes;

/// A topic's word goes without a clue sooner than have one less likely than this.
const LEAST_CHANCE: f32 = 0.75;

impl Offer {
    /// Whether it has been judged likely enough.
    pub(super) fn is_trusted(&self) -> bool {
        self.score >= LEAST_CHANCE
    }
}

/// The offers, each with its chance of being good as its score.
pub(super) fn judged(mut offers: Vec<Offer>, reader: &mut Reader, company: Company) -> Outcome<Vec<Offer>> {
    for Offer { pick, text, source, score } in &mut offers {
        let likeness = reader.likeness_of(text, *pick, company)?;
        let ambiguity = libm::logf(pick.lemma.common_senses().len().max(1) as f32);
        // A theme's clue is well written, but may be of another sense or set in its own theme's scene.
        let odds = if *source == ClueSource::Theme {
            let theme = reader.likeness_of(&themes::words_beside(text), *pick, company)?;
            4.3 * likeness.to_sense + 7.4 * theme.to_company - 0.64 * ambiguity - 1.55
        } else {
            3.2 * likeness.to_word + 1.3 * likeness.to_company + 3.0 * pick.chance + 2.2 * *score
                - 0.25 * ambiguity
                - 3.9
        };
        *score = 1.0 / (1.0 + libm::expf(-odds));
    }
    Ok(offers)
}
