//! A modal dialog. The browser traps the focus, closes it on Escape, and returns the focus.

use leptos::html;
use leptos::prelude::*;

#[component]
pub fn Dialog(title: String, open: RwSignal<bool>, children: Children) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (dialog.get(), open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    view! {
        <dialog node_ref=dialog aria-label=title.clone() on:close=move |_: web_sys::Event| { open.try_set(false); }>
            <h2>{title.clone()}</h2>
            {children()}
        </dialog>
    }
}
