//! Merges the checkpoints and copies of each session.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use counteroffer_log::with_record;
use counteroffer_study::Session;
use counteroffer_study::design::ExitReason;

/// The order in which copies are added makes no difference, unless they conflict.
#[derive(Default)]
pub struct Merger(BTreeMap<String, Merged>);

#[derive(Clone, Debug)]
pub struct Merged {
    /// This is the copy that has got furthest.
    pub session: Arc<Session>,
    pub files: BTreeSet<String>,
    /// Another copy has got as far, and has other games or answers.
    pub has_conflict: bool,
}

impl Merger {
    pub fn add(&mut self, file: &str, session: Arc<Session>) {
        let first = || Merged { session: session.clone(), files: BTreeSet::new(), has_conflict: false };
        let merged = self.0.entry(session.header.id.clone()).or_insert_with(first);
        merged.files.insert(file.into());
        match progress(&session).cmp(&progress(&merged.session)) {
            Ordering::Greater => (merged.session, merged.has_conflict) = (session, false),
            Ordering::Equal if !Arc::ptr_eq(&session, &merged.session) && differ(&session, &merged.session) => {
                merged.has_conflict = true;
                if !merged.session.verify().is_empty() {
                    merged.session = session;
                }
            }
            _ => {}
        }
    }

    pub fn into_sessions(self) -> Vec<Merged> {
        self.0.into_values().collect()
    }
}

/// A withdrawal outranks all else.
fn progress(session: &Session) -> impl Ord + use<> {
    let study = session.header.study.as_ref().map(|study| {
        (study.ending == Some(ExitReason::Withdrawn), study.ending.is_some(), study.part, study.updated.unix_millis())
    });
    let last = session.games.last().map(|any| {
        with_record!(any, record => (record.actions.len(), record.clock, record.pauses.len(), record.answers.len()))
    });
    (study, session.games.len(), last)
}

fn differ(one: &Session, other: &Session) -> bool {
    let [mine, theirs] = [one, other].map(|session| session.header.study.as_ref().map(|study| &study.answers));
    one.games != other.games || mine != theirs
}
