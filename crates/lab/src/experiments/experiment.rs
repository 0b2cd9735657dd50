//! A design that has been checked, and laid out as cells and runs.

use counteroffer_agents::script::Script;
use counteroffer_agents::{AgentSpec, Dealer, Lineup, Playable};
use counteroffer_driver::{Plan, fixed_scenario};
use counteroffer_engine::{GameKind, Seed, Stream, with_game};
use counteroffer_log::Recorded;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::columns::FACTORS;
use super::derived_factors::{DERIVED_FACTORS, is_conduct, is_derived};
use super::design::{Comparison, Design};
use super::measures::Measure;

const MOST_CELLS: usize = 10_000;
const MOST_AGENTS: usize = 200;
const MOST_COMPARISONS: usize = 50;
const MOST_IN_A_RUN: u32 = 100_000;
/// The report holds a few numbers for each.
const MOST_SCORED: u64 = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    pub(super) design: Design,
    pub(super) game: GameKind,
    seed: Seed,
    cells: Vec<Cell>,
    /// The most decimals with which a fixed scenario shows its points.
    pub(super) decimals: u8,
}

/// A cell is one pairing at one point of the grid.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cell {
    /// Each player's role is an agent, or the name of a pool.
    pub roles: Vec<String>,
    /// The values are in the order of the grid's keys.
    pub values: Vec<String>,
}

/// Lists every way to take one of each list, the last list changing fastest. It gives nothing past the limit.
fn combinations(lists: &[Vec<String>]) -> Option<Vec<Vec<String>>> {
    lists.iter().try_fold(vec![Vec::new()], |heads, list| {
        let extend = |head: &Vec<String>| Vec::from_iter(list.iter().map(|item| [head, &[item.clone()][..]].concat()));
        (heads.len() * list.len() <= MOST_CELLS).then(|| heads.iter().flat_map(extend).collect())
    })
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

impl Experiment {
    pub fn new(mut design: Design) -> Result<Self, String> {
        let game = design.game()?;
        let seed = design.seed()?;
        check_sizes(&design)?;
        tidy_agents(&mut design)?;
        let too_many = || format!("pairings and grid make more than the limit of {MOST_CELLS} cells");
        let mut tables: Vec<Vec<String>> = Vec::new();
        for pairing in &design.pairings {
            let choices = |role: &String| if role == "*" { design.agents.clone() } else { vec![role.clone()] };
            for table in combinations(&Vec::from_iter(pairing.iter().map(choices))).ok_or_else(too_many)? {
                tables.extend((!tables.contains(&table)).then_some(table));
            }
            require(tables.len() <= MOST_CELLS, too_many)?;
        }
        let axes = design.grid.values().map(|values| values.iter().map(|word| word.0.clone()).collect());
        let points = combinations(&Vec::from_iter(axes)).ok_or_else(too_many)?;
        require(points.len() * tables.len() <= MOST_CELLS, too_many)?;
        let at = |values: &Vec<String>| {
            Vec::from_iter(tables.iter().map(|roles| Cell { roles: roles.clone(), values: values.clone() }))
        };
        let cells = Vec::from_iter(points.iter().flat_map(at));
        let scored = cells.len() as u64 * u64::from(design.repetitions) * u64::from(design.games);
        require(scored <= MOST_SCORED, || format!("it would score {scored} games, and the limit is {MOST_SCORED}"))?;

        let mut experiment = Self { design, game, seed, cells, decimals: 0 };
        experiment.decimals = with_game!(game, G => experiment.check_tables::<G>())?;
        experiment.check_comparisons().map(|()| experiment)
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Runs go through every cell before any is repeated, so a smaller experiment is the start of a larger.
    pub fn runs(&self) -> u32 {
        self.cells() * self.design.repetitions
    }

    pub fn cells(&self) -> u32 {
        self.cells.len() as u32
    }

    /// Counts scored and warm-up games together.
    pub fn games(&self) -> u64 {
        u64::from(self.runs()) * u64::from(self.design.games + self.design.warm_up.unwrap_or(0))
    }

    /// Says how many lines of `games.csv` a run gives.
    pub fn rows_of(&self, run: u32) -> usize {
        self.cell(run).roles.len() * self.design.games as usize
    }

    /// Lists the outside programs that the experiment would start.
    pub fn commands(&self) -> Vec<String> {
        let specs = self.every_agent().filter_map(|agent| agent.parse::<AgentSpec>().ok());
        let mut commands = Vec::from_iter(specs.filter_map(|spec| spec.command().map(String::from)));
        commands.sort();
        commands.dedup();
        commands
    }

    pub(super) fn cell(&self, run: u32) -> &Cell {
        &self.cells[run as usize % self.cells.len()]
    }

    /// Lists the columns that rows can be grouped by, in the order of `games.csv`.
    pub(super) fn factors(&self) -> impl Iterator<Item = &str> {
        self.design.grid.keys().map(String::as_str).chain(FACTORS)
    }

    /// Gives the first line of `games.csv`.
    pub fn header(&self) -> String {
        let names = ["run", "repetition"].into_iter().chain(self.factors());
        let names = names.chain(self.design.columns().into_iter().map(|column| column.name)).chain(["forfeit-reason"]);
        Vec::from_iter(names).join(",").replace('-', "_") + "\n"
    }

    /// Lists agents and pools, in the order in which the file names them.
    pub(super) fn every_role(&self) -> impl Iterator<Item = &String> {
        let Design { agents, pools, pairings, .. } = &self.design;
        let in_pairings = pairings.iter().flatten().filter(|role| *role != "*");
        agents.iter().chain(in_pairings).chain(pools.values().flatten())
    }

    fn every_agent(&self) -> impl Iterator<Item = &String> {
        self.every_role().filter(|role| !self.design.pools.contains_key(*role))
    }

    /// Gives the run's agents as the file names them, and all that a match needs.
    pub(super) fn plan<G: Playable>(&self, run: u32) -> (Vec<String>, Plan) {
        let repetition = run / self.cells();
        let cell = if self.design.paired { None } else { Some(run % self.cells()) };
        let mut rng = self.seed.rng(Stream::Run { repetition, cell });
        let seed = Seed(rng.random());
        let mut names: Vec<String> = Vec::new();
        let roles = &self.cell(run).roles;
        for role in roles.iter().cycle().take(self.design.population.map_or(roles.len(), |size| size as usize)) {
            let pool = self.design.pools.get(role).map_or(std::slice::from_ref(role), Vec::as_slice);
            let unseated = Vec::from_iter(pool.iter().filter(|agent| !names.contains(agent)));
            let drawn = match pool {
                [only] => Some(only),
                _ => unseated.choose(&mut rng).copied().or_else(|| pool.choose(&mut rng)),
            };
            names.extend(drawn.cloned());
        }
        let plan = self.plan_for::<G>(&names, &self.cell(run).values, seed);
        (names, plan)
    }

    fn plan_for<G: Playable>(&self, names: &[String], values: &[String], seed: Seed) -> Plan {
        let fixed = || self.design.settings.iter().map(|(key, value)| (key, &value.0));
        let given = || fixed().chain(self.design.grid.keys().zip(values));
        let is_setting = |key: &str| Dealer::<G>::settings().any(|setting| setting.key == key);
        let agent = |name: &String| {
            let spec: AgentSpec = name.parse().unwrap_or_else(|_| AgentSpec::plain(name));
            let profile = G::profile(&spec);
            let own = given().filter(|(key, _)| !is_setting(key) && profile.is_some_and(|profile| profile.takes(key)));
            own.fold(spec, |spec, (key, value)| spec.or(key, value))
        };
        let settings = given().filter(|(key, _)| is_setting(key));
        Plan {
            agents: names.iter().map(agent).collect(),
            seed,
            warm_up: self.design.warm_up,
            settings: settings.map(|(key, value)| (key.clone(), value.clone())).collect(),
        }
    }

    /// Gives the fixed scenario at this place, which counts on from run to run of one cell.
    pub(super) fn scenario<G: Playable + Recorded>(&self, place: usize, plan: &Plan) -> Result<G::Scenario, String> {
        let place = place % self.design.scenarios.len();
        fixed_scenario::<G>(&self.design.scenarios[place], &plan.settings)
            .map_err(|cause| format!("scenarios[{place}]: {cause}"))
    }

    /// Tries every agent and setting now, so that no mistake shows an hour into a run. Gives the scenarios' most decimals.
    fn check_tables<G: Playable + Recorded>(&self) -> Result<u8, String> {
        let mut decimals = 0;
        let agents = Vec::from_iter(self.every_agent().cloned());
        let mut point: Option<&Vec<String>> = None;
        for (run, cell) in (0..).zip(&self.cells) {
            let (_, plan) = self.plan::<G>(run);
            if point.replace(&cell.values) != Some(&cell.values) {
                for spec in self.plan_for::<G>(&agents, &cell.values, self.seed).agents {
                    if spec.command().is_none() {
                        G::recipe(&spec).map_err(|fault| fault.to_string())?;
                        Script::of(&spec).transpose().map_err(|fault| format!("agent scripted: {fault}"))?;
                    }
                }
                let tried = if run == 0 { self.design.scenarios.len() } else { self.design.scenarios.len().min(1) };
                for place in 0..tried {
                    decimals = decimals.max(G::decimals(&self.scenario::<G>(place, &plan)?));
                }
            }
            let seated = plan.agents.into_iter().take(cell.roles.len()).collect();
            Dealer::<G>::new(&plan.settings, &Lineup { agents: seated, people: 0 })
                .map_err(|fault| format!("pairing {}: {fault}", cell.roles.join(" v ")))?;
        }
        let profiles = Vec::from_iter(agents.iter().filter_map(|agent| G::profile(&agent.parse().ok()?)));
        let of_grid = self.design.grid.keys().map(|key| ("grid", key));
        of_grid.chain(self.design.settings.keys().map(|key| ("settings", key))).try_for_each(|(field, key)| {
            let is_known = Dealer::<G>::settings().any(|setting| setting.key == key)
                || profiles.iter().any(|profile| profile.takes(key));
            require(is_known, || {
                format!("{field}.{key}: it is no setting of {}, and none of the agents takes it", G::ID)
            })
        })?;
        Ok(decimals)
    }

    /// Gives the file's own comparisons, or else the usual two.
    pub(super) fn comparisons(&self) -> Vec<Comparison> {
        let usual = |(measure, by): (&str, &str)| Comparison {
            measure: measure.into(),
            by: vec![by.into()],
            for_each: self.design.grid.keys().cloned().collect(),
            ..Comparison::default()
        };
        match &self.design.compare[..] {
            [] => [("gain", "agent"), ("deal", "pairing")].map(usual).into(),
            given => given.into(),
        }
    }

    fn check_comparisons(&self) -> Result<(), String> {
        for (place, comparison) in self.design.compare.iter().enumerate() {
            Measure::named(&comparison.measure).map_err(|cause| format!("compare[{place}].measure: {cause}"))?;
            for name in comparison.factors() {
                require(is_derived(name) || self.factors().any(|factor| factor == name), || {
                    let known = Vec::from_iter(self.factors().chain(DERIVED_FACTORS)).join(", ");
                    format!(
                        "compare[{place}]: rows cannot be grouped by \"{name}\"; choose from {known} or parameter-KEY"
                    )
                })?;
            }
            require(!comparison.only.keys().any(|name| is_conduct(name)), || {
                format!("compare[{place}].only: conduct is known only at the end, so put it in by or for_each")
            })?;
        }
        Ok(())
    }
}

fn check_sizes(design: &Design) -> Result<(), String> {
    let within = |name: &str, count: usize, least: usize, most: usize| {
        require((least..=most).contains(&count), || format!("{name}: it must be from {least} to {most}, not {count}"))
    };
    let listed = |name: &str, count: usize, least: usize, most: usize| {
        require((least..=most).contains(&count), || {
            format!("{name}: it must list {least} to {most} items, not {count}")
        })
    };
    within("repetitions", design.repetitions as usize, 1, MOST_SCORED as usize)?;
    within("games", design.games as usize, 1, MOST_IN_A_RUN as usize)?;
    within("warm_up", design.warm_up.unwrap_or(0) as usize, 0, MOST_IN_A_RUN as usize)?;
    let has_star = design.pairings.iter().flatten().any(|role| role.trim() == "*");
    listed("agents", design.agents.len(), has_star.into(), MOST_AGENTS)?;
    listed("pairings", design.pairings.len(), 1, MOST_AGENTS)?;
    listed("pools", design.pools.len(), 0, MOST_AGENTS)?;
    listed("compare", design.compare.len(), 0, MOST_COMPARISONS)?;
    for (place, pairing) in design.pairings.iter().enumerate() {
        listed(&format!("pairings[{place}]"), pairing.len(), 2, 4)?;
        design.population.map_or(Ok(()), |size| within("population", size as usize, pairing.len(), MOST_AGENTS))?;
    }
    for (name, pool) in &design.pools {
        listed(&format!("pools.{name}"), pool.len(), 1, MOST_AGENTS)?;
    }
    for (key, values) in &design.grid {
        listed(&format!("grid.{key}"), values.len(), 1, MOST_AGENTS)?;
        require(!design.settings.contains_key(key), || format!("grid.{key}: it is in settings too; keep one"))?;
        let is_formula =
            values.iter().any(|value| value.0.starts_with(['=', '+', '@', '-']) && value.0.parse::<f64>().is_err());
        require(!is_formula, || format!("grid.{key}: a value begins like a spreadsheet's formula"))?;
        let is_doubled = values.iter().enumerate().any(|(place, value)| values[..place].contains(value));
        require(!is_doubled, || format!("grid.{key}: a value is given twice"))?;
    }
    match &design.needs_scenarios {
        Some(wanted) if design.scenarios.is_empty() => Err(format!("it needs a file of scenarios: {wanted}")),
        _ => Ok(()),
    }
}

/// Gives each agent and each pool its one spelling.
fn tidy_agents(design: &mut Design) -> Result<(), String> {
    let pools = Vec::from_iter(design.pools.keys().cloned());
    let tidy = |name: &mut String| name.trim().parse::<AgentSpec>().map(|spec| *name = spec.to_string());
    for (list, name) in design
        .agents
        .iter_mut()
        .map(|name| ("agents", name))
        .chain(design.pools.values_mut().flatten().map(|name| ("pools", name)))
    {
        tidy(name).map_err(|cause| format!("{list}: {cause}"))?;
        require(list == "agents" || !pools.contains(name), || {
            format!("pools: \"{name}\" names both a pool and a member")
        })?;
    }
    design.pairings.iter_mut().flatten().try_for_each(tidy).map_err(|cause| format!("pairings: {cause}"))?;
    match pools.iter().find(|name| !is_name(name)) {
        Some(name) => Err(format!("pools: a name is letters, digits and hyphens, not \"{name}\"")),
        None => Ok(()),
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
}
