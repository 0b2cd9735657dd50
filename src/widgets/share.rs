//! A button that copies a link, or a line with a link in it.

use leptos::prelude::*;

use super::Button;
use crate::platform::files;

/// Where there is no clipboard, the text is shown for copying by hand.
#[component]
pub fn Share(label: String, copied: String, text: String) -> impl IntoView {
    let text = StoredValue::new(text);
    let (was_copied, set_was_copied) = signal(None);
    let copy = move || {
        let text = text.get_value();
        leptos::task::spawn_local(async move {
            set_was_copied.try_set(Some(files::copy(&text).await));
        });
    };
    let by_hand = move || view! { <label class="soft">{t!("copy-by-hand")}<input type="text" readonly prop:value=text.get_value() /></label> };
    view! {
        <Button on_press=copy>
            <span aria-live="polite">{move || if was_copied.get() == Some(true) { copied.clone() } else { label.clone() }}</span>
        </Button>
        {move || (was_copied.get() == Some(false)).then(by_hand)}
    }
}
