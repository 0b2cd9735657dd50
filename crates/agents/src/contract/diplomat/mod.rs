//! Our own agent: asks what tells it most, trades along the frontier that it expects, and keeps a hidden floor.

mod belief;
mod evidence;
mod frontier;
mod guess;
mod limit;
mod questions;

use std::collections::BTreeMap;

use counteroffer_engine::contract::{Action, Package, Question, Statement, View};
use counteroffer_engine::{Points, Seat};

use self::belief::Belief;
use self::frontier::best_for_partner;
use self::limit::Outlook;
use self::questions::best_question;
use super::negotiator::{Move, Strategy};
use super::situation::Situation;
use super::{Estimate, Thought};
use crate::parameter::numeric_parameters;

/// A partner concedes in full measure if its offers have given this share of what the diplomat's have given up, and in
/// so many steps after the first.
const MATCHING_SHARE: f64 = 0.5;
const MATCHING_STEPS: u16 = 3;
/// The closing rounds are so many, or this share of all if that is more.
const CLOSING_ROUNDS: f64 = 2.0;
const CLOSING_SHARE: f64 = 0.08;
/// It counters an offer that would do only for this much more for both together, as shares of their ranges.
const WORTH_A_COUNTER: f64 = 0.03;
/// It does that only up to this point of the game.
const LAST_COUNTER: f64 = 0.95;
/// Each of a package's first three refusals counts against it as this share of the partner's range.
const STALENESS: f64 = 0.02;
/// Among packages that meet its demand, its own points count this much against 1 for the partner's.
const OWN_WEIGHT: f64 = 0.2;

numeric_parameters! {
    DiplomatParameters {
        opening "opening" = 0.9 in 0.0..=1.0,
            "how far its first demand is from a fair gain toward its best score; 0.55 against a person";
        firmness "firmness" = 4 in 0.1..=20.0,
            "the power of time in its concessions; above 1 it concedes late; 1.3 against a person";
        floor "floor" = 0.95 in 0.0..=2.0, "the least that it takes from a partner who does not concede, as a share of a fair gain";
        soft_floor "soft-floor" = 0.2 in 0.0..=2.0, "the same from a partner who concedes as it does; 0.3 against a person";
        questions "questions" = 14 in 0.0..=14.0, "the most questions that it asks in a game; 4 against a person";
    }
}

pub(super) struct Diplomat {
    parameters: DiplomatParameters,
    belief: Belief,
    outlook: Outlook,
    /// This is the price that the partner has given as its limit.
    claimed_limit: Option<Package>,
    /// These have been asked, or answered unasked.
    closed: Vec<Question>,
    asked: u32,
    has_asked_this_turn: bool,
    /// It does not go back on what it has offered, so it never demands more than this.
    ceiling: Points,
    /// This counts how often each package has been offered to the partner.
    offered: BTreeMap<Package, u32>,
}

impl Diplomat {
    pub fn new(parameters: DiplomatParameters, situation: &Situation) -> Self {
        let belief = Belief::new(situation.sheet());
        Self {
            parameters,
            outlook: Outlook::new(situation, &belief.mean, None),
            belief,
            claimed_limit: None,
            closed: Vec::new(),
            asked: 0,
            has_asked_this_turn: false,
            ceiling: situation.maximum,
            offered: BTreeMap::new(),
        }
    }

    /// Runs from 0 for a partner who has stood still or jumped once, to 1 for one who has conceded step by step.
    fn reciprocity(situation: &Situation) -> f64 {
        let (Some(own), Some(partners)) = (situation.own, situation.partners) else { return 0.0 };
        let steps =
            f64::from(partners.concessions.saturating_sub(1)) / f64::from(own.concessions.clamp(1, MATCHING_STEPS));
        let given = f64::from((own.first.worth - own.furthest.worth).max(1));
        let received = f64::from(partners.furthest.worth - partners.first.worth);
        steps.min(1.0) * (received / (MATCHING_SHARE * given)).min(1.0)
    }

    /// Returns the least gain over no deal that it would take at the end.
    fn floor_gain(&self, situation: &Situation) -> f64 {
        let DiplomatParameters { floor, soft_floor, .. } = self.parameters;
        self.outlook.fair_gain * (floor + (soft_floor - floor) * Self::reciprocity(situation))
    }

    fn score_for(&self, gain: f64, situation: &Situation) -> Points {
        let no_deal = situation.sheet().no_deal;
        no_deal.saturating_add(gain.round() as Points).min(self.ceiling).max(no_deal)
    }

    /// Lists packages that are worth `demand`: the best for the partner by each sample and by their mean, the
    /// neighbours of the last, and the best that the partner has offered.
    pub fn candidates(&self, situation: &Situation, demand: Points) -> Vec<Package> {
        let sheet = situation.sheet();
        let central = best_for_partner(situation, &self.belief.mean, demand);
        let mut candidates = vec![central];
        candidates.extend(self.belief.samples().map(|guess| best_for_partner(situation, guess, demand)));
        for (issue, own) in sheet.issues.iter().enumerate().filter(|(_, own)| own.values.scale().is_none()) {
            candidates.extend((0..own.values.count()).map(|value| central.with(issue, value)));
        }
        candidates.extend(situation.partners.map(|offers| offers.furthest.package));
        candidates.retain(|package| sheet.worth(package) >= demand);
        candidates
    }

    pub fn has_offered(&self, package: &Package) -> bool {
        self.offered.contains_key(package)
    }

    pub fn partners_cost(&self, package: &Package) -> f64 {
        self.belief.mean.cost(package)
    }

    /// Returns whether it expects a package that it has not tried to be much better for both than one on offer.
    fn can_improve(&self, offered: &Package, counter: &Package, situation: &Situation) -> bool {
        let own_gain = f64::from(situation.sheet().worth(counter) - situation.sheet().worth(offered));
        let partners_gain = self.partners_cost(offered) - self.partners_cost(counter);
        !self.has_offered(counter)
            && partners_gain >= 0.0
            && partners_gain + own_gain / situation.range > WORTH_A_COUNTER
    }
}

impl Strategy for Diplomat {
    const PRINCIPLE: &'static str = "why-trade";

    /// The demand falls to a fair gain, and in the closing rounds from there to the floor.
    fn demand(&self, situation: &Situation, progress: f64) -> Points {
        let sheet = situation.sheet();
        let fair = self.outlook.fair_gain;
        let first = fair + self.parameters.opening * (f64::from(situation.maximum - sheet.no_deal) - fair);
        let closing = (CLOSING_ROUNDS / f64::from(sheet.rounds)).clamp(CLOSING_SHARE, 0.5);
        let floor = self.floor_gain(situation);
        let gain = match progress / (1.0 - closing) {
            spent if spent < 1.0 => first + (fair - first) * libm::pow(spent, self.parameters.firmness),
            _ => floor + (fair - floor) * (1.0 - progress) / closing,
        };
        self.score_for(gain.max(floor), situation)
    }

    fn notice(&mut self, by: Seat, action: &Action, situation: &Situation) {
        let sheet = situation.sheet();
        match (by == sheet.seat, action) {
            (true, &Action::Offer { package }) => {
                *self.offered.entry(package).or_default() += 1;
                self.has_asked_this_turn = false;
                // Of several issues, a coached player's low offer may have been bad for both, and shows no going rate.
                let demand = self.demand(situation, situation.progress(situation.now));
                let least = if package.len() > 1 { demand } else { Points::MIN };
                self.ceiling = self.ceiling.min(sheet.worth(&package).max(least));
                return;
            }
            (true, &Action::Ask(question)) => {
                self.closed.push(question);
                self.asked += 1;
                self.has_asked_this_turn = true;
                return;
            }
            (false, &Action::Offer { package }) => {
                let refused = situation.own.map(|offers| offers.latest.package);
                self.belief.see(package, refused, situation.progress(situation.now), sheet);
            }
            (false, &Action::Tell(Statement::PriceLimit { value })) => {
                self.claimed_limit = Some(Package::lowest(1).with(0, value));
            }
            (false, &Action::Tell(statement)) => {
                self.closed.push(statement.question());
                self.belief.hear(statement);
            }
            _ => return,
        }
        self.outlook = Outlook::new(situation, &self.belief.mean, self.claimed_limit);
    }

    /// A package loses appeal each time that it is refused, so that the offers try out what the samples disagree on.
    fn offer(&self, situation: &Situation, demand: Points) -> Package {
        let demand = demand.max(situation.partners.map_or(demand, |offers| offers.furthest.worth));
        let drawback = |package: &Package| {
            let refusals = self.offered.get(package).map_or(0, |&count| count.min(3));
            let own = f64::from(situation.sheet().worth(package)) / situation.range;
            self.partners_cost(package) + STALENESS * f64::from(refusals) - OWN_WEIGHT * own
        };
        let rated = self.candidates(situation, demand).into_iter().map(|package| (package, drawback(&package)));
        let best = rated.min_by(|one, other| one.1.total_cmp(&other.1));
        best.map_or_else(|| situation.sheet().best_package(), |(package, _)| package)
    }

    fn choose(&self, situation: &Situation, view: &View, progress: f64) -> Move {
        let chosen = self.move_for(self.demand(situation, progress), situation, view);
        match (chosen, situation.partners.map(|offers| offers.latest)) {
            // The partner is likely to make the same offer again, if there is time for that.
            (Move::Accept, Some(latest)) if view.offers_left() > 3 && progress < LAST_COUNTER => {
                let counter = self.offer(situation, latest.worth);
                if self.can_improve(&latest.package, &counter, situation) { Move::Offer(counter) } else { Move::Accept }
            }
            (chosen, _) => chosen,
        }
    }

    fn talk(&self, situation: &Situation) -> Option<Action> {
        let may_ask = !self.has_asked_this_turn && f64::from(self.asked) < self.parameters.questions;
        may_ask.then(|| best_question(&self.belief, situation, &self.closed))?.map(Action::Ask)
    }

    fn thought(&self, situation: &Situation, progress: f64) -> Thought {
        let (mean, sheet) = (&self.belief.mean, situation.sheet());
        let best = Package::from_iter(mean.0.iter().map(|issue| issue.best_value()));
        let price_limit = sheet.is_price_only().then(|| {
            let steps = (self.outlook.limit * f64::from(sheet.issues[0].values.count() - 1)).round() as u16;
            best[0].abs_diff(steps)
        });
        let estimate = Estimate {
            importances: mean.0.iter().map(|issue| issue.weight).collect(),
            best,
            price_limit,
            trust: self.outlook.trust.or(self.belief.trust()),
        };
        Thought {
            demand: self.demand(situation, progress),
            floor: Some(self.score_for(self.floor_gain(situation), situation)),
            estimate: Some(estimate),
        }
    }
}
