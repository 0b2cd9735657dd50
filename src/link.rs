//! A link that starts free play, and all that follows from it: the opponent, seats and dealing.

use counteroffer_agents::hidden_goals::tom::Kind;
use counteroffer_agents::{AgentSpec, Dealer, Playable};
use counteroffer_engine::setting::{self, BadSetting};
use counteroffer_engine::{GameKind, Seat, Seed, Stream, with_game};
use rand::seq::IndexedRandom;

use crate::persona::Persona;

const OWN_KEYS: [&str; 6] = ["agent", "seed", "seat", "games", "board", "delay"];
const MAX_GAMES: u32 = 1_000;
const DEFAULT_DELAY_MS: u32 = 1_200;
/// Not all, so that a player cannot count on every claim being false.
const SCREENED_SHARE: &str = "0.75";
/// In Hidden Goals, one chip takes the player to the goal, and the liar answers that request with a claim.
const TUTORIAL_SEED: Seed = Seed(841);

#[derive(Clone, Debug, PartialEq)]
pub struct PlayLink {
    pub game: GameKind,
    /// Its id may be `mystery`.
    pub agent: AgentSpec,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChoice {
    Fixed(Seat),
    /// First in the first game.
    Alternate,
}

impl PlayLink {
    pub fn against(game: GameKind, agent: &str) -> Self {
        Self {
            game,
            agent: AgentSpec::plain(agent),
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
        match game {
            GameKind::HiddenGoals => Self { seat: SeatChoice::Alternate, ..Self::against(game, Kind::Tom2Lying.id()) },
            GameKind::MultiIssue => Self::against(game, "draft"),
        }
    }

    pub fn tutorial(game: GameKind) -> Self {
        let link = match game {
            GameKind::HiddenGoals => Self::against(game, Kind::Tom2Lying.id()),
            GameKind::MultiIssue => {
                let link = Self::against(game, "builder").with("series", "camping").with("seconds", "0");
                // It must not open while the player is reading.
                Self { agent: link.agent.clone().or("patience", "7200"), ..link }
            }
        };
        Self { seed: Some(TUTORIAL_SEED), games: Some(1), tutorial: true, ..link }
    }

    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.settings.push((key.into(), value.into()));
        self
    }

    /// What to play after this series.
    pub fn afresh(&self) -> Self {
        if self.tutorial { Self::play_now(self.game) } else { Self { seed: None, board: 0, ..self.clone() } }
    }

    pub fn parse(game: &str, query: &str) -> Result<Self, String> {
        let mut link = Self { seat: SeatChoice::Fixed(Seat::FIRST), ..Self::play_now(game.parse()?) };
        let mut seen = Vec::new();
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            let (key, value) = (setting::plain_key(&key), value.trim());
            match key.as_str() {
                "agent" if seen.contains(&key) => return Err(format!("{} takes one opponent", link.game)),
                _ if seen.contains(&key) => return Err(format!("{key} is given twice")),
                "agent" => link.agent = value.parse()?,
                "seed" => link.seed = Some(value.parse()?),
                _ => link.set(&key, value).map_err(|fault| fault.to_string())?,
            }
            seen.push(key);
        }
        with_game!(link.game, G => link.check::<G>())?;
        Ok(link)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), BadSetting> {
        let [first, second] = Seat::BOTH.map(SeatChoice::Fixed);
        let seats =
            [("0", first), ("first", first), ("1", second), ("second", second), ("alternate", SeatChoice::Alternate)];
        match key {
            "seat" => self.seat = setting::choice(key, value, &seats)?,
            "games" => self.games = Some(setting::whole_number(key, value, 1..=MAX_GAMES)?),
            "board" => self.board = setting::whole_number(key, value, 0..=1_000_000)?,
            "delay" => self.delay_ms = setting::whole_number(key, value, 0..=60_000)?,
            _ => self.settings.push((key.into(), value.into())),
        }
        Ok(())
    }

    fn check<G: Playable>(&self) -> Result<(), String> {
        // A mystery's parameters must suit whichever agent the seed picks.
        for id in self.candidates() {
            G::recipe(&AgentSpec { id: id.into(), ..self.agent.clone() }).map_err(|fault| fault.to_string())?;
        }
        match Dealer::<G>::new(&self.settings) {
            Ok(_) => Ok(()),
            Err(BadSetting::Unknown { key, known }) => {
                Err(BadSetting::Unknown { key, known: format!("{}, {known}", OWN_KEYS.join(", ")) }.to_string())
            }
            Err(fault) => Err(fault.to_string()),
        }
    }

    /// Leaves out what is at its default.
    pub fn query(&self) -> String {
        let seat = match self.seat {
            SeatChoice::Fixed(Seat::FIRST) => None,
            SeatChoice::Fixed(_) => Some("seat=second".into()),
            SeatChoice::Alternate => Some("seat=alternate".into()),
        };
        let own = [
            Some(format!("agent={}", self.agent).replace('+', "%2B")),
            self.seed.map(|seed| format!("seed={seed}")),
            seat,
            self.games.map(|games| format!("games={games}")),
            (self.board > 0).then(|| format!("board={}", self.board)),
            (self.delay_ms != DEFAULT_DELAY_MS).then(|| format!("delay={}", self.delay_ms)),
        ];
        let settings = self.settings.iter().map(|(key, value)| {
            format!("{key}={}", String::from_iter(form_urlencoded::byte_serialize(value.as_bytes())))
        });
        Vec::from_iter(own.into_iter().flatten().chain(settings)).join("&")
    }

    /// The link's own, or else that of the series which its settings deal.
    pub fn length(&self) -> Option<u32> {
        self.games.or_else(|| with_game!(self.game, G => Dealer::<G>::new(&self.settings).ok()?.series_length()))
    }

    /// The first reveal names the stranger.
    pub fn is_mystery_in(&self, game: u32) -> bool {
        self.agent.id == Persona::MYSTERY.id && game == 0
    }

    fn candidates(&self) -> Vec<&str> {
        match self.game {
            _ if !self.is_mystery_in(0) => vec![&self.agent.id],
            GameKind::HiddenGoals => Kind::SPEAKING.map(Kind::id).into(),
            GameKind::MultiIssue => vec!["builder", "competitor", "bluffer", "favor-trader"],
        }
    }

    /// The real agent. Against a person it recovers and shows moods, unless the link says not.
    pub fn opponent(&self, seed: Seed) -> AgentSpec {
        let id = self.candidates().choose(&mut seed.rng(Stream::Assignment)).copied().unwrap_or_default();
        let spec = AgentSpec { id: id.into(), ..self.agent.clone() };
        let profile = with_game!(self.game, G => G::AGENTS.iter().find(|profile| profile.id == id));
        let switches = ["recover", "moods"].into_iter().filter(|key| profile.is_some_and(|profile| profile.takes(key)));
        switches.fold(spec, |spec, key| spec.or(key, "true"))
    }

    /// The person's seat in a game of the series.
    pub fn seat_in(&self, game: u32) -> Seat {
        match self.seat {
            SeatChoice::Fixed(seat) => seat,
            SeatChoice::Alternate => Seat((game % 2) as u8),
        }
    }

    /// The settings that deal a game of the series. The link's own come last, and so prevail.
    pub fn dealing(&self, game: u32) -> Vec<(String, String)> {
        if self.game != GameKind::HiddenGoals {
            return self.settings.clone();
        }
        let may_face_the_liar = self.candidates().contains(&Kind::Tom2Lying.id());
        let defaults = [
            ("boards", "both-gain".into()),
            ("screened", if may_face_the_liar { SCREENED_SHARE } else { "0" }.into()),
            ("screened-seat", self.seat_in(game).other().to_string()),
        ];
        defaults.into_iter().map(|(key, value)| (key.into(), value)).chain(self.settings.clone()).collect()
    }

    /// A link that begins with one game of this series.
    pub fn to_board(&self, game: u32) -> Self {
        let seat = SeatChoice::Fixed(self.seat_in(game));
        // A set series would otherwise wrap around to its first game.
        let games = Self { games: None, ..self.clone() }.length().map(|_| 1);
        Self { seat, games, board: self.board + game, tutorial: false, ..self.clone() }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use counteroffer_engine::hidden_goals::{Boards, HiddenGoals, Scenario};

    use super::*;

    fn link(query: &str) -> PlayLink {
        PlayLink::parse("hidden-goals", query).unwrap()
    }

    fn scenario(link: &PlayLink, game: u32) -> Scenario {
        Dealer::<HiddenGoals>::new(&link.dealing(game))
            .unwrap()
            .deal(link.seed.unwrap(), link.board + game)
            .unwrap()
            .scenario
    }

    #[test]
    fn free_play_recovers_unless_the_link_says_not() {
        let opponent = |query| link(query).opponent(Seed(1)).to_string();
        assert_eq!(opponent("agent=tom1-honest"), "tom1-honest:recover=true:moods=true");
        assert_eq!(opponent("AGENT=Tom1_Honest%3Arecover%3Dfalse"), "tom1-honest:recover=false:moods=true");
        assert_eq!(opponent("agent=random"), "random:moods=true");
    }

    #[test]
    fn a_mystery_is_any_of_the_five_speaking_types() {
        let drawn: BTreeSet<_> = (0..60).map(|seed| link("agent=mystery").opponent(Seed(seed)).id).collect();
        assert_eq!(drawn, Kind::SPEAKING.map(|kind| kind.id().to_owned()).into());
    }

    #[test]
    fn free_play_deals_boards_where_both_can_gain() {
        assert!((0..50).all(|game| Boards::BothGain.admits(&scenario(&link("agent=tom0&seed=3"), game))));
    }

    #[test]
    fn a_link_to_a_board_deals_that_board() {
        let series = link("agent=tom2-lying&seed=3&seat=alternate&board=1");
        for game in 0..4 {
            let shared = link(&series.to_board(game).query());
            assert_eq!((scenario(&shared, 0), shared.seat_in(0)), (scenario(&series, game), series.seat_in(game)));
        }
    }
}
