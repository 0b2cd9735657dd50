//! The tutorial's banner.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::bring_into_view;

/// The guide waits this long, so that it scrolls after the screen's own scrolling.
const SETTLE_MS: u32 = 80;

#[component]
pub fn TutorialBanner(
    /// The lesson's number, and the class of the control that it points at.
    step: Signal<(usize, &'static str)>,
    count: usize,
    children: Children,
) -> impl IntoView {
    let step = Memo::new(move |_| step.get());
    // Each timer is dropped, and so cancelled, by the next lesson or with the page.
    Effect::new(move |_: Option<Timeout>| {
        let (_, control) = step.get();
        Timeout::new(SETTLE_MS, move || {
            if let Ok(Some(control)) = document().query_selector(&format!(".{control}")) {
                bring_into_view(&control);
            }
        })
    });
    view! {
        <div class="banner guide-banner" role="status" aria-label=t!("coach") data-points-at=move || step.get().1>
            <strong>{move || t!("lesson-number", number = step.get().0, count = count)}</strong>
            <p>{children()}</p>
        </div>
    }
}
