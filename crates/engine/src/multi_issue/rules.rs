//! The protocol: one offer on the table at a time, two signatures for a deal, and a clock.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::scenario::BATNAS;
use super::{Analysis, Brief, Division, Favor, Preference, Remark, Scenario, Settings, View, settings};
use crate::setting::{BadSetting, Setting};
use crate::talk::{self, Mood, Speech};
use crate::{BadScenario, Ending, Game, Millis, Outbox, Outcome, Refusal, Rng, Seat, SeatSet, pareto};

/// Both sides are warned this long before the end.
pub const WARNING: Millis = 60_000;
/// With the clock off a game still ends after a day of play, so that two silent agents finish.
const LONGEST_UNTIMED_GAME: Millis = 24 * 3_600_000;
/// These bound the size of a log. The game ends at the limit on moves. At the limit on asides, only further asides are refused.
const MOVE_LIMIT: usize = 2_000;
const ASIDE_LIMIT: usize = 1_000;
/// Most games among agents have no more events than this.
const USUAL_EVENTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// An offer replaces the standing offer, with its signatures.
    Offer {
        shares: Division,
    },
    /// Accepting binds nobody.
    Accept {
        offer: u16,
    },
    /// Rejecting removes the standing offer.
    Reject {
        offer: u16,
    },
    /// Signing is final agreement to a full offer, by either side. The second signature makes the deal.
    Sign {
        offer: u16,
    },
    /// Ends the game with no deal.
    Withdraw,
    /// States a preference, which need not be true.
    Tell(Preference),
    /// Asks for a preference of the partner's.
    Ask(Preference),
    /// States what the speaker gets with no deal, which need not be true.
    TellBatna {
        points: u32,
    },
    AskBatna,
    Favor {
        favor: Favor,
    },
    Remark {
        remark: Remark,
    },
    Mood {
        mood: Mood,
    },
    /// The sender shows that it is preparing an offer.
    Preparing,
    /// A line of free text, such as a study's script has.
    Say {
        text: String,
    },
}

/// The standing offer, which the rules call the offer on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "NumberedOffer")]
pub struct Offer {
    /// Both seats' offers are counted together, from 1.
    pub number: u16,
    pub by: Seat,
    pub shares: Division,
    pub accepted: bool,
    /// The signatures are by seat.
    pub signed: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    Dealt(Brief),
    /// Every action is public.
    Acted {
        by: Seat,
        action: Action,
    },
    OneMinuteLeft,
    Ended {
        ending: Ending,
        by: Option<Seat>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct MultiIssue {
    scenario: Scenario,
    /// The views are by seat. Both have the standing offer.
    views: [View; 2],
    offers: u16,
    moves: usize,
    asides: [usize; 2],
    warned: bool,
    outcome: Option<Outcome>,
}

impl MultiIssue {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// Returns what both sides signed.
    pub fn agreement(&self) -> Option<&Division> {
        self.views[0].table.as_ref().filter(|offer| offer.signed == [true; 2]).map(|offer| &offer.shares)
    }

    /// Making each of the four copies in its place is quicker than cloning one.
    fn announce(&mut self, event: impl Fn() -> Event, tell: &mut Outbox<Self>) {
        for view in &mut self.views {
            tell.tell(view.brief.seat, event());
            view.history.push(event());
        }
    }

    fn end(&mut self, ending: Ending, by: Option<Seat>, tell: &mut Outbox<Self>) {
        let no_deal = self.scenario.no_deal();
        let scores = self.agreement().map_or(no_deal, |deal| self.scenario.payoffs(deal));
        self.outcome = Some(Outcome::against(no_deal.into(), scores.into(), ending, by));
        self.announce(|| Event::Ended { ending, by }, tell);
    }

    fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let issues = &self.scenario.issues;
        let on_table = |number: u16| {
            self.views[0].table.as_ref().filter(|offer| offer.number == number).ok_or(Refusal::StaleOffer(number))
        };
        match action {
            Action::Offer { shares } => {
                Refusal::unless(shares.0.len() == issues.len(), "an offer must list every issue")?;
                let fits = (0..issues.len()).all(|issue| shares.assigned(issue) <= issues[issue].units);
                Refusal::unless(fits, "it gives out more units than there are")
            }
            Action::Accept { offer } => {
                let offer = on_table(*offer)?;
                Refusal::unless(offer.by != seat, "a seat cannot answer its own offer")?;
                Refusal::unless(!offer.accepted, "that offer is accepted already")
            }
            Action::Reject { offer } => {
                Refusal::unless(on_table(*offer)?.by != seat, "a seat cannot answer its own offer")
            }
            Action::Sign { offer } => {
                let offer = on_table(*offer)?;
                Refusal::unless(self.views[0].brief.is_full(&offer.shares), "only a full offer can be signed")?;
                Refusal::unless(!offer.signed[seat.index()], "this seat has signed already")
            }
            Action::Tell(preference) => preference.check(false, issues.len()).map_err(Refusal::Impossible),
            Action::Ask(preference) => preference.check(true, issues.len()).map_err(Refusal::Impossible),
            Action::TellBatna { points } => Refusal::unless(BATNAS.contains(points), "no BATNA is that high"),
            Action::Say { text } => talk::check_line(text).map_err(Refusal::Impossible),
            _ if Self::is_aside(action) && self.asides[seat.index()] >= ASIDE_LIMIT => {
                Err(Refusal::TooMuchTalk(ASIDE_LIMIT))
            }
            _ => Ok(()),
        }
    }
}

impl Offer {
    /// Applies an action that the rules took to the standing offer. `offers` counts the offers made so far.
    pub fn follow(standing_offer: &mut Option<Self>, offers: &mut u16, by: Seat, action: &Action) {
        match (action, standing_offer.as_mut()) {
            (Action::Offer { shares }, _) => {
                *offers += 1;
                // The earlier offer's memory is used again, since a learner makes millions of offers.
                let mut kept = standing_offer.take().map(|offer| offer.shares).unwrap_or_default();
                kept.0.clone_from(&shares.0);
                *standing_offer = Some(Self { number: *offers, by, shares: kept, accepted: false, signed: [false; 2] });
            }
            (Action::Accept { .. }, Some(offer)) => offer.accepted = true,
            (Action::Sign { .. }, Some(offer)) => {
                offer.accepted |= offer.by != by;
                offer.signed[by.index()] = true;
            }
            (Action::Reject { .. }, _) => *standing_offer = None,
            _ => {}
        }
    }
}

impl Game for MultiIssue {
    const ID: &'static str = "multi-issue";
    const NAME: &'static str = "Multi-Issue";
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
        settings::amend(scenario, key, value)
    }

    fn deal(settings: &Settings, game: u32, rng: &mut Rng) -> Result<Scenario, BadScenario> {
        settings.deal(game, rng)
    }

    fn series_length(settings: &Settings) -> Option<u32> {
        Some(settings.series_length())
    }

    fn start(scenario: Scenario, tell: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        scenario.check()?;
        Seat::BOTH.into_iter().for_each(|seat| tell.tell(seat, Event::Dealt(scenario.brief(seat))));
        let warned = scenario.time_limit().is_none_or(|limit| limit <= WARNING);
        Ok(Self {
            views: Seat::BOTH.map(|seat| View {
                brief: scenario.brief(seat),
                table: None,
                history: Vec::with_capacity(USUAL_EVENTS),
            }),
            scenario,
            offers: 0,
            moves: 0,
            asides: [0; 2],
            warned,
            outcome: None,
        })
    }

    fn act(&mut self, _at: Millis, seat: Seat, action: &Action, tell: &mut Outbox<Self>) -> Result<(), Refusal> {
        self.check(seat, action)?;
        let [first, second] = &mut self.views;
        // Both views follow the action from the same count of offers, which goes up once.
        Offer::follow(&mut first.table, &mut self.offers.clone(), seat, action);
        Offer::follow(&mut second.table, &mut self.offers, seat, action);
        *(if Self::is_aside(action) { &mut self.asides[seat.index()] } else { &mut self.moves }) += 1;
        self.announce(|| Event::Acted { by: seat, action: action.clone() }, tell);
        if self.agreement().is_some() {
            self.end(Ending::Agreement, Some(seat), tell);
        } else if *action == Action::Withdraw {
            self.end(Ending::Withdrawal, Some(seat), tell);
        } else if self.moves >= MOVE_LIMIT {
            self.end(Ending::Limit, None, tell);
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, tell: &mut Outbox<Self>) {
        self.end(Ending::Forfeit, Some(seat), tell);
    }

    fn deadline(&self) -> Option<Millis> {
        let limit = self.scenario.time_limit().unwrap_or(LONGEST_UNTIMED_GAME);
        self.outcome.is_none().then(|| if self.warned { limit } else { limit - WARNING })
    }

    fn expire(&mut self, tell: &mut Outbox<Self>) {
        if std::mem::replace(&mut self.warned, true) {
            self.end(Ending::Limit, None, tell);
        } else {
            self.announce(|| Event::OneMinuteLeft, tell);
        }
    }

    fn speech(action: &Action) -> Option<Speech> {
        match action {
            Action::Offer { .. }
            | Action::Accept { .. }
            | Action::Reject { .. }
            | Action::Sign { .. }
            | Action::Withdraw
            | Action::Preparing => None,
            Action::Tell(_)
            | Action::Ask(_)
            | Action::TellBatna { .. }
            | Action::AskBatna
            | Action::Favor { .. }
            | Action::Remark { .. }
            | Action::Mood { .. }
            | Action::Say { .. } => Some(Speech::Chat),
        }
    }

    fn is_reply(view: &View, action: &Action) -> bool {
        view.open_request().is_some_and(|request| request.replies(&view.brief).contains(action))
    }

    fn echo(seat: Seat, action: &Action) -> Option<Event> {
        Some(Event::Acted { by: seat, action: action.clone() })
    }

    fn is_aside(action: &Action) -> bool {
        matches!(action, Action::Mood { .. } | Action::Preparing)
    }

    fn awaited(&self) -> SeatSet {
        if self.outcome.is_none() { Seat::BOTH.into_iter().collect() } else { SeatSet::default() }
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
        let reached = self.agreement().map_or(self.scenario.no_deal(), |deal| self.scenario.payoffs(deal));
        !Analysis::of(&self.scenario).frontier().any(|payoffs| pareto::dominates(payoffs, reached))
    }
}
