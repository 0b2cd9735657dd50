//! Answers requests, and keeps the agents between them.

use std::any::Any;
use std::collections::BTreeMap;
use std::error::Error;

use counteroffer_agents::{Agent, Dealer, Playable, Start};
use counteroffer_driver::{Stopwatch, coach};
use counteroffer_engine::{News, Stream};
use counteroffer_log::Recorded;

use crate::{Briefing, Letter, Prompt, Request, Response};

#[derive(Default)]
pub struct Host {
    /// By player. Each is a [`Guest`] of some game.
    guests: BTreeMap<u8, Box<dyn Any>>,
}

struct Guest<G: Playable> {
    agent: Box<dyn Agent<G>>,
    told: usize,
    /// Of its latest game.
    thoughts: Vec<(G::Event, G::Thought)>,
}

impl Host {
    /// From a [`Request`] to the JSON of its [`Response`].
    pub fn answer<G: Playable + Recorded>(
        &mut self,
        letter: Letter,
        stopwatch: Stopwatch,
    ) -> Result<String, Box<dyn Error>> {
        let response: Response<G> = match letter.read::<Request<G>>()? {
            Request::Deal { settings, company, seed, game } => {
                Response::Dealt(Dealer::<G>::new(&settings, &company)?.deal(seed, game)?)
            }
            Request::Decide { briefing, prompt: Prompt { now, view, seed, game, seat, moves } } => {
                let began = stopwatch();
                let mut rng = seed.rng(Stream::Decision { game, seat, moves });
                let decision = self.brief(briefing)?.agent.decide(now, &view, &mut rng);
                Response::Decided { decision, compute_ms: stopwatch() - began }
            }
            Request::Explain { briefing } => Response::Explained(self.brief(briefing)?.thoughts.clone()),
            Request::Hint { notices, prompt: Prompt { now, view, seed, game, seat, moves } } => Response::Hinted(
                coach::advise::<G>(&notices, &view, now, &seed.rng(Stream::Decision { game, seat, moves })),
            ),
            Request::Hindsight { records, seed } => {
                Response::Regretted(coach::costliest_move(&records, seed, stopwatch)?)
            }
        };
        Ok(serde_json::to_string(&response)?)
    }

    fn brief<G: Playable>(&mut self, briefing: Briefing<G>) -> Result<&Guest<G>, Box<dyn Error>> {
        if briefing.told == 0 {
            let agent = G::agent(&briefing.agent, Start::Trained)?;
            self.guests.insert(briefing.player, Box::new(Guest { agent, told: 0, thoughts: Vec::new() }));
        }
        let guest = self.guests.get_mut(&briefing.player).and_then(|guest| guest.downcast_mut::<Guest<G>>());
        let guest = guest.filter(|guest| guest.told == briefing.told).ok_or("the agent has missed some events")?;
        for notice in briefing.notices {
            guest.agent.observe(&notice);
            guest.told += 1;
            match notice.news {
                News::Seated { .. } => guest.thoughts.clear(),
                News::Event(event) => guest.thoughts.extend(guest.agent.explain().map(|thought| (event, thought))),
            }
        }
        Ok(guest)
    }
}
