//! Puts questions to the agents' worker, and replaces the worker if it dies.

use std::collections::BTreeMap;

use counteroffer_agents::Playable;
use counteroffer_driver::Series;
use counteroffer_log::Recorded;
use counteroffer_worker::{Briefing, Request, Response};

use crate::platform::worker::{AgentWorker, WorkerFault};

/// How many notices each player's agent in one worker has had.
type Told = BTreeMap<u8, usize>;

#[derive(Default)]
pub struct AgentClient {
    worker: Option<AgentWorker>,
    told: Told,
}

/// What brings a worker's copy of one player's agent up to date.
pub fn briefing<G: Playable + Recorded>(series: &Series<G>, player: u8, told: &Told) -> Result<Briefing<G>, String> {
    let agent = series.agent_of(player).ok_or("no game has been dealt")??;
    let told = told.get(&player).copied().unwrap_or(0);
    Ok(Briefing { player, agent, told, notices: series.notices(player).skip(told).cloned().collect() })
}

impl AgentClient {
    /// `request` is called for each attempt. A new worker has been told nothing, so it hears everything again.
    pub async fn ask<G: Playable>(
        &mut self,
        request: impl Fn(&Told) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        match self.attempt(&request).await {
            Err(WorkerFault::Dead) => self.attempt(&request).await,
            result => result,
        }
    }

    async fn attempt<G: Playable>(
        &mut self,
        request: &dyn Fn(&Told) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        let Self { worker, mut told } = std::mem::take(self);
        let mut worker = match worker {
            Some(worker) => worker,
            None => AgentWorker::for_game(G::ID).await?,
        };
        let request = request(&told).map_err(WorkerFault::Refused)?;
        let response = worker.ask(&request).await?;
        if let Request::Decide { briefing, .. } | Request::Explain { briefing } = request {
            told.insert(briefing.player, briefing.told + briefing.notices.len());
        }
        *self = Self { worker: Some(worker), told };
        Ok(response)
    }
}
