//! What a player is told when storage or the agent's worker fails.

use leptos::prelude::*;

use super::LiveSession;
use super::state::State;
use crate::games::Screens;
use crate::links::Route;
use crate::platform::worker::WorkerFault;
use crate::saving::{self, StorageWarning};
use crate::widgets::{Button, FrameContext};

#[component]
pub fn Warnings<G: Screens>(live: LiveSession<G>) -> impl IntoView {
    let fault = move || {
        let try_again = || view! { <Button on_press=move || live.try_again()>{t!("try-again")}</Button> }.into_any();
        let fault = live.fault.get()?;
        let remedy = match fault {
            WorkerFault::Refused(_) if use_context::<FrameContext>().is_none() => {
                view! { <a class="button" href=Route::Home.href()>{t!("go-home")}</a> }.into_any()
            }
            WorkerFault::Dead | WorkerFault::Refused(_) => try_again(),
        };
        let words = fault.in_words();
        Some(view! { <div class="banner warning" role="alert"><p>{words}</p>{remedy}</div> })
    };
    let download = move || saving::download_sessions(live.read(State::session).flatten().as_slice());
    view! {
        <StorageWarning download />
        {fault}
    }
}
