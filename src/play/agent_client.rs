//! Puts questions to the agents' worker, and replaces the worker if it dies.

use std::collections::BTreeMap;

use counteroffer_agents::Playable;
use counteroffer_worker::{Request, Response};

use crate::platform::worker::{AgentWorker, WorkerFault};

#[derive(Default)]
pub struct AgentClient {
    worker: Option<AgentWorker>,
    /// How many notices each player's agent in this worker has had.
    told: BTreeMap<u8, usize>,
}

impl AgentClient {
    /// `request` is given how many notices the player's agent has had. After a death that is 0, so the new
    /// worker hears everything again.
    pub async fn ask<G: Playable>(
        &mut self,
        player: u8,
        request: impl Fn(usize) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        match self.attempt(player, &request).await {
            Err(WorkerFault::Dead) => self.attempt(player, &request).await,
            result => result,
        }
    }

    async fn attempt<G: Playable>(
        &mut self,
        player: u8,
        request: &impl Fn(usize) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        let Self { worker, mut told } = std::mem::take(self);
        let mut worker = match worker {
            Some(worker) => worker,
            None => AgentWorker::for_game(G::ID).await?,
        };
        let request = request(*told.entry(player).or_default()).map_err(WorkerFault::Refused)?;
        let response = worker.ask(&request).await?;
        if let Request::Decide { briefing, .. } | Request::Explain { briefing } = request {
            told.insert(player, briefing.told + briefing.notices.len());
        }
        *self = Self { worker: Some(worker), told };
        Ok(response)
    }

    pub fn told(&self, player: u8) -> usize {
        self.told.get(&player).copied().unwrap_or(0)
    }
}
