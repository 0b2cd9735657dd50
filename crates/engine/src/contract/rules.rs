//! The protocol: alternating complete offers, an acceptance that binds, and talk at any time.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Analysis, DEFAULT_ROUNDS, Package, Question, Scenario, Settings, Sheet, Statement, View, settings};
use crate::setting::{BadSetting, Setting};
use crate::talk::{self, Mood, Remark, Speech};
use crate::{BadScenario, Ending, Game, Millis, Outbox, Outcome, Refusal, Rng, Seat, SeatSet, pareto};

/// This bounds the size of a log.
const TALK_LIMIT: usize = 1_000;

/// The first three are moves, which wait for the seat's turn. The rest are talk, which is allowed at any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Proposes a value for every issue.
    Offer {
        package: Package,
    },
    /// Takes the partner's latest offer by its `number`, which ends the game.
    Accept {
        offer: u16,
    },
    /// Ends the game with no deal.
    Withdraw,
    /// States something about the speaker's own sheet, which need not be true.
    Tell(Statement),
    /// Asks about the partner's sheet.
    Ask(Question),
    Remark {
        remark: Remark,
    },
    Mood {
        mood: Mood,
    },
    /// This is free text, such as a line of a study's script.
    Say {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "NumberedOffer")]
pub struct Offer {
    /// Both seats' offers are counted together, from 1.
    pub number: u16,
    pub by: Seat,
    pub package: Package,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Dealt(Box<Sheet>),
    /// Every action is public.
    Acted {
        by: Seat,
        action: Action,
    },
    Ended {
        ending: Ending,
        by: Option<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contract {
    scenario: Scenario,
    /// The views and the counts of talk are by seat.
    views: [View; 2],
    talk: [usize; 2],
    outcome: Option<Outcome>,
}

impl Contract {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn agreement(&self) -> Option<Package> {
        self.views[0].agreement()
    }

    pub fn first_offer(&self, seat: Seat) -> Option<Package> {
        self.views[0].offers().find(|&(by, _)| by == seat).map(|(_, package)| package)
    }

    /// Making each of the four copies in its place is quicker than cloning one.
    fn announce(&mut self, event: impl Fn() -> Event, tell: &mut Outbox<Self>) {
        for view in &mut self.views {
            tell.tell(view.sheet.seat, event());
            view.history.push(event());
        }
    }

    fn end(&mut self, ending: Ending, by: Option<Seat>, tell: &mut Outbox<Self>) {
        let no_deal = self.scenario.no_deal();
        let scores = self.agreement().map_or(no_deal, |package| self.scenario.payoffs(&package));
        self.outcome = Some(Outcome::against(no_deal.into(), scores.into(), ending, by));
        self.announce(|| Event::Ended { ending, by }, tell);
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let view = &self.views[seat.index()];
        if !Self::is_aside(action) && !view.is_my_turn() {
            return Err(Refusal::NotYourTurn);
        }
        if Self::is_aside(action) && self.talk[seat.index()] >= TALK_LIMIT {
            return Err(Refusal::TooMuchTalk(TALK_LIMIT));
        }
        match action {
            Action::Offer { package } => {
                Refusal::unless(view.may_offer(), "the rounds are over, so accept or walk away")?;
                view.sheet.check(package)
            }
            Action::Accept { offer } if view.table.is_none_or(|latest| latest.number != *offer) => {
                Err(Refusal::StaleOffer(*offer))
            }
            Action::Tell(statement) => statement.check(&view.sheet),
            Action::Ask(question) => question.check(&view.sheet),
            Action::Say { text } => talk::check_line(text).map_err(Refusal::Impossible),
            _ => Ok(()),
        }
    }
}

impl Game for Contract {
    const ID: &'static str = "contract";
    const NAME: &'static str = "Contract";
    const RULES: u16 = 1;
    const MAY_HAVE_DECIMALS: bool = true;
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
        settings::amend(scenario, key, value)
    }

    fn deal(settings: &Settings, _game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
        Ok(settings.deal(rng))
    }

    fn series_length(settings: &Settings) -> Option<u32> {
        settings.series_length()
    }

    fn decimals(scenario: &Scenario) -> u8 {
        scenario.decimals
    }

    fn start(scenario: Scenario, tell: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        scenario.check().map_err(|fault| BadScenario(fault.to_string()))?;
        let history = || Vec::with_capacity(2 * usize::from(scenario.rounds.min(DEFAULT_ROUNDS) + 1));
        let views = Seat::BOTH.map(|seat| View { sheet: scenario.sheet(seat), table: None, history: history() });
        for view in &views {
            tell.tell(view.sheet.seat, Event::Dealt(Box::new(view.sheet.clone())));
        }
        Ok(Self { scenario, views, talk: [0; 2], outcome: None })
    }

    fn act(&mut self, _at: Millis, seat: Seat, action: &Action, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        self.check(seat, action)?;
        if let Action::Offer { package } = *action {
            let offer = Offer { number: self.views[0].offers_made() + 1, by: seat, package };
            self.views.iter_mut().for_each(|view| view.table = Some(offer));
            self.announce(|| Event::Acted { by: seat, action: Action::Offer { package } }, tell);
            return Ok(());
        }
        self.announce(|| Event::Acted { by: seat, action: action.clone() }, tell);
        match action {
            Action::Accept { .. } => self.end(Ending::Agreement, Some(seat), tell),
            Action::Withdraw => self.end(Ending::Withdrawal, Some(seat), tell),
            _ => self.talk[seat.index()] += 1,
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>) {
        self.end(Ending::Forfeit, Some(seat), tell);
    }

    fn deadline(&self) -> Option<Millis> {
        self.scenario.time_limit().filter(|_| self.outcome.is_none())
    }

    fn expire(&mut self, tell: &mut Outbox<Self>) {
        self.end(Ending::Limit, None, tell);
    }

    fn is_aside(action: &Action) -> bool {
        !matches!(action, Action::Offer { .. } | Action::Accept { .. } | Action::Withdraw)
    }

    fn speech(action: &Action) -> Option<Speech> {
        Self::is_aside(action).then_some(Speech::Chat)
    }

    fn is_reply(view: &View, action: &Action) -> bool {
        view.open_question().is_some_and(|question| match action {
            Action::Tell(statement) => statement.question() == question,
            other => *other == Action::Remark { remark: Remark::Withhold },
        })
    }

    fn awaited(&self) -> SeatSet {
        self.views[0].turn().into_iter().collect()
    }

    fn view(&self, seat: Seat) -> View {
        self.views[seat.index()].clone()
    }

    fn borrow_view(&self, seat: Seat) -> Cow<'_, View> {
        Cow::Borrowed(&self.views[seat.index()])
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome.clone()
    }

    fn is_pareto_optimal(&self) -> bool {
        let reached = self.agreement().map_or(self.scenario.no_deal(), |package| self.scenario.payoffs(&package));
        !Analysis::of(&self.scenario).frontier().any(|payoffs| pareto::dominates(payoffs, reached))
    }
}
