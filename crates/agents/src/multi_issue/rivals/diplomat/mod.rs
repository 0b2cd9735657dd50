//! Our own agent: asks what tells it most, proposes on the frontier that it expects, and concedes with the clock.

mod belief;
mod candidates;
mod columns;
mod rough_likelihood;

use std::sync::OnceLock;

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Action, Brief, Division, Preference};
use counteroffer_engine::talk::Mood;

use self::belief::Belief;
use self::candidates::{Candidate, Kept, candidates};
use super::{Tactic, TacticContext};
use crate::multi_issue::model::{Estimate, Thought};
use crate::multi_issue::situation::{Situation, USUAL_LENGTH};
use crate::parameter::numeric_parameters;

const FIRST_TRUST: f64 = 0.85;
/// The weight of a game's verdict on the partner's honesty, against the trust that it began with.
const TRUST_LEARNING: f64 = 0.6;
/// A question whose answer holds fewer nats than this is not worth the partner's patience.
const WORTH_ASKING: f64 = 0.35;
const MOST_QUESTIONS: usize = 6;
/// An offer loses this much appeal, as a share of the partner's maximum, each time that it is refused.
const STALENESS: f64 = 0.01;

numeric_parameters! {
    DiplomatParameters {
        opening "opening" = 0.4 in 0.0..=1.0, "how far its first demand is from a fair share toward everything";
        firmness "firmness" = 2 in 0.1..=20.0, "the power of time in its concessions; above 1 it concedes late";
        closing "closing" = 0.9 in 0.0..=1.0, "its demand when the endgame begins, as a share of the fair gain over its BATNA";
        offers "offers" = 1000 in 1.0..=1000.0, "it also reaches that demand after so many offers of its own; 10 against a person";
        thrift "thrift" = 1 in 0.0..=100.0, "the weight of an offer's chance to be Pareto-optimal, against the partner's share";
    }
}

#[derive(Clone, Debug)]
pub struct Diplomat {
    parameters: DiplomatParameters,
    /// This is the chance that the partner is honest, as the last game left it.
    trust: f64,
    /// This is `None` until the first deal.
    findings: Option<Findings>,
}

/// What it has worked out in one game.
#[derive(Clone, Debug)]
struct Findings {
    goods: Vec<String>,
    belief: Belief,
    /// They are listed when first needed, since several answers often come before the next offer.
    candidates: OnceLock<Vec<Candidate>>,
    asked: Vec<Preference>,
    awaits_an_answer: bool,
    proposed: Vec<Kept>,
}

impl Findings {
    fn candidates(&self, brief: &Brief) -> &[Candidate] {
        self.candidates.get_or_init(|| candidates(brief, &self.belief))
    }

    /// Returns whether it had a question left.
    fn ask(&mut self, context: &mut TacticContext) -> bool {
        let open = self
            .belief
            .questions()
            .into_iter()
            .filter(|(question, entropy)| *entropy > WORTH_ASKING && !self.asked.contains(question));
        let best = if self.asked.len() < MOST_QUESTIONS { open.min_by(|a, b| b.1.total_cmp(&a.1)) } else { None };
        self.awaits_an_answer = best.is_some();
        if let Some((question, _)) = best {
            self.asked.push(question.clone());
            context.agenda.push(Action::Ask(question));
        }
        self.awaits_an_answer
    }

    /// Returns the least that the agent wants now. The fair share is that of the Nash point, if the partner's BATNA is
    /// like its own.
    fn demand(&self, parameters: &DiplomatParameters, situation: &Situation) -> f64 {
        let [batna, most] = [situation.brief.batna, situation.brief.maximum()].map(f64::from);
        let product = |candidate: &&Candidate| {
            (f64::from(candidate.mine) - batna).max(0.0) * (candidate.theirs - batna / most.max(1.0)).max(1e-6)
        };
        let fair = self
            .candidates(&situation.brief)
            .iter()
            .max_by(|a, b| product(a).total_cmp(&product(b)))
            .map_or(batna, |candidate| candidate.mine.into())
            .max(batna);
        let first = fair + parameters.opening * (most - fair);
        let last = batna + parameters.closing * (fair - batna);
        let deadline = situation.endgame_begins().unwrap_or(USUAL_LENGTH).max(1);
        let spent = situation.time_spent().max(self.proposed.len() as f64 / parameters.offers).min(1.0);
        // After that, any deal comes to be better than none.
        let grace = situation.brief.time_limit.map_or(USUAL_LENGTH, |limit| limit - deadline).max(1);
        let overdue = (situation.now.saturating_sub(deadline) as f64 / grace as f64).min(1.0);
        first + (last - first) * libm::pow(spent, parameters.firmness) - (last - batna) * overdue
    }

    /// Returns the most appealing candidate among those that meet the demand.
    fn choice(&self, demand: f64, parameters: &DiplomatParameters, brief: &Brief) -> &Candidate {
        let candidates = self.candidates(brief);
        let appeal = |candidate: &Candidate| {
            let refusals = self.proposed.iter().filter(|&&earlier| earlier == candidate.kept).count();
            // An offer that leaves the partner nothing is efficient, and useless.
            candidate.theirs * (1.0 + parameters.thrift * candidate.efficiency) - STALENESS * refusals.min(3) as f64
        };
        let enough = candidates
            .iter()
            .take_while(|candidate| f64::from(candidate.mine) >= demand)
            .map(|candidate| (candidate, appeal(candidate)));
        enough.min_by(|a, b| b.1.total_cmp(&a.1)).map_or(&candidates[0], |(candidate, _)| candidate)
    }
}

impl Diplomat {
    pub fn new(parameters: DiplomatParameters) -> Self {
        Self { parameters, trust: FIRST_TRUST, findings: None }
    }
}

impl Tactic for Diplomat {
    const PRINCIPLE: &'static str = "why-diplomat";

    fn begin(&mut self, context: &mut TacticContext) {
        let brief = &context.situation.brief;
        let goods = Vec::from_iter(brief.goods.iter().map(|good| good.name.clone()));
        let remembered = self.findings.take().filter(|last| last.goods == goods).map(|last| last.belief.samples);
        let belief = Belief::new(brief, self.trust, &remembered.unwrap_or_default());
        let findings = Findings {
            goods,
            candidates: OnceLock::new(),
            belief,
            asked: Vec::new(),
            awaits_an_answer: false,
            proposed: Vec::new(),
        };
        self.findings.insert(findings).ask(context);
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        let (Some(findings), brief) = (&mut self.findings, &situation.brief) else { return Mood::Neutral };
        if findings.belief.see(offered, situation.them) {
            findings.candidates.take();
        }
        let worth: Points = situation.worth(offered);
        let is_efficient = || {
            findings
                .candidates(brief)
                .iter()
                .any(|candidate| candidate.efficiency > 0.5 && candidate.shares(brief) == *offered)
        };
        let demand = findings.demand(&self.parameters, situation);
        let is_enough = worth >= findings.choice(demand, &self.parameters, brief).mine
            || (f64::from(worth) >= demand && is_efficient());
        if brief.is_full(offered) && worth > brief.batna && is_enough { Mood::Happy } else { Mood::Neutral }
    }

    fn propose(&mut self, _: Option<&Division>, context: &mut TacticContext) -> Division {
        let Some(findings) = &mut self.findings else { return context.situation.blind_offer() };
        let least = context.firm.map_or(f64::MIN, |firm| firm.demand(context.situation).into());
        let demand = findings.demand(&self.parameters, context.situation).max(least);
        let choice = findings.choice(demand, &self.parameters, &context.situation.brief).clone();
        findings.proposed.push(choice.kept);
        choice.shares(&context.situation.brief)
    }

    fn overhear(&mut self, action: &Action, context: &mut TacticContext) -> Option<bool> {
        let (Action::Tell(statement), claims) = (action, self.claims(context.situation)) else { return None };
        let findings = self.findings.as_mut()?;
        context.voice.respond(action, &claims, context.agenda);
        if findings.belief.hear(statement) {
            findings.candidates.take();
        }
        let has_yet_to_ask = context.agenda.actions().iter().any(|planned| matches!(planned, Action::Ask(_)));
        Some(findings.awaits_an_answer && !has_yet_to_ask && !findings.ask(context))
    }

    fn end(&mut self, _agreed: bool) {
        if let Some(findings) = &self.findings {
            self.trust += TRUST_LEARNING * (findings.belief.trust().clamp(0.05, 0.95) - self.trust);
        }
    }

    fn thought(&self, situation: &Situation) -> Thought {
        let Some(Findings { belief, .. }) = &self.findings else { return situation.model.thought() };
        let unit_shares = belief.unit_shares();
        let mut ranking = Vec::from_iter(0..unit_shares.len() as u8);
        ranking.sort_by(|&a, &b| unit_shares[usize::from(b)].total_cmp(&unit_shares[usize::from(a)]));
        Thought {
            ranking,
            estimate: Some(Estimate { unit_shares, trust: belief.trust() }),
            ..situation.model.thought()
        }
    }
}
