//! The public paths of `counteroffer-worker` at version 1.

use super::*;

fn _functions_and_constants() {
    {
        fn _f<Q: worker::Question>() {
            let _: fn(&str) -> Option<Result<Q::Answer, String>> = worker::read_reply::<Q>;
        }
    }
    let _: fn(Result<String, String>) -> String = worker::write_reply;
    let _: &str = worker::BUILD;
}

fn _host() {
    {
        fn _f<G: agents::Playable + study::Recorded>() {
            let _: fn(
                &mut worker::Host,
                worker::Letter,
                lab::Stopwatch<'_>,
            ) -> Result<String, Box<dyn std::error::Error>> = worker::Host::answer::<G>;
        }
    }
    implements!(worker::Host: Default);
}

fn _job<G: agents::Playable>() {
    let it = any::<worker::Job<G>>;
    if let worker::Job::<G>::Match { plan, games, .. } = it() {
        let _: lab::Plan = plan;
        let _: u32 = games;
    }
    let _: fn(lab::watch::Screening<G>) -> _ = worker::Job::<G>::Watch;
    if let worker::Job::<G>::FindLie { plan, .. } = it() {
        let _: lab::Plan = plan;
    }
    if let worker::Job::<G>::Prepare { design, .. } = it() {
        let _: String = design;
    }
    if let worker::Job::<G>::Run { run, .. } = it() {
        let _: u32 = run;
    }
    if let worker::Job::<G>::Survey { study, .. } = it() {
        let _: serde_json::Value = study;
    }
    if let worker::Job::<G>::Simulate { study, number, now, .. } = it() {
        let _: serde_json::Value = study;
        let _: u32 = number;
        let _: study::Timestamp = now;
    }
}

fn _product<G: agents::Playable>() {
    let it = any::<worker::Product<G>>;
    let _: fn(Vec<study::Record<G>>) -> _ = worker::Product::<G>::Played;
    let _: fn(Box<lab::watch::Showing<G>>) -> _ = worker::Product::<G>::Watched;
    let _: fn(Option<lab::watch::PayingLie>) -> _ = worker::Product::<G>::Found;
    let _: fn(String) -> _ = worker::Product::<G>::Rows;
    let _: fn(lab::teaching::Reference) -> _ = worker::Product::<G>::Surveyed;
    if let worker::Product::<G>::Simulated { name, session, .. } = it() {
        let _: String = name;
        let _: String = session;
    }
}

fn _workshop() {
    let _: fn(&mut worker::Workshop, worker::Letter, lab::Stopwatch<'_>) -> Result<String, Box<dyn std::error::Error>> =
        worker::Workshop::answer;
    implements!(worker::Workshop: Default);
}

fn _letter() {
    let it = any::<worker::Letter>;
    let _: engine::GameKind = it().game;
    let _: fn(&str) -> Result<worker::Letter, String> = worker::Letter::open;
    let _: fn(&worker::Letter) -> bool = worker::Letter::is_job;
}

fn _question<Own: worker::Question>() {
    let _: Option<Own::Answer>;
    let _: &'static str = Own::GAME;
    let _: &'static str = Own::KEY;
    let _: fn(&Own) -> String = Own::to_json;
}

fn _briefing<G: agents::Playable>() {
    let it = any::<worker::Briefing<G>>;
    let _: u8 = it().player;
    let _: agents::AgentSpec = it().agent;
    let _: usize = it().told;
    let _: Vec<engine::Notice<G::Event>> = it().notices;
}

fn _prompt<G: agents::Playable>() {
    let it = any::<worker::Prompt<G>>;
    let _: engine::Millis = it().now;
    let _: G::View = it().view;
    let _: engine::Seed = it().seed;
    let _: u32 = it().game;
    let _: engine::Seat = it().seat;
    let _: u32 = it().moves;
}

fn _request<G: agents::Playable>() {
    let it = any::<worker::Request<G>>;
    if let worker::Request::<G>::Deal { settings, company, seed, game, .. } = it() {
        let _: Vec<(String, String)> = settings;
        let _: agents::Company = company;
        let _: engine::Seed = seed;
        let _: u32 = game;
    }
    if let worker::Request::<G>::Decide { briefing, prompt, .. } = it() {
        let _: worker::Briefing<G> = briefing;
        let _: worker::Prompt<G> = prompt;
    }
    if let worker::Request::<G>::Explain { briefing, .. } = it() {
        let _: worker::Briefing<G> = briefing;
    }
    if let worker::Request::<G>::Hint { notices, prompt, .. } = it() {
        let _: Vec<engine::Notice<G::Event>> = notices;
        let _: worker::Prompt<G> = prompt;
    }
    if let worker::Request::<G>::Hindsight { records, seed, .. } = it() {
        let _: Vec<study::Record<G>> = records;
        let _: engine::Seed = seed;
    }
}

fn _response<G: agents::Playable>() {
    let it = any::<worker::Response<G>>;
    let _: fn(agents::Dealt<G::Scenario>) -> _ = worker::Response::<G>::Dealt;
    if let worker::Response::<G>::Decided { decision, compute_ms, .. } = it() {
        let _: agents::Decision<G::Action> = decision;
        let _: f64 = compute_ms;
    }
    let _: fn(Vec<(G::Event, G::Thought)>) -> _ = worker::Response::<G>::Explained;
    let _: fn(Option<lab::coaching::Advice<G::Action>>) -> _ = worker::Response::<G>::Hinted;
    let _: fn(Option<lab::coaching::Regret<G::Action>>) -> _ = worker::Response::<G>::Regretted;
}
