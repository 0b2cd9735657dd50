//! What a Web Worker runs.

use std::cell::RefCell;
use std::error::Error;

use counteroffer_agents::Playable;
use counteroffer_log::Recorded;
use counteroffer_worker::{AgentHost, Envelope, JobRunner, write_reply};
use js_sys::futures::future_to_promise;
use wasm_bindgen::prelude::*;

use super::parts;

/// Turns a message into the JSON of its answer.
pub type Answerer = fn(Envelope) -> Result<String, Box<dyn Error>>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn stopwatch() -> f64;
}

/// `loader.js` calls it with each message, and posts what it returns.
#[wasm_bindgen]
pub fn answer(message: String) -> js_sys::Promise {
    let answer = async move {
        let envelope = Envelope::open(&message)?;
        let answerer =
            if envelope.is_job() { parts::tools().await?.answer } else { parts::play(envelope.game).await?.answer };
        answerer(envelope)
    };
    future_to_promise(async { Ok(write_reply(answer.await.map_err(|fault| fault.to_string())).into()) })
}

pub fn answer_request<G: Playable + Recorded>(envelope: Envelope) -> Result<String, Box<dyn Error>> {
    thread_local!(static HOST: RefCell<AgentHost> = RefCell::default());
    HOST.with_borrow_mut(|host| host.answer::<G>(envelope, &stopwatch))
}

pub fn answer_job(envelope: Envelope) -> Result<String, Box<dyn Error>> {
    thread_local!(static JOB_RUNNER: RefCell<JobRunner> = RefCell::default());
    JOB_RUNNER.with_borrow_mut(|runner| runner.answer(envelope, &stopwatch))
}
