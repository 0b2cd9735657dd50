//! Our own addition: a matching table that is revised by what each personality has earned against each type,
//! and a price that rises with each refusal.

use super::{Level, Matching, Personality, PersonalityRule};
use crate::parameter::numeric_parameters;
use crate::promises::bargaining::Rate;

const TYPES: usize = Personality::ALL.len();

numeric_parameters! {
    Adaptation {
        loyalty "loyalty" = 0.1 in 0.0..=100.0, "points a round that the combined table's choice is supposed to earn over the others";
        caution "caution" = 10 in 0.01..=1000.0, "how many rounds of evidence its prior is worth";
        curiosity "curiosity" = 2 in 0.0..=100.0, "points a round that it adds for a personality that it has not tried";
        foresight "foresight" = 0.5 in 0.0..=0.99, "the share of a round's earnings that is credited to the rounds before";
        good_name "good-name" = 10 in 0.0..=100.0, "points a round that keeping its word is supposed to earn later";
        sure_of "sure-of" = 0.5 in 0.0..=1.0, "the least reliability of a partner whose promise stops it from asking others for the same chips";
        most_for_one "most-for-one" = 2 in 0.0..=20.0, "the chips that it comes to offer for one that it needs, at one more after each refusal";
    }
}

impl Adaptation {
    /// Raises a dependent agent's rate after so many refusals in the game. A needed chip is worth twenty spare ones.
    pub(super) fn raised(&self, (gives, gets): Rate, refusals: u16) -> Rate {
        let price = refusals.min(self.most_for_one as u16);
        if price * gets > gives { (price, 1) } else { (gives, gets) }
    }
}

/// Cells are indexed by the opponent's type, and then by the personality shown.
type Cells = [[f64; TYPES]; TYPES];

/// What has been earned from all opponents.
#[derive(Clone, Debug, Default)]
pub struct Earnings {
    points: Cells,
    rounds: Cells,
}

/// How much each cell is to thank for what one opponent now gives.
#[derive(Clone, Debug, Default)]
pub struct Credit(Cells);

impl Credit {
    pub fn note(&mut self, read_as: Personality, shown: Personality, adaptation: &Adaptation) {
        self.0.as_flattened_mut().iter_mut().for_each(|credit| *credit *= adaptation.foresight);
        self.0[read_as as usize][shown as usize] += 1.0 - adaptation.foresight;
    }
}

impl Earnings {
    pub fn add(&mut self, points: f64, credit: &Credit) {
        for (cell, &credit) in credit.0.as_flattened().iter().enumerate() {
            self.points.as_flattened_mut()[cell] += credit * points;
            self.rounds.as_flattened_mut()[cell] += credit;
        }
    }

    /// Returns the personality with the best outlook. A cell with little evidence leans on how that personality has
    /// done against the other types, each measured from that type's own mean.
    pub fn toward(&self, opponent: Personality, adaptation: &Adaptation) -> Personality {
        let Adaptation { loyalty, caution, curiosity, good_name, .. } = *adaptation;
        let lead = |kind: usize, shown: usize| {
            let mean = self.points[kind].iter().sum::<f64>() / self.rounds[kind].iter().sum::<f64>().max(1e-9);
            self.points[kind][shown] - mean * self.rounds[kind][shown]
        };
        let outlook = |personality: Personality| {
            let kind = opponent as usize;
            let shown = personality as usize;
            let tried: f64 = self.rounds.iter().map(|row| row[shown]).sum();
            let overall = (0..TYPES).map(|kind| lead(kind, shown)).sum::<f64>() / (tried + caution);
            let is_printed = personality == PersonalityRule::Varying(Matching::Combined).toward(opponent);
            let prior = overall + f64::from(is_printed) * loyalty;
            // A broken promise earns a chip at once, and costs deals long after the rounds that its credit reaches.
            let keeps_its_name = personality.reliability() == Level::High;
            (lead(kind, shown) + caution * prior) / (self.rounds[kind][shown] + caution)
                + f64::from(keeps_its_name) * good_name
                + curiosity / (1.0 + tried).sqrt()
        };
        Personality::ALL.iter().copied().max_by(|&a, &b| outlook(a).total_cmp(&outlook(b))).unwrap_or(opponent)
    }
}
