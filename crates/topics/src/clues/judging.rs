//! How likely each offer is to be a true and fair clue in its topic.
//!
//! The weights are from logistic regressions on 2,600 model-labelled clues of 39 topics.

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
        // A theme's clue is well written, but may be of another sense or set in its own theme's scene.
        let odds = if *source == ClueSource::Theme {
            let senses = pick.lemma.common_senses().len().max(1) as f32;
            let theme = reader.likeness_of(&themes::words_beside(text), *pick, company)?;
            4.3 * likeness.to_sense + 7.4 * theme.to_company - 0.64 * libm::logf(senses) - 1.55
        } else {
            3.2 * likeness.to_word + 1.3 * likeness.to_company + 1.7 * pick.chance + 2.2 * *score - 2.7
        };
        *score = 1.0 / (1.0 + libm::expf(-odds));
    }
    Ok(offers)
}
