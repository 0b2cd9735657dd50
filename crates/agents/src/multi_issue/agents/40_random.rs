//! A baseline that makes random full offers and random claims, and signs nothing below its BATNA.

use counteroffer_engine::multi_issue::{Action, Division, Event, MultiIssue, Preference, Relation, View};
use counteroffer_engine::{Millis, Notice, Rng};
use rand::RngExt;

use super::Declaration;
use crate::{Agent, Decision, Profile};

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::random("Makes random offers and claims, but signs nothing below its BATNA."),
    build: |_, _| Box::new(RandomAgent),
}];

const SIGN_CHANCE: f64 = 0.25;
const CLAIM_CHANCE: f64 = 0.2;
/// The silence after which it opens.
const PATIENCE: Millis = 10_000;

struct RandomAgent;

impl Agent<MultiIssue> for RandomAgent {
    fn observe(&mut self, _: &Notice<Event>) {}

    fn decide(&self, now: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let brief = &view.brief;
        let me = view.brief.seat;
        let has_offered = view.actions().any(|(by, action)| by == me && matches!(action, Action::Offer { .. }));
        // A partner who talks back, as one running a draft does, gets another offer.
        let talked_back =
            matches!(view.actions().next_back(), Some((by, Action::Remark { .. } | Action::Ask(_))) if by != me);
        match &view.table {
            Some(offer) if offer.signed[me.index()] || (offer.by == me && !offer.accepted && !talked_back) => {
                return Decision::of([]);
            }
            None if !has_offered && now < PATIENCE => return Decision { actions: Vec::new(), wake_at: Some(PATIENCE) },
            _ => {}
        }
        let worthwhile = view.signable().filter(|offer| brief.worth(&offer.shares) >= brief.batna);
        if let Some(offer) =
            worthwhile.filter(|offer| if offer.by == me { offer.accepted } else { rng.random_bool(SIGN_CHANCE) })
        {
            return Decision::of([Action::Sign { offer: offer.number }]);
        }
        if rng.random_bool(CLAIM_CHANCE) {
            let issue = rng.random_range(0..brief.goods.len() as u8);
            return Decision::of([Action::Tell(Preference::new(Relation::Best, &[issue.into()]))]);
        }
        let split = |units: u8, first: u8| [first, units - first];
        let shares =
            Division(brief.goods.iter().map(|good| split(good.units, rng.random_range(0..=good.units))).collect());
        Decision::of([Action::Offer { shares }])
    }
}
