//! A match in which some seats are played from outside, one numbered action at a time.

use std::sync::Arc;

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Dealer, Dealt, Decision, Lineup, Standing, Start};
use counteroffer_driver::{Driver, Match, MatchError, Plan};
use counteroffer_engine::{BadScenario, Millis, Notice, Points, Referee, Rng, Seat, SeatSet, Seating, Seed, Stream};
use counteroffer_log::Record;
use rand::RngExt;

use crate::{Chosen, Encoder, Learnable, Position};

/// In a plan, an agent with this id marks a seat that is played from outside.
pub const LEARNER: &str = "learner";
/// Settings deal games whose sizes repeat within this many, or within their series if that is longer.
const SAMPLES: u32 = 6;

/// What all the games of an environment have in common.
pub struct Setup<G: Learnable> {
    plan: Plan,
    learners: SeatSet,
    /// If there are any, each game is drawn from these.
    scenarios: Vec<G::Scenario>,
    /// The other agents keep what they learn from one game to the next.
    remembers: bool,
    pub encoder: Encoder<G>,
}

impl<G: Learnable> Setup<G> {
    pub fn new(plan: Plan, scenarios: Vec<G::Scenario>, remembers: bool) -> Result<Self, MatchError> {
        let dealer = Dealer::<G>::new(&plan.settings, &Lineup { agents: plan.agents.clone(), people: 0 })?;
        let view = |scenario: G::Scenario| {
            G::admit_to_scenario(&plan.agents, &scenario)?;
            let seating = Seating::in_order(plan.agents.len(), 0);
            Ok(Referee::<G>::start(scenario, &seating)?.view(Seat::FIRST))
        };
        let views: Result<Vec<_>, MatchError> = if scenarios.is_empty() {
            let games = 0..dealer.series_length().unwrap_or(0).max(SAMPLES);
            games.map(|game| view(dealer.deal(Seed(0), game)?.scenario)).collect()
        } else {
            scenarios.iter().cloned().map(view).collect()
        };
        let learners = Seat::all(plan.agents.len()).filter(|seat| plan.agents[seat.index()].id == LEARNER).collect();
        Ok(Self { encoder: Encoder::fitting(&views?), plan, learners, scenarios, remembers })
    }

    /// This is the lowest seat that is played from outside.
    pub fn first_learner(&self) -> Seat {
        self.learners.iter().next().unwrap_or(Seat::FIRST)
    }
}

/// Sits in a learner's seat, and answers for it while the game is not waiting for a move of it.
struct Idle;

impl<G: Learnable> Agent<G> for Idle {
    fn observe(&mut self, _: &Notice<G::Event>) {}

    fn decide(&self, _: Millis, _: &G::View, _: &mut Rng) -> Decision<G::Action> {
        Decision::of([])
    }

    fn standing(&self) -> Standing {
        Standing::Guest
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStep {
    #[error("there is no action {action}; they are numbered from 0 to {last}")]
    NoSuchAction { action: i64, last: usize },
    #[error("no game is under way; call reset first")]
    NoGame,
    #[error(transparent)]
    Match(#[from] MatchError),
}

/// Makes the agent for a seat that is not a learner's.
type Build<G> = Box<dyn Fn(&AgentSpec, Start) -> Result<Box<dyn Agent<G>>, BadAgent>>;

pub struct Environment<G: Learnable> {
    setup: Arc<Setup<G>>,
    build: Build<G>,
    seed: Seed,
    series: Match<G>,
    /// It is `None` until the first reset.
    driver: Option<Driver<G>>,
    /// This learner takes the next step. If a game ends before any is asked, one waits once, so that every game has a step.
    due: Option<Seat>,
    position: Position<G>,
    /// This marks the allowed actions of the seat that is due.
    mask: Vec<bool>,
}

impl<G: Learnable> Environment<G> {
    /// `build` makes the agents of the other seats.
    pub fn new(
        setup: Arc<Setup<G>>,
        build: impl Fn(&AgentSpec, Start) -> Result<Box<dyn Agent<G>>, BadAgent> + 'static,
    ) -> Result<Self, MatchError> {
        let build: Build<G> =
            Box::new(move |spec, start| if spec.id == LEARNER { Ok(Box::new(Idle)) } else { build(spec, start) });
        let (seed, series) = (setup.plan.seed, Match::built_by(&build, &setup.plan, || ())?);
        Ok(Self {
            setup,
            build,
            seed,
            series,
            driver: None,
            due: None,
            position: Position::default(),
            mask: Vec::new(),
        })
    }

    /// Begins the next game, or with a seed the first game of a new series.
    pub fn reset(&mut self, seed: Option<Seed>) -> Result<(), MatchError> {
        // An agent that has heard only a part of a game would draw false lessons from it.
        let is_cut_short = self.driver.take().is_some_and(|driver| !driver.is_over());
        self.due = None;
        if let Some(seed) = seed {
            self.series = Match::built_by(&self.build, &Plan { seed, ..self.setup.plan.clone() }, || ())?;
            self.seed = seed;
        } else if self.series.played() > 0 && (is_cut_short || !self.setup.remembers) {
            self.series.renew_agents(&self.build)?;
        }
        let dealt = self.deal()?;
        let driver = self.series.begin(dealt)?;
        if !self.setup.encoder.fits(&driver.referee().borrow_view(Seat::FIRST)) {
            return Err(BadScenario("the settings have dealt a game that is larger than the arrays".into()).into());
        }
        self.driver = Some(driver);
        self.position = Position::default();
        self.play_others()?;
        self.due.get_or_insert(self.setup.first_learner());
        Ok(())
    }

    fn deal(&self) -> Result<Dealt<G::Scenario>, BadScenario> {
        let (game, given) = (self.series.played(), &self.setup.scenarios);
        if given.is_empty() {
            return self.series.dealer().deal(self.seed, game);
        }
        let place = self.seed.rng(Stream::Deal { game }).random_range(0..given.len() as u32);
        Ok(Dealt { scenario: given[place as usize].clone(), screened: false })
    }

    /// Takes an action for the seat that is due. One that the mask does not allow forfeits the game.
    pub fn step(&mut self, action: i64) -> Result<(), BadStep> {
        let (Some(driver), Some(seat)) = (&mut self.driver, self.due) else { return Err(BadStep::NoGame) };
        let encoder = &self.setup.encoder;
        let number = usize::try_from(action).ok().filter(|&number| number < self.mask.len());
        let number = number.ok_or(BadStep::NoSuchAction { action, last: self.mask.len() - 1 })?;
        if self.mask[number] {
            let chosen = encoder.choose(&driver.referee().borrow_view(seat), &mut self.position, number);
            if let Chosen::Decision(actions) = chosen {
                driver.take_decision(seat, Decision { actions, wake_at: None })?;
            }
        } else {
            self.position = Position::default();
            driver
                .forfeit(seat, format!("the mask does not allow action {number}, {}", encoder.action_names()[number]));
        }
        Ok(self.play_others()?)
    }

    fn play_others(&mut self) -> Result<(), MatchError> {
        let Some(driver) = &mut self.driver else { return Ok(()) };
        let learners = self.setup.learners;
        let stops = |driver: &Driver<G>, seat| learners.contains(seat) && driver.referee().awaited().contains(seat);
        self.due = None;
        self.due = self.series.play_until(driver, &stops)?;
        let view = self.due.map(|seat| driver.referee().borrow_view(seat));
        self.setup.encoder.allow(view.as_deref(), &self.position, &mut self.mask);
        Ok(())
    }

    /// The learner that takes the next step. `None` means that the game is over.
    pub fn due(&self) -> Option<Seat> {
        self.due
    }

    /// Adds a seat's observation and its mask to the ends of these lists. There are none before the first reset.
    pub fn observe(&self, seat: Seat, values: &mut Vec<f32>, mask: &mut Vec<bool>) {
        let Some(driver) = &self.driver else { return };
        let (encoder, view) = (&self.setup.encoder, driver.referee().borrow_view(seat));
        if self.due.is_none_or(|due| due == seat) {
            encoder.observe(&view, driver.now(), &self.position, values);
            mask.extend_from_slice(&self.mask);
        } else {
            let (position, mut idle) = (Position::default(), Vec::new());
            encoder.observe(&view, driver.now(), &position, values);
            encoder.allow(None, &position, &mut idle);
            mask.append(&mut idle);
        }
    }

    /// A seat's reward is its score less its score with no deal. It comes with the game's last step.
    pub fn reward(&self, seat: Seat) -> Points {
        let outcome = self.record().and_then(|record| record.outcome.as_ref()).filter(|_| self.due.is_none());
        outcome.map_or(0, |outcome| outcome.scores[seat.index()] - outcome.no_deal[seat.index()])
    }

    pub fn record(&self) -> Option<&Record<G>> {
        self.driver.as_ref().map(Driver::record)
    }

    pub fn setup(&self) -> &Arc<Setup<G>> {
        &self.setup
    }
}
