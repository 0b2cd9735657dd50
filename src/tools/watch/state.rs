//! The state of the Watch page, and its dealings with the worker.

use std::sync::Arc;

use counteroffer_driver::trace::{FoundLie, SEEDS_TRIED, Trace};
use counteroffer_worker::{Job, JobResult};
use futures::future::{AbortHandle, Abortable};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::link::WatchLink;
use crate::games::watch::{Moment, Watchable};
use crate::platform::history;
use crate::platform::worker::{AgentWorker, WorkerFault};

/// Playback waits this long between moves.
const STEP_MS: u32 = 1_400;

pub struct WatchState<G: Watchable> {
    pub link: RwSignal<WatchLink>,
    pub trace: RwSignal<Option<Arc<Trace<G>>>>,
    /// These are the places of the record's actions that are worth a step.
    pub step_places: Memo<Vec<usize>>,
    /// This many of them have been shown. One more than all of them is the end.
    pub step: RwSignal<usize>,
    pub is_playing: RwSignal<bool>,
    pub is_busy: RwSignal<bool>,
    pub fault: RwSignal<Option<String>>,
    /// The lie is shown while the link is to its game, or to its honest twin.
    pub lie: RwSignal<Option<(FoundLie, WatchLink)>>,
    worker: StoredValue<Option<AgentWorker>, LocalStorage>,
    job: StoredValue<Option<AbortHandle>>,
}

impl<G: Watchable> Clone for WatchState<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Watchable> Copy for WatchState<G> {}

impl<G: Watchable> WatchState<G> {
    pub fn begin(link: WatchLink) -> Self {
        let trace = RwSignal::new(None::<Arc<Trace<G>>>);
        let step_places = Memo::new(move |_| {
            let actions = trace.get().map(|trace| trace.record.actions.clone()).unwrap_or_default();
            (0..actions.len()).filter(|&place| G::is_worth_a_step(&actions[place].action)).collect()
        });
        let watch = Self {
            link: RwSignal::new(link.clone()),
            trace,
            step_places,
            step: RwSignal::new(0),
            is_playing: RwSignal::new(false),
            is_busy: RwSignal::new(false),
            fault: RwSignal::new(None),
            lie: RwSignal::new(None),
            worker: StoredValue::new_local(None),
            job: StoredValue::new(None),
        };
        // The timer is dropped with the page, which stops it.
        StoredValue::new_local(Interval::new(STEP_MS, move || {
            if watch.is_playing.get_untracked() && !watch.is_busy.get_untracked() {
                watch.advance();
            }
        }));
        watch.go(link);
        watch
    }

    pub fn last_step(self) -> usize {
        self.step_places.with(Vec::len) + 1
    }

    pub fn advance(self) {
        let last = untrack(|| self.last_step());
        self.step.update(|step| *step = last.min(*step + 1));
        if self.step.get_untracked() == last {
            self.is_playing.set(false);
        }
    }

    pub fn moment(self) -> Option<Moment<G>> {
        Moment::at(self.trace.get()?, &self.step_places.get(), self.step.get())
    }

    /// Runs one job at a time, and ends any earlier one. It gives nothing if a later job ends this one, if it fails,
    /// or if the page has gone.
    async fn ask(self, request: Job<G>) -> Option<JobResult<G>> {
        let (handle, registration) = AbortHandle::new_pair();
        if let Some(earlier) = self.job.try_update_value(|job| job.replace(handle))? {
            earlier.abort();
        }
        self.is_busy.set(true);
        self.fault.set(None);
        let known = self.worker.try_update_value(Option::take)?;
        let answer = async {
            let mut worker = match known {
                Some(worker) => worker,
                None => AgentWorker::for_jobs().await?,
            };
            let response = worker.ask(&request).await?;
            self.worker.try_set_value(Some(worker));
            Ok::<_, WorkerFault>(response)
        };
        // An ended job drops its worker, which stops it.
        let answer = Abortable::new(answer, registration).await.ok()?;
        self.is_busy.try_update(|is_busy| *is_busy = false)?;
        answer.map_err(|fault| self.fault.set(Some(fault.in_words()))).ok()
    }

    pub fn go(self, link: WatchLink) {
        let request = match link.request::<G>() {
            Ok(request) => request,
            Err(cause) => return self.fault.set(Some(cause)),
        };
        leptos::task::spawn_local(async move {
            if let Some(JobResult::Watched(trace)) = self.ask(Job::Watch(request)).await {
                history::rewrite(&link.route());
                self.link.set(link);
                self.step.set(0);
                self.trace.set(Some(trace.into()));
            }
        });
    }

    pub fn find_lie(self) {
        let link = WatchLink { played: 0, scenario: None, ..self.link.get_untracked() };
        if link.agents.iter().all(|spec| G::honest_twin(spec).is_none()) {
            return self.fault.set(Some(G::NO_LIAR.into()));
        }
        leptos::task::spawn_local(async move {
            match self.ask(Job::FindLie { plan: link.plan() }).await {
                Some(JobResult::Found(Some(lie))) => {
                    let link = WatchLink { seed: lie.seed, ..link };
                    self.lie.set(Some((lie, link.clone())));
                    self.go(link);
                }
                Some(_) => self
                    .fault
                    .set(Some(format!("Nobody lied in {SEEDS_TRIED} games. Try another partner, or other rules."))),
                None => {}
            }
        });
    }
}
