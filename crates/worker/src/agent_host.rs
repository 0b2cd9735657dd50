//! Answers requests, and keeps the agents between them.

use std::any::Any;
use std::collections::BTreeMap;
use std::error::Error;

use counteroffer_agents::{Agent, Playable, Start};
use counteroffer_driver::Draw;
use counteroffer_driver::{Stopwatch, coach};
use counteroffer_engine::News;
use counteroffer_log::Recorded;

use crate::{Briefing, Envelope, Request, Response};

#[derive(Default)]
pub struct AgentHost {
    /// The agents are by player. Each is a [`HostedAgent`] of some game.
    agents: BTreeMap<u8, Box<dyn Any>>,
}

struct HostedAgent<G: Playable> {
    agent: Box<dyn Agent<G>>,
    told: usize,
    /// What it thought after each event of its latest game.
    thoughts: Vec<(G::Event, G::Thought)>,
}

impl AgentHost {
    /// Turns a [`Request`] into the JSON of its [`Response`].
    pub fn answer<G: Playable + Recorded>(
        &mut self,
        envelope: Envelope,
        stopwatch: Stopwatch,
    ) -> Result<String, Box<dyn Error>> {
        Ok(serde_json::to_string(&self.respond::<G>(envelope.read()?, stopwatch)?)?)
    }

    pub fn respond<G: Playable + Recorded>(
        &mut self,
        request: Request<G>,
        stopwatch: Stopwatch,
    ) -> Result<Response<G>, Box<dyn Error>> {
        Ok(match request {
            Request::Deal { settings, company, seed, game } => {
                Response::Dealt(Draw { settings, lineup: company, seed, game }.deal::<G>()?)
            }
            Request::Decide { briefing, prompt } => {
                let began = stopwatch();
                let decision = prompt.put_to(&*self.brief(briefing)?.agent);
                Response::Decided { decision, compute_ms: stopwatch() - began }
            }
            Request::Explain { briefing } => Response::Explained(self.brief(briefing)?.thoughts.clone()),
            Request::Hint { notices, prompt, allowed } => {
                Response::Hinted(coach::hint::<G>(&notices, &prompt.view, prompt.now, &prompt.rng(), allowed))
            }
            Request::Hindsight { records, seed, allowed, is_thorough } => {
                let search = if is_thorough { coach::thorough_hindsight } else { coach::hindsight };
                Response::Regretted(search(&records, seed, allowed, stopwatch)?)
            }
            Request::Par { records, seed, allowed } => {
                Response::Par(counteroffer_driver::par::of(&records, seed, allowed)?)
            }
        })
    }

    fn brief<G: Playable>(&mut self, briefing: Briefing<G>) -> Result<&HostedAgent<G>, Box<dyn Error>> {
        if briefing.told == 0 {
            let agent = G::agent(&briefing.agent, Start::Trained)?;
            self.agents.insert(briefing.player, Box::new(HostedAgent { agent, told: 0, thoughts: Vec::new() }));
        }
        let hosted = self.agents.get_mut(&briefing.player).and_then(|hosted| hosted.downcast_mut::<HostedAgent<G>>());
        let hosted = hosted.filter(|hosted| hosted.told == briefing.told).ok_or("the agent has missed some events")?;
        for notice in briefing.notices {
            hosted.agent.observe(&notice);
            hosted.told += 1;
            match notice.news {
                News::Seated { .. } => hosted.thoughts.clear(),
                News::Event(event) => hosted.thoughts.extend(hosted.agent.explain().map(|thought| (event, thought))),
            }
        }
        Ok(hosted)
    }
}
