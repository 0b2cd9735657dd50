//! Opens files, folders and ZIPs.

use std::collections::BTreeSet;
use std::sync::Arc;

use counteroffer_analysis::input::{self, InputChunk, UnreadableInput};
use counteroffer_study::Session;
use futures::StreamExt;
use leptos::ev;
use leptos::prelude::*;
use web_sys::File;

use super::progress::{Progress, TimeSlicer};
use crate::platform::dropped::{self, Found};
use crate::platform::{files, listen};
use crate::widgets::{Button, FileButton};

const FAULTS_SHOWN: usize = 25;
/// A browser takes longer to hand over a small file than we take to read it.
const READS_AT_ONCE: usize = 16;

/// Opened sessions stay in memory, so that opening a file never changes what this device has stored.
#[derive(Clone, Copy, Default)]
pub struct OpenedFiles {
    /// Each session comes with its file's name.
    pub sessions: RwSignal<Vec<(String, Arc<Session>)>>,
    pub(super) rejects: RwSignal<Vec<UnreadableInput>>,
    /// Each line names a survey's table, and its rows that rightly have no session.
    set_aside: RwSignal<BTreeSet<String>>,
}

#[component]
pub fn FileOpener(children: Children) -> impl IntoView {
    let opened: OpenedFiles = expect_context();
    let progress = RwSignal::new(None);
    let pick = Callback::new(move |chosen: Vec<File>| {
        leptos::task::spawn_local(open(chosen.into_iter().map(dropped::picked).collect(), opened, progress));
    });
    listen(ev::dragover, |event| event.prevent_default());
    listen(ev::drop, move |event| {
        event.prevent_default();
        let found = dropped::of(&event);
        leptos::task::spawn_local(async move { open(found.await, opened, progress).await });
    });
    let faults = move || {
        let line = |reject: &UnreadableInput| {
            view! {
                <p class="cause" role="alert">{t!("file-fault", file = &reject.file, cause = &reject.cause)}</p>
            }
        };
        opened.rejects.with(|all| {
            let more = (all.len() > FAULTS_SHOWN).then(|| t!("more-faults", count = all.len() - FAULTS_SHOWN));
            view! { {all.iter().take(FAULTS_SHOWN).map(line).collect_view()}{more} }
        })
    };
    let set_aside =
        move || opened.set_aside.get().into_iter().map(|line| view! { <p class="soft">{line}</p> }).collect_view();
    let close = move || {
        opened.set_aside.set(BTreeSet::new());
        opened.sessions.set(Vec::new());
        opened.rejects.set(Vec::new());
    };
    let has_any = Memo::new(move |_| {
        opened.sessions.with(Vec::len) + opened.rejects.with(Vec::len) + opened.set_aside.with(BTreeSet::len) > 0
    });
    view! {
        <section class="card" aria-label=t!("from-files")>
            <div class="card-head">
                <div><h2>{t!("from-files")}</h2><p class="soft">{t!("from-files-hint")}</p></div>
                <div class="buttons">
                    <FileButton
                        label=t!("open-file")
                        accept=input::ENDINGS
                        multiple=true
                        on_open=pick
                    />
                    <FileButton label=t!("open-folder") accept="" folder=true on_open=pick />
                    {move || has_any.get().then(|| view! {
                        <Button class="quiet" on_press=close>{t!("close-files")}</Button>
                    })}
                </div>
            </div>
            <Progress label="Reading" progress />
            {faults}
            {set_aside}
            {children()}
        </section>
    }
}

async fn open(mut found: Vec<Found>, opened: OpenedFiles, progress: RwSignal<Option<(usize, usize)>>) {
    let folder = found
        .iter()
        .find(|found| !found.is_named)
        .map(|found| found.path.split('/').next().unwrap_or_default().to_owned());
    found.retain(|found| found.is_named || input::is_candidate(&found.path));
    let mut slicer = TimeSlicer::new(progress, found.len());
    let mut sessions = Vec::new();
    let mut rejects = Vec::new();
    let mut set_aside = Vec::new();
    let read = async |Found { path, file, is_named }| {
        let bytes = match file {
            Some(file) => files::read_bytes(&file).await,
            None => Err(t!("file-unreadable")),
        };
        bytes.map_or_else(
            |cause| vec![InputChunk::unreadable(&path, cause)],
            |bytes| input::chunks(&path, &bytes, is_named),
        )
    };
    let mut reads = futures::stream::iter(found).map(read).buffered(READS_AT_ONCE);
    while let Some(chunks) = reads.next().await {
        slicer.total = slicer.total + chunks.len() - 1;
        for chunk in chunks {
            slicer.step().await;
            set_aside.extend(chunk.set_aside().map(|words| t!("file-fault", file = &chunk.file, cause = words)));
            for result in chunk.sessions() {
                match result {
                    Ok(session) => sessions.push((chunk.file.clone(), Arc::new(session))),
                    Err(reject) => rejects.push(reject),
                }
            }
        }
    }
    if sessions.is_empty()
        && rejects.is_empty()
        && set_aside.is_empty()
        && let Some(file) = folder
    {
        rejects.push(UnreadableInput { file, cause: input::NO_SESSION.into() });
    }
    progress.try_set(None);
    opened.rejects.update(|all| {
        rejects.retain(|reject| !all.contains(reject));
        all.extend(rejects);
    });
    opened.set_aside.update(|all| all.extend(set_aside));
    opened.sessions.update(|all| all.extend(sessions));
}
