//! One step's series of games, with every default filled in. The page and the simulation both play from it.

use counteroffer_agents::{AgentSpec, BadAgent, BadTable, Company, Dealer, Dealt, Playable};
use counteroffer_driver::MatchError;
use counteroffer_engine::setting::{self, BadSetting};
use counteroffer_engine::{BadScenario, GameKind, Seat, Seed, Stream, with_game};
use counteroffer_log::{Recorded, SeatChoice};
use counteroffer_study::design::{MOST_GAMES, Problem, ScheduledStep, Setup};
use counteroffer_study::read;
use rand::RngExt;

#[derive(Clone, Debug, PartialEq)]
pub struct StepPlan {
    pub game: GameKind,
    pub agents: Vec<AgentSpec>,
    pub seat: SeatChoice,
    pub count: u32,
    pub settings: Vec<(String, String)>,
    /// One of them may lie or break a promise.
    pub may_deceive: bool,
    /// For the rest.
    pub setup: Setup,
}

impl StepPlan {
    /// `None` for a step without games of its own.
    pub fn at(scheduled: &ScheduledStep) -> Option<Result<Self, Problem>> {
        with_game!(scheduled.step.kind.games()?.game, G => Self::of::<G>(scheduled))
    }

    /// The same, where the step's game is known.
    pub fn of<G: Playable + Recorded>(scheduled: &ScheduledStep) -> Option<Result<Self, Problem>> {
        let (games, setup) = scheduled.games()?;
        Some(Self::resolve::<G>(games.game, setup, &Blame(scheduled)))
    }

    fn resolve<G: Playable + Recorded>(game: GameKind, setup: Setup, blame: &Blame) -> Result<Self, Problem> {
        let on_agents =
            |suffix: &str, cause: String| blame.on(|setup| setup.agents.is_some(), &format!("agents{suffix}"), cause);
        let given =
            setup.agents.as_ref().ok_or_else(|| on_agents("", "needs an agent, here or in every condition".into()))?;
        let read_agent = |(place, text): (usize, &String)| {
            let spec: AgentSpec = text.trim().parse().map_err(|cause| on_agents(&format!("/{place}"), cause))?;
            let spec = G::before_a_person(spec, setup.chat != Some(false));
            G::recipe(&spec).map(|_| spec).map_err(|fault| on_agents(&format!("/{place}"), fault.to_string()))
        };
        let company =
            Company { agents: given.iter().enumerate().map(read_agent).collect::<Result<_, _>>()?, people: 1 };

        let given = setup.settings.iter().map(|(key, value)| (setting::plain_key(key), value.trim().to_owned()));
        // The same for every agent, so that a condition's agent does not change what is dealt.
        let usual = [("boards", "both-gain"), ("screened", "0")]
            .into_iter()
            .filter(|_| game == GameKind::HiddenGoals && setup.scenarios.is_none());
        let settings = Vec::from_iter(usual.map(|(key, value)| (key.into(), value.into())).chain(given));
        let dealer = Dealer::<G>::new(&settings, &company).map_err(|fault| match fault {
            BadTable::Setting(fault) => blame.on_setting(&fault),
            other => on_agents("", other.to_string()),
        })?;

        let seat = setup.seat.unwrap_or(SeatChoice::Fixed(Seat::FIRST));
        if seat.in_game(0, company.seats()).index() >= company.seats() {
            return Err(blame.on(
                |setup| setup.seat.is_some(),
                "seat",
                format!("there are only {} seats", company.seats()),
            ));
        }
        let count = setup
            .count
            .or(setup.scenarios.as_ref().map(|all| all.len() as u32))
            .or(dealer.series_length())
            .unwrap_or(1);
        let may_deceive = company.agents.iter().any(|spec| !G::TRUSTWORTHY.contains(&spec.id.as_str()));
        let step_plan =
            Self { game, agents: company.agents, seat, count: count.min(MOST_GAMES), settings, may_deceive, setup };
        for place in 0..step_plan.setup.scenarios.as_ref().map_or(0, Vec::len) {
            let on_scenario =
                |cause: String| blame.on(|setup| setup.scenarios.is_some(), &format!("scenarios/{place}"), cause);
            step_plan.fixed_scenario::<G>(place as u32).transpose().map_err(on_scenario)?;
        }
        step_plan.check_staging(blame).map(|()| step_plan)
    }

    fn check_staging(&self, blame: &Blame) -> Result<(), Problem> {
        let Setup { goal_messages, as_person, reveal, faces, .. } = &self.setup;
        if self.game == GameKind::HiddenGoals
            && *goal_messages == Some(false)
            && !self.agents[0].id.ends_with("-silent")
        {
            let cause = format!("{} names goals; choose tom0-silent, tom1-silent or tom2-silent", self.agents[0].id);
            return Err(blame.on(|setup| setup.goal_messages.is_some(), "goal_messages", cause));
        }
        if *as_person == Some(true) && *reveal != Some(false) {
            return Err(blame.on(
                |setup| setup.as_person.is_some(),
                "as_person",
                "the reveal would give the agent away; turn it off",
            ));
        }
        let is_face = |id: &String| {
            id == "mystery"
                || GameKind::ALL
                    .into_iter()
                    .any(|game| with_game!(game, G => G::AGENTS).iter().any(|profile| profile.id == id))
        };
        match faces.iter().flatten().position(|id| !is_face(id)) {
            Some(place) => Err(blame.on(
                |setup| setup.faces.is_some(),
                &format!("faces/{place}"),
                "must be the id of an agent, or mystery",
            )),
            None => Ok(()),
        }
    }

    /// In Promises, whether some agent plays only the group form.
    pub fn has_group_agent(&self) -> bool {
        self.agents.iter().any(|spec| !["purb", "random"].contains(&spec.id.as_str()))
    }

    /// `None` if the scenarios are dealt.
    pub fn fixed_scenario<G: Playable + Recorded>(&self, game: u32) -> Option<Result<G::Scenario, String>> {
        let all = self.setup.scenarios.as_ref()?;
        let prepare = || {
            let mut scenario =
                counteroffer_log::json::typed(&all[game as usize % all.len()]).map_err(|fault| fault.to_string())?;
            Dealer::<G>::amend(&mut scenario, &self.settings).map_err(|fault| fault.to_string())?;
            counteroffer_log::read::check_scenario::<G>(&scenario).map_err(|fault| fault.to_string())?;
            G::admit_to_scenario(&self.agents, &scenario).map_err(|fault: BadAgent| fault.to_string())?;
            match (G::seat_count(&scenario), self.agents.len() + 1) {
                (seats, players) if seats == players => Ok(scenario),
                (seats, players) => Err(format!("has {seats} seats, but there are {players} players")),
            }
        };
        Some(prepare())
    }

    pub fn deal<G: Playable + Recorded>(&self, seed: Seed, game: u32) -> Result<Dealt<G::Scenario>, MatchError> {
        if let Some(scenario) = self.fixed_scenario::<G>(game) {
            return Ok(Dealt { scenario: scenario.map_err(BadScenario)?, screened: false });
        }
        let company = Company { agents: self.agents.clone(), people: 1 };
        let person = self.seat.in_game(game, company.seats());
        let liar = G::SCREEN.map(|_| ("screened-seat".into(), person.other().to_string()));
        Ok(Dealer::<G>::new(&Vec::from_iter(liar.into_iter().chain(self.settings.clone())), &company)?
            .deal(seed, game)?)
    }

    /// The seed of the agents' chance in one visit of a session, and the seed that deals.
    pub fn seeds(&self, session: Seed, visit: usize) -> [Seed; 2] {
        let own = Self::agents_seed(session, visit);
        [own, self.setup.seed.unwrap_or(own)]
    }

    pub fn agents_seed(session: Seed, visit: usize) -> Seed {
        Seed(session.rng(Stream::Step { visit: visit as u32 }).random::<u32>().into())
    }
}

/// Lays a fault on the last layer of a set-up that gave the value, which may be a condition's.
struct Blame<'a>(&'a ScheduledStep<'a>);

impl Blame<'_> {
    fn on(&self, gives: impl Fn(&Setup) -> bool, field: &str, cause: impl ToString) -> Problem {
        let layers = self.0.layers();
        let (pointer, _) = layers.iter().rfind(|(_, setup)| gives(setup)).unwrap_or(&layers[0]);
        Problem::at(format!("{pointer}/{field}"), cause)
    }

    fn on_setting(&self, fault: &BadSetting) -> Problem {
        let (BadSetting::Unknown { key, .. }
        | BadSetting::Value { key, .. }
        | BadSetting::Content { key, .. }
        | BadSetting::AlreadyDealt(key)) = fault;
        self.on(
            |setup| setup.settings.keys().any(|given| setting::plain_key(given) == *key),
            &format!("settings/{key}"),
            fault,
        )
    }
}
