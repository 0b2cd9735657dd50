//! The parts of the program, and which of them are loaded together.

use anyhow::{Result, bail};

/// The story opens on this game.
const STORYS_GAME: &str = "one-shot";

/// A game's parts hold its id, such as `one-shot`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Cast,
    Result,
    Home,
    Study,
    StudyEnding,
    Rules(String),
    Play(String),
    Reveal(String),
    Story,
    Room,
    GameRoom(String),
    Tools,
}

impl Part {
    /// Reads one of the names that the app gives its parts. `all` has every one of them.
    pub fn named(name: &str, all: &[&str]) -> Result<Self> {
        let games = all.iter().filter_map(|name| name.strip_suffix("_play")).map(|game| game.replace('_', "-"));
        let of_games = games.flat_map(|game| {
            [Self::Rules(game.clone()), Self::Play(game.clone()), Self::Reveal(game.clone()), Self::GameRoom(game)]
        });
        let mut known = [
            Self::Cast,
            Self::Result,
            Self::Home,
            Self::Study,
            Self::StudyEnding,
            Self::Story,
            Self::Room,
            Self::Tools,
        ]
        .into_iter()
        .chain(of_games);
        match known.find(|part| part.name() == name) {
            Some(part) => Ok(part),
            None => bail!("the app has a new part, `{name}`. Add it to {}, with the parts that it loads", file!()),
        }
    }

    /// The name of the function at which the app is cut.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Cast => "cast".into(),
            Self::Result => "result".into(),
            Self::Home => "home".into(),
            Self::Study => "study".into(),
            Self::StudyEnding => "study_ending".into(),
            Self::Rules(game) => game.clone(),
            Self::Play(game) => format!("{game}_play"),
            Self::Reveal(game) => format!("{game}_play_reveal"),
            Self::Story => "story".into(),
            Self::Room => "room".into(),
            Self::GameRoom(game) => format!("{game}_room"),
            Self::Tools => "tools".into(),
        };
        name.replace('-', "_")
    }

    /// The name by which `loader.js` finds this part from the game's id in a link.
    pub fn alias(&self) -> Option<String> {
        match self {
            Self::Rules(game) => Some(format!("rules:{game}")),
            Self::Play(game) => Some(format!("play:{game}")),
            _ => None,
        }
    }

    /// The game's id, if this is the alias of the part that plays it.
    pub fn game_played_by(alias: &str) -> Option<&str> {
        alias.strip_prefix("play:")
    }

    /// Whether loading this part loads `other` too. Every part loads itself.
    pub fn loads(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Tools, _) | (Self::StudyEnding, Self::Study) | (Self::GameRoom(_), Self::Room) => true,
            (Self::Home, Self::Result | Self::Cast) | (Self::Result, Self::Cast) => true,
            (Self::Story, _) if self != other => Self::Home.loads(other) || Self::Play(STORYS_GAME.into()).loads(other),
            (Self::GameRoom(own), _) if self != other => Self::Reveal(own.clone()).loads(other),
            (Self::Play(own), Self::Rules(game)) | (Self::Reveal(own), Self::Rules(game) | Self::Play(game)) => {
                own == game
            }
            _ => self == other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 6] = ["home", "war", "war_play", "war_of_nerves", "war_of_nerves_play", "war_play_reveal"];

    #[test]
    fn a_new_game_loads_its_own_parts_whatever_its_name() {
        let part = |name| Part::named(name, &NAMES).unwrap();
        let loaded_by = |name| Vec::from_iter(NAMES.into_iter().filter(|other| part(name).loads(&part(other))));
        assert_eq!(loaded_by("war_of_nerves_play"), ["war_of_nerves", "war_of_nerves_play"]);
        assert_eq!(loaded_by("war_play_reveal"), ["war", "war_play", "war_play_reveal"]);
        assert_eq!(loaded_by("tools"), NAMES);
        assert_eq!(part("war_of_nerves_play").alias().unwrap(), "play:war-of-nerves");
    }

    #[test]
    fn an_unknown_part_is_refused_by_name() {
        assert!(Part::named("shop", &NAMES).unwrap_err().to_string().contains("a new part, `shop`"));
    }
}
