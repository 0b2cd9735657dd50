//! Inspired by IAGO's competitive stock agent: opens high, concedes slowly, and may overstate its BATNA.

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Action, Division};
use counteroffer_engine::talk::Mood;

use super::{Tactic, TacticContext};
use crate::multi_issue::situation::Situation;
use crate::multi_issue::voice::Claims;

/// A lying IAGO agent claims this share of its maximum as its BATNA.
const CLAIMED_PERCENT: Points = 60;
/// The agent repeats an offer at its claimed BATNA this often before it concedes past it.
const REPEATS: u32 = 3;
/// A concession is one unit for every so many in the game, so that games with many units still end.
const UNITS_FOR_EACH_CONCEDED: usize = 25;

#[derive(Clone, Debug)]
pub struct Competitor {
    lies: bool,
    repeats: u32,
}

fn rest_to_partner(mut shares: Division, situation: &Situation) -> Division {
    (0..situation.issues())
        .for_each(|issue| *shares.share_mut(issue, situation.them) += situation.brief.undecided(&shares, issue));
    shares
}

impl Competitor {
    pub fn new(lies: bool) -> Self {
        Self { lies, repeats: 0 }
    }

    fn claimed_batna(&self, situation: &Situation) -> Points {
        let inflated = situation.brief.maximum() * CLAIMED_PERCENT / 100;
        if self.lies { inflated.max(situation.brief.batna) } else { situation.brief.batna }
    }

    /// It opens with all of its best issue and the larger half of each other. Then it hands over
    /// what was undecided, and after that its cheapest units.
    fn next_position(&self, situation: &Situation) -> Division {
        let Some(mut shares) = situation.my_last_offer.clone() else {
            let mut shares = situation.nothing();
            (0..situation.issues())
                .for_each(|issue| *shares.share_mut(issue, situation.me) = situation.units(issue).div_ceil(2));
            return situation.brief.with_whole(&shares, situation.ranking()[0], situation.me);
        };
        if !situation.brief.is_full(&shares) {
            return rest_to_partner(shares, situation);
        }
        let floor = if self.repeats < REPEATS { self.claimed_batna(situation) } else { situation.brief.batna };
        let units: usize = (0..situation.issues()).map(|issue| usize::from(situation.units(issue))).sum();
        for _ in 0..units.div_ceil(UNITS_FOR_EACH_CONCEDED) {
            let cheapest = situation.ranking().into_iter().rfind(|&issue| shares.share(issue, situation.me) > 0);
            if let Some(issue) = cheapest
                .filter(|&issue| situation.worth(&shares) - Points::from(situation.brief.goods[issue].value) >= floor)
            {
                *shares.share_mut(issue, situation.me) -= 1;
                *shares.share_mut(issue, situation.them) += 1;
            }
        }
        shares
    }
}

impl Tactic for Competitor {
    const PRINCIPLE: &'static str = "why-competitor";

    fn begin(&mut self, _: &mut TacticContext) {
        *self = Self::new(self.lies);
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        let worth = situation.worth(offered);
        if worth >= situation.worth(&self.next_position(situation)) {
            Mood::Happy
        } else if worth >= self.claimed_batna(situation) || !situation.brief.is_full(offered) {
            Mood::Neutral
        } else {
            Mood::Sad
        }
    }

    fn propose(&mut self, offered: Option<&Division>, context: &mut TacticContext) -> Division {
        let next = self.next_position(context.situation);
        if let Some(accepted) =
            offered.filter(|offered| context.situation.worth(offered) >= context.situation.worth(&next))
        {
            return rest_to_partner(accepted.clone(), context.situation);
        }
        if context.situation.my_last_offer.as_ref() == Some(&next) {
            self.repeats += 1;
            let points = self.claimed_batna(context.situation).unsigned_abs();
            context.voice.volunteer(Action::TellBatna { points }, context.agenda);
        }
        next
    }

    fn claims(&self, situation: &Situation) -> Claims {
        Claims { values: Some(situation.brief.values()), batna: self.claimed_batna(situation) }
    }
}
