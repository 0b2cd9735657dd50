//! The page on which a draft is edited.

use counteroffer_study::design::{self};
use leptos::prelude::*;

use super::editor::{Editor, download};
use super::launch::Launch;
use super::outline::Outline;
use super::step_preview::StepPreview;
use super::{drafts, form};
use crate::links::Route;
use crate::platform::listen;
use crate::saving::StorageWarning;
use crate::widgets::{self, Button, Frame, manual_link};

#[component]
pub fn EditorPage(id: String) -> impl IntoView {
    let Some(draft) = drafts::load(&id).map(RwSignal::new) else {
        return view! {
            <widgets::Problem
                title="That draft is not here".to_owned()
                explanation="Drafts stay in the browser in which they were made. It may have been deleted.".to_owned()
            >
                <a class="button primary" href=Route::Drafts.href()>"Go to the drafts"</a>
            </widgets::Problem>
        }
        .into_any();
    };
    let editor = Editor::new(id.clone(), draft);
    // Another tab has edited this draft.
    listen(leptos::ev::storage, move |change| {
        if change.key().is_some_and(|key| key.ends_with(&id))
            && let Some(theirs) = drafts::load(&id)
        {
            editor.take_over(theirs);
        }
    });
    let form = move || {
        editor.revision.track();
        untrack(|| form::record(editor, &design::STUDY, ""))
    };
    let tools = view! {
        <Button
            class="quiet"
            attr:title="Undoes the last addition, removal, move or change of type. What you have typed stays."
            enabled=Signal::derive(move || editor.can_undo())
            on_press=move || editor.undo()
        >
            "Undo"
        </Button>
        <Button class="quiet" enabled=Signal::derive(move || editor.can_redo()) on_press=move || editor.redo()>
            "Redo"
        </Button>
        <a href=Route::Drafts.href()>"Drafts"</a>
        {manual_link("studies")}
    };
    view! {
        <Frame
            class="page editing"
            title="Build a study".to_owned()
            tools=tools.into_any()
            banner=view! { <StorageWarning download=move || download(&editor.get("")) /> }.into_any()
        >
            <div class="workbench with-outline">
                <Outline editor />
                <section class="card form" aria-label="The study">{form}</section>
                <div class="beside-form"><StepPreview editor /><Launch editor /></div>
            </div>
        </Frame>
    }
    .into_any()
}
