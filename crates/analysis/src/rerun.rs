//! Runs a session's agents again, and deals a study's games again, to see whether they come out as logged.

use counteroffer_agents::Playable;
use counteroffer_driver::rerun::Rerun;
use counteroffer_engine::{Seed, with_game};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::{AnyRecord, Recorded};
use counteroffer_study::Session;
use counteroffer_study::design::{StepType, Study};

/// The session must replay. A study's tutorials are not checked.
pub(crate) fn first_odd_move(session: &Session) -> Option<String> {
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

pub(crate) fn first_odd_deal(session: &Session) -> Option<String> {
    let participation = session.header.study.as_ref()?;
    let study = Study::from_source(participation.design.clone()).ok()?;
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
