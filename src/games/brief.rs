//! The dialog that shows the brief of the player's role.

use leptos::prelude::*;

use crate::widgets::ReadingDialog;

/// The children are the brief.
#[component]
pub fn BriefDialog(open: RwSignal<bool>, children: Children) -> impl IntoView {
    view! {
        <ReadingDialog title=t!("your-brief") open>
            <div class="brief-text">{children()}</div>
        </ReadingDialog>
    }
}
