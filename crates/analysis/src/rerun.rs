//! Runs a session's agents again, and deals a study's games again, to see whether they come out as logged.

use counteroffer_agents::Playable;
use counteroffer_driver::rerun::Rerun;
use counteroffer_engine::{Seed, with_game};
use counteroffer_fieldwork::StepPlan;
use counteroffer_fingerprint::BUILD;
use counteroffer_log::{AnyRecord, Recorded};
use counteroffer_study::Session;
use counteroffer_study::design::StepType;

use crate::Dataset;
use crate::versions::study_in;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RerunState {
    /// No rerun was asked for, or the session does not replay, or it is from a host.
    NotRun,
    Checked,
    /// Another build played it, whose agents may have been others. So a difference proves nothing.
    NotChecked {
        differs: bool,
    },
}

/// Gives the first deal or move that comes out otherwise, unless another build played the session.
pub(crate) fn check(session: &Session) -> (RerunState, Option<String>) {
    // A host ran these agents and dealt from secret keys, where no participant could alter either.
    if session.games.iter().any(|game| game.hosted().is_some()) {
        return (RerunState::NotRun, None);
    }
    let oddity = first_odd_deal(session).or_else(|| first_odd_move(session));
    // Free play, matches and simulations name no build.
    let build = session.header.study.as_ref().map(|own| own.build.as_str()).filter(|build| !build.is_empty());
    if build.is_some_and(|build| build != BUILD) {
        (RerunState::NotChecked { differs: oddity.is_some() }, None)
    } else {
        (RerunState::Checked, oddity)
    }
}

impl Dataset {
    /// Counts the sessions that a rerun could not check, because another build played them.
    pub fn not_checked(&self) -> usize {
        self.members.iter().filter(|flagged| matches!(flagged.case.rerun, RerunState::NotChecked { .. })).count()
    }

    /// Says what a rerun could not check, if there is any such session.
    pub fn rerun_warning(&self) -> Option<String> {
        let mut warning = match self.not_checked() {
            0 => return None,
            1 => format!("1 session is not checked, because another build than this one ({BUILD}) played it."),
            count => {
                format!("{count} sessions are not checked, because another build than this one ({BUILD}) played them.")
            }
        };
        let differing =
            self.members.iter().filter(|flagged| flagged.case.rerun == RerunState::NotChecked { differs: true });
        let names = Vec::from_iter(differing.map(|flagged| flagged.case.name()));
        if !names.is_empty() {
            warning += " These come out otherwise in this build, which a change to an agent would explain, and are not \
                        flagged for it: ";
            warning += &format!("{}.", names.join(", "));
        }
        Some(warning)
    }
}

/// The session must replay. A study's tutorials are not checked.
fn first_odd_move(session: &Session) -> Option<String> {
    let step_of = |game: usize| session.header.study.as_ref().and_then(|study| study.visit_of(game));
    let games = Vec::from_iter(session.games.iter().enumerate());
    games.chunk_by(|a, b| step_of(a.0) == step_of(b.0) && a.1.kind() == b.1.kind()).find_map(|series| {
        let (first_place, first_game) = series[0];
        let seed = match step_of(first_place) {
            Some(step) if step.is(StepType::Tutorial) => return None,
            Some(step) => StepPlan::agents_seed(session.header.seed, step.number),
            None => session.header.seed,
        };
        with_game!(first_game.kind(), G => first_mismatch::<G>(series, seed))
    })
}

fn first_mismatch<G: Playable + Recorded>(series: &[(usize, &AnyRecord)], seed: Seed) -> Option<String> {
    let mut rerun = Rerun::<G>::new(seed);
    series.iter().find_map(|&(place, any)| Some(format!("games[{place}].{}", rerun.check(G::recover(any)?).err()?)))
}

fn first_odd_deal(session: &Session) -> Option<String> {
    let participation = session.header.study.as_ref()?;
    let study = study_in(participation)?;
    let schedule = study.design.schedule(&participation.arm(&study));
    session.games.iter().enumerate().find_map(|(place, any)| {
        let reached = participation.visit_of(place)?;
        let step = StepPlan::at(schedule.get(reached.number)?)?.ok().filter(|step| step.game == any.kind())?;
        let plan = step.series(session.header.seed, reached.number);
        let number = (place - reached.first_game) as u32;
        let is_dealt = with_game!(step.game, G => plan.deal::<G>(number).ok()?.scenario == G::recover(any)?.scenario);
        (!is_dealt).then(|| format!("games[{place}].scenario: the study deals another"))
    })
}
