//! What shows while a page's code is on its way, or if it does not come.

use std::sync::Arc;

use futures::FutureExt;
use leptos::prelude::*;

use super::{Button, Frame, Problem};
use crate::platform::deferred::Deferred;

type Page = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// Shows a page as soon as what it needs is here, which may be at once.
pub fn when_loaded<T: Clone + Send + Sync + 'static>(
    needed: Deferred<T>,
    page: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let page = Arc::new(page);
    show_when_ready(Deferred::new(move || {
        let page = page.clone();
        needed.load().map(|value| value.map(|value| Arc::new(move || page(value.clone())) as Page))
    }))
}

/// This is not generic, so that its code is downloaded once.
fn show_when_ready(page: Deferred<Page>) -> AnyView {
    let outcome = RwSignal::new(None);
    let attempt = Callback::new(move |()| {
        let mut loading = page.load();
        outcome.set((&mut loading).now_or_never());
        if outcome.with_untracked(Option::is_none) {
            leptos::task::spawn_local(async move { _ = outcome.try_set(Some(loading.await)) });
        }
    });
    attempt.run(());
    let screen = move || match outcome.get() {
        Some(Some(page)) => untrack(|| page()),
        Some(None) => not_loaded(attempt),
        None => loading(),
    };
    screen.into_any()
}

pub fn loading() -> AnyView {
    view! {
        <Frame class="page">
            <div id="loading-part" role="status"><h1 class="waiting">{t!("loading")}</h1></div>
        </Frame>
    }
    .into_any()
}

fn not_loaded(attempt: Callback<()>) -> AnyView {
    view! {
        <Problem title=t!("not-loaded-title") explanation=t!("not-loaded")>
            <Button class="primary" on_press=attempt>{t!("try-again")}</Button>
        </Problem>
    }
    .into_any()
}
