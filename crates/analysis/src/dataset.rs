//! All the sessions of one study, flagged, with the researcher's exclusions.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use counteroffer_study::design::{ExitReason, Study, Subjects};
use counteroffer_study::participation::Mode;

use crate::protocol_check::Schedules;
use crate::{Flag, ReplayedSession};

/// This stands for the condition of a session that has none.
pub const NO_CONDITION: &str = "(none)";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// This is the hash of the version to analyze. The default is the first of [`Dataset::versions`].
    pub version: Option<String>,
    /// A switch says whether its flag excludes, in place of the default.
    pub switches: BTreeMap<Flag, bool>,
    pub least_seconds: Option<f64>,
    pub most_hidden_seconds: Option<f64>,
    pub pseudonyms: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub study: Study,
    pub live_sessions: usize,
    pub sessions: usize,
}

#[derive(Debug)]
pub struct FlaggedSession {
    pub case: Arc<ReplayedSession>,
    pub flags: BTreeSet<Flag>,
    /// This is the first reason for the flag `altered` or `agent-differs`.
    pub fault: Option<String>,
    pub is_excluded: bool,
    /// This is the participant's id, or its pseudonym.
    pub participant: Option<String>,
}

#[derive(Debug)]
pub struct Dataset {
    pub options: Options,
    /// The version with the most live sessions comes first.
    pub versions: Vec<Version>,
    pub study: Option<Study>,
    /// A session with any of these flags is excluded.
    pub exclusions: BTreeSet<Flag>,
    /// The sessions are in the order in which they began, without the withdrawn ones.
    pub members: Vec<FlaggedSession>,
    pub withdrawn: Vec<Arc<ReplayedSession>>,
    /// The keys are ids in small letters. There are none unless pseudonyms were asked for.
    pub(crate) pseudonyms: BTreeMap<String, String>,
}

/// Counts the sessions of one arm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArmCounts {
    pub started: usize,
    pub completed: usize,
    pub excluded: usize,
    /// This counts those who got no further than each step, by its place and id.
    pub dropouts: BTreeMap<(usize, String), usize>,
}

impl Dataset {
    pub fn new(mut all_replayed: Vec<Arc<ReplayedSession>>, options: Options) -> Self {
        all_replayed.sort_by_cached_key(|replayed| {
            (replayed.merged.session.header.started.unix_millis(), replayed.id().to_owned())
        });
        let versions = versions(&all_replayed);
        let chosen =
            versions.iter().find(|version| options.version.as_ref().is_none_or(|hash| *hash == version.study.hash));
        let study = chosen.map(|version| version.study.clone());
        let is_default = |flag| match flag {
            Flag::FailedAttention => false,
            Flag::Simulated => chosen.is_some_and(|version| version.live_sessions > 0),
            _ => true,
        };
        let excludes =
            |&flag: &Flag| flag == Flag::Withdrawn || options.switches.get(&flag).copied().unwrap_or(is_default(flag));
        let exclusions: BTreeSet<Flag> = Flag::ALL.into_iter().map(|(flag, ..)| flag).filter(excludes).collect();

        // One withdrawal covers every session of that person.
        let has_withdrawn =
            |replayed: &ReplayedSession| replayed.study().is_some_and(|own| own.ending == Some(ExitReason::Withdrawn));
        let gone: BTreeSet<_> = all_replayed
            .iter()
            .filter(|replayed| has_withdrawn(replayed))
            .filter_map(|replayed| person(replayed))
            .collect();
        let (withdrawn, kept): (Vec<_>, Vec<_>) = all_replayed
            .into_iter()
            .partition(|replayed| has_withdrawn(replayed) || person(replayed).is_some_and(|who| gone.contains(&who)));

        let firsts = first_sessions(&kept);
        let schedules = study.as_ref().map(Schedules::of);
        let pseudonyms = if options.pseudonyms { pseudonyms(&kept, &withdrawn) } else { BTreeMap::new() };
        let flagged = |replayed: Arc<ReplayedSession>| {
            let mut flags = flags(&replayed, study.as_ref(), &options);
            let own_schedules = if flags.contains(&Flag::OtherVersion) { None } else { schedules.as_ref() };
            let fault =
                replayed.faults.first().cloned().or_else(|| own_schedules?.first_fault(&replayed.merged.session));
            if fault.is_some() {
                flags.insert(Flag::Altered);
            }
            if person(&replayed).is_some_and(|who| firsts[&who] != replayed.id()) {
                flags.insert(Flag::RepeatedId);
            }
            let id = replayed.study().and_then(|own| own.participant.as_ref());
            let participant = id.map(|id| pseudonyms.get(&id.to_lowercase()).unwrap_or(id).clone());
            let fault = fault.or_else(|| replayed.odd_move.clone());
            FlaggedSession { is_excluded: !flags.is_disjoint(&exclusions), flags, fault, participant, case: replayed }
        };
        let members = kept.into_iter().map(flagged).collect();
        Self { options, versions, study, exclusions, members, withdrawn, pseudonyms }
    }

    /// Lists the sessions that have rows in the tables. Excluded ones are marked there, but excluded previews are left
    /// out.
    pub fn listed(&self) -> impl Iterator<Item = &FlaggedSession> {
        self.members.iter().filter(|flagged| !self.is_set_aside(flagged, Flag::Preview))
    }

    pub fn analyzed(&self) -> impl Iterator<Item = &FlaggedSession> {
        self.members.iter().filter(|flagged| !flagged.is_excluded)
    }

    fn is_set_aside(&self, flagged: &FlaggedSession, flag: Flag) -> bool {
        flagged.flags.contains(&flag) && self.exclusions.contains(&flag)
    }

    pub fn flagged(&self, flag: Flag) -> usize {
        let members = self.members.iter().filter(|flagged| flagged.flags.contains(&flag));
        if flag == Flag::Withdrawn { self.withdrawn.len() } else { members.count() }
    }

    pub fn name(&self) -> &str {
        self.study.as_ref().map_or("counteroffer", |study| &study.design.name)
    }

    pub fn is_within(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.design.design == Subjects::Within)
    }

    /// Counts each arm, in the study's order. Excluded previews, simulations and other versions did not start this
    /// study.
    pub fn tallies(&self) -> Vec<(String, ArmCounts)> {
        let arms = self.study.iter().flat_map(|study| study.design.arms()).filter(|arm| !arm.name.is_empty());
        let mut tallies = Vec::from_iter(arms.map(|arm| (arm.name, ArmCounts::default())));
        let outside_flags = [Flag::Preview, Flag::Simulated, Flag::OtherVersion];
        for flagged in
            self.members.iter().filter(|flagged| !outside_flags.iter().any(|&flag| self.is_set_aside(flagged, flag)))
        {
            let arm = flagged.case.arm().filter(|arm| !arm.is_empty()).unwrap_or(NO_CONDITION);
            let place = tallies.iter().position(|(name, _)| name == arm).unwrap_or_else(|| {
                tallies.push((arm.into(), ArmCounts::default()));
                tallies.len() - 1
            });
            let counts = &mut tallies[place].1;
            let is_complete = !flagged.flags.contains(&Flag::Incomplete);
            counts.started += 1;
            counts.completed += usize::from(is_complete);
            counts.excluded += usize::from(flagged.is_excluded);
            if !is_complete && let Some(last) = flagged.case.study().and_then(|own| own.steps.last()) {
                *counts.dropouts.entry((last.number, last.step.clone())).or_default() += 1;
            }
        }
        tallies
    }

    /// The bonus follows the chosen version's rule, whatever the session's own copy of it says.
    pub(crate) fn bonus(&self, flagged: &FlaggedSession) -> Option<String> {
        if flagged.flags.contains(&Flag::OtherVersion) {
            return None;
        }
        let rule = &self.study.as_ref()?.design.bonus;
        let outcome_of = |game: usize| flagged.case.games[game].outcome.clone();
        rule.amount(flagged.case.merged.session.points_in(rule.of, outcome_of))
    }
}

/// Identifies the participant, as far as a study can tell. A preview has none.
fn person(replayed: &ReplayedSession) -> Option<(String, bool, String)> {
    let own = replayed.study().filter(|own| matches!(own.mode, Mode::Live | Mode::Simulated))?;
    Some((own.name.clone(), own.mode == Mode::Live, own.participant.as_ref()?.to_lowercase()))
}

/// Finds each person's earliest session in which they played or answered, or else their earliest.
fn first_sessions(all_replayed: &[Arc<ReplayedSession>]) -> BTreeMap<(String, bool, String), String> {
    let mut ranked = Vec::from_iter(all_replayed);
    ranked
        .sort_by_key(|replayed| replayed.games.is_empty() && replayed.study().is_none_or(|own| own.answers.is_empty()));
    ranked.into_iter().rev().filter_map(|replayed| Some((person(replayed)?, replayed.id().into()))).collect()
}

/// Pseudonyms are numbered in the order of the sessions' random ids, which says nothing of the people.
fn pseudonyms(kept: &[Arc<ReplayedSession>], withdrawn: &[Arc<ReplayedSession>]) -> BTreeMap<String, String> {
    let id = |replayed: &ReplayedSession| Some(replayed.study()?.participant.as_ref()?.to_lowercase());
    let by_session: BTreeMap<&str, String> =
        kept.iter().filter_map(|replayed| Some((replayed.id(), id(replayed)?))).collect();
    let mut names = BTreeMap::new();
    for id in by_session.into_values() {
        let next = format!("p{:04}", names.len() + 1);
        names.entry(id).or_insert(next);
    }
    for id in withdrawn.iter().filter_map(|replayed| id(replayed)) {
        names.entry(id).or_insert("[id]".into());
    }
    names
}

fn versions(all_replayed: &[Arc<ReplayedSession>]) -> Vec<Version> {
    let mut versions: BTreeMap<&str, Version> = BTreeMap::new();
    for own in all_replayed.iter().filter_map(|replayed| replayed.study()) {
        if !versions.contains_key(own.hash.as_str()) {
            let Some(study) = Study::from_source(own.design.clone()).ok().filter(|study| study.hash == own.hash) else {
                continue;
            };
            versions.insert(&own.hash, Version { study, live_sessions: 0, sessions: 0 });
        }
        versions.entry(&own.hash).and_modify(|version| {
            version.sessions += 1;
            version.live_sessions += usize::from(own.mode == Mode::Live);
        });
    }
    let mut versions = Vec::from_iter(versions.into_values());
    versions.sort_by_key(|version| std::cmp::Reverse((version.live_sessions, version.sessions)));
    versions
}

fn flags(replayed: &ReplayedSession, study: Option<&Study>, options: &Options) -> BTreeSet<Flag> {
    let own = replayed.study();
    let mode = own.map(|own| own.mode);
    let ending = own.and_then(|own| own.ending);
    let is_complete =
        if own.is_some() { ending == Some(ExitReason::Complete) } else { !replayed.merged.session.is_unfinished() };
    let is_below = |low: Option<f64>, high: Option<f64>| low.zip(high).is_some_and(|(low, high)| low < high);
    let tests = [
        (Flag::Incomplete, !is_complete),
        (Flag::AgentDiffers, replayed.odd_move.is_some()),
        (Flag::OtherVersion, own.map(|own| &own.design) != study.map(|study| &study.source)),
        (Flag::Preview, matches!(mode, Some(Mode::Preview | Mode::Test))),
        (Flag::Simulated, mode == Some(Mode::Simulated)),
        (Flag::FailedCheck, ending == Some(ExitReason::FailedCheck)),
        (Flag::FailedAttention, replayed.wrong_answers(false) > Some(0)),
        (Flag::TooFast, is_complete && is_below(replayed.seconds(), options.least_seconds)),
        (Flag::LongHidden, is_below(options.most_hidden_seconds, replayed.hidden_seconds())),
    ];
    tests.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
}

impl FlaggedSession {
    /// Joins the flags' ids with spaces.
    pub fn flag_list(&self) -> String {
        Vec::from_iter(self.flags.iter().map(|flag| flag.id())).join(" ")
    }
}

impl ArmCounts {
    pub const HEADINGS: [&str; 5] = ["Condition", "Started", "Completed", "Excluded", "Stopped at"];

    pub fn cells(&self, arm: &str) -> [String; 5] {
        let steps = Vec::from_iter(self.dropouts.iter().map(|((_, step), count)| format!("{step} ({count})")));
        [arm.into(), self.started.to_string(), self.completed.to_string(), self.excluded.to_string(), steps.join(", ")]
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {} live of {}", self.study.design.name, self.study.hash, self.live_sessions, self.sessions)
    }
}
