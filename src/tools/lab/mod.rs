//! The Lab page: the command line's experiments, run in several workers.

mod choices;
mod findings;
mod runner;
mod saving;
mod setup;

use leptos::prelude::*;

use self::choices::Choices;
use self::findings::Findings;
use self::runner::Runner;
use self::saving::LabStore;
use self::setup::Setup;
use crate::links::Route;
use crate::widgets::{Frame, loading, manual_link};

/// The Lab's state outlasts the page, so that a look at another one loses no results.
#[derive(Clone, Copy)]
pub struct Lab {
    choices: Choices,
    runner: Runner,
    store: LabStore,
    /// What was stored is read once, when the page is first opened.
    is_restoring: StoredValue<bool>,
    is_restored: RwSignal<bool>,
}

impl Default for Lab {
    fn default() -> Self {
        let store = LabStore::new();
        Self {
            choices: Choices::new(store),
            runner: Runner::new(store),
            store,
            is_restoring: StoredValue::new(false),
            is_restored: RwSignal::new(false),
        }
    }
}

impl Lab {
    async fn restore(self) {
        self.store.open().await;
        self.choices.restore().await;
        self.runner.restore().await;
        self.is_restored.set(true);
    }
}

#[component]
pub fn LabPage() -> impl IntoView {
    let lab: Lab = expect_context();
    let Lab { choices, runner, store, .. } = lab;
    if !lab.is_restoring.get_value() {
        lab.is_restoring.set_value(true);
        leptos::task::spawn_local(lab.restore());
    }
    on_cleanup(move || runner.stop());
    let warning = move || {
        store.has_failed.get().then(|| {
            view! {
                <div class="banner warning" role="alert">
                    <p>"This browser is not storing the Lab’s work. Download it before you reload or close the tab."</p>
                </div>
            }
        })
    };
    move || {
        if !lab.is_restored.get() {
            return loading();
        }
        let watch = view! { <a href=Route::Watch(None).href()>"Watch"</a>{manual_link("experiments")} };
        untrack(|| {
            view! {
                <Frame class="page lab" title="Lab".into() tools=watch.into_any() banner=warning.into_any()>
                    <Setup choices runner />
                    <Findings runner />
                </Frame>
            }
            .into_any()
        })
    }
}
