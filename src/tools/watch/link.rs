//! A link to one game among agents. It holds all that the Watch page shows, so the page is a function of it.

use counteroffer_agents::{AgentSpec, Dealer, Lineup, Playable};
use counteroffer_driver::Plan;
use counteroffer_driver::trace::TraceRequest;
use counteroffer_engine::{GameKind, Seed, setting, with_game};
use counteroffer_log::Recorded;
use counteroffer_study::{packed, read};

use crate::games::watch::Watchable;
use crate::links::Route;

/// The worker plays all the games before it when a link is opened.
pub const LAST_GAME: u32 = 5_000;
const MOST_SCENARIO_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct WatchLink {
    pub game: GameKind,
    /// The agents go by seat.
    pub agents: Vec<AgentSpec>,
    pub seed: Seed,
    /// The agents have played this many games before this one.
    pub played: u32,
    /// The agents began with no experience.
    pub is_fresh: bool,
    /// This scenario, in JSON, takes the place of the dealt one.
    pub scenario: Option<String>,
    pub settings: Vec<(String, String)>,
}

impl WatchLink {
    pub fn usual(game: GameKind) -> Self {
        let (agents, settings) = with_game!(game, G => (G::DEFAULT_AGENTS, G::DEFAULT_SETTINGS));
        Self {
            game,
            agents: agents.iter().map(|id| AgentSpec::plain(id)).collect(),
            seed: Seed(1),
            played: 0,
            is_fresh: false,
            scenario: None,
            settings: settings.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
        }
    }

    /// With no query the link is the game's usual one.
    pub fn parse(game: &str, query: &str) -> Result<Self, String> {
        let usual = Self::usual(game.parse()?);
        if query.is_empty() {
            return Ok(usual);
        }
        let mut link = Self { agents: Vec::new(), settings: Vec::new(), ..usual.clone() };
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            link.set(&setting::plain_key(&key), value.trim())?;
        }
        if link.agents.is_empty() {
            link.agents = usual.agents;
        }
        link.check().map(|()| link)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "agent" => self.agents.push(value.parse()?),
            "seed" => self.seed = value.parse()?,
            "game" => {
                self.played = setting::whole_number(key, value, 1..=LAST_GAME).map_err(|fault| fault.to_string())? - 1
            }
            "minds" => {
                let choices = [("fresh", true), ("trained", false)];
                self.is_fresh = setting::choice(key, value, &choices).map_err(|fault| fault.to_string())?;
            }
            "scenario" => {
                let unpacked = packed::unpack(value, MOST_SCENARIO_BYTES);
                self.scenario = Some(unpacked.map_err(|fault| format!("its scenario {fault}"))?);
            }
            _ => self.settings.push((key.into(), value.into())),
        }
        Ok(())
    }

    pub fn route(&self) -> Route {
        Route::Watch(Some((self.game, self.query())))
    }

    fn query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.extend_pairs(self.agents.iter().map(|agent| ("agent", agent.to_string())));
        query.append_pair("seed", &self.seed.to_string());
        query.extend_pairs((self.played > 0).then(|| ("game", (self.played + 1).to_string())));
        query.extend_pairs(self.is_fresh.then_some(("minds", "fresh")));
        query.extend_pairs(&self.settings);
        query.extend_pairs(self.scenario.as_deref().map(|json| ("scenario", packed::pack(json))));
        query.finish()
    }

    pub fn check(&self) -> Result<(), String> {
        with_game!(self.game, G => self.request::<G>().map(drop))
    }

    pub fn plan(&self) -> Plan {
        Plan {
            agents: self.agents.clone(),
            seed: self.seed,
            warm_up: self.is_fresh.then_some(0),
            settings: self.settings.clone(),
        }
    }

    pub fn request<G: Playable + Recorded>(&self) -> Result<TraceRequest<G>, String> {
        self.agents.iter().try_for_each(|spec| G::recipe(spec).map(drop)).map_err(|fault| fault.to_string())?;
        Dealer::<G>::new(&self.settings, &Lineup { agents: self.agents.clone(), people: 0 })
            .map_err(|fault| fault.to_string())?;
        let read_one = |json: &String| {
            let mut scenario = read::scenarios::<G>(json).map_err(|fault| fault.to_string())?.swap_remove(0);
            // The settings that only say how to deal have no bearing on it.
            self.settings.iter().for_each(|(key, value)| drop(G::amend(&mut scenario, key, value)));
            G::admit_to_scenario(&self.agents, &scenario).map_err(|fault| fault.to_string())?;
            match (G::seat_count(&scenario), self.agents.len()) {
                (seats, agents) if seats == agents => Ok(scenario),
                (seats, agents) => Err(format!("the scenario has {seats} seats, but there are {agents} agents")),
            }
        };
        Ok(TraceRequest {
            plan: self.plan(),
            game: self.played,
            scenario: self.scenario.as_ref().map(read_one).transpose()?,
        })
    }

    /// Links the game that is so many further on, with its dealt scenario.
    pub fn skipping(&self, games: u32) -> Self {
        Self { played: self.played.saturating_add(games).min(LAST_GAME - 1), scenario: None, ..self.clone() }
    }
}
