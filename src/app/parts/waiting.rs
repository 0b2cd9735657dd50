//! What shows while a part is on its way, or if it does not come.

use std::sync::Arc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::Loaded;
use crate::widgets::{Button, Frame, Problem};

/// Shows a page as soon as its part is here, which may be at once.
pub fn once_loaded<T: Copy + Send + Sync + 'static, F: Future<Output = Loaded<T>> + 'static>(
    load: impl Fn() -> F + Send + Sync + 'static,
    page: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let page = Arc::new(page);
    show_when_ready(Arc::new(move || {
        let page = page.clone();
        load().map(|part| part.ok().map(|part| Arc::new(move || page(part)) as Page)).boxed_local()
    }))
}

type Page = Arc<dyn Fn() -> AnyView + Send + Sync>;

fn show_when_ready(load: Arc<dyn Fn() -> LocalBoxFuture<'static, Option<Page>> + Send + Sync>) -> AnyView {
    let outcome = RwSignal::new(None);
    let attempt = Callback::new(move |()| {
        let mut loading = load();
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
    view! { <Frame class="page"><div id="loading-part" role="status"><h1 class="waiting">{t!("loading")}</h1></div></Frame> }.into_any()
}

fn not_loaded(attempt: Callback<()>) -> AnyView {
    view! {
        <Problem title=t!("not-loaded-title") explanation=t!("not-loaded")>
            <Button class="primary" on_press=attempt>{t!("try-again")}</Button>
        </Problem>
    }
    .into_any()
}
