//! All the sessions of one study, flagged, with the researcher's exclusions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use counteroffer_study::Money;
use counteroffer_study::design::{Design, ExitReason, Study, Subjects};
use counteroffer_study::participation::Mode;

use crate::groups::SharedGames;
use crate::protocol_check::Schedules;
use crate::scales::Scale;
use crate::versions::{can_be_one_study, version_of, versions};
use crate::{Flag, ReplayedSession, Version, withdrawals};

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
    pub(crate) scales: Vec<Scale>,
    pub(crate) shared_games: SharedGames,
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

        let (withdrawn, kept) = withdrawals::partition(all_replayed, &versions);

        let repeated = repeated_sessions(&kept, &versions);
        let schedules: BTreeMap<&str, Schedules> =
            versions.iter().map(|Version { study, .. }| (study.hash.as_str(), Schedules::of(study))).collect();
        let pseudonyms = if options.pseudonyms { pseudonyms(&kept, &withdrawn) } else { BTreeMap::new() };
        let flagged = |replayed: Arc<ReplayedSession>| {
            let own_hash = version_of(&replayed, &versions).map(|own| own.hash.as_str());
            let mut flags = flags(&replayed, &options);
            let is_chosen = match &study {
                Some(chosen) => own_hash == Some(&chosen.hash),
                None => replayed.study().is_none(),
            };
            if !is_chosen {
                flags.insert(Flag::OtherVersion);
            }
            let schedule_fault = || schedules[own_hash?].first_fault(&replayed.merged.session);
            let fault = replayed.faults.first().cloned().or_else(schedule_fault);
            if fault.is_some() {
                flags.insert(Flag::Altered);
            }
            if repeated.contains(replayed.id()) {
                flags.insert(Flag::RepeatedId);
            }
            let id = replayed.study().and_then(|own| own.participant.as_ref());
            let participant = id.map(|id| pseudonyms.get(&id.to_lowercase()).unwrap_or(id).clone());
            let fault = fault.or_else(|| replayed.odd_move.clone());
            FlaggedSession { is_excluded: !flags.is_disjoint(&exclusions), flags, fault, participant, case: replayed }
        };
        let members = Vec::from_iter(kept.into_iter().map(flagged));
        let shared_games = SharedGames::of(&members);
        let scales = study.as_ref().map(|study| Scale::all(&study.design)).unwrap_or_default();
        Self { options, versions, study, exclusions, members, withdrawn, pseudonyms, scales, shared_games }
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

    pub(crate) fn design(&self) -> Option<&Design> {
        Some(&self.study.as_ref()?.design)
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

    pub(crate) fn version_of(&self, replayed: &ReplayedSession) -> Option<&Study> {
        version_of(replayed, &self.versions)
    }

    /// A session's bonus follows the rule of its own version.
    pub(crate) fn bonus(&self, replayed: &ReplayedSession) -> Option<Money> {
        replayed.bonus_under(self.version_of(replayed)?)
    }
}

/// Finds the ids of all but each person's first session of a study. The first is the earliest in which they played or
/// answered, or else the earliest.
fn repeated_sessions(all_replayed: &[Arc<ReplayedSession>], versions: &[Version]) -> BTreeSet<String> {
    let mut ranked = Vec::from_iter(all_replayed);
    ranked
        .sort_by_key(|replayed| replayed.games.is_empty() && replayed.study().is_none_or(|own| own.answers.is_empty()));
    let mut studies_by_person: BTreeMap<_, Vec<Option<&Study>>> = BTreeMap::new();
    let mut repeated = BTreeSet::new();
    for replayed in ranked {
        let Some(person) = replayed.person() else { continue };
        let own = version_of(replayed, versions);
        let earlier = studies_by_person.entry(person).or_default();
        let is_this_study =
            |other: &Option<&Study>| own.zip(*other).is_none_or(|(own, other)| can_be_one_study(own, other));
        if earlier.iter().any(is_this_study) {
            repeated.insert(replayed.id().to_owned());
        } else {
            earlier.push(own);
        }
    }
    repeated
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

fn flags(replayed: &ReplayedSession, options: &Options) -> BTreeSet<Flag> {
    let own = replayed.study();
    let mode = own.map(|own| own.mode);
    let ending = own.and_then(|own| own.ending);
    let is_complete =
        if own.is_some() { ending == Some(ExitReason::Complete) } else { !replayed.merged.session.is_unfinished() };
    let is_below = |low: Option<f64>, high: Option<f64>| low.zip(high).is_some_and(|(low, high)| low < high);
    let tests = [
        (Flag::Incomplete, !is_complete),
        (Flag::AgentDiffers, replayed.odd_move.is_some()),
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
