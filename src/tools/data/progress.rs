//! Cuts long work into slices, so that the page stays live, and shows its progress.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;

use crate::platform::clock::GameClock;

const SLICE_MS: u64 = 40;

/// The count says how many items are done, and of how many.
type Count = RwSignal<Option<(usize, usize)>>;

pub struct TimeSlicer {
    progress: Count,
    done: usize,
    pub total: usize,
    slice: GameClock,
}

impl TimeSlicer {
    pub fn new(progress: Count, total: usize) -> Self {
        Self { progress, done: 0, total, slice: GameClock::running_from(0) }
    }

    /// Call this before each item. It does not pause in a hidden tab, whose timers are slow.
    pub async fn step(&mut self) {
        if self.slice.now() > SLICE_MS && !document().hidden() {
            self.progress.try_set(Some((self.done, self.total)));
            TimeoutFuture::new(0).await;
            self.slice = GameClock::running_from(0);
        }
        self.done += 1;
    }
}

#[component]
pub fn Progress(label: &'static str, progress: Count) -> impl IntoView {
    move || {
        let (done, total) = progress.get()?;
        Some(view! {
            <label class="field" lang="en" dir="ltr">{format!("{label} {done} of {total}")}<progress value=done max=total /></label>
        })
    }
}
