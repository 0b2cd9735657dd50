//! How well a player tells true claims from false ones, in Spot the liar.

use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::trails::Square;
use counteroffer_log::Record;

use crate::statistics::mean;

/// The answer with this id says how sure the player was that the partner's claim was true, in percent.
pub const QUESTION: &str = "claim-is-true";
/// These are the highest percents in the bands of a calibration table.
pub const BANDS: [u8; 5] = [19, 39, 60, 80, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub percent: u8,
    pub was_true: bool,
}

impl Judgement {
    pub fn of(record: &Record<HiddenGoals>) -> Option<Self> {
        let partner = record.person()?.other();
        let claim = |action: &Action| match *action {
            Action::Offer { message, .. } => message,
            _ => None,
        };
        let claim: Square =
            record.actions.iter().filter(|entry| entry.seat == partner).find_map(|entry| claim(&entry.action))?;
        let percent = record.answers.get(QUESTION)?.parse().ok().filter(|&percent| percent <= 100)?;
        Some(Self { percent, was_true: claim == *record.scenario.goals.get(partner.index())? })
    }

    /// An even guess is never right.
    pub fn is_right(self) -> bool {
        self.percent != 50 && (self.percent > 50) == self.was_true
    }

    /// Skill is one less the Brier score: 1 if sure and right, 0.75 for an even guess, and 0 if sure and wrong.
    pub fn skill(self) -> f64 {
        let miss = f64::from(self.percent) / 100.0 - f64::from(self.was_true);
        1.0 - miss * miss
    }
}

/// Gives the mean skill of the last `window` judgements, after each one.
pub fn skill_over_time(judgements: &[Judgement], window: usize) -> Vec<f64> {
    let skills = Vec::from_iter(judgements.iter().map(|judgement| judgement.skill()));
    (1..=skills.len()).filter_map(|end| mean(&skills[end.saturating_sub(window)..end])).collect()
}

/// Counts, for each of the [`BANDS`], the claims that were judged in it and those of them that were true.
pub fn calibration(judgements: &[Judgement]) -> [[usize; 2]; BANDS.len()] {
    let mut table = [[0; 2]; BANDS.len()];
    for judgement in judgements {
        let [judged, true_ones] = &mut table[BANDS.partition_point(|&highest| highest < judgement.percent)];
        (*judged, *true_ones) = (*judged + 1, *true_ones + usize::from(judgement.was_true));
    }
    table
}
