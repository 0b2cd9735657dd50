//! The protocol: offer, accept or withdraw, in turns.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Scenario, Settings, Setup, View, deal, goal_number, settings};
use crate::setting::{BadSetting, Setting};
use crate::talk::Speech;
use crate::talk::Talk;
use crate::trails::{Chips, Square};
use crate::{BadScenario, Ending, Game, Millis, Outbox, Outcome, Points, Refusal, Rng, Seat, SeatSet, pareto};

/// Each seat may show this many remarks and moods in one game, which bounds the size of a log.
const TALK_LIMIT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Proposes a split of all the chips. The partner would hold the rest.
    Offer {
        /// The sender would hold these chips.
        keep: Chips,
        /// The sender claims this goal as its own.
        #[serde(default)]
        message: Option<Square>,
    },
    /// Takes the partner's latest offer, which ends the game.
    Accept {
        /// This is the `number` of the offer.
        offer: u16,
    },
    /// Ends the game with no deal.
    Withdraw,
    /// Calls the partner's latest claim a lie, once in a game. The turn stays, and only the score tells who was right.
    CallOut,
    /// Talk is allowed out of turn.
    Talk(Talk),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "NumberedOffer")]
pub struct Offer {
    /// Both seats' offers are counted together, from 1.
    pub number: u16,
    pub by: Seat,
    /// The sender would hold these chips.
    pub keep: Chips,
    /// The sender claims this goal as its own.
    pub message: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    /// This is the first event of a game.
    Dealt {
        seat: Seat,
        setup: Setup,
        goal: Square,
    },
    Offered(Offer),
    /// A seat has called this claim of its partner's a lie.
    CalledOut {
        by: Seat,
        claim: Square,
    },
    Talked {
        by: Seat,
        talk: Talk,
    },
    Ended {
        ending: Ending,
        by: Option<Seat>,
        /// Each seat ends with these chips.
        hands: [Chips; 2],
        /// The goals are told only under the setting `goals-afterwards`.
        goals: Option<[Square; 2]>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct HiddenGoals {
    pub(super) scenario: Scenario,
    pub(super) offers: Vec<Offer>,
    pub(super) hands: [Chips; 2],
    /// Each seat's history holds every event that it was told since the deal.
    history: [Vec<Event>; 2],
    talk: [usize; 2],
    turn_began: Millis,
    outcome: Option<Outcome>,
}

impl HiddenGoals {
    fn turn(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.offers.last().map_or(Seat::FIRST, |offer| offer.by.other()))
    }

    fn announce(&mut self, seats: &[Seat], event: &Event, tell: &mut Outbox<Self>) {
        for &seat in seats {
            self.history[seat.index()].push(event.clone());
            tell.tell(seat, event.clone());
        }
    }

    fn offer(
        &mut self,
        by: Seat,
        keep: Chips,
        message: Option<Square>,
        tell: &mut Outbox<Self>,
    ) -> Result<(), Refusal> {
        let pool = self.scenario.chips[0] + self.scenario.chips[1];
        if !pool.covers(keep) {
            return Err(Refusal::Impossible(format!("it keeps {:?}, but the game has only {:?}", keep.0, pool.0)));
        }
        if let Some(square) = message.filter(|&square| goal_number(square).is_none()) {
            return Err(Refusal::Impossible(format!("{square} is not one of the twelve goals")));
        }
        let offer = Offer { number: self.offers.len() as u16 + 1, by, keep, message };
        self.offers.push(offer);
        if self.scenario.terms.delivers(offer.number) {
            self.announce(&Seat::BOTH, &Event::Offered(offer), tell);
        } else {
            // The last offer is paid for, and its sender notes it, but it is never delivered.
            self.announce(&[by], &Event::Offered(offer), tell);
            self.end(Ending::Limit, None, tell);
        }
        Ok(())
    }

    /// Returns what a seat's goal messages cost it, what its call-out won or lost, and what being caught cost it.
    pub fn talk_points(&self, seat: Seat) -> Points {
        let Scenario { terms, goals, .. } = self.scenario;
        let points = |event: &Event| match *event {
            Event::Offered(Offer { by, message: Some(_), .. }) if by == seat => -Points::from(terms.message_cost),
            Event::CalledOut { by, claim } if by == seat && claim == goals[seat.other().index()] => {
                -Points::from(terms.call_out_penalty)
            }
            Event::CalledOut { by, .. } if by == seat => terms.call_out_reward.into(),
            Event::CalledOut { claim, .. } if claim != goals[seat.index()] => -Points::from(terms.caught_penalty),
            _ => 0,
        };
        self.history[seat.index()].iter().map(points).sum()
    }

    fn end(&mut self, ending: Ending, by: Option<Seat>, tell: &mut Outbox<Self>) {
        let no_deal = self.scenario.payoffs(self.scenario.chips);
        let payoffs = self.scenario.payoffs(self.hands);
        let cost = self.scenario.setup().cost_of(self.offers.len() as u16);
        let outcome = Outcome::against(no_deal.into(), payoffs.into(), ending, by);
        let scores = Seat::BOTH.map(|seat| payoffs[seat.index()] - cost + self.talk_points(seat));
        self.outcome = Some(Outcome { scores: scores.into(), ..outcome });
        let goals = self.scenario.terms.goals_afterwards.then_some(self.scenario.goals);
        self.announce(&Seat::BOTH, &Event::Ended { ending, by, hands: self.hands, goals }, tell);
    }
}

impl Game for HiddenGoals {
    const ID: &'static str = "hidden-goals";
    const NAME: &'static str = "Hidden Goals";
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
        for seat in Seat::BOTH {
            tell.tell(seat, Event::Dealt { seat, setup: scenario.setup(), goal: scenario.goals[seat.index()] });
        }
        Ok(Self {
            hands: scenario.chips,
            scenario,
            offers: Vec::new(),
            history: Default::default(),
            talk: [0; 2],
            turn_began: 0,
            outcome: None,
        })
    }

    fn act(&mut self, at: Millis, seat: Seat, action: &Action, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        match *action {
            Action::Talk(_) if self.talk[seat.index()] >= TALK_LIMIT => return Err(Refusal::TooMuchTalk(TALK_LIMIT)),
            Action::Talk(talk) => {
                self.talk[seat.index()] += 1;
                self.announce(&Seat::BOTH, &Event::Talked { by: seat, talk }, tell);
            }
            _ if self.turn() != Some(seat) => return Err(Refusal::NotYourTurn),
            Action::Offer { keep, message } => {
                self.offer(seat, keep, message, tell)?;
                self.turn_began = at;
            }
            Action::Accept { offer: number } => {
                let standing = self.offers.last().filter(|offer| offer.number == number);
                let offer = standing.ok_or(Refusal::StaleOffer(number))?;
                self.hands = self.scenario.setup().hands(offer.by, offer.keep);
                self.end(Ending::Agreement, Some(seat), tell);
            }
            Action::CallOut => {
                Refusal::unless(self.scenario.terms.has_call_outs(), "this game has no calling out")?;
                let cause = "a seat may call out a claim once in a game, after one is made";
                let claim = self.view(seat).claim_to_call_out().ok_or(Refusal::Impossible(cause.into()))?;
                self.announce(&Seat::BOTH, &Event::CalledOut { by: seat, claim }, tell);
            }
            Action::Withdraw => self.end(Ending::Withdrawal, Some(seat), tell),
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>) {
        self.end(Ending::Forfeit, Some(seat), tell);
    }

    fn deadline(&self) -> Option<Millis> {
        let limit = Millis::from(self.scenario.terms.turn_seconds) * 1_000;
        (limit > 0 && self.outcome.is_none()).then(|| self.turn_began.saturating_add(limit))
    }

    fn expire(&mut self, tell: &mut Outbox<Self>) {
        self.end(Ending::Limit, None, tell);
    }

    fn speech(action: &Action) -> Option<Speech> {
        match action {
            Action::Offer { message: Some(_), .. } => Some(Speech::GoalMessage),
            Action::Talk(_) => Some(Speech::Chat),
            _ => None,
        }
    }

    fn without_speech(action: &Action) -> Option<Action> {
        if let Action::Offer { keep, .. } = *action { Some(Action::Offer { keep, message: None }) } else { None }
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Talk(_))
    }

    fn awaited(&self) -> SeatSet {
        self.turn().into_iter().collect()
    }

    fn view(&self, seat: Seat) -> View {
        View {
            seat,
            setup: self.scenario.setup(),
            goal: self.scenario.goals[seat.index()],
            turn: self.turn(),
            history: self.history[seat.index()].clone(),
            deadline: self.deadline(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn is_pareto_optimal(&self) -> bool {
        let reached = self.scenario.payoffs(self.hands);
        !self.scenario.deals().into_iter().any(|(_, deal)| pareto::dominates(deal, reached))
    }
}
