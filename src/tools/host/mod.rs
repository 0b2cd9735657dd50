//! The organizer's pages of a host. They are in English, but the slides that a class sees come from the catalogue.

mod groups;
mod joining;
mod monitor;
mod people;
mod replay;
mod results;
mod rooms;
mod state;

use leptos::prelude::*;
pub use monitor::page as monitor_page;
pub use replay::page as replay_page;
pub use rooms::page as rooms_page;

use super::host_requests;
use crate::links::Route;
use crate::widgets::{Frame, NeedsHost, manual_link};

fn needs_host() -> AnyView {
    view! { <NeedsHost><a class="button primary" href=Route::Teach.href()>"Teach without a host"</a></NeedsHost> }
        .into_any()
}

/// Asks for the key, and then calls `again`.
fn key_form(again: Callback<()>) -> AnyView {
    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        host_requests::keep_key(&typed.get_untracked());
        again.run(());
    };
    let was_wrong = host_requests::key().is_some();
    view! {
        <Frame class="page study" title="The organizer’s page".to_owned() tools=manual_link("host")>
            <form class="card" on:submit=submit>
                <p>"The host printed the organizer’s link when it started. Open that link, or paste it or its key here."</p>
                {was_wrong.then(|| view! { <p class="cause" role="alert">"The host does not know the key that was given."</p> })}
                <label class="question"><span>"The key"</span><input type="password" required autocomplete="off" bind:value=typed /></label>
                <div class="buttons">
                    <a class="button" href=Route::Join(String::new()).href()>{t!("join-with-a-code")}</a>
                    <button class="button primary">{t!("continue")}</button>
                </div>
            </form>
        </Frame>
    }
    .into_any()
}
