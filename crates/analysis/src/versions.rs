//! The versions of studies that sessions were played under. Each session holds its study's file.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use counteroffer_log::json;
use counteroffer_study::Participation;
use counteroffer_study::design::Study;
use counteroffer_study::participation::Mode;
use serde_json::Value;

use crate::ReplayedSession;

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub study: Study,
    pub live_sessions: usize,
    pub sessions: usize,
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {} live of {}", self.study.design.name, self.study.hash, self.live_sessions, self.sessions)
    }
}

/// Lists the versions, from the one with the most live sessions.
pub(crate) fn versions(all_replayed: &[Arc<ReplayedSession>]) -> Vec<Version> {
    let mut versions: BTreeMap<&str, Version> = BTreeMap::new();
    for own in all_replayed.iter().filter_map(|replayed| replayed.study()) {
        if !versions.contains_key(own.hash.as_str()) {
            let Some(study) = study_in(own) else { continue };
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

/// Reads a session's copy of its study, if that has the hash that the session states.
pub(crate) fn study_in(own: &Participation) -> Option<Study> {
    let read = |source: Value| Study::from_source(source).ok().filter(|study| study.hash == own.hash);
    read(own.design.clone()).or_else(|| read(with_whole_numbers(&own.design)))
}

/// Finds a session's version. It has none if it is from no study, or if its copy of the study has been changed.
pub(crate) fn version_of<'a>(replayed: &ReplayedSession, versions: &'a [Version]) -> Option<&'a Study> {
    let own = replayed.study()?;
    let study = versions.iter().map(|version| &version.study).find(|study| study.hash == own.hash)?;
    (own.design == study.source || with_whole_numbers(&own.design) == study.source).then_some(study)
}

/// A name alone does not tell, because two studies that began as one template may both have kept its name.
pub(crate) fn can_be_one_study(one: &Study, other: &Study) -> bool {
    one.design.name == other.design.name && one.design.games().eq(other.design.games())
}

/// A tool that has rewritten a session may have put 0.0 for 0 in the study's file too.
fn with_whole_numbers(source: &Value) -> Value {
    let mut source = source.clone();
    json::make_numbers_whole(&mut source);
    source
}
