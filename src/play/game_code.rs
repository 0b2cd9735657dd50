//! A game's code with its type erased, so that a page need reach only the games that it plays.

use std::sync::Arc;

use counteroffer_driver::{BadSeries, PlayLink, SeriesPlan};
use counteroffer_engine::{GameKind, Seed, Stream};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::read::{self, RecordReader};
use counteroffer_study::design::{Problem, ScheduledStep};

use super::{AnyLiveSession, LiveSession, RevealScreen, SeriesSetup};
use crate::games::Screens;
use crate::platform::deferred::Deferred;

/// What reads a game's logs and checks a study's steps of it. It needs neither the screens nor the agents.
#[derive(Clone, Copy)]
pub struct GameRules {
    pub game: &'static str,
    pub read_record: RecordReader,
    pub plan_step: fn(&ScheduledStep) -> Option<Result<StepPlan, Problem>>,
}

impl GameRules {
    pub fn of<G: Screens>() -> Self {
        Self { game: G::ID, read_record: read::record_of::<G>, plan_step: StepPlan::of::<G> }
    }

    /// `None` for any other game.
    pub fn reader_for(self, game: GameKind) -> Option<RecordReader> {
        (game.id() == self.game).then_some(self.read_record)
    }
}

/// What plays a game.
pub trait AnyGame: Send + Sync {
    fn rules(&self) -> GameRules;
    fn check_link(&self, link: &PlayLink) -> Result<(), String>;
    fn plan_link(&self, link: &PlayLink, session_seed: Seed) -> SeriesPlan;
    fn plan_step(&self, step: &StepPlan, session_seed: Seed, number: usize) -> SeriesPlan;
    /// Replays the games so far, and goes on from there.
    fn open(&self, setup: SeriesSetup) -> Result<Arc<dyn AnyLiveSession>, BadSeries>;
}

pub struct GameCode<G: Screens> {
    pub reveal: Deferred<RevealScreen<G>>,
}

impl<G: Screens> AnyGame for GameCode<G> {
    fn rules(&self) -> GameRules {
        GameRules::of::<G>()
    }

    fn check_link(&self, link: &PlayLink) -> Result<(), String> {
        link.check::<G>()
    }

    fn plan_link(&self, link: &PlayLink, session_seed: Seed) -> SeriesPlan {
        link.plan::<G>(session_seed)
    }

    fn plan_step(&self, step: &StepPlan, session_seed: Seed, number: usize) -> SeriesPlan {
        let mut plan = step.series(session_seed, number);
        plan.settle_agents::<G>(&mut plan.agents_seed.rng(Stream::Assignment));
        plan
    }

    fn open(&self, setup: SeriesSetup) -> Result<Arc<dyn AnyLiveSession>, BadSeries> {
        Ok(Arc::new(LiveSession::<G>::begin(setup, self.reveal.clone())?))
    }
}
