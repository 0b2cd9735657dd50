//! The Data page's analysis of a study. Like the builder, it is for researchers and in English.

use std::sync::Arc;

use counteroffer_analysis::{Case, Dataset, Heap, Options};
use leptos::prelude::*;

use super::pace::{Pace, Progress};
use super::{OpenedFiles, comparing, exports, members, overview};
use crate::saving::archive::Stored;

/// Stands for a file's name.
const DEVICE: &str = "this device";

pub(super) type SharedDataset = Memo<Arc<Dataset>>;

/// They outlast the page, so that a look at a replay undoes none of them.
#[derive(Clone, Copy, Default)]
pub struct AnalysisChoices {
    pub(super) options: RwSignal<Options>,
    pub(super) measure: RwSignal<String>,
    pub(super) reruns: RwSignal<bool>,
    pub(super) omits_device: RwSignal<bool>,
}

/// Shown once there is a session of a study.
#[component]
pub fn Analysis(stored: RwSignal<Vec<Stored>>) -> impl IntoView {
    let (files, choices): (OpenedFiles, AnalysisChoices) = (expect_context(), expect_context());
    let (cases, progress, round) = (RwSignal::new(Vec::new()), RwSignal::new(None), StoredValue::new(0_u32));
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
        let (mut heap, reruns) = (Heap::default(), choices.reruns.get());
        if is_wanted.get() {
            files.sessions.with(|all| all.iter().for_each(|(file, session)| heap.add(file, session.clone())));
            on_device()
                .into_iter()
                .filter(|_| !choices.omits_device.get())
                .for_each(|session| heap.add(DEVICE, Arc::new(session)));
        }
        round.update_value(|round| *round += 1);
        let (this_round, sessions) = (round.get_value(), heap.into_sessions());
        leptos::task::spawn_local(async move {
            let (mut pace, mut replayed) = (Pace::new(progress, sessions.len()), Vec::new());
            for merged in sessions {
                pace.step().await;
                if round.try_get_value() != Some(this_round) {
                    return;
                }
                replayed.push(Arc::new(Case::of(merged, reruns)));
            }
            cases.try_set(replayed);
            progress.try_set(None);
        });
    });
    let set: SharedDataset =
        Memo::new_with_compare(move |_| Arc::new(Dataset::new(cases.get(), choices.options.get())), |_, _| true);
    let is_ready = Memo::new(move |_| cases.with(|cases| !cases.is_empty()));

    move || {
        is_wanted.get().then(|| {
            let results = move || {
                is_ready.get().then(|| {
                    untrack(|| view! { {overview::cards(set, choices)}{comparing::card(set, choices)}{exports::card(set, choices)}{members::card(set)} })
                })
            };
            view! {
                <section class="analysis" aria-label="Analysis">
                    <div class="card-head">
                        <h2>"Analysis"</h2>
                        {move || has_own.get().then(|| tick("Leave out this device’s sessions", choices.omits_device.into(), move |is_on| choices.omits_device.set(is_on)))}
                        {tick("Check the agents’ moves (slow)", choices.reruns.into(), move |is_on| choices.reruns.set(is_on))}
                    </div>
                    <Progress label="Replaying" progress />
                    {results}
                </section>
            }
        })
    }
}

pub(super) fn tick(label: &'static str, is_on: Signal<bool>, on_change: impl Fn(bool) + 'static) -> AnyView {
    view! {
        <label class="field tick">{label}<input type="checkbox" prop:checked=is_on on:change=move |event| on_change(event_target_checked(&event)) /></label>
    }
    .into_any()
}

/// The first cell heads its row. It scrolls sideways if it must.
pub(super) fn table(
    caption: &'static str,
    headings: &[&'static str],
    rows: impl Iterator<Item = Vec<AnyView>>,
) -> AnyView {
    let row = |cells: Vec<AnyView>| {
        let mut cells = cells.into_iter();
        let head = cells.next();
        view! { <tr><th scope="row">{head}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="sideways" tabindex="0" role="group" aria-label=caption>
            <table class="working">
                <thead><tr>{headings.iter().map(|&heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub(super) fn cells(texts: impl IntoIterator<Item = String>) -> Vec<AnyView> {
    texts.into_iter().map(IntoAny::into_any).collect()
}
