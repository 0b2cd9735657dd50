//! Joins a strategy to the referee: keeps the situation, and turns events and silences into plans.

use counteroffer_engine::multi_issue::{Action, Event, MultiIssue, View};
use counteroffer_engine::{Ending, Game, Millis, News, Notice, Rng, Seat};

use super::agenda::Agenda;
use super::model::Thought;
use super::situation::Situation;
use crate::{Agent, Decision, Reason, Reasoning};

/// After so many silences in a row the partner has gone, and the agent waits without a word.
const MAX_SILENCES: u32 = 25;

/// A strategy makes no use of chance or of the future, so it can be replayed.
pub(super) trait Strategy: Clone {
    /// This is the id of the message that says how the agent makes its offers.
    const PRINCIPLE: &'static str;

    fn begin(&mut self, situation: &Situation, agenda: &mut Agenda);
    /// The partner has acted, and the situation shows it.
    fn hear(&mut self, action: &Action, situation: &mut Situation, agenda: &mut Agenda);
    /// Returns when to speak up, if nothing happens after `situation.now`.
    fn impatient_at(&self, situation: &Situation) -> Millis;
    fn break_silence(&mut self, situation: &Situation, agenda: &mut Agenda);

    /// Returns whether the moves that it has planned survive a change on the table.
    fn keeps_its_plans(&self) -> bool {
        false
    }

    fn end(&mut self, _agreed: bool) {}

    fn thought(&self, situation: &Situation) -> Thought {
        situation.model.thought()
    }
}

#[derive(Clone)]
pub(super) struct Negotiator<S> {
    strategy: S,
    game: u32,
    /// The situation is `None` until the first deal.
    situation: Option<Situation>,
    agenda: Agenda,
    silences: u32,
    /// A person has the agent's seat, and may not do as it plans.
    is_adviser: bool,
}

impl<S: Strategy> Negotiator<S> {
    pub fn new(strategy: S) -> Self {
        Self { strategy, game: 0, situation: None, agenda: Agenda::default(), silences: 0, is_adviser: false }
    }

    pub fn advising(strategy: S) -> Self {
        Self { is_adviser: true, ..Self::new(strategy) }
    }

    fn break_silence(&mut self, now: Millis) {
        if let Some(situation) = &mut self.situation {
            situation.now = now;
            self.silences += 1;
            self.strategy.break_silence(situation, &mut self.agenda);
        }
    }

    fn take_in(&mut self, at: Millis, by: Seat, action: &Action) {
        let is_mine = self.situation.as_ref().is_some_and(|situation| situation.me == by);
        if is_mine && self.agenda.actions().is_empty() {
            // Nothing was planned, so this is the start of what `decide` made of a silence.
            self.break_silence(at);
        }
        let Some(situation) = &mut self.situation else { return };
        situation.now = at;
        situation.record(by, action);
        if is_mine && self.is_adviser && !self.agenda.actions().contains(action) && !MultiIssue::is_aside(action) {
            // What it would have done instead may no longer be possible.
            self.agenda.drop_moves();
            if matches!(action, Action::Accept { .. })
                && let Some(offer) = &situation.standing_offer
                && situation.worth(&offer.shares) > situation.brief.batna
            {
                self.agenda.agree(offer, situation);
            }
            return;
        }
        if is_mine {
            return self.agenda.done(action);
        }
        self.silences = 0;
        if matches!(action, Action::Offer { .. } | Action::Reject { .. }) && !self.strategy.keeps_its_plans() {
            self.agenda.drop_moves();
        }
        self.strategy.hear(action, situation, &mut self.agenda);
    }
}

impl<S: Strategy> Agent<MultiIssue> for Negotiator<S> {
    fn observe(&mut self, notice: &Notice<Event>) {
        match &notice.news {
            News::Seated { seating, .. } => self.game = seating.game,
            News::Event(Event::Dealt(brief)) => {
                self.agenda.clear();
                self.silences = 0;
                self.strategy.begin(self.situation.insert(Situation::new(brief, self.game)), &mut self.agenda);
            }
            News::Event(Event::Acted { by, action }) => self.take_in(notice.at, *by, action),
            News::Event(Event::Ended { ending, .. }) => self.strategy.end(*ending == Ending::Agreement),
            News::Event(Event::OneMinuteLeft) => {}
        }
    }

    fn decide(&self, now: Millis, view: &View, _: &mut Rng) -> Decision<Action> {
        let Some(situation) = &self.situation else { return Decision::of([]) };
        if view.is_over() {
            return Decision::of([]);
        }
        if !self.agenda.actions().is_empty() {
            return Decision::of(self.agenda.actions().to_vec());
        }
        let may_go_on = self.silences < MAX_SILENCES || situation.brief.time_limit.is_some();
        let impatient_at = may_go_on.then(|| self.strategy.impatient_at(situation));
        if impatient_at.is_none_or(|impatient_at| now < impatient_at) {
            return Decision { actions: Vec::new(), wake_at: impatient_at };
        }
        let mut impatient = self.clone();
        impatient.break_silence(now);
        // An aside may be refused, so it cannot be what marks the end of a silence.
        Decision::of(impatient.agenda.actions().iter().skip_while(|action| MultiIssue::is_aside(action)).cloned())
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        justify(view, chosen, S::PRINCIPLE)
    }

    fn explain(&self) -> Option<Thought> {
        self.situation.as_ref().map(|situation| self.strategy.thought(situation))
    }
}

/// These agents follow rules, so the options are only what each way forward is worth to them.
pub(super) fn justify(view: &View, chosen: &Action, principle: &str) -> Option<Reasoning<Action>> {
    let brief = &view.brief;
    let theirs = view.table.as_ref().filter(|offer| offer.by != brief.seat);
    let on_table = view.table.as_ref().map_or(0, |offer| brief.worth(&offer.shares)).into();
    let mut options = vec![(Action::Withdraw, f64::from(brief.batna))];
    let id = match (chosen, chosen.is_true(brief)) {
        (Action::Offer { shares }, _) => {
            options.push((chosen.clone(), brief.worth(shares).into()));
            options.extend(theirs.map(|offer| (Action::Accept { offer: offer.number }, on_table)));
            principle
        }
        (Action::Accept { .. } | Action::Sign { .. }, _) => {
            options.push((chosen.clone(), on_table));
            "why-agree"
        }
        (Action::Withdraw, _) => "why-give-up",
        (Action::Ask(_) | Action::AskBatna, _) => return Some(Reason::new("why-ask", &[]).alone()),
        (_, Some(is_true)) => return Some(Reason::new(if is_true { "why-tell" } else { "why-mislead" }, &[]).alone()),
        _ => return None,
    };
    Some(Reason::new(id, &[("worth", on_table), ("sure", brief.batna.into())]).among(options, chosen))
}
