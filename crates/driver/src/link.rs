//! A link that starts free play, and the series that follows from it.

use counteroffer_agents::{AgentSpec, BadSetup, Lineup, Playable, Profile};
use counteroffer_engine::setting::{self, BadSetting};
use counteroffer_engine::{GameKind, Seat, Seed, Stream, with_game};
use counteroffer_log::SeatChoice;
use rand::seq::IndexedRandom;

use crate::{Allowed, DEFAULT_DELAY_MS, ForPeople, Preset, RemoteSeats, SeriesPlan, with_stand_ins};

/// In place of an agent's id, this draws an agent and hides which it is until the first reveal.
pub const MYSTERY: &str = "mystery";
/// In place of an agent's id, this seats a second person at the same device.
pub const PERSON: &str = "person";

const OWN_KEYS: [&str; 6] = ["agent", "seed", "seat", "games", "board", "delay"];
const MOST_GAMES: u32 = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayLink {
    pub game: GameKind,
    /// These are the players from 1, and the person is player 0. An id may be [`MYSTERY`], or the only one [`PERSON`].
    pub agents: Vec<AgentSpec>,
    /// Without one, a fresh seed is drawn.
    pub seed: Option<Seed>,
    pub seat: SeatChoice,
    /// Without a number, the series lasts until the player stops.
    pub games: Option<u32>,
    /// How many of the seed's scenarios to skip.
    pub board: u32,
    pub delay_ms: u32,
    pub settings: Vec<(String, String)>,
    pub tutorial: bool,
}

fn owned(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(key, value)| (key.into(), value.into())).collect()
}

impl PlayLink {
    pub fn against(game: GameKind, agent: &str) -> Self {
        Self {
            game,
            agents: vec![AgentSpec::plain(agent)],
            seed: None,
            seat: SeatChoice::Fixed(Seat::FIRST),
            games: None,
            board: 0,
            delay_ms: DEFAULT_DELAY_MS,
            settings: Vec::new(),
            tutorial: false,
        }
    }

    fn from_preset(game: GameKind, preset: &Preset) -> Self {
        Self {
            agents: vec![AgentSpec { id: preset.agent.into(), parameters: owned(preset.parameters) }],
            seed: preset.seed,
            seat: preset.seat,
            settings: owned(preset.settings),
            ..Self::against(game, preset.agent)
        }
    }

    pub fn play_now(game: GameKind) -> Self {
        Self::from_preset(game, with_game!(game, G => &G::PLAY_NOW))
    }

    pub fn tutorial(game: GameKind) -> Self {
        Self { games: Some(1), tutorial: true, ..Self::from_preset(game, with_game!(game, G => &G::TUTORIAL)) }
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.settings.push((key.into(), value.into()));
        self
    }

    /// What to play after this series.
    pub fn afresh(&self) -> Self {
        if self.tutorial { Self::play_now(self.game) } else { Self { seed: None, board: 0, ..self.clone() } }
    }

    /// The link must pass [`Self::check`] before it is played.
    pub fn parse(game: &str, query: &str) -> Result<Self, String> {
        let mut link = Self { seat: SeatChoice::Fixed(Seat::FIRST), ..Self::play_now(game.parse()?) };
        let mut seen = Vec::new();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let key = setting::plain_key(&key);
            let value = value.trim();
            match key.as_str() {
                "agent" if seen.contains(&key) => link.agents.push(value.parse()?),
                _ if seen.contains(&key) => return Err(format!("{key} is given twice")),
                "agent" => link.agents = vec![value.parse()?],
                "seed" => link.seed = Some(value.parse()?),
                _ => link.set(&key, value).map_err(|fault| fault.to_string())?,
            }
            seen.push(key);
        }
        Ok(link)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|seat| SeatChoice::Fixed(Seat(seat)));
        let seats = [
            ("0", first),
            ("first", first),
            ("1", second),
            ("second", second),
            ("proposer", first),
            ("responder", second),
            ("2", third),
            ("3", fourth),
            ("alternate", SeatChoice::Alternate),
        ];
        match key {
            "seat" => self.seat = setting::choice(key, value, &seats)?,
            "games" => self.games = Some(setting::whole_number(key, value, 1..=MOST_GAMES)?),
            "board" => self.board = setting::whole_number(key, value, 0..=1_000_000)?,
            "delay" => self.delay_ms = setting::whole_number(key, value, 0..=60_000)?,
            _ => self.settings.push((key.into(), value.into())),
        }
        Ok(())
    }

    pub fn needs_host(&self) -> bool {
        !RemoteSeats::of(&self.agents).is_empty()
    }

    /// Checks a link that needs a host, and gives the same link with a stand-in in each remote seat.
    pub fn with_stand_ins<G: ForPeople>(&self) -> Result<Self, String> {
        let candidates = Vec::from_iter(G::HOST_STAND_INS.iter().map(|id| AgentSpec::plain(id)));
        with_stand_ins(&self.agents, &candidates, |agents| {
            let link = Self { agents, ..self.clone() };
            link.check::<G>().map(|()| link)
        })
    }

    pub fn check<G: ForPeople>(&self) -> Result<(), String> {
        match G::SEATS.end() - 1 {
            most if self.agents.len() <= most => {}
            1 => return Err(format!("{} takes one opponent", self.game)),
            most => return Err(format!("{} takes up to {most} opponents", self.game)),
        }
        if self.seat_in(0).index() > self.agents.len() {
            return Err(format!("seat must be from 0 to {}, or alternate", self.agents.len()));
        }
        if self.agents.len() > 1 && self.agents.iter().any(|spec| spec.id == PERSON) {
            return Err("a person must be the only opponent".into());
        }
        if !self.is_shared() {
            // A mystery's parameters must suit whichever agent the seed picks.
            for spec in self.agents.iter().flat_map(candidates::<G>) {
                G::recipe(&spec).map_err(|fault| fault.to_string())?;
            }
        }
        // All mystery opponents play the same form of a game, so any seed will do.
        match self.plan::<G>(Seed(0)).dealer::<G>() {
            Ok(_) => Ok(()),
            Err(BadSetup::Setting(BadSetting::Unknown { key, known })) => {
                Err(BadSetting::Unknown { key, known: format!("{}, {known}", OWN_KEYS.join(", ")) }.to_string())
            }
            Err(fault) => Err(fault.to_string()),
        }
    }

    /// Leaves out what is at its default.
    pub fn query(&self) -> String {
        let seat = match self.seat {
            SeatChoice::Fixed(Seat::FIRST) => None,
            SeatChoice::Fixed(Seat::SECOND) => Some("seat=second".into()),
            SeatChoice::Fixed(seat) => Some(format!("seat={seat}")),
            SeatChoice::Alternate => Some("seat=alternate".into()),
        };
        let agents = self.agents.iter().map(|agent| format!("agent={agent}").replace('+', "%2B"));
        let own = [
            self.seed.map(|seed| format!("seed={seed}")),
            seat,
            self.games.map(|games| format!("games={games}")),
            (self.board > 0).then(|| format!("board={}", self.board)),
            (self.delay_ms != DEFAULT_DELAY_MS).then(|| format!("delay={}", self.delay_ms)),
        ];
        let settings = self.settings.iter().map(|(key, value)| {
            format!("{key}={}", String::from_iter(form_urlencoded::byte_serialize(value.as_bytes())))
        });
        Vec::from_iter(agents.chain(own.into_iter().flatten()).chain(settings)).join("&")
    }

    /// The players who are hidden in the first game.
    pub fn mystery_players(&self) -> Vec<u8> {
        (1..).zip(&self.agents).filter(|(_, spec)| spec.id == MYSTERY).map(|(player, _)| player).collect()
    }

    /// Two people share the device.
    pub fn is_shared(&self) -> bool {
        self.agents[0].id == PERSON
    }

    fn seat_in(&self, game: u32) -> Seat {
        self.seat.in_game(game, self.agents.len() + 1)
    }

    /// `seed` is the session's, which is the link's own if it has one.
    pub fn plan<G: ForPeople>(&self, seed: Seed) -> SeriesPlan {
        let mut plan = SeriesPlan {
            lineup: self.lineup::<G>(seed),
            seat: self.seat,
            games: self.games,
            agents_seed: seed,
            dealing_seed: self.seed.unwrap_or(seed),
            skipped: self.board,
            settings: self.all_settings::<G>(),
            scenarios: Vec::new(),
            // The tutorial has a guide of its own.
            allowed: Allowed { hints: !self.tutorial, ..Allowed::ALL },
            delay_ms: self.delay_ms,
        };
        if plan.games.is_none() {
            plan.games = plan.dealer::<G>().ok().and_then(|dealer| dealer.series_length());
        }
        plan
    }

    /// Draws each mystery opponent, and never the same one twice.
    fn lineup<G: Playable>(&self, seed: Seed) -> Lineup {
        if self.is_shared() {
            return Lineup::ANY_TWO;
        }
        let mut rng = seed.rng(Stream::Assignment);
        let mut undrawn = Vec::from_iter(mystery_ids::<G>());
        let real_agent = |spec: &AgentSpec| {
            let mut spec = spec.clone();
            if spec.id == MYSTERY {
                spec.id = undrawn.choose(&mut rng).copied().unwrap_or_default().into();
                undrawn.retain(|&id| id != spec.id);
            }
            // A study shows the tutorial too, so its opponent must stay as it is.
            let in_free_play = G::profile(&spec).filter(|_| !self.tutorial).map(|profile| profile.in_free_play);
            let mut spec = in_free_play.unwrap_or_default().iter().fold(spec, |spec, (key, value)| spec.or(key, value));
            G::settle(&mut spec, &mut rng);
            G::before_a_person(spec, true)
        };
        Lineup { agents: self.agents.iter().map(real_agent).collect(), people: 1 }
    }

    /// The link's own settings follow the defaults, and so prevail.
    fn all_settings<G: ForPeople>(&self) -> Vec<(String, String)> {
        let mut settings = owned(G::USUAL_SETTINGS);
        if G::SCREEN.is_some() {
            // Every agent that a mystery may be counts, so that the boards do not give it away.
            let profiles = self.agents.iter().flat_map(candidates::<G>).filter_map(|spec| G::profile(&spec));
            let share = profiles.map(|profile| profile.screened_share).fold(0.0, f64::max);
            settings.push(("screened".into(), share.to_string()));
        }
        if self.is_shared() {
            settings.extend(owned(G::SETTINGS_WITHOUT_AGENTS));
        }
        settings.extend(self.settings.iter().cloned());
        if self.is_shared() {
            // A clock cannot run while a device changes hands.
            let clocks = G::SETTINGS.iter().filter(|setting| setting.key.ends_with("seconds"));
            settings.extend(clocks.map(|setting| (setting.key.into(), "0".into())));
        }
        settings
    }

    /// A link that begins with one game of this series.
    pub fn to_board<G: ForPeople>(&self, game: u32) -> Self {
        let seat = SeatChoice::Fixed(self.seat_in(game));
        let open_ended = Self { games: None, ..self.clone() };
        // A series whose settings give it a length would otherwise wrap around to its first game.
        let games = open_ended.plan::<G>(Seed(0)).games.and(Some(1));
        Self { seat, games, board: self.board + game, tutorial: false, ..open_ended }
    }
}

fn mystery_ids<G: Playable>() -> impl Iterator<Item = &'static str> {
    G::AGENTS.iter().filter(|profile: &&Profile| profile.may_be_mystery).map(|profile| profile.id)
}

/// The agents that a link's opponent may turn out to be.
fn candidates<G: Playable>(spec: &AgentSpec) -> Vec<AgentSpec> {
    if spec.id == MYSTERY {
        mystery_ids::<G>().map(|id| AgentSpec { id: id.into(), ..spec.clone() }).collect()
    } else {
        vec![spec.clone()]
    }
}
