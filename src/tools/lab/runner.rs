//! Hands runs to workers, and keeps their rows in order.

use std::cell::{Cell, RefCell};

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_lab::experiments::{Design, Experiment, InOrder, Progress};
use counteroffer_worker::{BUILD, Job, JobResult};
use futures::future::{AbortHandle, Abortable, try_join_all};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::saving::{Kept, LabStore};
use crate::platform::worker::{AgentWorker, WorkerFault};
use crate::platform::{self, clock};

pub const MOST_WORKERS: u32 = 32;
/// At least this long passes between drawings of the report.
const REDRAW_MS: u64 = 700;
/// A tab holds every row in memory, for the download.
const MOST_BYTES: usize = 400 << 20;
const SOURCE_KEY: &str = "source";

/// What the runs came from.
#[derive(Serialize, Deserialize)]
struct Source {
    /// The id keeps these runs apart from those that another tab stores.
    id: String,
    /// Another build may play differently, so its runs can be read and not extended.
    build: String,
    file: String,
}

struct Runs {
    source: Source,
    progress: Progress,
    /// The first so many runs have been stored.
    saved: usize,
}

impl Runs {
    /// Runs are stored in batches, each under the number of its first.
    fn next_key(&self) -> String {
        format!("{}:{}", self.source.id, self.saved)
    }

    fn lead_to(&self, experiment: &Experiment) -> bool {
        self.source.build == BUILD && self.progress.leads_to(experiment)
    }
}

#[derive(Clone, Copy)]
pub struct Runner {
    pub workers: RwSignal<u32>,
    pub is_running: RwSignal<bool>,
    pub fault: RwSignal<Option<String>>,
    /// This is notified when the report is due to be drawn again.
    pub shown: Trigger,
    runs: StoredValue<Option<Runs>>,
    store: LabStore,
    abort_handle: StoredValue<Option<AbortHandle>>,
}

impl Runner {
    pub fn new(store: LabStore) -> Self {
        let cores = window().navigator().hardware_concurrency() as u32;
        Self {
            workers: RwSignal::new(cores.clamp(1, MOST_WORKERS / 2)),
            is_running: RwSignal::new(false),
            fault: RwSignal::new(None),
            shown: Trigger::new(),
            runs: StoredValue::new(None),
            store,
            abort_handle: StoredValue::new(None),
        }
    }

    pub async fn restore(self) {
        let Some(source) = self.store.load::<Source>(Kept::Runs, SOURCE_KEY).await else { return };
        let restored = async {
            let progress = Progress::new(Experiment::new(Design::read(&source.file)?)?);
            let mut runs = Runs { source, progress, saved: 0 };
            while let Some(batch) = self.store.load::<Vec<String>>(Kept::Runs, &runs.next_key()).await {
                runs.saved += batch.len();
                batch.into_iter().try_for_each(|rows| runs.progress.add(rows))?;
            }
            Ok::<_, String>(runs)
        };
        match restored.await {
            Ok(runs) => self.runs.set_value(Some(runs)),
            Err(cause) => self.fault.set(Some(format!("The runs that this browser stored cannot be read: {cause}"))),
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&Progress) -> T) -> Option<T> {
        self.runs.try_with_value(|runs| runs.as_ref().map(|runs| read(&runs.progress)))?
    }

    /// Says how many of the runs that have been played this experiment can use.
    fn usable(self, experiment: &Experiment) -> usize {
        self.runs.with_value(|runs| {
            runs.as_ref().filter(|runs| runs.lead_to(experiment)).map_or(0, |runs| runs.progress.played().len())
        })
    }

    pub fn would_lose_runs(self, experiment: &Experiment) -> bool {
        self.read(|progress| progress.played().len()).unwrap_or(0) > self.usable(experiment)
    }

    /// It is reactive.
    pub fn has_begun(self, experiment: &Experiment) -> bool {
        self.shown.track();
        (1..experiment.runs() as usize).contains(&self.usable(experiment))
    }

    /// Says whether the whole of this experiment is what the page shows. It is reactive.
    pub fn has_finished(self, experiment: &Experiment) -> bool {
        self.shown.track();
        self.usable(experiment) >= experiment.runs() as usize
            && self.read(|progress| progress.results().experiment() == experiment) == Some(true)
    }

    /// Ends the workers at once. What they had in hand is played again if the run goes on.
    pub fn stop(self) {
        if let Some(handle) = self.abort_handle.try_update_value(Option::take).flatten() {
            handle.abort();
        }
    }

    /// Keeps the runs that lead to this experiment, and replaces any others.
    fn turn_to(self, experiment: &Experiment) -> Result<(), String> {
        let file = experiment.design().to_json();
        let kept = self.runs.try_update_value(Option::take).flatten().filter(|runs| runs.lead_to(experiment));
        let runs = if let Some(mut runs) = kept {
            runs.progress.turn_to(experiment.clone())?;
            runs.source.file = file;
            self.store.save(Kept::Runs, SOURCE_KEY, &runs.source);
            runs
        } else {
            let source = Source { id: platform::random_id(), build: BUILD.into(), file };
            self.store.save_alone(Kept::Runs, SOURCE_KEY, &source);
            Runs { source, progress: Progress::new(experiment.clone()), saved: 0 }
        };
        self.runs.set_value(Some(runs));
        Ok(())
    }

    /// Whatever the report shows has been stored, so a reload takes none of it back.
    fn save_and_show(self) {
        self.runs.update_value(|runs| {
            if let Some(runs) = runs.as_mut().filter(|runs| runs.saved < runs.progress.played().len()) {
                self.store.save(Kept::Runs, &runs.next_key(), &runs.progress.played()[runs.saved..]);
                runs.saved = runs.progress.played().len();
            }
        });
        self.shown.notify();
    }

    pub fn run(self, experiment: Experiment) {
        self.fault.set(self.turn_to(&experiment).err());
        self.shown.notify();
        let Some(done) = self.read(|progress| progress.results().runs()).filter(|&done| done < experiment.runs())
        else {
            return;
        };
        let (abort_handle, registration) = AbortHandle::new_pair();
        self.abort_handle.set_value(Some(abort_handle));
        self.is_running.set(true);
        leptos::task::spawn_local(async move {
            let work = async { with_game!(experiment.game(), G => self.share_out::<G>(&experiment, done).await) };
            let ended = Abortable::new(work, registration).await;
            self.is_running.set(false);
            self.fault.set(ended.ok().and_then(Result::err).map(|fault| fault.in_words()));
            self.save_and_show();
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
                due.into_iter().try_for_each(|rows| self.add(rows)).map_err(WorkerFault::Refused)?;
                let now = clock::now().unix_millis();
                if now >= next_drawing.get() {
                    // A report of many rows is slow to work out, so it is drawn less often.
                    next_drawing.set(now + REDRAW_MS.max(u64::from(run) / 10));
                    self.save_and_show();
                }
            }
            Ok(())
        };
        try_join_all((0..self.workers.get_untracked().clamp(1, MOST_WORKERS)).map(|_| work())).await.map(drop)
    }

    fn add(self, rows: String) -> Result<(), String> {
        let add = |runs: &mut Runs| {
            if runs.progress.bytes() > MOST_BYTES {
                return Err(format!(
                    "its rows fill {} MiB, which is the limit here; use the command line",
                    MOST_BYTES >> 20
                ));
            }
            runs.progress.add(rows)
        };
        self.runs.try_update_value(|known| known.as_mut().map(add)).flatten().unwrap_or(Ok(()))
    }
}
