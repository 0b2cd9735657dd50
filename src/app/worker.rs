//! The program's other face: what a Web Worker runs.

use std::cell::RefCell;
use std::error::Error;

use counteroffer_agents::Playable;
use counteroffer_log::Recorded;
use counteroffer_worker::{Host, Letter, Workshop, write_reply};
use js_sys::futures::future_to_promise;
use wasm_bindgen::prelude::*;

use crate::app::parts;

/// From a letter to the JSON of its answer.
pub type Answerer = fn(Letter) -> Result<String, Box<dyn Error>>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn stopwatch() -> f64;
}

/// `loader.js` calls it with each message, and posts what it returns.
#[wasm_bindgen]
pub fn answer(message: String) -> js_sys::Promise {
    let answer = async move {
        let letter = Letter::open(&message)?;
        let answerer =
            if letter.is_job() { parts::tools().await?.answer } else { parts::play(letter.game).await?.answer };
        answerer(letter)
    };
    future_to_promise(async { Ok(write_reply(answer.await.map_err(|fault| fault.to_string())).into()) })
}

pub fn answer_request<G: Playable + Recorded>(letter: Letter) -> Result<String, Box<dyn Error>> {
    thread_local!(static HOST: RefCell<Host> = RefCell::default());
    HOST.with_borrow_mut(|host| host.answer::<G>(letter, &stopwatch))
}

pub fn answer_job(letter: Letter) -> Result<String, Box<dyn Error>> {
    thread_local!(static WORKSHOP: RefCell<Workshop> = RefCell::default());
    WORKSHOP.with_borrow_mut(|workshop| workshop.answer(letter, &stopwatch))
}
