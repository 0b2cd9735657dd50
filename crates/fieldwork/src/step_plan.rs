//! One step's games under one condition, checked and with every default filled in.

use counteroffer_agents::script::{BadScript, ScriptPart};
use counteroffer_agents::{AgentSpec, BadAgent, BadSetup, Dealer, Lineup, Playable};
use counteroffer_driver::{Allowed, DEFAULT_DELAY_MS, ForPeople, RemoteSeats, SeriesPlan, with_stand_ins};
use counteroffer_engine::setting::{self, BadSetting};
use counteroffer_engine::{GameKind, Seat, Seed, Stream, with_game};
use counteroffer_log::{Recorded, SeatChoice};
use counteroffer_study::design::{MOST_GAMES, Problem, ScheduledStep, Setup};
use rand::RngExt;

use crate::script::{self, is_scripted};

#[derive(Clone, Debug, PartialEq)]
pub struct StepPlan {
    pub game: GameKind,
    /// A remote seat has its stand-in here.
    pub agents: Vec<AgentSpec>,
    pub remote: RemoteSeats,
    pub seat: SeatChoice,
    pub count: u32,
    pub settings: Vec<(String, String)>,
    /// One of the agents may lie or break a promise.
    pub may_deceive: bool,
    /// One of its scenarios has points with a fraction.
    pub has_decimals: bool,
    /// Earlier repeats of the step have played so many scenarios, which this one passes over.
    pub skipped: u32,
    /// The set-up as the study gives it, which also has the switches, the names and the faces.
    pub setup: Setup,
}

impl StepPlan {
    /// `None` for a step without games of its own.
    pub fn at(scheduled: &ScheduledStep) -> Option<Result<Self, Problem>> {
        with_game!(scheduled.step.kind.games()?.game, G => Self::of::<G>(scheduled))
    }

    /// Does what [`Self::at`] does for a step whose game is known, and reaches no other game's rules.
    pub fn of<G: Playable + Recorded>(scheduled: &ScheduledStep) -> Option<Result<Self, Problem>> {
        let (games, setup) = scheduled.games()?;
        Some(Self::resolve::<G>(games.game, setup, &Locator(scheduled)))
    }

    fn resolve<G: Playable + Recorded>(game: GameKind, setup: Setup, locator: &Locator) -> Result<Self, Problem> {
        let given = setup.agents.as_ref();
        let given = given.ok_or_else(|| locator.agents_problem("", "needs an agent, here or in every condition"))?;
        let parse = |(place, text): (usize, &String)| {
            text.trim().parse().map_err(|cause: String| locator.agents_problem(&format!("/{place}"), cause))
        };
        let agents: Vec<AgentSpec> = given.iter().enumerate().map(parse).collect::<Result<_, _>>()?;
        let stand_ins = match &setup.remote.stand_in {
            Some(text) => {
                let checked = |spec: AgentSpec| G::recipe(&spec).map(|_| spec).map_err(|fault| fault.to_string());
                let on_it = |cause| locator.problem(|setup| setup.remote.stand_in.is_some(), "remote/stand_in", cause);
                vec![text.trim().parse().and_then(checked).map_err(on_it)?]
            }
            None => with_game!(game, Named => Named::HOST_STAND_INS).iter().map(|id| AgentSpec::plain(id)).collect(),
        };
        let remote = RemoteSeats::of(&agents);
        with_stand_ins(&agents, &stand_ins, |agents| {
            Self::with_agents::<G>(game, setup.clone(), agents, remote.clone(), locator)
        })
    }

    fn with_agents<G: Playable + Recorded>(
        game: GameKind,
        setup: Setup,
        agents: Vec<AgentSpec>,
        remote: RemoteSeats,
        locator: &Locator,
    ) -> Result<Self, Problem> {
        let read_agent = |(place, spec): (usize, AgentSpec)| {
            let spec = G::before_a_person(spec, allowed_by(&setup).chat);
            G::recipe(&spec).map_err(|fault| locator.agents_problem(&format!("/{place}"), fault))?;
            script::given_to(spec, &setup.script).map_err(|fault| locator.script_problem(fault))
        };
        let lineup =
            Lineup { agents: agents.into_iter().enumerate().map(read_agent).collect::<Result<_, _>>()?, people: 1 };

        let usual = if setup.scenarios.is_none() { with_game!(game, Named => Named::USUAL_SETTINGS) } else { &[] };
        let usual = usual.iter().map(|&(key, value)| (key.into(), value.into()));
        let given = setup.settings.iter().map(|(key, value)| (setting::plain_key(key), value.trim().to_owned()));
        let settings = Vec::from_iter(usual.chain(given));
        let dealer = Dealer::<G>::new(&settings, &lineup).map_err(|fault| match fault {
            BadSetup::Setting(fault) => locator.setting_problem(&fault),
            other => locator.agents_problem("", other),
        })?;

        let seat = setup.seat.unwrap_or(SeatChoice::Fixed(Seat::FIRST));
        if seat.in_game(0, lineup.seats()).index() >= lineup.seats() {
            let cause = format!("there are only {} seats", lineup.seats());
            return Err(locator.problem(|setup| setup.seat.is_some(), "seat", cause));
        }

        let fixed_count = setup.scenarios.as_ref().map(|all| all.len() as u32);
        let count = setup.count.or(fixed_count).or(dealer.series_length()).unwrap_or(1).min(MOST_GAMES);
        let may_deceive = lineup.agents.iter().any(|spec| !G::TRUSTWORTHY.contains(&spec.id.as_str()));
        let asks_after = locator.0.step.kind.questions().into_iter().map(|question| question.after_games);
        if let Some(place) = asks_after.into_iter().position(|games| games.iter().any(|&number| number > count)) {
            let pointer = format!("/steps/{}/questions/{place}/after_games", locator.0.place);
            return Err(Problem::at(pointer, format!("the step's last game is number {count}")));
        }
        let skipped = if setup.new_scenarios == Some(true) { locator.0.repeat as u32 * count } else { 0 };
        let agents = lineup.agents;
        let mut step =
            Self { game, agents, remote, seat, count, settings, may_deceive, has_decimals: false, skipped, setup };

        // A script's faults are named apart from a scenario's, so the games are dealt without it.
        let mut series = step.series(Seed(0), 0);
        series.lineup.agents.iter_mut().filter(|spec| is_scripted(spec)).for_each(|spec| spec.parameters.clear());
        for place in 0..series.scenarios.len() {
            series.deal_for::<G>(place as u32).map_err(|fault| {
                locator.problem(|setup| setup.scenarios.is_some(), &format!("scenarios/{place}"), fault)
            })?;
        }
        // Only these steps need their games dealt, which in the other games can be slow.
        if G::MAY_HAVE_DECIMALS || step.agents.iter().any(is_scripted) {
            for dealt in (0..count).filter_map(|game| series.deal::<G>(game).ok()) {
                step.has_decimals |= G::decimals(&dealt.scenario) > 0;
                if let Err(BadAgent::Script(fault)) = G::admit_to_scenario(&step.agents, &dealt.scenario) {
                    return Err(locator.script_problem(fault));
                }
            }
        }
        check_presentation::<G>(&step.setup, &step.agents, locator)?;
        Ok(step)
    }

    /// The series that one session plays at the step with this number. Its agents have yet to be settled.
    pub fn series(&self, session: Seed, step: usize) -> SeriesPlan {
        let [agents_seed, dealing_seed] = self.seeds(session, step);
        SeriesPlan {
            lineup: Lineup { agents: self.agents.clone(), people: 1 },
            seat: self.seat,
            games: Some(self.count),
            agents_seed,
            dealing_seed,
            skipped: 0,
            settings: self.settings.clone(),
            scenarios: self.setup.scenarios.clone().unwrap_or_default(),
            allowed: allowed_by(&self.setup),
            delay_ms: self.setup.delay_ms.unwrap_or(if self.has_scripted_delays() { 0 } else { DEFAULT_DELAY_MS }),
        }
        .skipping(self.skipped)
    }

    fn has_scripted_delays(&self) -> bool {
        self.agents.iter().any(|spec| is_scripted(spec) && spec.has(ScriptPart::Delays.key()))
    }

    pub fn shows_reveal(&self) -> bool {
        self.setup.reveal != Some(false)
    }

    /// The seed of the agents' chance at one step of a session, and the seed that deals.
    pub fn seeds(&self, session: Seed, step: usize) -> [Seed; 2] {
        let own = Self::agents_seed(session, step);
        [own, self.setup.seed.unwrap_or(own)]
    }

    pub fn agents_seed(session: Seed, step: usize) -> Seed {
        Seed(session.rng(Stream::Step { visit: step as u32 }).random::<u32>().into())
    }
}

/// Hints are off unless a set-up switches them on, and the rest is on unless it switches that off.
fn allowed_by(setup: &Setup) -> Allowed {
    Allowed {
        goal_messages: setup.goal_messages != Some(false),
        chat: setup.chat != Some(false),
        hints: setup.hints == Some(true),
        path_finder: setup.path_finder != Some(false),
    }
}

fn check_presentation<G: Playable>(setup: &Setup, agents: &[AgentSpec], locator: &Locator) -> Result<(), Problem> {
    // Only a game with goal messages has agents that keep from them.
    let silent =
        Vec::from_iter(G::AGENTS.iter().filter(|profile| profile.never_names_a_goal).map(|profile| profile.id));
    if let Some((last, others)) = silent.split_last()
        && !allowed_by(setup).goal_messages
        && let Some(speaker) = agents.iter().find(|spec| !silent.contains(&spec.id.as_str()))
    {
        let cause = format!("{} names goals; choose {} or {last}", speaker.id, others.join(", "));
        return Err(locator.problem(|setup| setup.goal_messages.is_some(), "goal_messages", cause));
    }
    if setup.as_person == Some(true) && setup.reveal != Some(false) {
        let cause = "the reveal would give the agent away; turn it off";
        return Err(locator.problem(|setup| setup.as_person.is_some(), "as_person", cause));
    }
    Ok(())
}

/// Points a problem at the last layer of a set-up that gave the value, which may be a condition's.
pub(crate) struct Locator<'a>(pub &'a ScheduledStep<'a>);

impl Locator<'_> {
    pub fn problem(&self, gives: impl Fn(&Setup) -> bool, field: &str, cause: impl ToString) -> Problem {
        let layers = self.0.layers();
        let (pointer, _) = layers.iter().rfind(|(_, setup)| gives(setup)).unwrap_or(&layers[0]);
        Problem::at(format!("{pointer}/{field}"), cause)
    }

    fn agents_problem(&self, suffix: &str, cause: impl ToString) -> Problem {
        self.problem(|setup| setup.agents.is_some(), &format!("agents{suffix}"), cause)
    }

    pub fn script_problem(&self, BadScript { part, round, cause }: BadScript) -> Problem {
        let round = round.map(|round| format!("/{round}")).unwrap_or_default();
        self.problem(|setup| script::has(&setup.script, part), &format!("script/{}{round}", part.key()), cause)
    }

    fn setting_problem(&self, fault: &BadSetting) -> Problem {
        let (BadSetting::Unknown { key, .. }
        | BadSetting::Value { key, .. }
        | BadSetting::Content { key, .. }
        | BadSetting::AlreadyDealt(key)) = fault;
        let gives_key = |setup: &Setup| setup.settings.keys().any(|given| setting::plain_key(given) == *key);
        self.problem(gives_key, &format!("settings/{key}"), fault)
    }
}
