//! What a player is told when storage or the agent's worker fails.

use leptos::prelude::*;

use crate::games::Screens;
use crate::platform::archive;
use crate::platform::files;
use crate::platform::storage::{self, Health};
use crate::platform::worker::WorkerFault;
use crate::route::Route;
use crate::sitting::Sitting;
use crate::widgets::{Button, Enclosure};

#[component]
pub fn SaveStatus() -> impl IntoView {
    view! { <span class="save-status">{|| if matches!(storage::health(), Health::Saved | Health::NearlyFull) { t!("saved") } else { t!("not-saved") }}</span> }
}

#[component]
pub fn StorageWarning(#[prop(into)] download: Callback<()>) -> impl IntoView {
    let is_in_a_study = use_context::<Enclosure>().is_some();
    move || {
        let words = match storage::health() {
            Health::Saved => return None,
            // A participant can do nothing about it. Whoever runs a shared computer is told at the end.
            Health::NearlyFull if is_in_a_study => return None,
            Health::NearlyFull => t!("storage-nearly-full"),
            Health::Full => t!("storage-full"),
            Health::Blocked => t!("storage-blocked"),
        };
        Some(view! {
            <div class="banner warning" role="alert">
                <p>{words}</p>
                <Button on_press=download>{t!("download-now")}</Button>
            </div>
        })
    }
}

#[component]
pub fn Warnings<G: Screens>(sitting: Sitting<G>) -> impl IntoView {
    let fault = move || {
        let try_again = || view! { <Button on_press=move || sitting.try_again()>{t!("try-again")}</Button> }.into_any();
        let fault = sitting.fault.get()?;
        let remedy = match fault {
            WorkerFault::Refused(_) if use_context::<Enclosure>().is_none() => {
                view! { <a class="button" href=Route::Home.href()>{t!("go-home")}</a> }.into_any()
            }
            WorkerFault::Dead | WorkerFault::Refused(_) => try_again(),
        };
        let words = fault.in_words();
        Some(view! { <div class="banner warning" role="alert"><p>{words}</p>{remedy}</div> })
    };
    view! {
        <StorageWarning download=move || files::download_sessions(sitting.read(|series| archive::load(&series.header.id)?.session).flatten().as_slice()) />
        {fault}
    }
}
