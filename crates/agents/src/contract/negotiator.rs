//! Joins a strategy to the referee: keeps the situation, answers questions, and explains moves.

use counteroffer_engine::contract::{Action, Contract, Event, Package, Question, Sheet, Statement, View};
use counteroffer_engine::talk::{Mood, Remark};
use counteroffer_engine::{Millis, News, Notice, Points, Rng, Seat};

use super::Thought;
use super::situation::Situation;
use crate::hidden_goals::parameters::MOODS;
use crate::{Agent, Config, Decision, Reason, Reasoning};

pub(super) enum Move {
    Offer(Package),
    Accept,
    WalkAway,
}

/// How an agent bargains in one game. `progress` runs from 0 to 1 over the game.
pub(super) trait Strategy {
    /// This is the id of the message that says how the agent makes its offers.
    const PRINCIPLE: &'static str;

    /// Returns the least that the agent wants now, which is never less than its no-deal score.
    fn demand(&self, situation: &Situation, progress: f64) -> Points;

    /// A seat has acted, and the situation shows it.
    fn notice(&mut self, _by: Seat, _action: &Action, _situation: &Situation) {}

    /// Returns its counteroffer to anything that falls short of its demand.
    fn offer(&self, situation: &Situation, demand: Points) -> Package {
        situation.package_just_above(demand)
    }

    fn choose(&self, situation: &Situation, view: &View, progress: f64) -> Move {
        self.move_for(self.demand(situation, progress), situation, view)
    }

    /// Accepts what reaches a demand, and otherwise makes an offer if it still may.
    fn move_for(&self, demand: Points, situation: &Situation, view: &View) -> Move {
        if situation.partners.is_some_and(|offers| offers.latest.worth >= demand) {
            Move::Accept
        } else if view.may_offer() {
            Move::Offer(self.offer(situation, demand))
        } else {
            Move::WalkAway
        }
    }

    /// Returns what it says unasked before an offer.
    fn talk(&self, _situation: &Situation) -> Option<Action> {
        None
    }

    /// An honest agent tells what it likes, and keeps its limit to itself.
    fn answer(&self, question: Question, sheet: &Sheet) -> Option<Statement> {
        (question != Question::Limit).then(|| question.true_answer(sheet))
    }

    fn thought(&self, situation: &Situation, progress: f64) -> Thought {
        Thought { demand: self.demand(situation, progress), floor: None, estimate: None }
    }
}

/// An agent's memory of one game.
struct Memory<S> {
    situation: Situation,
    strategy: S,
    unanswered: Vec<Question>,
    /// These are how it feels about the partner's latest offer, and the mood that it showed last.
    felt: Mood,
    shown: Mood,
}

pub(super) struct Negotiator<S, F> {
    begin: F,
    has_moods: bool,
    /// The memory is `None` until the first deal.
    memory: Option<Memory<S>>,
}

/// Builds an agent that begins each game with a new strategy.
pub(super) fn negotiator<S: Strategy + 'static>(
    config: Option<&Config>,
    begin: impl Fn(&Situation) -> S + 'static,
) -> Box<dyn Agent<Contract>> {
    Box::new(Negotiator { begin, has_moods: config.is_some_and(|config| config.is_on(&MOODS)), memory: None })
}

impl<S: Strategy> Memory<S> {
    fn take_in(&mut self, by: Seat, action: &Action) {
        let is_own = by == self.situation.sheet().seat;
        match *action {
            Action::Offer { package } if is_own => {
                self.unanswered.clear();
                self.situation.record_offer(by, package);
            }
            Action::Offer { package } => {
                let before = self.situation.partners.map(|offers| offers.latest.worth);
                self.situation.record_offer(by, package);
                self.felt = self.feeling(before);
            }
            Action::Ask(question) if !is_own && !self.unanswered.contains(&question) => self.unanswered.push(question),
            Action::Tell(statement) if is_own => self.unanswered.retain(|&asked| asked != statement.question()),
            Action::Remark { remark: Remark::Withhold } if is_own => {
                self.unanswered.retain(|&asked| asked != Question::Limit);
            }
            Action::Mood { mood } if is_own => self.shown = mood,
            _ => {}
        }
        self.strategy.notice(by, action, &self.situation);
    }

    /// A mood follows the partner's direction alone, so that it does not give the agent's limit away.
    fn feeling(&self, worth_before: Option<Points>) -> Mood {
        match (worth_before, self.situation.partners.map(|offers| offers.latest.worth)) {
            (Some(before), Some(now)) if now > before => Mood::Happy,
            (Some(before), Some(now)) if now < before => Mood::Sad,
            _ => Mood::Neutral,
        }
    }

    fn reply_to(&self, question: Question) -> Action {
        let answer = self.strategy.answer(question, self.situation.sheet());
        answer.map_or(Action::Remark { remark: Remark::Withhold }, Action::Tell)
    }
}

impl<S: Strategy, F: Fn(&Situation) -> S> Agent<Contract> for Negotiator<S, F> {
    fn observe(&mut self, notice: &Notice<Event>) {
        match (&notice.news, &mut self.memory) {
            (News::Event(Event::Dealt(sheet)), memory) => {
                let situation = Situation::new(sheet);
                let strategy = (self.begin)(&situation);
                let (felt, shown) = (Mood::Neutral, Mood::Neutral);
                *memory = Some(Memory { situation, strategy, unanswered: Vec::new(), felt, shown });
            }
            (News::Event(Event::Acted { by, action }), Some(memory)) => {
                memory.situation.now = notice.at;
                memory.take_in(*by, action);
            }
            _ => {}
        }
    }

    fn decide(&self, now: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let Some(memory) = self.memory.as_ref().filter(|_| !view.is_over()) else { return Decision::of([]) };
        let Memory { situation, strategy, .. } = memory;
        let mut decision = Decision::of(memory.unanswered.iter().map(|&question| memory.reply_to(question)));
        if !view.is_my_turn() {
            return decision;
        }
        let is_hopeless = situation.maximum < view.sheet.no_deal;
        match if is_hopeless { Move::WalkAway } else { strategy.choose(situation, view, view.progress(now)) } {
            Move::Offer(package) => {
                if self.has_moods && memory.felt != memory.shown {
                    decision.actions.push(Action::Mood { mood: memory.felt });
                }
                decision.actions.extend(strategy.talk(situation));
                decision.actions.push(Action::Offer { package });
            }
            Move::Accept => decision.actions.push(Action::Accept { offer: view.offers_made() }),
            Move::WalkAway => decision.actions.push(Action::Withdraw),
        }
        decision
    }

    fn explain(&self) -> Option<Thought> {
        let Memory { situation, strategy, .. } = self.memory.as_ref()?;
        Some(strategy.thought(situation, situation.progress(situation.now)))
    }

    /// These agents follow rules, so the options are only what each way forward is worth to them.
    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        let situation = &self.memory.as_ref()?.situation;
        let worth = |package: &Package| situation.shown(view.sheet.worth(package));
        let sure = situation.shown(view.sheet.no_deal);
        let mut options = vec![(Action::Withdraw, sure)];
        let on_table = view.acceptable().map(|offer| (Action::Accept { offer: offer.number }, worth(&offer.package)));
        options.extend(on_table.clone());
        let (id, worth) = match chosen {
            Action::Offer { package } => {
                options.push((chosen.clone(), worth(package)));
                (S::PRINCIPLE, worth(package))
            }
            Action::Accept { .. } => ("why-agree", on_table?.1),
            Action::Withdraw if on_table.is_some_and(|(_, worth)| worth >= sure) => ("why-too-little", sure),
            Action::Withdraw => ("why-walk-away", sure),
            Action::Ask(_) => return Some(Reason::new("why-ask", &[]).alone()),
            Action::Tell(statement) => {
                let id = if statement.is_true(&view.sheet) { "why-tell" } else { "why-mislead" };
                return Some(Reason::new(id, &[]).alone());
            }
            Action::Remark { remark: Remark::Withhold } => return Some(Reason::new("why-withhold", &[]).alone()),
            _ => return None,
        };
        Some(Reason::new(id, &[("worth", worth), ("sure", sure)]).among(options, chosen))
    }
}
