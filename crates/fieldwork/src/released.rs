//! Released methods that [`StepPlan::series`] has replaced.

use counteroffer_agents::{Dealt, Playable};
use counteroffer_driver::{MatchError, SeriesPlan};
use counteroffer_engine::Seed;
use counteroffer_log::Recorded;

use crate::StepPlan;

#[doc(hidden)]
impl StepPlan {
    pub fn fixed_scenario<G: Playable + Recorded>(&self, game: u32) -> Option<Result<G::Scenario, String>> {
        self.setup.scenarios.as_ref()?;
        Some(self.deal::<G>(Seed(0), game).map(|dealt| dealt.scenario).map_err(|fault| fault.to_string()))
    }

    pub fn deal<G: Playable + Recorded>(&self, seed: Seed, game: u32) -> Result<Dealt<G::Scenario>, MatchError> {
        SeriesPlan { dealing_seed: seed, ..self.series(seed, 0) }.deal::<G>(game)
    }
}
