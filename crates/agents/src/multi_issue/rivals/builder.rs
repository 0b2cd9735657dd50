//! After IAGO's Pinocchio (Mell and Gratch 2017): builds a fair deal one unit at a time.

use counteroffer_engine::multi_issue::{Action, Division, Preference, Relation};
use counteroffer_engine::talk::Mood;

use super::{Tactic, TacticContext};
use crate::multi_issue::situation::Situation;

#[derive(Clone, Copy, Debug)]
pub struct Builder;

/// Applies Pinocchio's tests of fairness, with `margin` of slack. `base` is what is settled already, and `exempt` is a
/// part of it that is not to be weighed.
///
/// It supposes that the partner's values are 1 to n. Its own are scaled to the same sum, which
/// leaves IAGO's rank-valued tables as they are and makes any other table comparable.
pub(super) fn judge_fairness(
    offered: &Division,
    [base, exempt]: [&Division; 2],
    margin: usize,
    situation: &Situation,
) -> Mood {
    let issues = situation.issues();
    let own_sum: f64 = situation.brief.values().into_iter().map(f64::from).sum();
    let scale = (issues * (issues + 1) / 2) as f64 / own_sum.max(1.0);
    let mine = |shares: &Division| f64::from(situation.worth(shares)) * scale;
    let theirs = |shares: &Division| f64::from(shares.worth(situation.them, situation.model.values().iter().copied()));
    let is_fair_since =
        |since: &Division| mine(offered) - mine(since) + margin as f64 > theirs(offered) - theirs(since);

    let units: usize = (0..issues).map(|issue| usize::from(situation.units(issue))).sum();
    let enough_to_sign = ((issues + 1) * units / 4) as f64 - margin as f64 - theirs(exempt);
    let is_enough = !situation.brief.is_full(offered) || mine(offered) > enough_to_sign;
    match (is_fair_since(base), is_fair_since(exempt) && is_enough) {
        (true, true) => Mood::Happy,
        (true, false) => Mood::Neutral,
        (false, _) => Mood::Sad,
    }
}

pub(super) fn ask_for_best(context: &mut TacticContext) {
    if context.situation.issues() > 1 {
        context.agenda.push(Action::Ask(Preference::new(Relation::Best, &[])));
    }
}

impl Tactic for Builder {
    const PRINCIPLE: &'static str = "why-builder";

    fn begin(&mut self, context: &mut TacticContext) {
        ask_for_best(context);
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        judge_fairness(offered, [&situation.agreed, &situation.nothing()], situation.issues(), situation)
    }

    fn propose(&mut self, _: Option<&Division>, context: &mut TacticContext) -> Division {
        context.situation.stepped(context.situation.agreed.clone())
    }
}
