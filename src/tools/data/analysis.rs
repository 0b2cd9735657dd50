//! The Data page's analysis of a study. Like the builder, it is for researchers and in English.

use std::sync::Arc;

use counteroffer_analysis::{Dataset, Merger, ReplayedSession};
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::progress::{Progress, TimeSlicer};
use super::widgets::checkbox;
use super::{OpenedFiles, bonuses, comparing, exports, overview, study_sessions};
use crate::saving::archive::Stored;

/// This stands for the file's name of a stored session.
const DEVICE: &str = "this device";

/// The analysis is shown once there is a session of a study.
#[component]
pub fn Analysis(stored: RwSignal<Vec<Stored>>) -> impl IntoView {
    let files: OpenedFiles = expect_context();
    let choices: AnalysisChoices = expect_context();
    let all_replayed = RwSignal::new(Vec::new());
    let progress = RwSignal::new(None);
    let round = StoredValue::new(0_u32);
    let on_device = move || {
        stored.with(|all| {
            Vec::from_iter(
                all.iter().flat_map(|stored| &stored.session).filter(|session| session.header.study.is_some()).cloned(),
            )
        })
    };
    let has_own = Memo::new(move |_| !on_device().is_empty());
    let is_wanted = Memo::new(move |_| {
        has_own.get() || files.sessions.with(|all| all.iter().any(|(_, session)| session.header.study.is_some()))
    });
    Effect::new(move || {
        let mut merger = Merger::default();
        let reruns = choices.reruns.get();
        if is_wanted.get() {
            files.sessions.with(|all| all.iter().for_each(|(file, session)| merger.add(file, session.clone())));
            if !choices.omits_device.get() {
                on_device().into_iter().for_each(|session| merger.add(DEVICE, Arc::new(session)));
            }
        }
        round.update_value(|round| *round += 1);
        let this_round = round.get_value();
        let sessions = merger.into_sessions();
        leptos::task::spawn_local(async move {
            let mut slicer = TimeSlicer::new(progress, sessions.len());
            let mut done = Vec::new();
            for merged in sessions {
                slicer.step().await;
                if round.try_get_value() != Some(this_round) {
                    return;
                }
                done.push(Arc::new(ReplayedSession::of(merged, reruns)));
            }
            all_replayed.try_set(done);
            progress.try_set(None);
        });
    });
    let set: SharedDataset =
        Memo::new_with_compare(move |_| Arc::new(Dataset::new(all_replayed.get(), choices.options.get())), |_, _| true);
    let switch = |label, choice: RwSignal<bool>| checkbox(label, choice.into(), move |is_on| choice.set(is_on));
    let is_ready = Memo::new(move |_| all_replayed.with(|all_replayed| !all_replayed.is_empty()));

    move || {
        is_wanted.get().then(|| {
            let results = move || {
                is_ready.get().then(|| {
                    untrack(|| {
                        view! {
                            {overview::cards(set, choices)}
                            {comparing::scales(set)}
                            {comparing::card(set, choices)}
                            {exports::card(set, choices)}
                            {bonuses::card(set)}
                            {study_sessions::card(set)}
                        }
                    })
                })
            };
            view! {
                <section class="analysis" aria-label="Analysis">
                    <div class="card-head">
                        <h2>"Analysis"</h2>
                        {move || {
                            has_own.get().then(|| switch("Leave out this device’s sessions", choices.omits_device))
                        }}
                        {switch("Check the agents’ moves (slow)", choices.reruns)}
                    </div>
                    <Progress label="Replaying" progress />
                    {results}
                </section>
            }
        })
    }
}
