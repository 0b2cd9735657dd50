//! Asks for a wider window, and goes on by itself once there is one.

use counteroffer_fieldwork::StudyRun;
use leptos::prelude::*;

use super::run::LiveStudy;
use super::steps::page;
use crate::platform::{device, listen};
use crate::widgets::Button;

pub fn screen(study: LiveStudy) -> AnyView {
    let measure = move || _ = study.update(|run, now| run.window_resized(device::window_size(), now));
    listen(leptos::ev::resize, move |_| measure());
    // After a reload the window may differ from the one that the session has logged.
    Effect::new(move || untrack(measure));
    let card = view! {
        <section class="card">
            <h2>{t!("unusable-device-title")}</h2>
            <p>{t!("widen-the-window")}</p>
            <div class="buttons">
                <Button on_press=move || _ = study.update(StudyRun::give_up_on_window)>{t!("cannot-widen")}</Button>
            </div>
        </section>
    };
    page(study, t!("welcome"), card.into_any())
}
