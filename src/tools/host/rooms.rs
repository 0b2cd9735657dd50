//! The organizer's first page: the host's rooms, and the ways to open one.

use counteroffer_messages::organizer::{RoomSummary, Rooms};
use counteroffer_messages::player::RoomKind;
use counteroffer_study::design;
use leptos::prelude::*;
use web_sys::File;

use crate::links::Route;
use crate::platform::host::{self, Refusal};
use crate::platform::{clock, files, history};
use crate::tools::host_requests::{self, UNAUTHORIZED};
use crate::tools::open_room::open_room;
use crate::widgets::{Button, ConfirmDialog, FileButton, Frame, Problem, loading, manual_link};

pub fn page(key: Option<String>) -> AnyView {
    if !host::is_here() {
        return super::needs_host();
    }
    if let Some(key) = key {
        host_requests::keep_key(&key);
        // The address bar may be on the projector.
        history::rewrite(&Route::Host(None));
    }
    let rooms = RwSignal::new(None::<Result<Rooms, Refusal>>);
    let load = Callback::new(move |()| {
        leptos::task::spawn_local(async move { _ = rooms.try_set(Some(host_requests::rooms().await)) })
    });
    load.run(());
    let screen = move || match rooms.get() {
        None => loading(),
        Some(Ok(rooms)) => untrack(|| list(rooms, load)),
        Some(Err(refusal)) if refusal.status == Some(UNAUTHORIZED) => super::key_form(load),
        Some(Err(Refusal { cause, .. })) => view! {
            <Problem title="The rooms cannot be listed".to_owned() explanation=cause>
                <Button class="primary" on_press=load>{t!("try-again")}</Button>
            </Problem>
        }
        .into_any(),
    };
    screen.into_any()
}

fn list(Rooms { rooms, programs, address }: Rooms, reload: Callback<()>) -> AnyView {
    let (is_busy, fault) = (RwSignal::new(false), RwSignal::new(None));
    let open_file = Callback::new(move |chosen: Vec<File>| {
        leptos::task::spawn_local(async move {
            let Some(file) = chosen.first() else { return };
            let text = files::read_text(file).await.map_err(|cause| format!("{} {cause}", file.name()));
            match text.and_then(|text| design::source_of(&text).map_err(|problem| problem.to_string())) {
                Ok(study) if !is_busy.is_disposed() => open_room(study, is_busy, fault),
                other => _ = fault.try_set(other.err()),
            }
        });
    });
    let (to_delete, is_asking) = (RwSignal::new(String::new()), RwSignal::new(false));
    let delete = move || {
        is_asking.set(false);
        let room = to_delete.get_untracked();
        leptos::task::spawn_local(async move {
            match host_requests::delete(&room).await {
                Ok(()) => _ = reload.try_run(()),
                Err(refusal) => _ = fault.try_set(Some(refusal.cause)),
            }
        });
    };
    let row = move |RoomSummary { room, kind, title, opened }| {
        let about = format!(
            "{} {room}, from {}",
            if kind == RoomKind::Class { "Class" } else { "Study" },
            clock::local_time(opened, "en")
        );
        let href = Route::Monitor(room.clone()).href();
        let name = format!("Delete {room}");
        let ask = move || {
            to_delete.set(room.clone());
            is_asking.set(true);
        };
        view! {
            <li>
                <div><h3><a href=href>{title}</a></h3><p class="soft">{about}</p></div>
                <Button class="quiet danger" name on_press=ask>"Delete"</Button>
            </li>
        }
    };
    let sign_out = move || {
        host_requests::forget_key();
        reload.run(());
    };
    let has_rooms = !rooms.is_empty();
    let is_out_of_reach = address.is_none() && counteroffer_study::address::is_loopback(&history::site());
    view! {
        <Frame class="page teach" title="Rooms".to_owned() tools=view! { <Button class="quiet" on_press=sign_out>"Forget the key"</Button>{manual_link("host")} }.into_any()>
            {is_out_of_reach.then(super::joining::only_this_computer)}
            <div class="pair">
                <section class="card" aria-label="Open a class">
                    <h2>"A live class"</h2>
                    <p>"Choose a lesson. Students join by a code, and play each other or the agents."</p>
                    <div class="buttons"><a class="button primary" href=Route::Teach.href()>"Choose a lesson"</a></div>
                </section>
                <section class="card" aria-label="Open a study">
                    <h2>"A study"</h2>
                    <p>"The host assigns the conditions, runs the games and keeps the data."</p>
                    <div class="buttons">
                        <FileButton label="Open a study file".to_owned() accept=".json" on_open=open_file />
                        <a class="button" href=Route::Drafts.href()>"Build a study"</a>
                    </div>
                </section>
            </div>
            {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
            <section class="card" aria-label="Rooms on this host">
                <h2>"Rooms on this host"</h2>
                {(!has_rooms).then(|| view! { <p class="soft">"There is none yet."</p> })}
                <ul class="sessions">{Vec::from_iter(rooms.into_iter().map(row))}</ul>
            </section>
            <section class="card" aria-label="Connected agents">
                <h2>"Connected agents"</h2>
                <p>
                    {match programs.is_empty() {
                        true => "None is connected. The command counteroffer connect lends this host a program of yours.".into(),
                        false => format!("Links, lessons and studies can seat remote:{}.", programs.join(", remote:")),
                    }}
                </p>
            </section>
            <ConfirmDialog title="Delete this room?".to_owned() open=is_asking cancel="Keep" confirm="Delete for good" on_confirm=delete>
                <p>{move || format!("All the data of {} is erased from the host, and cannot be brought back. Download it first.", to_delete.get())}</p>
            </ConfirmDialog>
        </Frame>
    }
    .into_any()
}
