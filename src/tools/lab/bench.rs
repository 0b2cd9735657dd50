//! Hands runs to workers, and keeps their rows in order.

use std::cell::{Cell, RefCell};

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_lab::experiments::{Experiment, InOrder, Results};
use counteroffer_worker::{Job, Product};
use futures::future::{AbortHandle, Abortable, try_join_all};
use leptos::prelude::*;

use crate::platform::clock;
use crate::platform::worker::{AgentWorker, WorkerFault};

pub const MOST_WORKERS: u32 = 32;
/// The least time between drawings of the report.
const REDRAW_MS: u64 = 700;
/// A tab holds every row in memory, for the download.
const MOST_BYTES: usize = 400 << 20;

#[derive(Clone, Copy)]
pub struct Bench {
    pub workers: RwSignal<u32>,
    pub is_running: RwSignal<bool>,
    pub fault: RwSignal<Option<String>>,
    /// Notified when the report is due to be drawn again.
    pub shown: Trigger,
    /// With the rows that they came from.
    results: StoredValue<Option<(Results, String)>>,
    stopper: StoredValue<Option<AbortHandle>>,
}

impl Bench {
    pub fn new() -> Self {
        let cores = window().navigator().hardware_concurrency() as u32;
        Self {
            workers: RwSignal::new(cores.clamp(1, MOST_WORKERS / 2)),
            is_running: RwSignal::new(false),
            fault: RwSignal::new(None),
            shown: Trigger::new(),
            results: StoredValue::new(None),
            stopper: StoredValue::new(None),
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Results, &str) -> T) -> Option<T> {
        self.results.try_with_value(|known| known.as_ref().map(|(results, rows)| read(results, rows)))?
    }

    /// How many of this experiment's runs it has. It is reactive.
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

    /// It ends the workers at once. What they had in hand is played again if the run goes on.
    pub fn stop(self) {
        self.stopper.try_update_value(Option::take).flatten().inspect(|stopper| stopper.abort());
    }

    pub fn run(self, experiment: Experiment) {
        let done = untrack(|| self.done(&experiment));
        if done == 0 {
            self.results.set_value(Some((Results::new(experiment.clone()), String::new())));
        }
        let (stopper, registration) = AbortHandle::new_pair();
        self.stopper.set_value(Some(stopper));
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
        let (next, order, next_drawing) = (Cell::new(first), RefCell::new(InOrder::default()), Cell::new(0));
        let work = async || {
            let mut worker = AgentWorker::for_jobs().await?;
            worker.ask(&Job::<G>::Prepare { design: experiment.design().to_json() }).await?;
            while let Some(run) = Some(next.replace(next.get() + 1)).filter(|&run| run < experiment.runs()) {
                let Product::Rows(rows) = worker.ask(&Job::<G>::Run { run }).await? else {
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
