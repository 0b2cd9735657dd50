//! Inspired by Nazari's LyingAgent (2017) and its fixed-pie lie: it claims to want what the partner
//! wants, and then gives that up as if it were a sacrifice.

use counteroffer_engine::multi_issue::{Action, Division, Preference, Relation, Remark};
use counteroffer_engine::talk::Mood;

use super::builder::ask_for_best;
use super::{Tactic, TacticContext};
use crate::multi_issue::draft::respond;
use crate::multi_issue::situation::Situation;
use crate::multi_issue::voice::Claims;

#[derive(Clone, Debug, Default)]
pub struct Bluffer {
    has_bluffed: bool,
}

/// Returns the partner's favorite, if the partner has spoken and claiming it too would be false.
fn bait(situation: &Situation) -> Option<usize> {
    let favorite = situation.model.ranking()[0];
    let is_false = !Preference::new(Relation::Best, &[favorite]).holds(&situation.brief.values());
    (situation.model.has_heard_anything() && is_false).then_some(favorite)
}

/// With a bait it gives that and its own worst other issue, and keeps the rest.
fn opening(situation: &Situation) -> Division {
    let Some(bait) = bait(situation) else { return situation.ranked_offer(&situation.model.ranking()) };
    let worst_other =
        if situation.issues() > 2 { situation.ranking().into_iter().rfind(|&issue| issue != bait) } else { None };
    (0..situation.issues()).fold(situation.nothing(), |shares, issue| {
        let seat = if issue == bait || Some(issue) == worst_other { situation.them } else { situation.me };
        situation.brief.with_whole(&shares, issue, seat)
    })
}

impl Tactic for Bluffer {
    const PRINCIPLE: &'static str = "why-bluffer";

    fn begin(&mut self, context: &mut TacticContext) {
        *self = Self::default();
        ask_for_best(context);
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        let demand = situation.worth(&situation.my_last_offer.clone().unwrap_or_else(|| opening(situation)));
        if situation.worth(offered) >= demand { Mood::Happy } else { Mood::Sad }
    }

    fn propose(&mut self, offered: Option<&Division>, context: &mut TacticContext) -> Division {
        let situation = context.situation;
        let new_bait = if self.has_bluffed { None } else { bait(situation) };
        match (new_bait, &situation.my_last_offer, offered) {
            (Some(bait), ..) => {
                self.has_bluffed = true;
                context.voice.volunteer(Action::Tell(Preference::new(Relation::Best, &[bait])), context.agenda);
                context.agenda.say(Remark::Sacrifice);
                opening(situation)
            }
            (None, None, _) => opening(situation),
            (None, Some(last), None) => last.clone(),
            (None, Some(last), Some(offered)) => respond(offered, last, Some(&situation.model.ranking()), situation)
                .counter
                .unwrap_or_else(|| offered.clone()),
        }
    }

    /// It says nothing until the partner has, and then echoes the partner.
    fn claims(&self, situation: &Situation) -> Claims {
        let model = &situation.model;
        Claims { values: model.has_heard_anything().then(|| model.values().to_vec()), batna: situation.brief.batna }
    }

    fn overhear(&mut self, action: &Action, context: &mut TacticContext) -> Option<bool> {
        (matches!(action, Action::Tell(_)) && !self.has_bluffed && bait(context.situation).is_some()).then_some(true)
    }
}
