//! The protocol: one offer or none, then one answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Scenario, Settings, Trade, deal, settings};
use crate::setting::{BadSetting, Setting};
use crate::trails::Chips;
use crate::{BadScenario, Ending, Game, Millis, Outbox, Outcome, Refusal, Rng, Seat, SeatSet, pareto};

pub const PROPOSER: Seat = Seat::FIRST;
pub const RESPONDER: Seat = Seat::SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// The proposer, in seat 0, offers a trade. A color that is on both sides cancels.
    Offer { give: Chips, get: Chips },
    /// The proposer makes no offer.
    Withdraw,
    /// The responder, in seat 1, takes the trade.
    Accept,
    /// The responder refuses it, and there is no deal.
    Reject,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Dealt(Scenario),
    Offered(Trade),
    Ended { ending: Ending, by: Option<Seat> },
}

/// Nothing is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct View {
    pub seat: Seat,
    pub scenario: Scenario,
    pub offer: Option<Trade>,
    /// The turn is `None` once the game is over.
    pub turn: Option<Seat>,
    /// The turn ends at this time, if turns have a limit.
    pub deadline: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OneShot {
    scenario: Scenario,
    offer: Option<Trade>,
    /// The present turn began at this time.
    since: Millis,
    outcome: Option<Outcome>,
}

impl From<Trade> for Action {
    fn from(Trade { give, get }: Trade) -> Self {
        Self::Offer { give, get }
    }
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.turn == Some(self.seat)
    }
}

impl OneShot {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn offer(&self) -> Option<Trade> {
        self.offer
    }

    /// Returns what changed hands.
    pub fn result(&self) -> Trade {
        let is_agreed = self.outcome.as_ref().is_some_and(|outcome| outcome.ending == Ending::Agreement);
        match self.offer {
            Some(trade) if is_agreed => trade,
            _ => Trade::NONE,
        }
    }

    fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(if self.offer.is_some() { RESPONDER } else { PROPOSER })
    }

    fn end(&mut self, ending: Ending, by: Option<Seat>, tell: &mut Outbox<Self>) {
        let trade = match self.offer {
            Some(trade) if ending == Ending::Agreement => trade,
            _ => Trade::NONE,
        };
        self.outcome =
            Some(Outcome::against(self.scenario.no_deal().into(), self.scenario.payoffs(trade).into(), ending, by));
        tell.tell_both(&Event::Ended { ending, by });
    }
}

impl Game for OneShot {
    const ID: &'static str = "one-shot";
    const NAME: &'static str = "One Shot";
    const RULES: u16 = 1;
    const SETTINGS: &'static [Setting] = settings::SETTINGS;

    type Settings = Settings;
    type Scenario = Scenario;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn set(settings: &mut Settings, key: &str, value: &str) -> Result<(), BadSetting> {
        settings.set(key, value)
    }

    fn amend(scenario: &mut Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
        scenario.terms.set(key, value)
    }

    fn deal(settings: &Settings, _game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
        deal::deal(settings, rng)
    }

    fn start(scenario: Scenario, tell: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        scenario.check()?;
        tell.tell_both(&Event::Dealt(scenario.clone()));
        Ok(Self { scenario, offer: None, since: 0, outcome: None })
    }

    fn act(&mut self, at: Millis, seat: Seat, action: &Action, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        match (*action, seat) {
            _ if self.turn() != Some(seat) => return Err(Refusal::NotYourTurn),
            (Action::Offer { give, get }, PROPOSER) => {
                let [proposers, responders] = self.scenario.chips;
                Refusal::unless(
                    proposers.covers(give) && responders.covers(get),
                    "each side can give only chips that it has",
                )?;
                Refusal::unless(give != get, "an offer must move a chip")?;
                let trade = Trade { give: give.without(get), get: get.without(give) };
                self.offer = Some(trade);
                self.since = at;
                tell.tell_both(&Event::Offered(trade));
            }
            (Action::Accept, RESPONDER) => self.end(Ending::Agreement, Some(seat), tell),
            (Action::Withdraw, PROPOSER) | (Action::Reject, RESPONDER) => {
                self.end(Ending::Withdrawal, Some(seat), tell)
            }
            _ => {
                return Err(Refusal::Impossible(
                    "the proposer offers or withdraws, and the responder accepts or rejects".into(),
                ));
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>) {
        self.end(Ending::Forfeit, Some(seat), tell);
    }

    fn deadline(&self) -> Option<Millis> {
        let limit = Millis::from(self.scenario.terms.seconds) * 1_000;
        (limit > 0 && self.outcome.is_none()).then(|| self.since.saturating_add(limit))
    }

    fn expire(&mut self, tell: &mut Outbox<Self>) {
        self.end(Ending::Limit, None, tell);
    }

    fn awaited(&self) -> SeatSet {
        self.turn().into_iter().collect()
    }

    fn view(&self, seat: Seat) -> View {
        View { seat, scenario: self.scenario.clone(), offer: self.offer, turn: self.turn(), deadline: self.deadline() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn is_pareto_optimal(&self) -> bool {
        let menu = self.scenario.menu();
        let reached = self.scenario.payoffs(self.result());
        !menu.offers.iter().chain([&menu.no_deal]).any(|offer| pareto::dominates(offer.payoffs, reached))
    }
}
