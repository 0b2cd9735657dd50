//! Puts questions to the agent's worker, and replaces the worker if it dies.

use counteroffer_agents::Playable;
use counteroffer_worker::{Request, Response};

use crate::platform::worker::{AgentWorker, WorkerFault};

#[derive(Default)]
pub struct Counsel {
    worker: Option<AgentWorker>,
    /// How many notices the agent in this worker has had.
    told: usize,
}

impl Counsel {
    /// `request` is given how many notices the agent has had. After a death that is 0, so the new
    /// worker hears everything again.
    pub async fn ask<G: Playable>(
        &mut self,
        request: impl Fn(usize) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        match self.attempt(&request).await {
            Err(WorkerFault::Dead) => self.attempt(&request).await,
            result => result,
        }
    }

    async fn attempt<G: Playable>(
        &mut self,
        request: &impl Fn(usize) -> Result<Request<G>, String>,
    ) -> Result<Response<G>, WorkerFault> {
        let Self { worker, told } = std::mem::take(self);
        let mut worker = match worker {
            Some(worker) => worker,
            None => AgentWorker::start().await?,
        };
        let request = request(told).map_err(WorkerFault::Refused)?;
        let response = worker.ask(&request).await?;
        let told = match request {
            Request::Decide { briefing, .. } | Request::Explain { briefing } => told + briefing.notices.len(),
            Request::Deal { .. } | Request::Match { .. } => told,
        };
        *self = Self { worker: Some(worker), told };
        Ok(response)
    }

    pub fn told(&self) -> usize {
        self.told
    }
}
