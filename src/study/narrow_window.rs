//! Asks for a wider window, and goes on by itself once there is one.

use counteroffer_fieldwork::StudyRun;
use leptos::prelude::*;

use super::cards;
use super::run::LiveStudy;
use super::steps::page;
use crate::platform::{device, listen};

pub fn screen(study: LiveStudy) -> AnyView {
    let measure = move || _ = study.update(|run, now| run.window_resized(device::window_size(), now));
    listen(leptos::ev::resize, move |_| measure());
    // After a reload the window may differ from the one that the session has logged.
    Effect::new(move || untrack(measure));
    page(
        study,
        t!("welcome"),
        cards::narrow_window(Callback::new(move |()| _ = study.update(StudyRun::give_up_on_window))),
    )
}
