//! A link that starts free play, and all that follows from it: the opponents, seats and dealing.

use counteroffer_agents::{AgentSpec, BadTable, Company, Dealer};
use counteroffer_engine::setting::{self, BadSetting};
use counteroffer_engine::{GameKind, Seat, Seed, Stream, with_game};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::SeatChoice;
use rand::seq::IndexedRandom;

use crate::games::Screens;
use crate::persona::Persona;

const OWN_KEYS: [&str; 6] = ["agent", "seed", "seat", "games", "board", "delay"];
const MAX_GAMES: u32 = 1_000;
const DEFAULT_DELAY_MS: u32 = 1_200;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayLink {
    pub game: GameKind,
    /// Players 1 and up; the person is player 0. An id may be `mystery`, or the only one `person`.
    pub agents: Vec<AgentSpec>,
    /// Without one, a fresh seed is drawn.
    pub seed: Option<Seed>,
    pub seat: SeatChoice,
    /// Without it, the series lasts until the player stops.
    pub games: Option<u32>,
    /// How many of the seed's scenarios to skip.
    pub board: u32,
    /// Before an agent's move shows, however long it really took.
    pub delay_ms: u32,
    pub settings: Vec<(String, String)>,
    pub tutorial: bool,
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

    pub fn play_now(game: GameKind) -> Self {
        with_game!(game, G => G::play_now())
    }

    pub fn tutorial(game: GameKind) -> Self {
        Self { games: Some(1), tutorial: true, ..with_game!(game, G => G::tutorial()) }
    }

    /// For a step of a study.
    pub fn for_bout(step_plan: &StepPlan, seed: Seed) -> Self {
        Self {
            agents: step_plan.agents.clone(),
            seed: Some(seed),
            seat: step_plan.seat,
            games: Some(step_plan.count),
            delay_ms: step_plan.setup.delay_ms.unwrap_or(DEFAULT_DELAY_MS),
            settings: step_plan.settings.clone(),
            ..Self::play_now(step_plan.game)
        }
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.settings.push((key.into(), value.into()));
        self
    }

    /// What to play after this series.
    pub fn afresh(&self) -> Self {
        if self.tutorial { Self::play_now(self.game) } else { Self { seed: None, board: 0, ..self.clone() } }
    }

    /// It must pass [`Self::check`] before it is played.
    pub fn parse(game: &str, query: &str) -> Result<Self, String> {
        let mut link = Self { seat: SeatChoice::Fixed(Seat::FIRST), ..Self::play_now(game.parse()?) };
        let mut seen = Vec::new();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let (key, value) = (setting::plain_key(&key), value.trim());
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
            "games" => self.games = Some(setting::whole_number(key, value, 1..=MAX_GAMES)?),
            "board" => self.board = setting::whole_number(key, value, 0..=1_000_000)?,
            "delay" => self.delay_ms = setting::whole_number(key, value, 0..=60_000)?,
            _ => self.settings.push((key.into(), value.into())),
        }
        Ok(())
    }

    pub fn check<G: Screens>(&self) -> Result<(), String> {
        match G::SEATS.end() - 1 {
            most if self.agents.len() <= most => {}
            1 => return Err(format!("{} takes one opponent", self.game)),
            most => return Err(format!("{} takes up to {most} opponents", self.game)),
        }
        if self.seat_in(0).index() > self.agents.len() {
            return Err(format!("seat must be from 0 to {}, or alternate", self.agents.len()));
        }
        if self.agents.len() > 1 && self.agents.iter().any(|spec| spec.id == Persona::PERSON.id) {
            return Err("a person must be the only opponent".into());
        }
        // A mystery's parameters must suit whichever agent the seed picks.
        for spec in self.agents.iter().filter(|_| !self.is_shared()) {
            for id in candidates::<G>(spec) {
                G::recipe(&AgentSpec { id: id.into(), ..spec.clone() }).map_err(|fault| fault.to_string())?;
            }
        }
        match self.dealer::<G>() {
            Ok(_) => Ok(()),
            Err(BadTable::Setting(BadSetting::Unknown { key, known })) => {
                Err(BadSetting::Unknown { key, known: format!("{}, {known}", OWN_KEYS.join(", ")) }.to_string())
            }
            Err(fault) => Err(fault.to_string()),
        }
    }

    /// Strangers all play the same form of a game, so any seed will do.
    fn dealer<G: Screens>(&self) -> Result<Dealer<G>, BadTable> {
        Dealer::new(&self.settings, &self.company::<G>(Seed(0)))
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

    /// The link's own, or else that of the series which its settings deal.
    pub fn length<G: Screens>(&self) -> Option<u32> {
        self.games.or_else(|| self.dealer::<G>().ok()?.series_length())
    }

    /// The first reveal names the strangers.
    pub fn is_mystery(&self, player: u8, game: u32) -> bool {
        let spec = usize::from(player).checked_sub(1).and_then(|place| self.agents.get(place));
        game == 0 && spec.is_some_and(|spec| spec.id == Persona::MYSTERY.id)
    }

    pub fn may_face<G: Screens>(&self, id: &str) -> bool {
        self.agents.iter().any(|spec| candidates::<G>(spec).contains(&id))
    }

    /// Two people share the device.
    pub fn is_shared(&self) -> bool {
        self.agents[0].id == Persona::PERSON.id
    }

    /// With the real agents, and no stranger twice.
    pub fn company<G: Screens>(&self, seed: Seed) -> Company {
        if self.is_shared() {
            return Company::ANY_TWO;
        }
        let mut rng = seed.rng(Stream::Assignment);
        let mut strangers = G::STRANGERS.to_vec();
        let unmask = |spec: &AgentSpec| {
            let mut spec = spec.clone();
            if spec.id == Persona::MYSTERY.id {
                spec.id = strangers.choose(&mut rng).copied().unwrap_or_default().into();
                strangers.retain(|&id| id != spec.id);
            }
            G::settle(&mut spec, &mut rng);
            G::before_a_person(spec, true)
        };
        Company { agents: self.agents.iter().map(unmask).collect(), people: 1 }
    }

    /// The person's seat in a game of the series. The agents follow in order, around the table.
    pub fn seat_in(&self, game: u32) -> Seat {
        self.seat.in_game(game, self.agents.len() + 1)
    }

    /// The settings that deal a game of the series. The link's own come last, and so prevail.
    pub fn dealing<G: Screens>(&self, game: u32) -> Vec<(String, String)> {
        let defaults = G::dealing(self, game);
        let settings = defaults.into_iter().map(|(key, value)| (key.into(), value)).chain(self.settings.clone());
        // A clock cannot run while a device changes hands.
        let clocks = G::SETTINGS.iter().filter(|setting| self.is_shared() && setting.key.ends_with("seconds"));
        settings.chain(clocks.map(|setting| (setting.key.into(), "0".into()))).collect()
    }

    /// A link that begins with one game of this series.
    pub fn to_board<G: Screens>(&self, game: u32) -> Self {
        let seat = SeatChoice::Fixed(self.seat_in(game));
        // A set series would otherwise wrap around to its first game.
        let games = Self { games: None, ..self.clone() }.length::<G>().map(|_| 1);
        Self { seat, games, board: self.board + game, tutorial: false, ..self.clone() }
    }
}

fn candidates<G: Screens>(spec: &AgentSpec) -> Vec<&str> {
    if spec.id == Persona::MYSTERY.id { G::STRANGERS.into() } else { vec![&spec.id] }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use counteroffer_agents::hidden_goals::tom::Kind;
    use counteroffer_engine::hidden_goals::{Boards, HiddenGoals, Scenario};

    use super::*;

    fn link(query: &str) -> PlayLink {
        PlayLink::parse("hidden-goals", query).unwrap()
    }

    fn scenario(link: &PlayLink, game: u32) -> Scenario {
        Dealer::<HiddenGoals>::new(&link.dealing::<HiddenGoals>(game), &Company::ANY_TWO)
            .unwrap()
            .deal(link.seed.unwrap(), link.board + game)
            .unwrap()
            .scenario
    }

    #[test]
    fn free_play_recovers_unless_the_link_says_not() {
        let opponent = |query| link(query).company::<HiddenGoals>(Seed(1)).agents[0].to_string();
        assert_eq!(opponent("agent=tom1-honest"), "tom1-honest:recover=true:moods=true");
        assert_eq!(opponent("AGENT=Tom1_Honest%3Arecover%3Dfalse"), "tom1-honest:recover=false:moods=true");
        assert_eq!(opponent("agent=random"), "random:moods=true");
    }

    #[test]
    fn a_mystery_is_any_of_the_five_speaking_types() {
        let drawn: BTreeSet<_> =
            (0..60).map(|seed| link("agent=mystery").company::<HiddenGoals>(Seed(seed)).agents.remove(0).id).collect();
        assert_eq!(drawn, Kind::SPEAKING.map(|kind| kind.id().to_owned()).into());
    }

    #[test]
    fn strangers_at_one_table_are_all_different() {
        let link = PlayLink::parse("promises", "agent=mystery&agent=mystery&agent=mystery").unwrap();
        assert!((0..60).all(|seed| {
            BTreeSet::from_iter(
                link.company::<counteroffer_engine::promises::Promises>(Seed(seed))
                    .agents
                    .into_iter()
                    .map(|spec| spec.id),
            )
            .len()
                == 3
        }));
    }

    #[test]
    fn free_play_deals_boards_where_both_can_gain() {
        assert!((0..50).all(|game| Boards::BothGain.admits(&scenario(&link("agent=tom0&seed=3"), game))));
    }

    #[test]
    fn a_link_to_a_board_deals_that_board() {
        let series = link("agent=tom2-lying&seed=3&seat=alternate&board=1");
        for game in 0..4 {
            let shared = link(&series.to_board::<HiddenGoals>(game).query());
            assert_eq!((scenario(&shared, 0), shared.seat_in(0)), (scenario(&series, game), series.seat_in(game)));
        }
    }
}
