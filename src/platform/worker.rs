//! The page's end of the Web Worker.

use counteroffer_worker::{Call, read_reply};
use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use js_sys::futures::JsFuture;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::within;

/// A worker that was killed says nothing, so silence is the only sign of it. The slowest request,
/// which is dealing a screened board, takes a small fraction of this on a slow phone.
const REPLY_TIMEOUT_MS: u32 = 10_000;
/// A job gets far longer than a request, because it may play many games.
const JOB_TIMEOUT_MS: u32 = 300_000;

// `loader.js` defines these.
#[wasm_bindgen(js_namespace = counterofferCode)]
extern "C" {
    #[wasm_bindgen(js_name = workerForGame)]
    fn worker_for_game(id: &str) -> js_sys::Promise;

    #[wasm_bindgen(js_name = workerForJobs)]
    fn worker_for_jobs() -> js_sys::Promise;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerFault {
    /// It would not load, crashed or fell silent.
    Dead,
    /// It works, and says why it cannot do this.
    Refused(String),
}

impl WorkerFault {
    pub fn in_words(&self) -> String {
        match self {
            Self::Dead => t!("worker-dead"),
            Self::Refused(cause) => t!("worker-refused", cause = cause),
        }
    }
}

/// Dropping it ends the worker.
pub struct AgentWorker {
    worker: Worker,
    /// `None` stands for an error event.
    inbox: UnboundedReceiver<Option<String>>,
    reply_timeout_ms: u32,
    _on_event: Closure<dyn Fn(Event)>,
}

impl AgentWorker {
    pub async fn for_game(id: &str) -> Result<Self, WorkerFault> {
        Self::start(worker_for_game(id), REPLY_TIMEOUT_MS).await
    }

    pub async fn for_jobs() -> Result<Self, WorkerFault> {
        Self::start(worker_for_jobs(), JOB_TIMEOUT_MS).await
    }

    async fn start(starting: js_sys::Promise, reply_timeout_ms: u32) -> Result<Self, WorkerFault> {
        let worker: Worker = JsFuture::from(starting).await.map_err(|_| WorkerFault::Dead)?.unchecked_into();
        let (sender, inbox) = mpsc::unbounded();
        let on_event = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let _ =
                sender.unbounded_send(event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()));
        });
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));
        Ok(Self { worker, inbox, reply_timeout_ms, _on_event: on_event })
    }

    pub async fn ask<Q: Call>(&mut self, call: &Q) -> Result<Q::Answer, WorkerFault> {
        let reply = self.exchange(call.to_json()).await.and_then(|reply| read_reply::<Q>(&reply));
        reply.ok_or(WorkerFault::Dead)?.map_err(WorkerFault::Refused)
    }

    async fn exchange(&mut self, message: String) -> Option<String> {
        self.worker.post_message(&message.into()).ok()?;
        within(self.reply_timeout_ms, self.inbox.next()).await??
    }
}

impl Drop for AgentWorker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
