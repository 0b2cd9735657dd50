//! The part of the address after `#`. With nothing else in play, the site works in any folder.

use std::fmt;

use counteroffer_classroom::{ClassLink, Lesson};
use counteroffer_driver::PlayLink;
use counteroffer_engine::{GameKind, Points, with_game};

use crate::links::StudyLink;

/// Room for a payoff table of many rounds.
const MAX_LENGTH: usize = 16_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    /// A game's own page, with its opponents.
    Game(GameKind),
    Story,
    Daily,
    MyGames,
    /// The page for those who want to write an agent.
    AgentAuthors,
    /// A friend has gained so much in the first game of this link.
    Challenge(PlayLink, Points),
    Play(PlayLink),
    /// A session on this device, by its id.
    Continue(String),
    /// Where users bring their own payoff table.
    OwnTable,
    /// Where users make their own case of Contract.
    OwnCase,
    Data,
    Replay(Source),
    Study(StudyLink),
    /// A room on a host. This is all that follows `/join/`, which is its code and any parameters, or nothing.
    Join(String),
    /// The organizer's page of a host, with the key if the link has one.
    Host(Option<String>),
    /// The organizer's page of the room with this code.
    Monitor(String),
    /// The replay of one of that room's groups.
    GroupReplay(String, u32),
    /// The builder's first page.
    Drafts,
    /// A study in the builder, by its draft's id.
    Draft(String),
    /// The Watch page reads and checks the query itself.
    Watch(Option<(GameKind, String)>),
    Lab,
    Teach,
    Guide(&'static Lesson),
    /// The teacher's page of a class.
    Class(ClassLink),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A session on this device, by its id.
    Device(String),
    /// A session that was opened from a file, by its place among those.
    File(usize),
}

impl Route {
    /// A link is untrusted. The error says what is wrong with it.
    pub fn parse(fragment: &str) -> Result<Self, String> {
        match Self::for_a_player(fragment)? {
            Some(Self::Play(link)) => with_game!(link.game, G => link.with_stand_ins::<G>()).map(|_| Self::Play(link)),
            Some(route) => Ok(route),
            None => Self::to_a_tool(fragment),
        }
    }

    /// `None` for any other page, and a game's link is yet to be checked. So a player downloads only their own game.
    pub fn for_a_player(fragment: &str) -> Result<Option<Self>, String> {
        let (path, query) = path_and_query(fragment);
        // A study has limits of its own, and its letter case matters.
        if let Some(rest) = path.strip_prefix("/study").filter(|rest| rest.is_empty() || rest.starts_with('/')) {
            // A recruiter that sees a ? before the # may add its parameters with & at the very end.
            let (packed, added) = rest.trim_matches('/').split_once('&').unwrap_or((rest.trim_matches('/'), ""));
            let query = [added, query].join("&").trim_matches('&').replace('?', "&");
            return Ok(Some(Self::Study(StudyLink { packed: (!packed.is_empty()).then(|| packed.into()), query })));
        }
        if fragment.len() > MAX_LENGTH {
            return Ok(None);
        }
        let query = &without_language(query);
        Ok(Some(match segments(&path.to_ascii_lowercase())[..] {
            [] | ["play"] => Self::Home,
            ["play", game] => Self::Play(PlayLink::parse(game, query)?),
            ["games", game] => Self::Game(game.parse()?),
            ["story"] => Self::Story,
            ["daily"] => Self::Daily,
            ["my-games"] => Self::MyGames,
            ["agents"] => Self::AgentAuthors,
            ["challenge", game, gain] => {
                let gain = gain.parse().map_err(|_| "a challenge's points must be a whole number")?;
                Self::Challenge(PlayLink::parse(game, query)?, gain)
            }
            ["join"] => Self::Join(String::new()),
            ["join", code] if query.is_empty() => Self::Join(code.to_ascii_uppercase()),
            ["join", code] => Self::Join(format!("{}?{query}", code.to_ascii_uppercase())),
            ["learn"] => Self::Play(PlayLink::tutorial(GameKind::HiddenGoals)),
            ["learn", game] => Self::Play(PlayLink::tutorial(game.parse()?)),
            ["continue", session] => Self::Continue(session.into()),
            _ => return Ok(None),
        }))
    }

    fn to_a_tool(fragment: &str) -> Result<Self, String> {
        let (path, query) = path_and_query(fragment);
        let query = &without_language(query);
        if path.eq_ignore_ascii_case("/teach/class") {
            return ClassLink::parse(query).map(Self::Class);
        }
        if fragment.len() > MAX_LENGTH {
            return Err(format!("it is longer than {MAX_LENGTH} characters"));
        }
        let path = path.to_ascii_lowercase();
        let no_page = || format!("there is no page \"{path}\"");
        Ok(match segments(&path)[..] {
            ["table"] => Self::OwnTable,
            ["case"] => Self::OwnCase,
            ["build"] => Self::Drafts,
            ["build", draft] => Self::Draft(draft.into()),
            ["watch"] => Self::Watch(None),
            ["watch", game] => Self::Watch(Some((game.parse()?, query.into()))),
            ["host"] => Self::Host(query.strip_prefix("key=").map(String::from)),
            ["host", code] => Self::Monitor(code.to_ascii_uppercase()),
            ["host", code, group] => {
                Self::GroupReplay(code.to_ascii_uppercase(), group.parse().map_err(|_| no_page())?)
            }
            ["lab"] => Self::Lab,
            ["teach"] => Self::Teach,
            ["teach", lesson] => Self::Guide(Lesson::called(lesson)?),
            ["data"] => Self::Data,
            ["replay", session] => Self::Replay(Source::Device(session.into())),
            ["replay", "file", place] => Self::Replay(Source::File(place.parse().map_err(|_| no_page())?)),
            _ => return Err(no_page()),
        })
    }

    /// The builder, the editors of tables and cases, Watch, Lab and the list of rooms have no translation.
    pub fn stays_english(fragment: &str) -> bool {
        let path = path_and_query(fragment).0.to_ascii_lowercase();
        matches!(segments(&path)[..], ["build" | "table" | "case" | "watch" | "lab", ..] | ["host"])
    }

    pub fn href(&self) -> String {
        format!("#{self}")
    }
}

fn path_and_query(fragment: &str) -> (&str, &str) {
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    (path.trim_start_matches('#'), query)
}

/// Any link may have `lang`, which `language.js` reads.
fn without_language(query: &str) -> String {
    let is_language = |pair: &str| pair.split('=').next().is_some_and(|key| key.eq_ignore_ascii_case("lang"));
    Vec::from_iter(query.split('&').filter(|pair| !is_language(pair))).join("&")
}

fn segments(path: &str) -> Vec<&str> {
    path.split('/').filter(|part| !part.is_empty()).collect()
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => f.write_str("/"),
            Self::Play(link) if link.tutorial => write!(f, "/learn/{}", link.game),
            Self::Game(game) => write!(f, "/games/{game}"),
            Self::Story => f.write_str("/story"),
            Self::Daily => f.write_str("/daily"),
            Self::MyGames => f.write_str("/my-games"),
            Self::AgentAuthors => f.write_str("/agents"),
            Self::Challenge(link, gain) => write!(f, "/challenge/{}/{gain}?{}", link.game, link.query()),
            Self::OwnTable => f.write_str("/table"),
            Self::OwnCase => f.write_str("/case"),
            Self::Play(link) => write!(f, "/play/{}?{}", link.game, link.query()),
            Self::Continue(session) => write!(f, "/continue/{session}"),
            Self::Study(StudyLink { packed, query }) => {
                write!(f, "/study/{}?{query}", packed.as_deref().unwrap_or_default())
            }
            Self::Join(link) => write!(f, "/join/{link}"),
            Self::Host(None) => f.write_str("/host"),
            Self::Host(Some(key)) => write!(f, "/host?key={key}"),
            Self::Monitor(code) => write!(f, "/host/{code}"),
            Self::GroupReplay(code, group) => write!(f, "/host/{code}/{group}"),
            Self::Drafts => f.write_str("/build"),
            Self::Draft(id) => write!(f, "/build/{id}"),
            Self::Watch(None) => f.write_str("/watch"),
            Self::Watch(Some((game, query))) => write!(f, "/watch/{game}?{query}"),
            Self::Lab => f.write_str("/lab"),
            Self::Teach => f.write_str("/teach"),
            Self::Guide(lesson) => write!(f, "/teach/{}", lesson.id),
            Self::Class(link) => write!(f, "/teach/class?{}", link.query()),
            Self::Data => f.write_str("/data"),
            Self::Replay(Source::Device(session)) => write!(f, "/replay/{session}"),
            Self::Replay(Source::File(place)) => write!(f, "/replay/file/{place}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_comes_back_from_its_link() {
        for link in [
            "#/",
            "#/learn/multi-issue",
            "#/play/promises?agent=peer-a&agent=mystery&agent=peer-a&seat=3",
            "#/games/one-shot",
            "#/story",
            "#/daily",
            "#/my-games",
            "#/agents",
            "#/challenge/contract/-50?agent=linear&seed=3&case=lease",
            "#/table",
            "#/case",
            "#/play/multi-issue?agent=draft&table=issue%2Cunits%2Cyou%2Cthem%0AR%26D+%C3%A4%2C1%2C2%2C3",
            "#/data",
            "#/lab",
            "#/join/",
            "#/join/K7PM-2Q?id=Ab",
            "#/host",
            "#/host?key=aB3",
            "#/host/K7PM-2Q",
            "#/host/K7PM-2Q/3",
            "#/play/promises?agent=remote&agent=remote:mine&agent=peer-a",
            "#/teach",
            "#/teach/pie",
            "#/teach/class?class=liar-k3f9a&changes=eNoA-_b",
            "#/play/promises?agent=person",
            "#/watch/hidden-goals?agent=tom0%3Alearning-rate%3D0.1&agent=tom2-lying&seed=4&game=101&minds=fresh&boards=any",
            "#/build",
            "#/build/1a2b",
            "#/study/eNoA-_b?preview=1",
            "#/continue/ab12",
            "#/replay/ab12",
            "#/replay/file/3",
            "#/play/hidden-goals?agent=tom0",
            "#/play/hidden-goals?agent=tom2-lying:recover=false&seed=7&seat=alternate&games=3&board=2&delay=0&goal-points=9",
        ] {
            assert_eq!(Route::parse(link).unwrap().href(), link);
        }
    }

    #[test]
    fn any_link_may_name_a_language() {
        for (plain, with_language) in [
            ("#/", "#/?lang=de"),
            ("#/play/one-shot?agent=social&seed=3", "#/play/one-shot?agent=social&LANG=he&seed=3"),
            ("#/join/K7PM-2Q", "#/join/K7PM-2Q?lang=es"),
            ("#/host?key=aB3", "#/host?lang=de&key=aB3"),
            ("#/watch/contract?seed=2", "#/watch/contract?seed=2&lang=de"),
        ] {
            assert_eq!(Route::parse(with_language).unwrap(), Route::parse(plain).unwrap());
        }
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        for (link, cause) in [
            ("#/nowhere", "there is no page \"/nowhere\""),
            ("#/challenge/contract/lots", "must be a whole number"),
            ("#/play/chess", "there is no game \"chess\""),
            ("#/play/hidden-goals?agent=tom9", "no agent \"tom9\""),
            ("#/play/hidden-goals?agent=exec:rm", "plays only from the command line"),
            ("#/teach/class?class=chess-1", "there is no lesson \"chess\""),
            ("#/play/promises?agent=person&agent=random", "a person must be the only opponent"),
            ("#/play/hidden-goals?agent=tom0&agent=tom0", "hidden-goals takes one opponent"),
            ("#/play/hidden-goals?agent=mystery:wit=9", "there is no \"wit\""),
            ("#/play/hidden-goals?seed=-1", "a seed is a whole number"),
            ("#/play/hidden-goals?seed=1&seed=2", "seed is given twice"),
            ("#/play/hidden-goals?seat=7", "seat must be"),
            ("#/play/hidden-goals?seat=2", "seat must be from 0 to 1"),
            ("#/play/promises?agent=peer-a&form=duel", "peer-a has no rules for the duel form"),
            ("#/play/promises?agent=random&agent=random&agent=random&agent=random", "promises takes up to 3 opponents"),
            ("#/play/hidden-goals?games=0", "games must be a whole number from 1"),
            ("#/play/hidden-goals?offer-cost=lots", "offer-cost must be a whole number"),
            ("#/play/hidden-goals?sede=1", "there is no \"sede\"; choose from agent, seed"),
            (&"x".repeat(16_001), "longer than 16000"),
        ] {
            let fault = Route::parse(link).unwrap_err();
            assert!(fault.contains(cause), "{link}: {fault}");
        }
    }
}
