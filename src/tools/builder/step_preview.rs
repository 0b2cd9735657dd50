//! The step that is being edited, as a participant sees it.

use counteroffer_study::design::{Arm, Study};
use leptos::prelude::*;

use super::editor::Editor;
use crate::study::preview;
use crate::widgets::Select;

#[component]
pub fn StepPreview(editor: Editor) -> impl IntoView {
    let place = Memo::new(move |_| editor.open_step());
    // A mistake that only the games can find, such as a missing debrief, does not stop a preview.
    let study = Memo::new(move |_| {
        place.get()?;
        editor.checked.get().ok().or_else(|| Study::from_source(editor.draft.get()).ok())
    });
    let arms = Memo::new(move |_| {
        let (Some(place), Some(study)) = (place.get(), study.get()) else { return Vec::new() };
        arms_that_differ(&study, place)
    });
    let wanted = RwSignal::new(String::new());
    let chosen = Memo::new(move |_| {
        arms.with(|arms| arms.iter().find(|(name, _)| *name == *wanted.read()).or(arms.first()).cloned())
    });
    let options = Signal::derive(move || Vec::from_iter(arms.get().into_iter().map(|(name, _)| (name.clone(), name))));
    let shown = Signal::derive(move || chosen.get().map(|(name, _)| name).unwrap_or_default());
    let note = |words: &'static str| view! { <p class="soft">{words}</p> }.into_any();
    let content = move || match (place.get(), study.get(), chosen.get()) {
        (Some(place), Some(study), Some((_, arm))) => untrack(|| preview(study, &arm, place))
            .unwrap_or_else(|| note("To play its games, open the preview in the launch check.")),
        _ => note("It shows once the mistakes in the launch check are mended."),
    };
    view! {
        <Show when=move || place.get().is_some()>
            <section class="card live-preview" aria-label="What participants see">
                <div class="card-head">
                    <h2>"What participants see"</h2>
                    <Show when=move || { options.read().len() > 1 }>
                        <Select name="Shown under".to_owned() options chosen=shown on_choose=move |name: String| wanted.set(name) />
                    </Show>
                </div>
                <div class="step-preview">{content}</div>
            </section>
        </Show>
    }
}

/// Lists the conditions under which a step is first met, each with an arm that meets it so.
fn arms_that_differ(study: &Study, place: usize) -> Vec<(String, Arm)> {
    let mut arms: Vec<(String, Arm)> = Vec::new();
    for arm in study.design.arms() {
        let first = study.design.schedule(&arm).into_iter().find(|scheduled| scheduled.place == place);
        let name = first.map(|scheduled| scheduled.condition_name().unwrap_or_default());
        arms.extend(name.filter(|name| arms.iter().all(|(known, _)| known != name)).map(|name| (name, arm)));
    }
    arms
}
