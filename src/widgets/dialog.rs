//! A modal dialog. The browser traps the focus, closes it on Escape, and returns the focus.

use leptos::html;
use leptos::prelude::*;

use super::Button;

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

/// Something to read during a game, with a button that leads back to it.
#[component]
pub fn ReadingDialog(title: String, open: RwSignal<bool>, children: Children) -> impl IntoView {
    view! {
        <Dialog title open>
            {children()}
            <div class="buttons">
                <Button class="primary" on_press=move || open.set(false)>{t!("back-to-game")}</Button>
            </div>
        </Dialog>
    }
}

/// Asks before something that cannot be undone. `cancel` and `confirm` are the words of its two buttons.
#[component]
pub fn ConfirmDialog(
    title: String,
    open: RwSignal<bool>,
    #[prop(into)] cancel: String,
    #[prop(into)] confirm: String,
    #[prop(into)] on_confirm: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <Dialog title open>
            {children()}
            <div class="buttons">
                <Button on_press=move || open.set(false)>{cancel}</Button>
                <Button class="primary danger" on_press=on_confirm>{confirm}</Button>
            </div>
        </Dialog>
    }
}
