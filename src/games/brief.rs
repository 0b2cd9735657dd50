//! The dialog that shows the brief of the player's role.

use leptos::prelude::*;

use crate::widgets::{Button, Dialog};

/// The children are the brief.
#[component]
pub fn BriefDialog(open: RwSignal<bool>, children: Children) -> impl IntoView {
    view! {
        <Dialog title=t!("your-brief") open>
            <div class="brief-text">{children()}</div>
            <div class="buttons">
                <Button class="primary" on_press=move || open.set(false)>{t!("back-to-game")}</Button>
            </div>
        </Dialog>
    }
}
