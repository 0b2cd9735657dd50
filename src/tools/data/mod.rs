//! The Data page: this device's sessions, and sessions opened from files.

mod analysis;
mod bonuses;
mod choices;
mod comparing;
mod exports;
mod fitting;
mod opening;
mod overview;
mod progress;
mod replay;
mod session_row;
mod study_sessions;
pub mod widgets;
mod withdrawals;

pub use choices::AnalysisChoices;
pub use opening::OpenedFiles;
pub use replay::{ReplayPage, replay_page};

use std::sync::Arc;

use counteroffer_analysis::tables::Table;
use leptos::ev;
use leptos::prelude::*;

use self::analysis::Analysis;
use self::fitting::Fitting;
use self::opening::FileOpener;
use self::session_row::{Downloads, Format, SessionRow};
use crate::links::{Route, Source};
use crate::platform::{listen, storage, writer_lock};
use crate::saving::StorageWarning;
use crate::saving::archive::{self, Stored};
use crate::widgets::{Button, ConfirmDialog, Frame, in_english, manual_link};

/// This many rows are shown at first, and added by "Show more".
const PAGE: usize = 25;
const FEW: usize = 5;

#[component]
pub fn DataPage() -> impl IntoView {
    let stored = RwSignal::new(archive::load_all());
    if stored.with_untracked(|stored| !stored.is_empty()) {
        storage::ask_to_keep();
    }
    let refresh = move || stored.set(archive::load_all());
    listen(ev::focus, move |_| {
        if stored.with_untracked(Vec::len) != archive::count() {
            refresh();
        }
    });
    // The storage is read afresh, since another tab may have played on.
    let download_all = move |format: Format| {
        let sessions = Vec::from_iter(archive::load_all().into_iter().filter_map(|stored| stored.session));
        format.download(&sessions, Table::without_secrets);
    };

    let to_delete = RwSignal::new(Vec::<String>::new());
    let is_asking = RwSignal::new(false);
    let ask_to_delete = move |ids| {
        to_delete.set(ids);
        is_asking.set(true);
    };
    let delete = move || {
        for id in to_delete.get_untracked() {
            archive::delete(&id);
            writer_lock::remove(&id);
        }
        is_asking.set(false);
        refresh();
    };

    let row = move |place: usize| {
        let Stored { id, session, damage } = stored.with_untracked(|stored| stored[place].clone());
        let source = Source::Device(id.clone());
        view! {
            <SessionRow
                source
                session=session.map(Arc::new)
                damage
                on_delete=Callback::new(move |()| ask_to_delete(vec![id.clone()]))
            />
        }
        .into_any()
    };
    let all_ids = move || stored.with_untracked(|all| all.iter().map(|stored| stored.id.clone()).collect());
    let on_device = move || match stored.with(Vec::len) {
        0 => view! { <p>{t!("no-sessions")}" "<a href=Route::Home.href()>{t!("play-a-game")}</a></p> }.into_any(),
        count => view! {
            <p class="soft">{t!("download-to-keep")}</p>
            <div class="buttons" role="group" aria-label=t!("all-sessions")>
                <span>{t!("session-count", count = count)}</span>
                <Downloads all=true download=Callback::new(download_all) />
                <Button class="quiet danger" on_press=move || ask_to_delete(all_ids())>
                    {t!("delete-all")}
                </Button>
            </div>
            <Rows count row=Callback::new(row) />
        }
        .into_any(),
    };

    view! {
        <Frame
            class="page"
            title=t!("data")
            tools=manual_link("analysis")
            banner=view! { <StorageWarning download=move || download_all(Format::Json) /> }.into_any()
        >
            <FileOpener><OpenedRows /></FileOpener>
            {in_english(view! { <Analysis stored /> })}
            <section class="card" aria-label=t!("on-device")>
                <h2>{t!("on-device")}</h2>
                <p class="soft">{t!("on-device-hint")}</p>
                {on_device}
            </section>
            <Fitting stored />
            <ConfirmDialog title=t!("delete-title") open=is_asking cancel=t!("keep") confirm=t!("delete-for-good") on_confirm=delete>
                <p>{move || t!("delete-question", count = to_delete.with(Vec::len))}</p>
            </ConfirmDialog>
        </Frame>
    }
}

#[component]
fn Rows(count: usize, row: Callback<usize, AnyView>) -> impl IntoView {
    let (shown, set_shown) = signal(PAGE);
    view! {
        <ul class="sessions">
            <For each=move || 0..count.min(shown.get()) key=|&place| place let:place>{row.run(place)}</For>
        </ul>
        {move || (shown.get() < count).then(|| view! {
            <Button on_press=move || set_shown.update(|shown| *shown += PAGE)>{t!("show-more")}</Button>
        })}
    }
}

/// A study's many sessions are folded away, since the analysis lists them merged.
#[component]
fn OpenedRows() -> impl IntoView {
    let opened = expect_context::<OpenedFiles>().sessions;
    move || {
        let count = opened.with(Vec::len);
        let row = move |newest_first: usize| {
            let place = count - 1 - newest_first;
            let (file, session) = opened.with_untracked(|opened| opened[place].clone());
            view! { <SessionRow source=Source::File(place) session=Some(session) file /> }.into_any()
        };
        let rows = view! { <Rows count row=Callback::new(row) /> };
        match count {
            0 => ().into_any(),
            1..=FEW => rows.into_any(),
            _ => view! { <details><summary>{t!("opened-count", count = count)}</summary>{rows}</details> }.into_any(),
        }
    }
}
