//! The script of the agent `scripted`, which does exactly what a study says.
//!
//! A script is held in the agent's parameters. So a game's record has it, and a rerun needs no other file.

mod game;
mod parameters;
mod progress;
mod table;

pub use game::{ScriptIssue, Scriptable};
pub(crate) use game::{admit, build_any, check};
pub(crate) use parameters::PARAMETERS;
pub use parameters::without_script;
pub(crate) use progress::{Progress, Turn};
pub use table::ScriptTable;

use std::fmt;

use counteroffer_engine::Millis;
use counteroffer_engine::talk::{self, Mood};
use counteroffer_table::number::{self, BadNumber};

use crate::{AgentSpec, Appearance, Profile, hair};

/// The id of the agent.
pub const ID: &str = "scripted";
pub const MOST_ROUNDS: usize = 100;
const MOST_DELAY_SECONDS: f64 = 600.0;

pub(crate) const PROFILE: Profile = Profile {
    appearance: Appearance { has_a_card: false, ..Appearance::new(180, hair::SHORT, 450) },
    ..Profile::new(
        ID,
        "Makes the offers of a script, with its moods and lines, whatever the partner does.",
        "The programmed counterpart of experiments in psychology",
    )
};

/// A script as it was written. Each list has a cell for each round, and may end early.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScriptText {
    /// These name the cells of each offer. With none, the cells are in the order of the scenario's issues.
    pub issues: Vec<String>,
    pub offers: Vec<Vec<String>>,
    pub moods: Vec<String>,
    pub lines: Vec<String>,
    /// The delays are in seconds.
    pub delays: Vec<String>,
    pub accept: String,
}

/// A part of a script, which a condition can change by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptPart {
    Offers,
    Moods,
    Lines,
    Delays,
    Accept,
}

impl ScriptPart {
    pub const ALL: [Self; 5] = [Self::Offers, Self::Moods, Self::Lines, Self::Delays, Self::Accept];

    /// The key is the same in a study and among the agent's parameters.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Offers => "offers",
            Self::Moods => "moods",
            Self::Lines => "lines",
            Self::Delays => "delays",
            Self::Accept => "accept",
        }
    }

    pub fn fault(self, round: Option<usize>, cause: impl Into<String>) -> BadScript {
        BadScript { part: self, round, cause: cause.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BadScript {
    pub part: ScriptPart,
    /// Rounds are counted from 0.
    pub round: Option<usize>,
    pub cause: String,
}

impl fmt::Display for BadScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.round {
            Some(round) => write!(f, "{}, round {}: {}", self.part.key(), round + 1, self.cause),
            None => write!(f, "{}: {}", self.part.key(), self.cause),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum AcceptRule {
    /// It accepts an offer that is at least as good for it as its next one.
    #[default]
    Next,
    Never,
    /// It accepts an offer that is worth this many points to it, as they are shown.
    AtLeast(f64),
}

/// A script in which all is checked but the offers, which only a scenario can give a meaning.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    issues: Vec<String>,
    offers: Vec<Vec<String>>,
    moods: Vec<Option<Mood>>,
    lines: Vec<String>,
    delays: Vec<Millis>,
    accept: AcceptRule,
}

impl Script {
    pub fn read(text: ScriptText) -> Result<Self, BadScript> {
        check_length(ScriptPart::Offers, text.offers.len())?;
        Ok(Self {
            moods: read_cells(ScriptPart::Moods, &text.moods, read_mood)?,
            lines: read_cells(ScriptPart::Lines, &text.lines, |line| talk::check_line(line).map(|()| line.into()))?,
            delays: read_cells(ScriptPart::Delays, &text.delays, read_delay)?,
            accept: read_accept_rule(text.accept.trim()).map_err(|cause| ScriptPart::Accept.fault(None, cause))?,
            issues: text.issues,
            offers: text.offers,
        })
    }

    /// Returns `None` for any other agent.
    pub fn of(spec: &AgentSpec) -> Option<Result<Self, BadScript>> {
        (spec.id == ID).then(|| Self::read(ScriptText::of(spec)))
    }

    /// Reads each offer as a value for each of a scenario's issues. `read_cell` takes an issue's place and a cell.
    pub(crate) fn offers_on<Value>(
        &self,
        issues: &[&str],
        read_cell: impl Fn(usize, &str) -> Result<Value, String>,
    ) -> Result<Vec<Vec<Value>>, BadScript> {
        let columns = self.columns_of(issues).map_err(|cause| ScriptPart::Offers.fault(None, cause))?;
        let read_offer = |cells: &[String]| {
            if cells.len() > issues.len() {
                return Err(format!("it has more values than there are issues, which are {}", issues.join(", ")));
            }
            let value = |(issue, &column): (usize, &usize)| match cells.get(column).map_or("", |cell| cell.trim()) {
                "" => Err(format!("{} has no value", issues[issue])),
                cell => read_cell(issue, cell).map_err(|cause| format!("{} {cause}", issues[issue])),
            };
            columns.iter().enumerate().map(value).collect()
        };
        let offers = self.offers.iter().enumerate();
        offers
            .map(|(round, cells)| read_offer(cells).map_err(|cause| ScriptPart::Offers.fault(Some(round), cause)))
            .collect()
    }

    /// Gives the place of each of a scenario's issues among the cells of an offer.
    fn columns_of(&self, issues: &[&str]) -> Result<Vec<usize>, String> {
        if self.issues.is_empty() {
            return Ok((0..issues.len()).collect());
        }
        if let Some(name) = self.issues.iter().find(|name| issues.iter().all(|issue| !is_same_name(issue, name))) {
            return Err(format!("there is no issue \"{name}\"; choose from {}", issues.join(", ")));
        }
        let column = |issue: &&str| {
            let mut places = (0..self.issues.len()).filter(|&place| is_same_name(&self.issues[place], issue));
            match (places.next(), places.next()) {
                (Some(place), None) => Ok(place),
                (None, _) => Err(format!("there is no column for {issue}")),
                _ => Err(format!("there are two columns for {issue}")),
            }
        };
        issues.iter().map(column).collect()
    }

    /// Both values are points as they are shown.
    pub(crate) fn accepts(&self, offered: f64, next_offer: f64) -> bool {
        match self.accept {
            AcceptRule::Next => offered >= next_offer,
            AcceptRule::Never => false,
            AcceptRule::AtLeast(least) => offered >= least,
        }
    }
}

/// Letter case and the spaces around a name do not count.
pub fn is_same_name(first: &str, second: &str) -> bool {
    first.trim().to_lowercase() == second.trim().to_lowercase()
}

fn check_length(part: ScriptPart, rounds: usize) -> Result<(), BadScript> {
    if rounds > MOST_ROUNDS {
        return Err(part.fault(None, format!("there are {rounds} rounds, and the limit is {MOST_ROUNDS}")));
    }
    Ok(())
}

/// A blank cell has the default value.
fn read_cells<T: Default>(
    part: ScriptPart,
    cells: &[String],
    read: fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, BadScript> {
    check_length(part, cells.len())?;
    let read_cell = |(round, cell): (usize, &String)| match cell.trim() {
        "" => Ok(T::default()),
        cell => read(cell).map_err(|cause| part.fault(Some(round), cause)),
    };
    cells.iter().enumerate().map(read_cell).collect()
}

fn read_mood(cell: &str) -> Result<Option<Mood>, String> {
    let mood = Mood::ALL.iter().find(|mood| mood.id().eq_ignore_ascii_case(cell));
    mood.map(|&mood| Some(mood)).ok_or_else(|| format!("a mood must be {}, not \"{cell}\"", Mood::IDS.join(" or ")))
}

fn read_delay(cell: &str) -> Result<Millis, String> {
    let seconds = number::read(cell, None).ok().filter(|seconds| (0.0..=MOST_DELAY_SECONDS).contains(seconds));
    let seconds =
        seconds.ok_or_else(|| format!("a delay must be 0 to {MOST_DELAY_SECONDS} seconds, not \"{cell}\""))?;
    Ok((seconds * 1_000.0).round() as Millis)
}

fn read_accept_rule(cell: &str) -> Result<AcceptRule, String> {
    match (cell.to_ascii_lowercase().as_str(), number::read(cell, None)) {
        ("" | "next", _) => Ok(AcceptRule::Next),
        ("never", _) => Ok(AcceptRule::Never),
        (_, Ok(points)) => Ok(AcceptRule::AtLeast(points)),
        (_, Err(BadNumber::Ambiguous { whole, fraction })) => {
            Err(format!("\"{cell}\" can be read in two ways; write {whole} or {fraction}"))
        }
        (_, Err(BadNumber::NotANumber)) => Err(format!("it must be next, never or a number of points, not \"{cell}\"")),
    }
}
