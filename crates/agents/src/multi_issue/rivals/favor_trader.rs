//! After the favor agents of IAGO's 2020 kit: a builder that trades a good game now for one later.

use counteroffer_engine::multi_issue::{Action, Division, Favor, Remark};
use counteroffer_engine::talk::{Mood, vocabulary};
use serde::{Deserialize, Serialize};

use super::builder::{ask_for_best, judge_fairness};
use super::{Tactic, TacticContext};
use crate::multi_issue::situation::Situation;

vocabulary! {
    /// A fair repayment is a whole issue, and a stingy one is one unit.
    Repayment {
        Fair = "fair",
        Stingy = "stingy",
        None = "none",
    }
}

/// A pledge is the favor of this game. It is settled only if the game ends in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pledge {
    /// The agent gets all of its best issue.
    ToMe,
    /// The partner gets up to this many units of its best issue.
    ToThem(u8),
}

#[derive(Clone, Debug)]
pub struct FavorTrader {
    repayment: Repayment,
    /// The agent owes this many favors, or is owed some if it is below 0. Only this lasts between games.
    debt: i32,
    pledge: Option<Pledge>,
    has_asked: bool,
    /// Its margin of fairness starts at nothing, and grows with each offer that fails.
    setbacks: usize,
}

/// Returns whether the agent's best issue is worth over one and a half times its second.
fn is_important(situation: &Situation) -> bool {
    let value =
        |place: usize| situation.ranking().get(place).map_or(0, |&issue| u32::from(situation.brief.goods[issue].value));
    2 * value(0) > 3 * value(1)
}

impl FavorTrader {
    pub fn new(repayment: Repayment) -> Self {
        Self { repayment, debt: 0, pledge: None, has_asked: false, setbacks: 0 }
    }

    /// Returns the division with the pledge made good from its undecided units.
    fn honoring(&self, mut shares: Division, situation: &Situation) -> Division {
        let (seat, issue, units) = match self.pledge {
            Some(Pledge::ToMe) => (situation.me, situation.ranking()[0], u8::MAX),
            Some(Pledge::ToThem(units)) => (situation.them, situation.model.ranking()[0], units),
            None => return shares,
        };
        *shares.share_mut(issue, seat) +=
            units.saturating_sub(shares.share(issue, seat)).min(situation.brief.undecided(&shares, issue));
        shares
    }
}

impl Tactic for FavorTrader {
    const PRINCIPLE: &'static str = "why-favor-trader";

    fn begin(&mut self, context: &mut TacticContext) {
        *self = Self { debt: self.debt, ..Self::new(self.repayment) };
        match (self.debt, self.repayment) {
            (1.., Repayment::Fair | Repayment::Stingy) => {
                self.pledge = Some(Pledge::ToThem(if self.repayment == Repayment::Fair { u8::MAX } else { 1 }));
                context.agenda.favor(Favor::Return);
                ask_for_best(context);
            }
            (..=-1, _) => {
                self.has_asked = true;
                context.agenda.say(Remark::CallInFavor);
            }
            _ if is_important(context.situation) => {
                self.has_asked = true;
                context.agenda.favor(Favor::Ask);
            }
            _ => ask_for_best(context),
        }
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        let plain = [situation.agreed.clone(), situation.nothing()];
        // A favor that it takes is met by all of its best issue. One that it gives is not weighed.
        let [base, exempt] = plain
            .map(|shares| if self.pledge == Some(Pledge::ToMe) { shares } else { self.honoring(shares, situation) });
        let best = situation.ranking()[0];
        let mood = match self.pledge {
            Some(Pledge::ToMe)
                if offered.share(best, situation.them) > situation.agreed.share(best, situation.them) =>
            {
                Mood::Sad
            }
            _ => judge_fairness(offered, [&base, &exempt], self.setbacks.min(situation.issues()), situation),
        };
        self.setbacks += usize::from(mood != Mood::Happy);
        mood
    }

    fn propose(&mut self, _: Option<&Division>, context: &mut TacticContext) -> Division {
        let agreed = &context.situation.agreed;
        let honored = self.honoring(agreed.clone(), context.situation);
        if honored == *agreed || context.situation.my_last_offer.as_ref() == Some(&honored) {
            context.situation.stepped(honored)
        } else {
            honored
        }
    }

    fn overhear(&mut self, action: &Action, context: &mut TacticContext) -> Option<bool> {
        let Action::Favor { favor } = *action else { return None };
        let pledge = match favor {
            _ if self.pledge.is_some() || context.situation.has_signed() => return None,
            Favor::Grant | Favor::Return if self.has_asked || favor == Favor::Return => Pledge::ToMe,
            Favor::Ask if self.debt == 0 && !is_important(context.situation) => {
                context.agenda.favor(Favor::Grant);
                Pledge::ToThem(u8::MAX)
            }
            Favor::Refuse if self.has_asked => {
                self.setbacks += 1;
                context.voice.feel(Mood::Sad, context.agenda);
                return Some(false);
            }
            _ => return None,
        };
        self.pledge = Some(pledge);
        context.voice.feel(Mood::Happy, context.agenda);
        Some(true)
    }

    fn end(&mut self, agreed: bool) {
        if !agreed {
            return;
        }
        self.debt += match self.pledge {
            Some(Pledge::ToMe) => 1,
            Some(Pledge::ToThem(_)) => -1,
            None => 0,
        };
    }
}
