//! Hands runs to workers, and keeps their rows in order.

use std::cell::{Cell, RefCell};

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_lab::experiments::{Experiment, InOrder, Results};
use counteroffer_worker::{Job, JobResult};
use futures::future::{AbortHandle, Abortable, try_join_all};
use leptos::prelude::*;

use crate::platform::clock;
use crate::platform::worker::{AgentWorker, WorkerFault};

pub const MOST_WORKERS: u32 = 32;
/// At least this long passes between drawings of the report.
const REDRAW_MS: u64 = 700;
/// A tab holds every row in memory, for the download.
const MOST_BYTES: usize = 400 << 20;

#[derive(Clone, Copy)]
pub struct Runner {
    pub workers: RwSignal<u32>,
    pub is_running: RwSignal<bool>,
    pub fault: RwSignal<Option<String>>,
    /// This is notified when the report is due to be drawn again.
    pub shown: Trigger,
    /// The results are kept with the rows that they came from.
    results: StoredValue<Option<(Results, String)>>,
    abort_handle: StoredValue<Option<AbortHandle>>,
}

impl Runner {
    pub fn new() -> Self {
        let cores = window().navigator().hardware_concurrency() as u32;
        Self {
            workers: RwSignal::new(cores.clamp(1, MOST_WORKERS / 2)),
            is_running: RwSignal::new(false),
            fault: RwSignal::new(None),
            shown: Trigger::new(),
            results: StoredValue::new(None),
            abort_handle: StoredValue::new(None),
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Results, &str) -> T) -> Option<T> {
        self.results.try_with_value(|known| known.as_ref().map(|(results, rows)| read(results, rows)))?
    }

    /// Says how many of this experiment's runs are done. It is reactive.
    fn done(self, experiment: &Experiment) -> u32 {
        self.shown.track();
        self.read(|results, _| if results.experiment() == experiment { results.runs() } else { 0 }).unwrap_or(0)
    }

    pub fn has_begun(self, experiment: &Experiment) -> bool {
        (1..experiment.runs()).contains(&self.done(experiment))
    }

    pub fn has_finished(self, experiment: &Experiment) -> bool {
        self.done(experiment) == experiment.runs()
    }

    /// Ends the workers at once. What they had in hand is played again if the run goes on.
    pub fn stop(self) {
        if let Some(handle) = self.abort_handle.try_update_value(Option::take).flatten() {
            handle.abort();
        }
    }

    pub fn run(self, experiment: Experiment) {
        let done = untrack(|| self.done(&experiment));
        if done == 0 {
            self.results.set_value(Some((Results::new(experiment.clone()), String::new())));
        }
        let (abort_handle, registration) = AbortHandle::new_pair();
        self.abort_handle.set_value(Some(abort_handle));
        self.is_running.set(true);
        self.fault.set(None);
        self.shown.notify();
        leptos::task::spawn_local(async move {
            let work = async { with_game!(experiment.game(), G => self.share_out::<G>(&experiment, done).await) };
            let ended = Abortable::new(work, registration).await;
            self.is_running.set(false);
            self.fault.set(ended.ok().and_then(Result::err).map(|fault| fault.in_words()));
            self.shown.notify();
        });
    }

    async fn share_out<G: Playable>(self, experiment: &Experiment, first: u32) -> Result<(), WorkerFault> {
        let next = Cell::new(first);
        let order = RefCell::new(InOrder::default());
        let next_drawing = Cell::new(0);
        let work = async || {
            let mut worker = AgentWorker::for_jobs().await?;
            worker.ask(&Job::<G>::Prepare { design: experiment.design().to_json() }).await?;
            while next.get() < experiment.runs() {
                let run = next.replace(next.get() + 1);
                let JobResult::Rows(rows) = worker.ask(&Job::<G>::Run { run }).await? else {
                    return Err(WorkerFault::Dead);
                };
                let due = order.borrow_mut().put((run - first) as usize, rows);
                due.iter().try_for_each(|rows| self.add(rows)).map_err(WorkerFault::Refused)?;
                let now = clock::now().unix_millis();
                if now >= next_drawing.get() {
                    // A report of many rows is slow to work out, so it is drawn less often.
                    next_drawing.set(now + REDRAW_MS.max(u64::from(run) / 10));
                    self.shown.notify();
                }
            }
            Ok(())
        };
        try_join_all((0..self.workers.get_untracked().clamp(1, MOST_WORKERS)).map(|_| work())).await.map(drop)
    }

    fn add(self, rows: &str) -> Result<(), String> {
        let add = |(results, all): &mut (Results, String)| {
            if all.len() > MOST_BYTES {
                return Err(format!(
                    "its rows fill {} MiB, which is the limit here; use the command line",
                    MOST_BYTES >> 20
                ));
            }
            all.push_str(rows);
            results.add(rows).map(drop)
        };
        self.results.try_update_value(|known| known.as_mut().map(add)).flatten().unwrap_or(Ok(()))
    }
}
