//! Tells a person whether storage has taken their data.

use leptos::prelude::*;

use crate::platform::storage::{self, Health};
use crate::widgets::{Button, FrameContext};

#[component]
pub fn SaveStatus() -> impl IntoView {
    view! {
        <span class="save-status">
            {|| {
                if matches!(storage::health(), Health::Saved | Health::NearlyFull) {
                    t!("saved")
                } else {
                    t!("not-saved")
                }
            }}
        </span>
    }
}

#[component]
pub fn StorageWarning(#[prop(into)] download: Callback<()>) -> impl IntoView {
    let is_in_a_study = use_context::<FrameContext>().is_some();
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
