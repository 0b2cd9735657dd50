//! All the sessions of one study, flagged, with the researcher's exclusions.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use counteroffer_study::design::{ExitReason, Paid, Study, Subjects};
use counteroffer_study::participation::Mode;

use crate::protocol_check::Schedules;
use crate::{Case, Flag};

/// The condition of a session that has none.
pub const NO_CONDITION: &str = "(none)";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The hash of the version to analyze. The default is the first of [`Dataset::versions`].
    pub version: Option<String>,
    /// Whether a flag excludes, where that is not the default.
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
pub struct Member {
    pub case: Arc<Case>,
    pub flags: BTreeSet<Flag>,
    /// The first reason for the flag `altered` or `agent-differs`.
    pub fault: Option<String>,
    pub is_excluded: bool,
    /// The id, or its pseudonym.
    pub participant: Option<String>,
}

#[derive(Debug)]
pub struct Dataset {
    pub options: Options,
    /// The one with the most live sessions first.
    pub versions: Vec<Version>,
    pub study: Option<Study>,
    /// The flags that exclude.
    pub exclusions: BTreeSet<Flag>,
    /// In the order in which they began, without the withdrawn.
    pub members: Vec<Member>,
    pub withdrawn: Vec<Arc<Case>>,
    /// By id in small letters. Empty unless they were asked for.
    pub(crate) pseudonyms: BTreeMap<String, String>,
}

/// Of one arm.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub started: usize,
    pub completed: usize,
    pub excluded: usize,
    /// How many got no further than each step, by its place and id.
    pub dropouts: BTreeMap<(usize, String), usize>,
}

impl Dataset {
    pub fn new(mut cases: Vec<Arc<Case>>, options: Options) -> Self {
        cases.sort_by_cached_key(|case| (case.merged.session.header.started.unix_millis(), case.id().to_owned()));
        let versions = versions(&cases);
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
        let has_withdrawn = |case: &Case| case.study().is_some_and(|own| own.ending == Some(ExitReason::Withdrawn));
        let gone: BTreeSet<_> =
            cases.iter().filter(|case| has_withdrawn(case)).filter_map(|case| person(case)).collect();
        let (withdrawn, kept): (Vec<_>, Vec<_>) = cases
            .into_iter()
            .partition(|case| has_withdrawn(case) || person(case).is_some_and(|who| gone.contains(&who)));

        let (firsts, schedules) = (first_sessions(&kept), study.as_ref().map(Schedules::of));
        let pseudonyms = if options.pseudonyms { pseudonyms(&kept, &withdrawn) } else { BTreeMap::new() };
        let member = |case: Arc<Case>| {
            let mut flags = flags(&case, study.as_ref(), &options);
            let own_itineraries = schedules.as_ref().filter(|_| !flags.contains(&Flag::OtherVersion));
            let fault = case.faults.first().cloned().or_else(|| own_itineraries?.first_fault(&case.merged.session));
            flags.extend(fault.is_some().then_some(Flag::Altered));
            flags.extend(person(&case).is_some_and(|who| firsts[&who] != case.id()).then_some(Flag::RepeatedId));
            let id = case.study().and_then(|own| own.participant.as_ref());
            let participant = id.map(|id| pseudonyms.get(&id.to_lowercase()).unwrap_or(id).clone());
            let fault = fault.or_else(|| case.odd_move.clone());
            Member { is_excluded: !flags.is_disjoint(&exclusions), flags, fault, participant, case }
        };
        let members = kept.into_iter().map(member).collect();
        Self { options, versions, study, exclusions, members, withdrawn, pseudonyms }
    }

    /// Those that have rows in the tables. Excluded ones are marked there, but excluded previews are left out.
    pub fn listed(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !self.is_set_aside(member, Flag::Preview))
    }

    pub fn analyzed(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_excluded)
    }

    fn is_set_aside(&self, member: &Member, flag: Flag) -> bool {
        member.flags.contains(&flag) && self.exclusions.contains(&flag)
    }

    pub fn flagged(&self, flag: Flag) -> usize {
        let members = self.members.iter().filter(|member| member.flags.contains(&flag));
        if flag == Flag::Withdrawn { self.withdrawn.len() } else { members.count() }
    }

    pub fn name(&self) -> &str {
        self.study.as_ref().map_or("counteroffer", |study| &study.design.name)
    }

    pub fn is_within(&self) -> bool {
        self.study.as_ref().is_some_and(|study| study.design.design == Subjects::Within)
    }

    /// By arm, in the study's order. Excluded previews, simulations and other versions did not start this study.
    pub fn tallies(&self) -> Vec<(String, Tally)> {
        let arms = self.study.iter().flat_map(|study| study.design.arms()).filter(|arm| !arm.name.is_empty());
        let mut tallies = Vec::from_iter(arms.map(|arm| (arm.name, Tally::default())));
        let strangers = [Flag::Preview, Flag::Simulated, Flag::OtherVersion];
        for member in
            self.members.iter().filter(|member| !strangers.iter().any(|&flag| self.is_set_aside(member, flag)))
        {
            let arm = member.case.arm().filter(|arm| !arm.is_empty()).unwrap_or(NO_CONDITION);
            let place = tallies.iter().position(|(name, _)| name == arm).unwrap_or_else(|| {
                tallies.push((arm.into(), Tally::default()));
                tallies.len() - 1
            });
            let (tally, is_complete) = (&mut tallies[place].1, !member.flags.contains(&Flag::Incomplete));
            tally.started += 1;
            tally.completed += usize::from(is_complete);
            tally.excluded += usize::from(member.is_excluded);
            if let Some(last) = member.case.study().and_then(|own| own.steps.last()).filter(|_| !is_complete) {
                *tally.dropouts.entry((last.number, last.step.clone())).or_default() += 1;
            }
        }
        tallies
    }

    /// By the chosen version's rule, whatever the session's own copy of it says.
    pub(crate) fn bonus(&self, member: &Member) -> Option<String> {
        let rule = &self.study.as_ref().filter(|_| !member.flags.contains(&Flag::OtherVersion))?.design.bonus;
        let points = member.case.counted_games().filter_map(|(game, seat)| {
            let outcome = member.case.games[game].outcome.as_ref()?;
            Some(i64::from(if rule.of == Paid::Score { &outcome.scores } else { &outcome.gains }[seat.index()]))
        });
        rule.amount(points.sum())
    }
}

/// Who it was, as far as a study can tell. A preview is nobody.
fn person(case: &Case) -> Option<(String, bool, String)> {
    let own = case.study().filter(|own| matches!(own.mode, Mode::Live | Mode::Simulated))?;
    Some((own.name.clone(), own.mode == Mode::Live, own.participant.as_ref()?.to_lowercase()))
}

/// Each person's earliest session in which they played or answered, or else their earliest.
fn first_sessions(cases: &[Arc<Case>]) -> BTreeMap<(String, bool, String), String> {
    let mut ranked = Vec::from_iter(cases);
    ranked.sort_by_key(|case| case.games.is_empty() && case.study().is_none_or(|own| own.answers.is_empty()));
    ranked.into_iter().rev().filter_map(|case| Some((person(case)?, case.id().into()))).collect()
}

/// Numbered in the order of the sessions' random ids, which says nothing of the people.
fn pseudonyms(kept: &[Arc<Case>], withdrawn: &[Arc<Case>]) -> BTreeMap<String, String> {
    let id = |case: &Case| Some(case.study()?.participant.as_ref()?.to_lowercase());
    let by_session: BTreeMap<&str, String> = kept.iter().filter_map(|case| Some((case.id(), id(case)?))).collect();
    let mut names = BTreeMap::new();
    for id in by_session.into_values() {
        let next = format!("p{:04}", names.len() + 1);
        names.entry(id).or_insert(next);
    }
    for id in withdrawn.iter().filter_map(|case| id(case)) {
        names.entry(id).or_insert("[id]".into());
    }
    names
}

fn versions(cases: &[Arc<Case>]) -> Vec<Version> {
    let mut versions: BTreeMap<&str, Version> = BTreeMap::new();
    for own in cases.iter().filter_map(|case| case.study()) {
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

fn flags(case: &Case, study: Option<&Study>, options: &Options) -> BTreeSet<Flag> {
    let own = case.study();
    let (mode, ending) = (own.map(|own| own.mode), own.and_then(|own| own.ending));
    let is_complete =
        if own.is_some() { ending == Some(ExitReason::Complete) } else { !case.merged.session.is_unfinished() };
    let is_below = |low: Option<f64>, high: Option<f64>| low.zip(high).is_some_and(|(low, high)| low < high);
    let tests = [
        (Flag::Incomplete, !is_complete),
        (Flag::AgentDiffers, case.odd_move.is_some()),
        (Flag::OtherVersion, own.map(|own| &own.design) != study.map(|study| &study.source)),
        (Flag::Preview, matches!(mode, Some(Mode::Preview | Mode::Test))),
        (Flag::Simulated, mode == Some(Mode::Simulated)),
        (Flag::FailedCheck, ending == Some(ExitReason::FailedCheck)),
        (Flag::FailedAttention, case.wrong_answers(false) > Some(0)),
        (Flag::TooFast, is_complete && is_below(case.seconds(), options.least_seconds)),
        (Flag::LongHidden, is_below(options.most_hidden_seconds, case.hidden_seconds())),
    ];
    tests.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
}

impl Member {
    /// The ids, with spaces between.
    pub fn flag_list(&self) -> String {
        Vec::from_iter(self.flags.iter().map(|flag| flag.id())).join(" ")
    }
}

impl Tally {
    pub const HEADINGS: [&str; 5] = ["Condition", "Started", "Completed", "Excluded", "Stopped at"];

    pub fn cells(&self, arm: &str) -> [String; 5] {
        let schedule = Vec::from_iter(self.dropouts.iter().map(|((_, step), count)| format!("{step} ({count})")));
        [
            arm.into(),
            self.started.to_string(),
            self.completed.to_string(),
            self.excluded.to_string(),
            schedule.join(", "),
        ]
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {} live of {}", self.study.design.name, self.study.hash, self.live_sessions, self.sessions)
    }
}
