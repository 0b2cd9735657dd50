//! One room's page, live: who has joined, how each group is doing, and the results so far.

use std::sync::Arc;

use counteroffer_engine::talk::MOST_LINE_LETTERS;
use counteroffer_messages::organizer::{Command, Monitor};
use counteroffer_messages::{Goodbye, ToHost};
use counteroffer_study::address;
use leptos::prelude::*;

use super::results::Results;
use super::state::{RoomDialog, RoomState};
use super::{groups, joining, people};
use crate::links::Route;
use crate::platform::history;
use crate::platform::host::{self, Connection, Socket};
use crate::tools::data::widgets::checkbox;
use crate::tools::host_requests;
use crate::widgets::{Button, Dialog, Frame, Problem, loading};

pub fn page(code: String) -> AnyView {
    if !host::is_here() {
        return super::needs_host();
    }
    let code = StoredValue::new(code);
    let monitor = RwSignal::new(None::<Monitor>);
    // The study and the site's address are fetched once for each connection, until they are known.
    let facts = RwSignal::new(None);
    let fetch_facts = move || {
        leptos::task::spawn_local(async move {
            let Some(code) = code.try_get_value() else { return };
            if let (Ok(study), Ok(rooms)) = (host_requests::study(&code).await, host_requests::rooms().await) {
                let site =
                    rooms.address.filter(|_| address::is_loopback(&history::site())).unwrap_or_else(history::site);
                facts.try_set(Some((Arc::new(study), site)));
            }
        });
    };
    let first =
        move || Some(ToHost::Organize { room: code.try_get_value()?, key: host_requests::key().unwrap_or_default() });
    let socket = Socket::open(first, move |_, news: Monitor, is_first| {
        monitor.set(Some(news));
        if is_first && facts.with_untracked(Option::is_none) {
            fetch_facts();
        }
    });
    let stage = Memo::new(move |_| match socket.connection.get() {
        Connection::Ended(goodbye) => Err(goodbye),
        link => Ok((facts.with(Option::is_some), link == Connection::CannotSave && facts.with(Option::is_none))),
    });
    let rooms = || view! { <a class="button primary" href=Route::Host(None).href()>"All rooms"</a> };
    let screen = move || {
        let stage = stage.get();
        untrack(|| match (stage, facts.get().zip(monitor.get())) {
            (Err(Goodbye::WrongKey), _) => super::key_form(Callback::new(move |()| socket.reopen())),
            (Err(Goodbye::BadMessage(cause) | Goodbye::Damaged(cause)), _) => view! {
                <Problem title=t!("room-fault-title") explanation=t!("not-opened") cause>
                    <Button on_press=move || socket.reopen()>{t!("try-again")}</Button>{rooms()}
                </Problem>
            }
            .into_any(),
            (Err(_), _) => {
                view! { <Problem title=t!("room-fault-title") explanation=t!("no-such-room")>{rooms()}</Problem> }
                    .into_any()
            }
            (Ok((_, true)), _) => {
                view! { <Problem title=t!("room-fault-title") explanation=CANNOT_SAVE.to_owned()>{rooms()}</Problem> }
                    .into_any()
            }
            (Ok(_), None) => loading(),
            (Ok(_), Some(((study, site), first))) => room(RoomState {
                code,
                study: StoredValue::new(study),
                monitor: Memo::new(move |_| monitor.get().unwrap_or_else(|| first.clone())).into(),
                socket,
                site: StoredValue::new(site),
                fault: RwSignal::new(None),
                dialog: RwSignal::new(None),
            }),
        })
    };
    screen.into_any()
}

const CANNOT_SAVE: &str = "The host cannot save, so every game stands still. Its disk or its limit of size is full. \
                           Free some space, or delete an old room, and all goes on by itself.";

fn room(state: RoomState) -> AnyView {
    let results = Results::follow(state);
    let link = move || match state.socket.connection.get() {
        Connection::Live => view! { <span class="link live">"Live"</span> },
        Connection::CannotSave => view! { <span class="link">"Not saving"</span> },
        _ => view! { <span class="link">"Reconnecting…"</span> },
    };
    let tools = view! {
        <span role="status">{link}</span>
        <Button class="quiet" on_press=move || results.download()>"Download the results"</Button>
        <a href=Route::Host(None).href()>"Rooms"</a>
    };
    let notes = state.watch(|monitor| monitor.notes.clone());
    let warning = |words: String| view! { <div class="banner warning" role="alert"><p>{words}</p></div> };
    let banner = view! {
        {move || (state.socket.connection.get() == Connection::CannotSave).then(|| warning(CANNOT_SAVE.into()))}
        {move || state.fault.get().map(warning)}
        {move || Vec::from_iter(notes.get().into_iter().take(3).map(|note| view! { <p class="notice">{note}</p> }))}
    };
    view! {
        <Frame class="monitor" title=state.monitor.with_untracked(|it| it.title.clone()) tools=tools.into_any() banner=banner.into_any()>
            <div class="monitor-cards">{joining::card(state, results)}{groups::card(state)}{results.card()}</div>
            {results.slides()}
            {move || state.dialog.get().map(|open| untrack(|| dialog(state, results, open)))}
        </Frame>
    }
    .into_any()
}

fn dialog(state: RoomState, results: Results, open: RoomDialog) -> AnyView {
    let is_open = RwSignal::new(true);
    Effect::new(move || {
        if !is_open.get() {
            state.dialog.set(None);
        }
    });
    let (title, body, buttons) = match open {
        RoomDialog::Message(group) => message(state, group),
        RoomDialog::Group(group) => groups::dialog(state, group),
        RoomDialog::Member(member) => people::member_dialog(state, member),
        RoomDialog::People => people::dialog(state),
        RoomDialog::Roster => people::roster_dialog(state),
        RoomDialog::Scores => results.scores_dialog(),
        RoomDialog::Settings => settings(state),
        RoomDialog::Confirm { words, label, command } => {
            (format!("{label}?"), view! { <p>{words}</p> }.into_any(), state.button("primary danger", label, command))
        }
    };
    view! {
        <Dialog title open=is_open>
            {body}
            <div class="buttons"><Button on_press=move || is_open.set(false)>"Close"</Button>{buttons}</div>
        </Dialog>
    }
    .into_any()
}

/// A dialog has a title, a body, and its buttons besides "Close".
pub type DialogParts = (String, AnyView, AnyView);

fn message(state: RoomState, group: Option<u32>) -> DialogParts {
    let text = RwSignal::new(String::new());
    let send = move || {
        state.send(Command::Announce { group, text: text.get_untracked() });
        state.dialog.set(None);
    };
    let body = view! {
        <label class="field">"Message"<textarea rows="3" maxlength=MOST_LINE_LETTERS bind:value=text /></label>
        <p class="soft">"It stays on their screens until the next one. An empty message takes it down."</p>
    };
    let title = group.map_or("A message to everyone".into(), |group| format!("A message to group {}", group + 1));
    (
        title,
        body.into_any(),
        view! { <Button class="primary" enabled=state.is_live() on_press=send>"Send"</Button> }.into_any(),
    )
}

fn settings(state: RoomState) -> DialogParts {
    let controls = state.watch(|monitor| monitor.controls.clone());
    let switch =
        |label, is_on: fn(&counteroffer_messages::organizer::Controls) -> bool, command: fn(bool) -> Command| {
            checkbox(label, Signal::derive(move || controls.with(is_on)), move |is_on| state.send(command(is_on)))
        };
    let body = view! {
        {switch("Let people type to each other", |controls| !controls.is_typing_off, Command::AllowTyping)}
        {switch("Let newcomers in", |controls| !controls.is_closed, |is_on| Command::Close(!is_on))}
        {joining::fallback(state)}
    };
    ("Settings".into(), body.into_any(), ().into_any())
}
