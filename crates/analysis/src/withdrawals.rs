//! Which sessions a withdrawal reaches, and what the researcher must then delete.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use counteroffer_study::design::ExitReason;

use crate::input::UnreadableInput;
use crate::replayed::name_of;
use crate::summary_only::Summary;
use crate::versions::{can_be_one_study, version_of};
use crate::{Dataset, ReplayedSession, Version};

/// Prolific gives each study this id, which stays when the study's file changes.
const RECRUITERS_STUDY: &str = "STUDY_ID";

type Sessions = Vec<Arc<ReplayedSession>>;

/// Parts the sessions into those that are withdrawn and those that are kept.
pub(crate) fn partition(all_replayed: Sessions, versions: &[Version]) -> (Sessions, Sessions) {
    let mut by_person: BTreeMap<_, Sessions> = BTreeMap::new();
    for withdrawal in all_replayed.iter().filter(|replayed| replayed.has_ended_as(ExitReason::Withdrawn)) {
        if let Some(person) = withdrawal.person() {
            by_person.entry(person).or_default().push(withdrawal.clone());
        }
    }
    all_replayed.into_iter().partition(|replayed| {
        let mut theirs = replayed.person().and_then(|person| by_person.get(&person)).into_iter().flatten();
        replayed.has_ended_as(ExitReason::Withdrawn) || theirs.any(|withdrawal| reaches(withdrawal, replayed, versions))
    })
}

/// Says whether another session of the same person, under the same study's name, is of the study that they left.
fn reaches(withdrawal: &ReplayedSession, other: &ReplayedSession, versions: &[Version]) -> bool {
    let (Some(left), Some(joined)) = (withdrawal.study(), other.study()) else { return false };
    if left.hash == joined.hash {
        return true;
    }
    let studies = version_of(withdrawal, versions).zip(version_of(other, versions));
    if !studies.is_some_and(|(one, another)| can_be_one_study(one, another)) {
        return false;
    }
    match (left.parameters.get(RECRUITERS_STUDY), joined.parameters.get(RECRUITERS_STUDY)) {
        (Some(one), Some(another)) => one == another,
        // Nobody is invited to a study that they have finished, so the two files are then most likely two studies.
        _ => !other.has_ended_as(ExitReason::Complete),
    }
}

/// Names each participant who withdrew once. One who has no id goes by their session's.
fn participants(set: &Dataset) -> Vec<String> {
    let mut named = BTreeSet::new();
    let withdrawals = set.withdrawn.iter().filter(|replayed| replayed.has_ended_as(ExitReason::Withdrawn));
    let name = |replayed: &Arc<ReplayedSession>| match replayed.study() {
        Some(own) if own.name != set.name() => format!("{} (from {})", replayed.name(), own.name.escape_debug()),
        _ => replayed.name(),
    };
    withdrawals.map(name).filter(|name| named.insert(name.to_lowercase())).collect()
}

/// Lists the files that hold a withdrawn session. One that holds more names the session to take out.
pub fn to_delete(set: &Dataset, rejects: &[UnreadableInput]) -> BTreeSet<String> {
    let with_others = set.members.iter().flat_map(|flagged| &flagged.case.merged.files);
    let shared: BTreeSet<&String> = with_others.chain(rejects.iter().map(|reject| &reject.file)).collect();
    let mut lines = BTreeSet::new();
    for replayed in &set.withdrawn {
        let files = &replayed.merged.files;
        let line = |file: &String| {
            if shared.contains(file) { format!("{file} (only session {})", replayed.id()) } else { file.clone() }
        };
        lines.extend(files.iter().map(line));
        let damaged = rejects.iter().filter(|reject| is_named_for(reject, replayed) && !files.contains(&reject.file));
        lines.extend(damaged.map(|reject| reject.file.clone()));
    }
    for reject in rejects {
        let is_withdrawn =
            |summary: &Summary| summary.ending == Some(ExitReason::Withdrawn) || summary.is_withdrawn(set);
        if let Some(summary) = Summary::of(reject).filter(is_withdrawn) {
            lines.insert(format!("{} (only session {})", reject.file, summary.session));
        }
    }
    lines
}

/// A sink names a session's files `STUDY_SESSION_PART.json`, so even one that cannot be read says whose it is.
fn is_named_for(reject: &UnreadableInput, replayed: &ReplayedSession) -> bool {
    reject.file.contains(&format!("_{}_", replayed.id()))
}

/// Says in sentences who withdrew, and what is left for the researcher to check. It is empty if nobody did.
pub fn report(set: &Dataset, rejects: &[UnreadableInput]) -> Vec<String> {
    let unread = set.still_unread(rejects);
    let summaries = unread.iter().filter_map(|reject| Summary::of(reject));
    let without_log = summaries.filter(|summary| summary.ending == Some(ExitReason::Withdrawn)).map(|summary| {
        let name = name_of(summary.participant.as_deref(), &summary.session);
        format!("{name} (their survey row has no log, so delete any other files of theirs by hand)")
    });
    let names = Vec::from_iter(participants(set).into_iter().chain(without_log));
    let mut lines = match names.len() {
        0 => return Vec::new(),
        1 => vec![format!("1 participant withdrew: {}.", names[0])],
        count => vec![format!("{count} participants withdrew: {}.", names.join(", "))],
    };
    let gone: BTreeSet<_> = set.withdrawn.iter().filter_map(|replayed| replayed.person()).collect();
    for kept in set.members.iter().map(|flagged| &flagged.case) {
        if kept.person().is_some_and(|person| gone.contains(&person)) {
            lines.push(format!(
                "{} also has session {}, which is kept because it seems to be from another study of the same name. \
                 If the two are one study, delete its files too.",
                kept.name(),
                kept.id().escape_debug(),
            ));
        }
    }
    let is_known = |reject: &UnreadableInput| {
        reject.summary().is_some() || set.withdrawn.iter().any(|replayed| is_named_for(reject, replayed))
    };
    if !unread.into_iter().all(is_known) {
        lines.push("Check whether anything that could not be read is theirs.".into());
    }
    lines
}
