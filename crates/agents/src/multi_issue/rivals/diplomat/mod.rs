//! Our own agent: asks what tells it most, proposes on the frontier that it expects, and concedes with the clock.

mod belief;
mod menu;

use counteroffer_engine::multi_issue::{Action, DEFAULT_SECONDS, Division, Preference};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Millis, Points};

use self::belief::Belief;
use self::menu::{Dish, menu};
use super::{Scene, Tactic};
use crate::multi_issue::model::{Estimate, Thought};
use crate::multi_issue::situation::Situation;
use crate::parameter::numeric_parameters;

/// With the clock off, the agent concedes as if a game had the default length.
const USUAL_LENGTH: Millis = DEFAULT_SECONDS as Millis * 1_000;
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
    study: Option<Study>,
}

/// What it has worked out in one game.
#[derive(Clone, Debug)]
struct Study {
    goods: Vec<String>,
    belief: Belief,
    menu: Vec<Dish>,
    asked: Vec<Preference>,
    awaits_an_answer: bool,
    proposed: Vec<Division>,
}

impl Study {
    /// Returns whether it had a question left.
    fn ask(&mut self, scene: &mut Scene) -> bool {
        let open = self
            .belief
            .questions()
            .into_iter()
            .filter(|(question, entropy)| *entropy > WORTH_ASKING && !self.asked.contains(question));
        let best = open.min_by(|a, b| b.1.total_cmp(&a.1)).filter(|_| self.asked.len() < MOST_QUESTIONS);
        self.awaits_an_answer = best.is_some();
        if let Some((question, _)) = best {
            self.asked.push(question.clone());
            scene.agenda.push(Action::Ask(question));
        }
        self.awaits_an_answer
    }

    /// Returns the least that the agent wants now. The fair share is that of the Nash point, if the partner's BATNA is
    /// like its own.
    fn demand(&self, parameters: &DiplomatParameters, situation: &Situation) -> f64 {
        let [batna, most] = [situation.brief.batna, situation.brief.maximum()].map(f64::from);
        let product =
            |dish: &&Dish| (f64::from(dish.mine) - batna).max(0.0) * (dish.theirs - batna / most.max(1.0)).max(1e-6);
        let fair = self
            .menu
            .iter()
            .max_by(|a, b| product(a).total_cmp(&product(b)))
            .map_or(batna, |dish| dish.mine.into())
            .max(batna);
        let (first, last) = (fair + parameters.opening * (most - fair), batna + parameters.closing * (fair - batna));
        let deadline = situation.endgame_begins().unwrap_or(USUAL_LENGTH).max(1);
        let spent =
            (situation.now as f64 / deadline as f64).max(self.proposed.len() as f64 / parameters.offers).min(1.0);
        // After that, any deal comes to be better than none.
        let grace = situation.brief.time_limit.map_or(USUAL_LENGTH, |limit| limit - deadline).max(1);
        let overdue = (situation.now.saturating_sub(deadline) as f64 / grace as f64).min(1.0);
        first + (last - first) * libm::pow(spent, parameters.firmness) - (last - batna) * overdue
    }

    fn choice(&self, parameters: &DiplomatParameters, situation: &Situation) -> &Dish {
        let demand = self.demand(parameters, situation);
        let appeal = |dish: &Dish| {
            let shares = dish.shares(&situation.brief);
            let refusals = self.proposed.iter().filter(|earlier| **earlier == shares).count();
            // An offer that leaves the partner nothing is efficient, and useless.
            dish.theirs * (1.0 + parameters.thrift * dish.efficiency) - STALENESS * refusals.min(3) as f64
        };
        let enough =
            self.menu.iter().take_while(|dish| f64::from(dish.mine) >= demand).map(|dish| (dish, appeal(dish)));
        enough.min_by(|a, b| b.1.total_cmp(&a.1)).map_or(&self.menu[0], |(dish, _)| dish)
    }
}

impl Diplomat {
    pub fn new(parameters: DiplomatParameters) -> Self {
        Self { parameters, trust: FIRST_TRUST, study: None }
    }
}

impl Tactic for Diplomat {
    const PRINCIPLE: &'static str = "why-diplomat";

    fn begin(&mut self, scene: &mut Scene) {
        let brief = &scene.situation.brief;
        let goods = Vec::from_iter(brief.goods.iter().map(|good| good.name.clone()));
        let remembered = self.study.take().filter(|last| last.goods == goods).map(|last| last.belief.samples);
        let belief = Belief::new(brief, self.trust, &remembered.unwrap_or_default());
        let study = Study {
            goods,
            menu: menu(brief, &belief),
            belief,
            asked: Vec::new(),
            awaits_an_answer: false,
            proposed: Vec::new(),
        };
        self.study.insert(study).ask(scene);
    }

    fn judge(&mut self, offered: &Division, situation: &Situation) -> Mood {
        let (Some(study), brief) = (&mut self.study, &situation.brief) else { return Mood::Neutral };
        if study.belief.see(offered, situation.them) {
            study.menu = menu(brief, &study.belief);
        }
        let worth: Points = situation.worth(offered);
        let is_efficient = || study.menu.iter().any(|dish| dish.efficiency > 0.5 && dish.shares(brief) == *offered);
        let is_enough = worth >= study.choice(&self.parameters, situation).mine
            || (f64::from(worth) >= study.demand(&self.parameters, situation) && is_efficient());
        if brief.is_full(offered) && worth > brief.batna && is_enough { Mood::Happy } else { Mood::Neutral }
    }

    fn propose(&mut self, _: Option<&Division>, scene: &mut Scene) -> Division {
        let Some(study) = &mut self.study else { return scene.situation.blind_offer() };
        let shares = study.choice(&self.parameters, scene.situation).shares(&scene.situation.brief);
        study.proposed.push(shares.clone());
        shares
    }

    fn overhear(&mut self, action: &Action, scene: &mut Scene) -> Option<bool> {
        let (Action::Tell(statement), front) = (action, self.front(scene.situation)) else { return None };
        let study = self.study.as_mut()?;
        scene.voice.respond(action, &front, scene.agenda);
        if study.belief.hear(statement) {
            study.menu = menu(&scene.situation.brief, &study.belief);
        }
        let has_yet_to_ask = scene.agenda.actions().iter().any(|planned| matches!(planned, Action::Ask(_)));
        Some(study.awaits_an_answer && !has_yet_to_ask && !study.ask(scene))
    }

    fn end(&mut self, _agreed: bool) {
        if let Some(study) = &self.study {
            self.trust += TRUST_LEARNING * (study.belief.trust().clamp(0.05, 0.95) - self.trust);
        }
    }

    fn thought(&self, situation: &Situation) -> Thought {
        let Some(Study { belief, .. }) = &self.study else { return situation.model.thought() };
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
