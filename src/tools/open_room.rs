//! The button that opens a room for a lesson or a study, or says what is needed for one.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;

use super::host_requests::{self, UNAUTHORIZED};
use crate::links::Route;
use crate::platform::{history, host};
use crate::widgets::{Button, Dialog, HowToGetAHost};

/// One way to run a room.
#[derive(Clone)]
pub struct RoomChoice {
    label: String,
    study: Arc<dyn Fn() -> Value + Send + Sync>,
}

impl RoomChoice {
    pub fn new(label: String, study: impl Fn() -> Value + Send + Sync + 'static) -> Self {
        Self { label, study: Arc::new(study) }
    }
}

/// Opens a room and goes to it, or says in `fault` why not.
pub fn open_room(study: Value, is_busy: RwSignal<bool>, fault: RwSignal<Option<String>>) {
    is_busy.set(true);
    leptos::task::spawn_local(async move {
        match host_requests::open(&study).await {
            Ok(code) if !is_busy.is_disposed() => return history::go(&Route::Monitor(code)),
            Ok(_) => {}
            Err(refusal) if refusal.status == Some(UNAUTHORIZED) => {
                let words = t!("only-the-organizer");
                fault.try_set(Some(words));
            }
            Err(refusal) => _ = fault.try_set(Some(refusal.cause)),
        }
        is_busy.try_set(false);
    });
}

#[component]
pub fn OpenRoom(
    label: String,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] name: Option<String>,
    choices: Vec<RoomChoice>,
) -> impl IntoView {
    let (is_open, is_busy, fault) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None));
    let choice = move |RoomChoice { label, study }| {
        let enabled = Signal::derive(move || !is_busy.get());
        view! { <Button class="primary" enabled on_press=move || open_room(study(), is_busy, fault)>{label}</Button> }
    };
    // A page may have many of these, so each draws its dialog only once that is wanted.
    let dialog = move || {
        let choices = choices.clone();
        let (title, words) = match host::is_here() {
            true => (t!("open-a-room"), view! { <p>{t!("open-a-room-words")}</p> }.into_any()),
            false => (t!("needs-host-title"), view! { <HowToGetAHost /> }.into_any()),
        };
        view! {
            <Dialog title open=is_open>
                {words}
                {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
                {host::is_here().then(|| view! { <div class="room-choices">{Vec::from_iter(choices.into_iter().map(choice))}</div> })}
                <div class="buttons"><Button on_press=move || is_open.set(false)>{t!("close")}</Button></div>
            </Dialog>
        }
    };
    let has_opened = Memo::new(move |before: Option<&bool>| is_open.get() || before == Some(&true));
    view! {
        <Button class name=name.unwrap_or_else(|| label.clone()) on_press=move || is_open.set(true)>{label}</Button>
        {move || has_opened.get().then(|| untrack(&dialog))}
    }
}
